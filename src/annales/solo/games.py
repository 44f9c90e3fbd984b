"""Solo games, each step stored before it is answered."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec import Raw

from annales.engine.codec import pack, unpack
from annales.engine.errors import DamagedError, IllegalError, NotFoundError, StaleError
from annales.rome import turn
from annales.rome.bots.ruling.orders import Order, Task, draw_up, with_orders
from annales.rome.model.decisions import Decision, Phase
from annales.rome.model.events import Event
from annales.rome.model.game import Game
from annales.rome.model.position import Position
from annales.rome.model.scenario import Scenario
from annales.rome.model.state import State
from annales.rome.view import View
from annales.solo.copy_names import unused
from annales.solo.editions import as_shown, edition_of
from annales.solo.mandate import Mandate
from annales.solo.records import Edition, Play, Present, Record, Tally, Undo
from annales.solo.step import Absence, StepBuilder
from annales.solo.summary import Summary, summarise
from annales.solo.upgrades import FORMAT
from annales.store.database import Database
from annales.store.games import STALE, Change, GameStore, Step
from annales.store.listings import legible

SEEDS = 1_000_000_000  # few enough digits to read out to a friend
MOST_UNDOS = 50  # more than a turn has decisions

_OVER = "The game is over, and the steward has gone home. Start a new game."


@dataclass
class Solo:
    """A stored game, opened."""

    id: str
    step: int
    scenario: Scenario
    play: Play
    undos: list[Undo]

    def __post_init__(self) -> None:
        self.play.edition = edition_of(self.scenario)

    @cached_property
    def view(self) -> View:
        return View(Game(self.scenario, self.play.state))

    @property
    def over(self) -> bool:
        return self.play.state.phase is Phase.OVER

    def summary(self) -> Summary:
        return summarise(self.play, self.view)

    def as_change(self) -> Change:
        return Change(pack(self.summary()), pack(Present(self.play, self.undos)))


@dataclass
class Listed:
    id: str
    when: float
    summary: Summary

    def __post_init__(self) -> None:
        if self.summary.rules:
            self.summary.edition = as_shown(self.summary.rules)


def halls_of_fame(games: list[Listed]) -> dict[Edition | None, list[Listed]]:
    """One for each scenario, ranked by the date of the fall, and then by score (A180)."""
    halls: dict[Edition | None, list[Listed]] = {}
    fallen = [game for game in games if game.summary.over]
    for game in sorted(fallen, key=lambda game: game.summary.rank()):
        halls.setdefault(game.summary.edition, []).append(game)
    return halls


class SoloGames:
    def __init__(self, database: Database) -> None:
        self.store = GameStore(database, FORMAT)
        # A scenario's tables of distances are worked out once, not at every decision.
        self._scenario = lru_cache(maxsize=16)(self._read_scenario)

    def new(self, scenario: Scenario, seed: int | None, name: str, mandate: Mandate) -> Solo:
        seed = secrets.randbelow(SEEDS) if seed is None else seed
        game = turn.start(scenario, seed)
        title = name.strip() or f"Game {seed}"
        play = Play(title, game.state, mandate, Tally())
        builder = StepBuilder(game, play)
        builder.snapshot()
        builder.convene()
        solo = Solo("", 0, scenario, builder.play, [])
        solo.id = self.store.create(pack(scenario), _change(solo, builder))
        return solo

    def open(self, game: str, step: int | None = None) -> Solo:
        """`step`, if given, is where the player believes the game to be."""
        stored = self.store.read(game)
        if step not in (None, stored.step):
            raise StaleError(STALE)
        present = unpack(stored.state, Present)
        return Solo(game, stored.step, self._scenario(stored.scenario), present.play, present.undos)

    def decide(self, game: str, step: int, decision: Decision) -> tuple[Solo, list[Event]]:
        def act(builder: StepBuilder) -> None:
            builder.answer(decision)
            builder.play_on(Absence())

        return self._take_step(self.open(game, step), act)

    def follow(self, game: str, step: int, number: int | None) -> tuple[Solo, list[Event]]:
        """Takes the council's course of that number, counted from 1, or else none of them."""
        solo = self.open(game, step)
        if not (council := solo.play.reign.council):
            raise IllegalError("No council is sitting. Answer the present question instead.")
        if number is not None and not 1 <= number <= len(council.courses):
            raise IllegalError(f"Choose a course from 1 to {len(council.courses)}.")

        def act(builder: StepBuilder) -> None:
            builder.follow(council.courses[number - 1] if number else None)
            builder.play_on(Absence())

        return self._take_step(solo, act)

    def order(
        self,
        game: str,
        step: int,
        task: Task,
        region: str,
        general: str | None,
        at_once: bool = False,
    ) -> Solo:
        solo = self._open_to_orders(game, step)
        order = draw_up(solo.view, task, region, general, at_once)
        return self._set_orders(solo, with_orders(solo.play.reign.orders, [order]))

    def cancel(self, game: str, step: int, number: int) -> Solo:
        """Cancels the standing order of that number, counted from 1."""
        solo = self._open_to_orders(game, step)
        orders = solo.play.reign.orders
        if not 1 <= number <= len(orders):
            raise IllegalError(f"There is no order {number}. The list has {len(orders)}.")
        return self._set_orders(solo, orders[: number - 1] + orders[number:])

    def _open_to_orders(self, game: str, step: int) -> Solo:
        solo = self.open(game, step)
        if solo.over:
            raise IllegalError(_OVER)
        if not solo.play.mandate.ruling:
            raise IllegalError("Only a ruler gives standing orders. Choose “You rule” first.")
        return solo

    def _set_orders(self, solo: Solo, orders: list[Order]) -> Solo:
        def act(builder: StepBuilder) -> None:
            builder.play.reign.orders, builder.record.orders = orders, orders[:]

        return self._take_step(solo, act)[0]

    def delegate(
        self, game: str, step: int, mandate: Mandate | None, absence: Absence
    ) -> tuple[Solo, list[Event]]:
        def act(builder: StepBuilder) -> None:
            builder.play.mandate = mandate or builder.play.mandate
            builder.hand_over(absence)

        solo = self.open(game, step)
        if solo.over:
            raise IllegalError(_OVER)
        return self._take_step(solo, act)

    def undo(self, game: str, step: int) -> Solo:
        was = self.open(game, step)
        if not was.undos:
            raise IllegalError("Undo goes back to the last die roll, and no further.")
        *undos, last = was.undos
        solo = Solo(game, step + 1, was.scenario, unpack(bytes(last.play), Play), undos)
        self.store.advance(game, step, solo.as_change()._replace(retracts=last.step))
        return solo

    def records(self, solo: Solo, since_turn: int = 0) -> list[Record]:
        if not (steps := self.store.steps(solo.id, since_turn)):
            raise DamagedError
        return [unpack(step.body, Record) for step in steps if step.step <= solo.step]

    def events(self, solo: Solo) -> list[Event]:
        return [event for record in self.records(solo) for event in record.events]

    def turn_start(self, solo: Solo, turn: int) -> Game:
        """A copy of the game as it stood when that turn began."""
        last = solo.play.state.turn
        found = self.store.snapshots(solo.id, turn, turn) if 0 < turn <= last else []
        if not found:
            raise NotFoundError(f"This game has no turn {turn}. Choose one from 1 to {last}.")
        return Game(solo.scenario, unpack(found[0].body, State))

    def views(self, solo: Solo) -> list[View]:
        """The game at the start of each turn, and at the fall."""
        states = [unpack(snapshot.body, State) for snapshot in self.store.snapshots(solo.id)]
        states += [solo.play.state] * solo.over
        return [View(Game(solo.scenario, state)) for state in states]

    def positions(self, solo: Solo) -> list[Position]:
        return [view.position() for view in self.views(solo)]

    def listed(self, damaged: list[str] | None = None) -> list[Listed]:
        listings = legible(self.store.listings(), Summary, damaged)
        return [Listed(id, when, self._rankable(id, summary)) for id, when, summary in listings]

    def unused_name(self, wanted: str) -> str:
        return unused(wanted, {each.name for *_, each in legible(self.store.listings(), Summary)})

    def hall_of_fame(self, edition: Edition | None = None) -> list[Listed]:
        return halls_of_fame(self.listed()).get(edition, [])

    def _rankable(self, game: str, summary: Summary) -> Summary:
        """The summary of a game that fell in format 1 does not say by which rules."""
        if summary.over and not summary.rules:
            with suppress(DamagedError, NotFoundError):
                return self.open(game).summary()
        return summary

    def _take_step(self, was: Solo, act: Callable[[StepBuilder], None]) -> tuple[Solo, list[Event]]:
        play, dice = was.play, was.play.state.dice.getstate()
        undo = Undo(was.step + 1, Raw(pack(play)))
        builder = StepBuilder(Game(was.scenario, play.state), play)
        act(builder)
        rolled = play.state.dice.getstate() != dice
        undos = [] if rolled else [*was.undos[-MOST_UNDOS + 1 :], undo]
        solo = Solo(was.id, undo.step, was.scenario, play, undos)
        self.store.advance(was.id, was.step, _change(solo, builder))
        return solo, builder.record.events

    def _read_scenario(self, digest: str) -> Scenario:
        return unpack(self.store.scenario(digest), Scenario)


def _change(solo: Solo, builder: StepBuilder) -> Change:
    step = Step(solo.play.state.turn, solo.step, pack(builder.record))
    return solo.as_change()._replace(steps=[step], snapshots=builder.snapshots)
