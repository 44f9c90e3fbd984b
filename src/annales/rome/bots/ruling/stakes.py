"""What a conquest would gain, and what it would cost besides its dead."""

from collections.abc import Sequence

from msgspec import Struct

from annales.engine.dice import Dice
from annales.rome.bots.ruling.muster import Muster
from annales.rome.bots.ruling.odds import Odds
from annales.rome.bots.ruling.orders import Order, Task
from annales.rome.model.game import Game
from annales.rome.model.officer import COMMANDER, Officer
from annales.rome.model.scenario import ROME
from annales.rome.model.troops import Troops
from annales.rome.phases import (
    p2_economy as economy,
    p3_officers as officers,
    p4_loyalty as loyalty,
)
from annales.rome.view import View

DECADE = 10
WORRYING_PLOT = 0.2


class Stakes(Struct, frozen=True):
    revenue: int  # the change in a decade at rate 1, with raids, distance and corruption
    new_neighbour: str | None  # the strongest region that would then first border on Rome
    stripped: str | None  # the frontier that the muster leaves most outmatched
    suspect: Officer | None  # the general, if he might well plot with such an army
    plot: float


def of_conquest(
    view: View, orders: Sequence[Order], order: Order, odds: Odds, leader: Officer | None = None
) -> Stakes:
    """`leader` is given for an attack made at once."""
    muster, game = Muster(view, orders), view.imagine(Dice(0))
    game.state.years = DECADE
    before, field = economy.base_revenue(game), game.regions[order.region]
    field.holder, field.foreigners = ROME, {}
    field.romans = Troops(max(1, odds.men - odds.losses), 0)
    leader = view.commander(order.region) or leader or muster.leader(order, odds.camp)
    plot = _plot_chance(game, leader, order.region) if leader else 0.0
    return Stakes(
        economy.base_revenue(game) - before,
        _new_neighbour(view, order.region),
        _stripped(muster, order, odds.camp) if order.task is Task.CONQUER else None,
        leader if plot >= WORRYING_PLOT else None,
        plot,
    )


def _plot_chance(game: Game, leader: Officer, region: str) -> float:
    officers.place(game, leader.letter, region, COMMANDER)
    return loyalty.plot_chance(game, game.state.officers[leader.letter])


def _new_neighbour(view: View, region: str) -> str | None:
    hostile, neighbours, held = view.hostile(), view.scenario.neighbours, set(view.held())
    new = (c for c in neighbours[region] if hostile.get(c) and held.isdisjoint(neighbours[c]))
    return max(new, key=hostile.__getitem__, default=None)


def _stripped(muster: Muster, order: Order, camp: str) -> str | None:
    sent = {**muster.levies(order, camp), camp: muster.spare(camp, order.region)}
    gaps = {
        code: muster.frontier.threat(code, order.region) - 2 * (muster.view.romans(code).combat - n)
        for code, n in sent.items()
        if n
    }
    return max((code for code in gaps if gaps[code] > 0), key=gaps.__getitem__, default=None)
