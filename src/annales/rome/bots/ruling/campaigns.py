"""The courses open in war: to attack, to hold or to give way."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from annales.rome.bots.frontier import Frontier
from annales.rome.bots.habits import STEWARDS, STRATEGISTS, Habits
from annales.rome.bots.ruling.council import Aim, Course
from annales.rome.bots.ruling.limits import field_strength, is_given_up
from annales.rome.bots.ruling.muster import Muster
from annales.rome.bots.ruling.orders import Order, Task, enemy_in, regions_of, within_reach
from annales.rome.bots.steward_marches import SMALLEST_COLUMN
from annales.rome.model.decisions import March
from annales.rome.model.scenario import ROME
from annales.rome.view import View

TERMS = {Task.WAR: 10, Task.HOLD: 1, Task.RESERVE: 1, Task.GIVE_UP: 1}  # turns after the present
GOALS_WORTH = 10  # of a region that a challenge names, against its income
LONG_SHOT = 0.8  # of the strength needed: with less in hand, nobody urges a conquest
DESPERATE = 0.5  # the same, for a relief or a second try
TRIFLING = 0.5  # of the strongest field army: a people with no more in reach is an easy conquest
WARS_AT_ONCE = 3


class Campaigns:
    """Each method yields courses, the best first."""

    def __init__(
        self,
        view: View,
        orders: Sequence[Order],
        spared: Container[str] = (),
        shunned: Container[str] = (),
    ) -> None:
        """The player has lately refused war on the `spared`, and given up the `shunned` regions."""
        self.view, self.orders, self.spared, self.shunned = view, orders, spared, shunned
        self.muster = Muster(view, orders)
        self.frontier = self.muster.frontier
        self.goal = self.muster.goal

    def attack(self, march: March) -> Iterator[Course]:
        """The steward's own attack, and leave to follow it up. Easy wars are asked for together."""
        view, leader = self.view, march.officers[0] if march.officers else ""
        people = enemy_in(view, march.to)
        order = self._order(Task.WAR if people else Task.CONQUER, march.to)
        aim = Aim.RELIEVE if view.holder(march.to) == ROME else Aim(order.task)
        orders = [replace(order, people=people)]
        if aim is Aim.WAR and self._is_easy(orders[0]):
            orders += (war for war in self._easy_wars() if war.people != people)
        yield Course(aim, leader, march.to, tuple(orders[:WARS_AT_ONCE]), march)

    def _easy_wars(self) -> Iterator[Order]:
        easy = filter(self._is_easy, (course.orders[0] for course in self.wars()))
        return (war for war in easy if not is_given_up(self.orders, war.region))

    def _is_easy(self, war: Order) -> bool:
        view = self.view
        theirs = sum(self.frontier.hostile[code] for code in regions_of(view, war))
        return theirs <= TRIFLING * max(field_strength(view, code) for code in view.held())

    def conquests(self, habits: Habits = STEWARDS) -> Iterator[Course]:
        view, frontier = self.view, Frontier(self.view, habits)
        ordered = {o.region for o in self.orders if not o.people}
        away = view.scenario.distance[view.capital]

        def appeal(code: str) -> float:
            return frontier.worth(code) / (100 + frontier.hostile[code]) / (1 + away[code])

        targets = (c for c in frontier.hostile if c not in ordered and within_reach(view, c))
        for target in sorted(targets, key=appeal, reverse=True):
            if target not in self.shunned and self.is_feasible(target):
                yield from self.conquest(target)

    def wars(self) -> Iterator[Course]:
        """Leave to fall on a neighbour whenever the chance comes, with no army set aside."""
        enemies = {order.people for order in self.orders}
        for course in self.conquests():
            people = enemy_in(self.view, region := course.orders[0].region)
            if people and people not in enemies and self._is_ripe(course.orders[0], people):
                order = replace(self._order(Task.WAR, region), people=people)
                enemies.add(people)
                yield Course(Aim.WAR, "", region, (order,))

    def _is_ripe(self, conquest: Order, people: str) -> bool:
        """A war gathers nobody, so an army must already stand near."""
        muster, camp = self.muster, self.muster.camp(conquest)
        if people in self.spared or not camp:
            return False
        need = muster.to_attack(conquest.region, muster.leader(conquest, camp))
        return muster.spare(camp, conquest.region) >= DESPERATE * need

    def other_conquests(self) -> Iterator[Course]:
        """By the strategist's lights: lands that raise legions, and bring down no hosts."""
        return chain(self.for_the_goal(), self.conquests(STRATEGISTS))

    def goal_first(self, usual: Iterator[Course]) -> Iterator[Course]:
        """In a challenge, a feasible step towards the goal comes before the steward's habit."""
        fresh = (c for c in self.for_the_goal() if c.orders[0] not in self.orders)
        steps = [c for c in fresh if not c.orders[0].insisted]
        first = next(usual, None)
        if steps and not (first and first.region in (step.region for step in steps)):
            yield steps[0]
        yield from chain([first] if first else [], usual)

    def for_the_goal(self) -> Iterator[Course]:
        """New steps first. To keep to one under way gives it the first call on troops again."""
        conquests = {order.region: order for order in self.orders if order.task is Task.CONQUER}
        for target in sorted(dict.fromkeys(self.steps()), key=conquests.__contains__):
            if order := conquests.get(target):
                yield Course(Aim.CONQUER, "", target, (order,))
            else:
                yield from self.conquest(target)

    def steps(self) -> Iterator[str]:
        """In a challenge, what is still wanted, or else the next region on the road to it."""
        view, away = self.view, self.view.scenario.distance
        reachable = [code for code in self.frontier.hostile if within_reach(view, code)]
        for wanted in self.goal:
            if reachable and not view.is_secure(wanted):
                yield min(reachable, key=lambda c: (away[wanted][c], self.frontier.hostile[c]))

    def is_feasible(self, target: str, share: float = LONG_SHOT) -> bool:
        return self._in_hand(target) > share

    def _in_hand(self, target: str) -> float:
        """The share of the strength needed that could be gathered."""
        order = self._order(Task.CONQUER, target)
        if not (camp := self.muster.camp(order)):
            return 0.0
        need = self.muster.to_attack(target, self.muster.leader(order, camp))
        return self.muster.army_for(order, camp).combat / max(1.0, need)

    def conquest(self, target: str, aim: Aim = Aim.CONQUER) -> Iterator[Course]:
        order = self._order(Task.CONQUER, target)
        if camp := self.muster.camp(order):
            leader = self.muster.leader(order, camp)
            if aim is Aim.CONQUER and self.view.holder(target) == ROME:
                aim = Aim.RELIEVE
            if (share := self._in_hand(target)) <= LONG_SHOT:
                order = replace(order, insisted=True, promised=round(share, 2))
            yield Course(aim, leader.letter if leader else "", target, (order,))

    def gamble(self, target: str, aim: Aim) -> Iterator[Course]:
        """An attack at poor odds is a choice; one with no hope is not."""
        if not self.view.is_secure(target) and self.is_feasible(target, DESPERATE):
            yield from self.conquest(target, aim)

    def storm(self, target: str) -> Iterator[Course]:
        """With whatever stands beside it, and no more waiting."""
        order = replace(self._order(Task.CONQUER, target), at_once=True)
        camp = None if self.view.is_secure(target) else self.muster.camp(order)
        if camp and self.muster.spare(camp, target, order) >= SMALLEST_COLUMN:
            yield Course(Aim.PRESS_ON, commander_of(self.view, camp), target, (order,))

    def hold(self, region: str, march: March | None = None) -> Iterator[Course]:
        threatened = self.frontier.threat(region) > 0
        order = self._order(Task.HOLD if threatened else Task.RESERVE, region)
        yield Course(Aim(order.task), commander_of(self.view, region), region, (order,), march)

    def defences(self, among: Iterable[str] | None = None) -> Iterator[Course]:
        """The frontiers with most to lose come first, and last those that would get no men."""
        view, frontier = self.view, self.frontier

        def danger(code: str) -> float:
            stake = view.scenario.regions[code].income * (2 if code == view.capital else 1)
            stake *= GOALS_WORTH if code in self.goal else 1
            return stake * frontier.threat(code) / (view.romans(code).combat + 50)

        def is_idle(code: str) -> bool:
            return code == view.active or view.romans(code).combat >= frontier.threat(code)

        secure = filter(view.is_secure, view.scenario.regions if among is None else among)
        for region in sorted(secure, key=lambda code: (is_idle(code), -danger(code))):
            if danger(region) and region not in self.muster.tasks and self._is_tenable(region):
                yield from self.hold(region)

    def _is_tenable(self, region: str) -> bool:
        order = self._order(Task.HOLD, region)
        led = self.view.scenario.leadership(self.muster.leader(order, region))
        guard = self.muster.army_for(order, region).combat
        return guard * led >= self.frontier.threat(region)

    def retreat(self, region: str) -> Iterator[Course]:
        """Leave the region to its fate, and stand behind it."""
        if region != self.view.capital and region not in self.goal:
            line = next(self.defences(self.view.scenario.neighbours[region]), None)
            orders = (self._order(Task.GIVE_UP, region), *(line.orders if line else ()))
            yield Course(Aim.GIVE_UP, "", region, orders)

    def _order(self, task: Task, region: str) -> Order:
        turn = self.view.turn
        return Order(task, region, turn, turn + TERMS[task] if task in TERMS else None)


def commander_of(view: View, region: str) -> str:
    """His letter, or nothing if any man may speak for the region."""
    commander = view.commander(region)
    return commander.letter if commander else ""
