"""The stored format of Annals, and how each older one becomes the next."""

from collections.abc import Iterator
from contextlib import suppress

from annales.engine.errors import IllegalError, UnreadableError
from annales.rome import soundness, turn
from annales.rome.model.events import Event, Taxed
from annales.rome.model.game import Game
from annales.rome.model.scenario import Scenario
from annales.rome.model.state import State
from annales.solo import format_1
from annales.solo.descriptions import frozen_view, wording_of
from annales.solo.history import Choice, choices_by_turn, split_at
from annales.solo.records import KIND, Record, Wording
from annales.store.formats import Format, Parts, Plain, typed


def _to_format_2(parts: Parts) -> None:
    """It stores every figure of the scenario, every decision in words, and the names used."""
    scenario = parts.scenario
    scenario["parameters"] = format_1.PARAMETERS | scenario["parameters"]
    scenario["government"] = format_1.GOVERNMENT | scenario.get("government", {})
    scenario["regions"] = {code: format_1.REGION | row for code, row in scenario["regions"].items()}
    plays = [parts.state["play"], *(undo["play"] for undo in parts.state.get("undos", []))]
    for state in [*(play["state"] for play in plays), *parts.snapshots]:
        state.update(names_used={}, triumphs=[], last_conquest=state["year"])
    records = [record for _, record in parts.steps]
    for record in records:
        record["wordings"] = [None] * len(record["decisions"])
    _recover_wordings(parts, records)


def _recover_wordings(parts: Parts, stored: list[Plain]) -> None:
    """Each turn is replayed this once, from its snapshot."""
    scenario, records = typed(parts.scenario, Scenario), typed(stored, list[Record])
    starts = {state.turn: state for state in typed(parts.snapshots, list[State])}
    events = [event for record in records for event in record.events]
    outcomes = dict(enumerate(split_at(events, Taxed), 1))
    wordings: dict[int, Wording] = {}  # by the decision's place in the whole game
    first = 0
    for number, choices in enumerate(choices_by_turn(records), 1):
        if number in starts:
            start = Game(scenario, starts[number])
            wordings.update(enumerate(_replay(start, choices, outcomes.get(number, [])), first))
        first += len(choices)
    in_order = map(wordings.get, range(sum(len(record.decisions) for record in records)))
    for record in stored:
        record["wordings"] = [next(in_order) for _ in record["decisions"]]


def _replay(game: Game, choices: list[Choice], happened: list[Event]) -> Iterator[Wording]:
    """It stops where today's rules part from the record: the rest is left unverified."""
    with suppress(IllegalError, UnreadableError):
        soundness.check(game.scenario, game.state)  # a file may hold anything
        game.state.triumphs = list(game.scenario.nations)  # nobody earned a name in format 1
        agreed = 0
        for decision, hand, _ in choices:
            before = frozen_view(game)
            turn.apply(game, decision)
            yield wording_of(before, decision, hand)
            events = game.take_events()
            if events != happened[agreed : agreed + len(events)]:
                return
            agreed += len(events)


FORMAT = Format(KIND, [_to_format_2])
