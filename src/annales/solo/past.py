"""A game's history by turns. It is stored by steps, and one step may span many turns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from annales.engine.codec import pack, unpack
from annales.engine.errors import IllegalError
from annales.rome import turn as rules
from annales.rome.decisions import Decision, Tax
from annales.rome.events import Event, Taxed, TurnBegan
from annales.rome.game import Game
from annales.rome.state import State
from annales.rome.view import View
from annales.solo.records import Hand, Record


class Choice(NamedTuple):
    view: View
    decision: Decision
    hand: Hand | None


def before_turn(records: Sequence[Record], turn: int) -> list[Record]:
    """The history up to that turn's first question. Each turn opens with a tax."""
    kept, taxes = [], turn - 1
    for record in records:
        decisions = [n for n, made in enumerate(record.decisions) if isinstance(made, Tax)]
        if len(decisions) <= taxes:
            kept.append(record)
            taxes -= len(decisions)
            continue
        if cut := decisions[taxes]:
            events = record.events[: _nth(record.events, Taxed, taxes)]
            kept.append(Record(record.decisions[:cut], events, record.opened_by))
        break
    return kept


def events_of(records: Sequence[Record], turn: int) -> list[Event]:
    events = [event for record in records for event in record.events]
    return events[_nth(events, TurnBegan, turn - 1) : _nth(events, TurnBegan, turn)]


def choices_of(records: Sequence[Record], start: Game) -> Iterator[Choice]:
    """The decisions of the turn that `start` opens, each with what its maker could see.

    No such views are stored, so the turn is played over. If the rules have changed since, the
    telling stops where they part from the record.
    """
    turn = start.state.turn
    made = [pair for each in records for pair in zip(each.decisions, each.hands(), strict=True)]
    decisions = [decision for decision, _ in made]
    events = [event for record in records for event in record.events]
    told = events[_nth(events, Taxed, turn - 1) :]
    for decision, hand in made[_nth(decisions, Tax, turn - 1) : _nth(decisions, Tax, turn)]:
        before = Game(start.scenario, unpack(pack(start.state), State))
        try:
            rules.apply(start, decision)
        except IllegalError:
            return
        yield Choice(View(before), decision, hand)
        if start.events != told[: len(start.events)]:
            return


def _nth(items: Sequence[object], kind: type, count: int) -> int:
    """Where the item of that kind stands which has `count` others before it; or else the end."""
    places = [place for place, item in enumerate(items) if isinstance(item, kind)]
    return places[count] if count < len(places) else len(items)
