"""The checks that an imported game's orders and council must pass."""

from collections.abc import Iterable

from annales.engine.dice import Dice
from annales.engine.errors import IllegalError, UnreadableError
from annales.rome import turn
from annales.rome.bots.ruling.council import Council, Matter
from annales.rome.bots.ruling.orders import Order, Task
from annales.rome.bots.ruling.reign import Reign
from annales.rome.model.decisions import March, Phase
from annales.rome.model.scenario import Scenario
from annales.rome.view import View

_PHASES = {Matter.PLOT: Phase.BRIBE, Matter.COUP: Phase.COMMAND, Matter.CAPITAL: Phase.TRANSFER}


def check(view: View, reign: Reign) -> None:
    check_orders(view.scenario, [*reign.orders, *(report.order for report in reign.reports)])
    if reign.council and not _could_sit(view, reign.council):
        raise UnreadableError("its council does not fit the game")


def check_orders(scenario: Scenario, orders: Iterable[Order]) -> None:
    for order in orders:
        enemies = scenario.nations if order.task is Task.WAR else (None,)
        if order.region not in scenario.regions or order.people not in enemies:
            raise UnreadableError("an order names an unknown region or people")


def _could_sit(view: View, council: Council) -> bool:
    places = (None, *view.scenario.regions)
    if view.phase is Phase.OVER or view.phase is not _PHASES.get(council.matter, view.phase):
        return False
    for course in council.courses:
        check_orders(view.scenario, course.orders)
        if course.officer not in view.officers or course.region not in places:
            return False
        if isinstance(march := course.decision, March):
            named = march.to in places and set(march.officers) <= view.officers.keys()
            if not (named and course.orders):
                return False
        if course.decision is None:
            if not course.orders:
                return False
            continue
        try:
            turn.answer(view.imagine(Dice(0)), course.decision)
        except IllegalError:
            return False
    return council.region in places
