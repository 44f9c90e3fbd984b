"""Standing orders in words: what each says, how it stands, and how it ended."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct

from annales.rome.bots.ruling.muster import Muster
from annales.rome.bots.ruling.orders import Order, Task, general_of, regions_of
from annales.rome.bots.ruling.progress import Ending, Report
from annales.rome.model.scenario import ROME
from annales.rome.model.troops import LEGIONARY
from annales.rome.view import View
from annales.rome.words import phrases as say

_MEANINGS = {
    Task.CONQUER: "He gathers an army, even from frontiers held before, and waits for good odds.",
    Task.WAR: "He attacks them wherever the odds are good, until they are out of reach.",
    Task.HOLD: "He gathers and keeps a match for its worst neighbour.",
    Task.RESERVE: "A quarter of the field army waits here, to relieve any neighbour.",
    Task.GIVE_UP: "He brings out any troops that can march, and sends no more.",
}


class Standing(Struct):
    """An order as the list and the map show it."""

    task: Task
    words: str
    state: str
    regions: list[str]
    camp: str | None  # where a conquest gathers


def standing(view: View, orders: Sequence[Order]) -> list[Standing]:
    muster, listed = Muster(view, orders), []
    for order in orders:
        camp = muster.camp(order) if order.task is Task.CONQUER else None
        state = _state(view, muster, order)
        listed.append(
            Standing(order.task, title(view, order), state, regions_of(view, order), camp)
        )
    return listed


def title(view: View, order: Order) -> str:
    place, ours = say.place(view.scenario, order.region), view.holder(order.region) == ROME
    match order.task:
        case Task.CONQUER if order.at_once:
            return f"Attack {place} now, with what is there"
        case Task.CONQUER:
            general = general_of(view, order)
            verb = "Relieve" if ours else "Retake" if order.region == view.capital else "Conquer"
            return f"{verb} {place}" + (f" with {general.name}" if general else "")
        case Task.WAR:
            return f"Make war on {say.people(view.scenario, order.people or ROME)}"
        case Task.HOLD:
            return f"Hold {place}"
        case Task.RESERVE:
            return f"Keep a reserve in {place}"
        case Task.GIVE_UP:
            return f"Give up {place}" if ours else f"Leave {place} alone"


def meaning(view: View, order: Order) -> str:
    if order.task is Task.GIVE_UP and view.holder(order.region) != ROME:
        return "He sends no army there, even in a war, and nobody urges it in council."
    if order.at_once:
        return "The strongest army beside it goes in at its next move, whatever the odds."
    return _MEANINGS[order.task]


def _state(view: View, muster: Muster, order: Order) -> str:
    if order.until is not None:
        left = order.until - view.turn
        return f"for {say.counted(left, 'more turn')}" if left > 0 else "until this turn ends"
    if order.task in (Task.WAR, Task.GIVE_UP):
        return "until you cancel it"
    if not view.is_secure(order.region) and view.romans(order.region).men:
        return "the fight is on"
    if not (camp := muster.camp(order)):
        return "no road is open"
    where = f" in {say.place(view.scenario, camp)}" if camp != order.region else ""
    gathering = not order.at_once and muster.lacking(order, camp) > 0
    return f"gathering{where}" if gathering else f"ready{where}"


def is_good_news(view: View, report: Report) -> bool:
    kept = report.order.task is not Task.CONQUER or view.is_secure(report.order.region)
    return report.ending is Ending.DONE and kept


def reported(view: View, report: Report, orders: Sequence[Order] = ()) -> str:
    """`orders` are those that still stand."""
    order, place = report.order, say.place(view.scenario, report.order.region)
    match order.task, report.ending:
        case Task.CONQUER, Ending.DONE if not view.is_secure(order.region):
            since = "invaded" if view.holder(order.region) == ROME else "lost"
            return f"{place} was won, but has since been {since} again."
        case Task.CONQUER, Ending.DONE:
            return f"{place} was won, as you ordered."
        case Task.CONQUER, Ending.FAILED:
            return f"The army that you sent to {place} is destroyed."
        case Task.CONQUER, _:
            return f"The attack on {place} is halted: {_why_halted(view, order, orders)}."
        case Task.WAR, _:
            foe = say.people(view.scenario, order.people or ROME)
            return f"The war with {foe} is over."
        case Task.GIVE_UP, _:
            return f"{place} is now the capital, and will not be given up."
        case _, Ending.DONE:
            return f"{place} is no longer a frontier, and its guard is released."
    if view.holder(order.region) == ROME:
        return f"{place} fell and was won back. Its guard needs a new order."
    return f"{place} was to be held, and has fallen."


def _why_halted(view: View, order: Order, orders: Sequence[Order]) -> str:
    """The cause as things now stand, and the mend."""
    muster, scenario = Muster(view, [*orders, order]), view.scenario
    if not (camp := muster.camp(order)):
        return "no region beside it is Roman and at peace. Win one first"
    army = muster.army_for(order, camp)
    need = muster.to_attack(order.region, muster.leader(order, camp))
    if army.combat >= need:
        return "the men were too long in gathering. Order it afresh, to give it first call on them"
    held = [code for code, task in muster.tasks.items() if task in (Task.HOLD, Task.RESERVE)]
    if held and Muster(view, [order, *orders]).army_for(order, camp).combat >= need:
        places = say.places(scenario, held)
        return f"your orders keep the men in {places}. Order it afresh, and it outranks them"
    foes = say.hosts(scenario, view.foreigners(order.region))
    wanted = ceil(need * army.men / army.combat if army.men else need / LEGIONARY)
    return (
        f"against {foes} the steward wants {say.men(wanted)} men, and can bring "
        f"{say.men(army.men) if army.men else 'none'}. "
        "Raise more, or choose it on the map and attack now"
    )
