"""A whole game as one file: for export, import and named saves (A21, A22, AQ9)."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from annales.engine.codec import Heading, from_json, pack, to_json, unpack
from annales.engine.errors import DamagedError, UnreadableError
from annales.rome import soundness
from annales.rome.bots.ruling import soundness as ruling
from annales.rome.model.calendar import date
from annales.rome.model.decisions import Phase
from annales.rome.model.game import Game
from annales.rome.model.scenario import Scenario
from annales.rome.model.state import State
from annales.rome.view import View
from annales.scenarios import standard_annals
from annales.solo.copy_names import ending_in, unused
from annales.solo.games import Listed, Solo, SoloGames
from annales.solo.records import KIND, Play, Record
from annales.solo.summary import Summary
from annales.solo.upgrades import FORMAT
from annales.store.database import Database
from annales.store.formats import Parts, Plain
from annales.store.games import Snapshot, Step
from annales.store.listings import legible
from annales.store.saves import SaveStore

LARGEST_FILE = 50_000_000  # bytes; a whole game takes about 2 MB

_NOT_A_SAVE = "This is not an Annales save, or it was cut short. Export the game again."
_DAMAGED = "This save is damaged ({}). Try another copy, or export the game again."


class Chapter(Struct):
    turn: Annotated[int, Meta(ge=0, le=1_000_000)]
    record: Record


class GameFile(Heading):
    scenario: Scenario
    play: Play
    steps: Annotated[list[Chapter], Meta(min_length=1)]
    snapshots: Annotated[list[State], Meta(min_length=1)]


class Saves:
    def __init__(self, database: Database, games: SoloGames) -> None:
        self.store = SaveStore(database, KIND)
        self._games = games

    def export(self, solo: Solo) -> bytes:
        store, turn = self._games.store, solo.play.state.turn
        steps = [step for step in store.steps(solo.id) if step.step <= solo.step]
        chapters = [Chapter(step.turn, unpack(step.body, Record)) for step in steps]
        states = [
            unpack(shot.body, State) for shot in store.snapshots(solo.id) if shot.turn <= turn
        ]
        return to_json(GameFile(KIND, FORMAT.number, solo.scenario, solo.play, chapters, states))

    def restore(self, file: bytes) -> Solo:
        """A file always opens as a new game, so that loading overwrites nothing."""
        game = _read(file)
        game.play.imported = True
        # A game that had already fallen gave nobody a second chance.
        game.play.reloaded |= game.play.state.phase is not Phase.OVER
        return self._create(game, game.play.name)

    def save(self, solo: Solo, name: str) -> str:
        summary = solo.summary()
        wanted = name.strip() or ending_in(summary.name, f", {date(summary.year)}")
        summary.name = unused(wanted, {save.summary.name for save in self.listed()})
        return self.store.add(pack(summary), self.export(solo))

    def load(self, save: str) -> Solo:
        """The new game takes the save's name."""
        game = _read(self.store.read(save))
        game.play.reloaded = True
        names = {each.id: each.summary.name for each in self.listed()}
        return self._create(game, names.get(save, game.play.name))

    def listed(self, damaged: list[str] | None = None) -> list[Listed]:
        return [Listed(*one) for one in legible(self.store.listings(), Summary, damaged)]

    def _create(self, game: GameFile, name: str) -> Solo:
        game.play.name = self._games.unused_name(name)
        solo = Solo("", len(game.steps) - 1, game.scenario, game.play, [])
        steps = [Step(step.turn, n, pack(step.record)) for n, step in enumerate(game.steps)]
        snapshots = [Snapshot(state.turn, pack(state)) for state in game.snapshots]
        change = solo.as_change()._replace(steps=steps, snapshots=snapshots)
        solo.id = self._games.store.create(pack(game.scenario), change, solo.step)
        return solo


def _read(file: bytes) -> GameFile:
    heading = from_json(file, Heading, _NOT_A_SAVE)
    heading.require(KIND, FORMAT.number, game="Annals of Rome", noun="save")
    if heading.format < FORMAT.number:
        file = _upgraded(from_json(file, Plain, _DAMAGED), heading.format)
    game = from_json(file, GameFile, _DAMAGED)
    try:
        _check(game)
    except UnreadableError as fault:
        raise UnreadableError(_DAMAGED.format(fault)) from fault
    return game


def _upgraded(file: Plain, format: int) -> bytes:
    try:
        steps = [(chapter["turn"], chapter["record"]) for chapter in file["steps"]]
        present = {"play": file["play"]}
        FORMAT.upgrade(Parts(file["scenario"], present, steps, file["snapshots"]), format)
    except (DamagedError, LookupError, TypeError) as fault:
        raise UnreadableError(_DAMAGED.format("it is not as its version wrote it")) from fault
    return to_json(file)


def _check(game: GameFile) -> None:
    if game.scenario.regions.keys() != standard_annals().regions.keys():
        raise UnreadableError("its regions are not those of the map")
    for state in (game.play.state, *game.snapshots):
        soundness.check(game.scenario, state)
    ruling.check(View(Game(game.scenario, game.play.state)), game.play.reign)
    ruling.check_orders(game.scenario, [o for step in game.steps for o in step.record.orders])
    soundness.check_events(game.scenario, [e for step in game.steps for e in step.record.events])
    if any(len(step.record.wordings) != len(step.record.decisions) for step in game.steps):
        raise UnreadableError("its decisions and their words do not match")
    turn = game.play.state.turn
    snapshots = [*(state.turn for state in game.snapshots), turn + 1]
    steps = [step.turn for step in game.steps]
    if any(a >= b for a, b in pairwise(snapshots)) or steps != sorted(steps) or steps[-1] != turn:
        raise UnreadableError("its turns are out of order")
