"""How a course would go, by the rules, in games imagined from the view."""

from collections.abc import Callable
from statistics import fmean, median_low

from msgspec import Struct

from annales.engine.codec import pack
from annales.engine.dice import Dice
from annales.rome.bots.ruling.council import Course
from annales.rome.bots.ruling.muster import Muster
from annales.rome.bots.ruling.orders import ATTACKS, Order, Task, with_orders
from annales.rome.bots.ruling.rehearsal import rehearse
from annales.rome.model.decisions import Decision, March
from annales.rome.model.officer import COMMANDER
from annales.rome.model.scenario import Scenario
from annales.rome.model.troops import Troops
from annales.rome.phases import p3_officers as officers, p6_battle as battle
from annales.rome.view import View

TRIALS = 50  # of a battle: a chance is then good to about seven points in a hundred
REHEARSALS = 16  # of an order, which takes whole turns: good to about twelve points
REMEMBERED = 64  # forecasts


class Odds(Struct, frozen=True):
    men: int  # who would fight
    foe: str  # the region where the enemy now stands
    camp: str  # where our men set out from, or stand
    victory: float
    undecided: float  # or never begun
    defeat: float
    losses: int
    attack: bool = True
    marches: float = 1.0  # the chance that the attack is made at all
    wait: int | None = None  # the likely turns until then; None if it is made at once, or never


_known: dict[bytes, tuple[Scenario, Odds | None]] = {}


def of_course(view: View, orders: list[Order], course: Course) -> Odds | None:
    """The attack that it makes at once, or else how its last order would fare."""
    march = course.decision
    if isinstance(march, March) and view.active and not view.is_secure(march.to):
        return _once(_of_march, view, view.active, march)
    if not course.orders:
        return None
    return of_order(view, with_orders(orders, course.orders), course.orders[-1], course.decision)


def of_order(
    view: View, orders: list[Order], order: Order, first: Decision | None = None
) -> Odds | None:
    """If the player gives no other order meanwhile."""
    return _once(_of_order, view, orders, order, first)


def _once(work: Callable[..., Odds | None], view: View, *asked: object) -> Odds | None:
    """The steward's choice, the API's reply and the page all ask for the same odds in turn."""
    key = pack((view.imagine(Dice(0)).state, asked))  # all that the view knows
    scenario, odds = _known.get(key, (None, None))
    if scenario is not view.scenario:
        odds = work(view, *asked)
        if len(_known) >= REMEMBERED:
            _known.clear()
        _known[key] = view.scenario, odds
    return odds


def _of_order(view: View, orders: list[Order], order: Order, first: Decision | None) -> Odds | None:
    muster, attack, region = Muster(view, orders), order.task in ATTACKS, order.region
    camp = muster.camp(Order(Task.CONQUER, region, view.turn) if attack else order)
    if order.task is Task.GIVE_UP or not camp:
        return None
    orders, dice = with_orders(orders, [order]), Dice(0)
    runs = [rehearse(view, orders, order, first, dice) for _ in range(REHEARSALS)]
    fought = [run for run in runs if run.men]
    waits = [run.wait for run in runs if run.wait is not None]
    won, lost = fmean(run.won for run in runs), fmean(run.lost for run in runs)
    return Odds(
        men=median_low(run.men for run in fought) if fought else 0,
        foe=region if attack else _worst_neighbour(view, region),
        camp=camp,
        victory=won,
        undecided=1 - won - lost,
        defeat=lost,
        losses=round(fmean(run.dead for run in fought)) if fought else 0,
        attack=attack,
        marches=len(waits) / REHEARSALS if attack else 1.0,
        wait=median_low(waits) if waits else None,
    )


def _worst_neighbour(view: View, region: str) -> str:
    hostile = view.hostile()
    return max(view.scenario.neighbours[region], key=lambda code: hostile.get(code, 0.0))


def _of_march(view: View, camp: str, march: March) -> Odds:
    foe, dice, won, lost, dead = march.to, Dice(0), 0, 0, 0
    army = Troops(march.legionaries, march.auxiliaries) + view.romans(foe)
    leader = view.commander(foe) or (view.officers[march.officers[0]] if march.officers else None)
    theatre = [foe, leader.region] if leader else [foe]
    for _ in range(TRIALS):
        game = view.imagine(dice, theatre)
        field = game.regions[foe]
        field.romans = army
        if leader:
            officers.place(game, leader.letter, foe, COMMANDER)
        battle.fight(game, field)
        won += field.secure
        lost += not field.romans.men
        dead += army.men - field.romans.men
    shares = (won / TRIALS, (TRIALS - won - lost) / TRIALS, lost / TRIALS)
    return Odds(army.men, foe, camp, *shares, round(dead / TRIALS))
