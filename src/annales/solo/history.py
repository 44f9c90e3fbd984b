"""A game's history by turns. It is stored by steps, and one step may span many turns."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from annales.rome.model.decisions import Decision, Tax
from annales.rome.model.events import Event, Taxed, TurnBegan
from annales.solo.records import Hand, Record, Wording


class Choice(NamedTuple):
    decision: Decision
    hand: Hand | None
    wording: Wording | None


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
            made, wordings = record.decisions[:cut], record.wordings[:cut]
            kept.append(Record(made, events, wordings, record.opened_by, record.orders))
        break
    return kept


def events_of(records: Sequence[Record], turn: int) -> list[Event]:
    events = [event for record in records for event in record.events]
    return events[_nth(events, TurnBegan, turn - 1) : _nth(events, TurnBegan, turn)]


def choices_of(records: Sequence[Record], turn: int) -> list[Choice]:
    turns = choices_by_turn(records)
    return turns[turn - 1] if turn <= len(turns) else []


def choices_by_turn(records: Sequence[Record]) -> list[list[Choice]]:
    turns: list[list[Choice]] = []
    for record in records:
        for made in zip(record.decisions, record.hands(), record.wordings, strict=True):
            if isinstance(made[0], Tax) or not turns:
                turns.append([])
            turns[-1].append(Choice(*made))
    return turns


def split_at(events: list[Event], kind: type) -> list[list[Event]]:
    """The stretches that each open with an event of that kind."""
    starts = [place for place, event in enumerate(events) if isinstance(event, kind)]
    return [events[start:end] for start, end in pairwise([*starts, len(events)])]


def _nth(items: Sequence[object], kind: type, count: int) -> int:
    """Where the item of that kind stands which has `count` others before it; or else the end."""
    places = [place for place, item in enumerate(items) if isinstance(item, kind)]
    return places[count] if count < len(places) else len(items)
