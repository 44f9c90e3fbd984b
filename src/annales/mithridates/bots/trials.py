"""A simulated turn, played from one seat's view with the bot's own dice."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from annales.engine.dice import Dice
from annales.mithridates import turn
from annales.mithridates.bots import prospects, soldier
from annales.mithridates.model.chance import Purpose, Seeded
from annales.mithridates.model.events import Event, GameOver
from annales.mithridates.model.orders import Demand, Order
from annales.mithridates.model.position import Position, Role
from annales.mithridates.steps import s01_demands as demands
from annales.mithridates.view import View, view_of


class Luck:
    """Dice that fall the same way whenever the same roll is asked for, to be fair to each order."""

    def __init__(self, seed: int, upside_down: bool) -> None:
        self._seed, self._upside_down = seed, upside_down
        self._rolled: dict[Purpose, int] = {}

    def die(self, purpose: Purpose) -> int:
        if purpose[0] == "quick_battle":  # an army has the same luck wherever it fights
            purpose = (purpose[0], *purpose[2:])
        if purpose not in self._rolled:
            self._rolled[purpose] = self._dice(purpose).die(purpose)
        return 7 - self._rolled[purpose] if self._upside_down else self._rolled[purpose]

    def order(self, purpose: Purpose, candidates: Iterable[str]) -> list[str]:
        return self._dice(purpose).order(purpose, candidates)

    def _dice(self, purpose: Purpose) -> Seeded:
        return Seeded(Dice(f"{self._seed} {purpose}"))


class Guess(NamedTuple):
    """One way in which all that is hidden might be."""

    demands: list[Demand]
    orders: dict[str, Order]  # the rivals'
    luck: Luck


class Trial(NamedTuple):
    position: Position
    over: GameOver | None
    events: list[Event]
    chance: float  # of winning the campaign from there


def guesses(view: View, dice: Dice) -> Iterator[Guess]:
    """Rivals are taken for soldiers. Guesses come in pairs with opposite luck, which evens out."""
    board, options, position = view.board, view.options, view.position
    rivals = [key for key, player in position.players.items() if player.at and key != view.seat]
    while True:
        made = _demands(view, rivals, dice)
        views = (view_of(board, options, position, made, key) for key in rivals)
        orders = {seen.seat: soldier.order(seen, dice) for seen in views}
        seed = dice.between(0, 2**32)
        yield from (Guess(made, orders, Luck(seed, upside_down)) for upside_down in (False, True))


def _demands(view: View, rivals: list[str], dice: Dice) -> list[Demand]:
    """He would have been told of one that was made of him."""
    board, position, made = view.board, view.position, [view.demand] if view.demand else []
    for key in rivals:
        if position.players[key].role is Role.ROMAN:
            wish = soldier.demand(View(board, view.options, position, key, None), dice)
            if wish and wish.of != view.seat and not demands.objection(board, position, made, wish):
                made.append(wish)
    return made


def play(view: View, order: Order, guess: Guess) -> Trial:
    orders = guess.orders | {view.seat: order}
    played, over, events = turn.play_quickly(
        view.board, view.options, view.position, guess.demands, orders, guess.luck
    )
    chance = prospects.chance_of_winning(view, played.position, over)
    return Trial(played.position, over, events, chance)
