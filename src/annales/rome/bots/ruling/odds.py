"""How a course's battle would go, by the rules of combat, in games imagined from the view."""

from msgspec import Struct
from msgspec.structs import replace

from annales.engine.dice import Dice
from annales.rome.bots.ruling.council import Course
from annales.rome.bots.ruling.muster import Muster
from annales.rome.bots.ruling.orders import Order, Task
from annales.rome.model.decisions import March
from annales.rome.model.officer import COMMANDER, Officer
from annales.rome.model.state import LONGEST_TURN
from annales.rome.model.troops import Troops
from annales.rome.phases import p3_officers as officers, p6_battle as battle
from annales.rome.view import View

TRIALS = 50  # a chance is then good to about seven points in a hundred


class Odds(Struct, frozen=True):
    men: int  # who would fight
    foe: str  # the region where the enemy now stands
    camp: str  # where our men set out from, or stand
    victory: float
    undecided: float
    defeat: float
    losses: int


def of_course(view: View, orders: list[Order], course: Course) -> Odds | None:
    """The attack that it makes, or else the worst that its guard may have to meet."""
    march = course.decision
    if isinstance(march, March) and view.active and not view.is_secure(march.to):
        army = Troops(march.legionaries, march.auxiliaries)
        leader = view.officers[march.officers[0]] if march.officers else None
        return _attack(view, view.active, march.to, army, leader, view.battles_left(march.to))
    if not course.orders:
        return None
    order = course.orders[-1]
    if order.task is Task.WAR:  # judged by its likeliest battle
        order = replace(order, task=Task.CONQUER)
    return of_order(view, orders, order)


def of_order(view: View, orders: list[Order], order: Order) -> Odds | None:
    """Once its troops have gathered, in a turn of middling length."""
    muster, years = Muster(view, orders), LONGEST_TURN // 2
    if order.task in (Task.WAR, Task.GIVE_UP) or not (camp := muster.camp(order)):
        return None
    army, leader = muster.army_for(order, camp), muster.leader(order, camp)
    if order.task is Task.CONQUER:
        return _attack(view, camp, order.region, army, leader, years)
    hostile = muster.frontier.hostile
    foe = max(view.scenario.neighbours[camp], key=lambda code: hostile.get(code, 0.0))
    return _fight(view, camp, foe, army, leader, years) if hostile.get(foe) else None


def _attack(
    view: View, camp: str, target: str, army: Troops, leader: Officer | None, years: int
) -> Odds:
    leader = view.commander(target) or leader
    return _fight(view, camp, target, army + view.romans(target), leader, years)


def _fight(
    view: View, camp: str, foe: str, army: Troops, leader: Officer | None, years: int
) -> Odds:
    dice, won, lost, dead = Dice(0), 0, 0, 0
    theatre = [foe, leader.region] if leader else [foe]
    for _ in range(TRIALS):
        game = view.imagine(dice, theatre)
        field = game.regions[foe]
        field.romans = army
        if leader:
            officers.place(game, leader.letter, foe, COMMANDER)
        field.battles = game.state.years - years
        battle.fight(game, field)
        won += field.secure
        lost += not field.romans.men
        dead += army.men - field.romans.men
    shares = (won / TRIALS, (TRIALS - won - lost) / TRIALS, lost / TRIALS)
    return Odds(army.men, foe, camp, *shares, round(dead / TRIALS))
