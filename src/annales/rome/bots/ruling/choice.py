"""The steward's choice in council: his habit, unless the goal or the odds speak against it."""

from collections.abc import Callable
from functools import cache
from itertools import chain

from msgspec.structs import replace

from annales.rome.bots.ruling import odds
from annales.rome.bots.ruling.campaigns import Campaigns
from annales.rome.bots.ruling.council import Council, Course, Matter
from annales.rome.bots.ruling.limits import main_army
from annales.rome.bots.ruling.muster import is_last_turn
from annales.rome.bots.ruling.orders import ATTACKS, Order, Task
from annales.rome.model.goal import Aim
from annales.rome.view import View

EVEN = 0.5  # a chance of victory below which he looks for another course
WORTH_TRYING = 0.25  # the same, for a step towards a challenge's goal

Chance = Callable[[Course], float]


def weighed(view: View, orders: list[Order], council: Council | None) -> Council | None:
    """He goes by the same odds that the player is shown."""
    if not council or not all(course.orders for course in council.courses):
        return council

    @cache
    def chance(course: Course) -> float:
        forecast = odds.of_course(view, orders, course)
        return forecast.victory if forecast else EVEN

    best = _for_the_goal(view, orders, council, chance) or _by_the_odds(view, council, chance)
    courses = tuple(replace(course, preferred=course is best) for course in council.courses)
    return replace(council, courses=courses)


def _for_the_goal(
    view: View, orders: list[Order], council: Council, chance: Chance
) -> Course | None:
    """Only the defence of Rome's own land comes first, and in the last turn not even that."""
    propose, last = Campaigns(view, orders), is_last_turn(view)
    if not last and (council.matter is Matter.INVASION or propose.frontier.capital_in_danger()):
        return None
    targets = set(propose.steps())
    steps = [c for c in council.courses if _is_attack(c) and c.region in targets]
    single_minded = _needs_every_man(view)
    if not single_minded:  # a step already ordered is no reason to pass up a good attack
        steps = [step for step in steps if step.orders[0] not in orders]
    sound = [step for step in steps if last or chance(step) >= WORTH_TRYING]
    if sound:
        return max(
            sound,
            key=lambda step: (_sends_an_army(step), step.orders[0] not in orders, chance(step)),
        )
    if not single_minded:
        return None
    # Better to go on gathering, or stand guard, than to spend the army on another war.
    patient = (step for step in steps if not step.decision and not step.orders[0].at_once)
    guards = (course for course in council.courses if not _is_attack(course))
    return next(chain(patient, guards), None)


def _needs_every_man(view: View) -> bool:
    """Rome must take a region, and has one main army, or one turn, in which to do it."""
    goal = view.scenario.goal
    if goal is None or goal.aim is not Aim.TAKE:
        return False
    return is_last_turn(view) or main_army(view) is not None


def _sends_an_army(attack: Course) -> bool:
    """Leave to make war gathers nobody."""
    return attack.decision is not None or attack.orders[0].task is Task.CONQUER


def _by_the_odds(view: View, council: Council, chance: Chance) -> Course:
    habit = next(course for course in council.courses if course.preferred)
    if not _is_attack(habit) or habit.region == view.capital or chance(habit) >= EVEN:
        return habit
    return max(council.courses, key=chance)


def _is_attack(course: Course) -> bool:
    return course.orders[0].task in ATTACKS
