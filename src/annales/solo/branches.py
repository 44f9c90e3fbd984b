"""Playing on from an earlier turn, as a game of its own."""

import secrets

from msgspec.structs import replace

from annales.engine.codec import pack
from annales.engine.dice import Dice
from annales.rome.bots.ruling.reign import Reign
from annales.rome.model.calendar import date
from annales.rome.model.events import TurnBegan
from annales.rome.view import View
from annales.solo.copy_names import ending_in
from annales.solo.games import SEEDS, Solo, SoloGames
from annales.solo.history import before_turn
from annales.solo.mandate import peril
from annales.solo.records import Origin, Play, Record, Tally
from annales.solo.step import StepBuilder
from annales.store.games import Snapshot, Step


def branch(games: SoloGames, trunk: Solo, turn: int, seed: int | None, name: str) -> Solo:
    """A new game with the same history up to the start of that turn, and fresh dice."""
    game = games.turn_start(trunk, turn)
    state, was = game.state, trunk.play
    state.dice = Dice(f"branch {secrets.randbelow(SEEDS) if seed is None else seed}")
    records = before_turn(games.records(trunk), turn) or [Record([], [], [])]
    play = replace(
        was,
        name=name.strip() or games.unused_name(_named_after(was, state.year)),
        state=state,
        tally=_tally(records),
        reloaded=True,
        met=set(was.met),
        peril=peril(View(game)),
        recalled_by=None,
        origin=Origin(trunk.id, was.name, turn, state.year),
        reign=Reign(records[-1].orders[:], last_asked=state.year),
    )
    play.reign.review(View(game))
    play.reign.reports = []
    StepBuilder(game, play).convene()
    solo = Solo("", len(records) - 1, trunk.scenario, play, [])
    snapshots = [*games.store.snapshots(trunk.id, 0, turn - 1), Snapshot(turn, pack(state))]
    change = solo.as_change()._replace(steps=_steps(records, turn), snapshots=snapshots)
    solo.id = games.store.create(pack(trunk.scenario), change, solo.step)
    return solo


def _named_after(trunk: Play, year: int) -> str:
    stem = trunk.name.removesuffix(f", from {date(trunk.origin.year)}" if trunk.origin else "")
    return ending_in(stem, f", from {date(year)}")


def _tally(records: list[Record]) -> Tally:
    tally = Tally()
    for record in records:
        for hand in record.hands():
            tally.count(hand)
    return tally


def _steps(records: list[Record], last_turn: int) -> list[Step]:
    """Each step is filed under the turn in which it ended."""
    steps, turn = [], 0
    for number, record in enumerate(records):
        turn += sum(isinstance(event, TurnBegan) for event in record.events)
        filed = last_turn if record is records[-1] else min(turn, last_turn)
        steps.append(Step(filed, number, pack(record)))
    return steps
