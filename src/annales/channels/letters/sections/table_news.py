"""A turn's moves and battles for the whole table, with nothing said twice."""

from itertools import takewhile

from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import Block, Blocks, Heading, Item, Items
from annales.channels.letters.sections.battle import own_battle
from annales.channels.letters.sections.story import absentees
from annales.club.records import TurnRecord
from annales.club.records.notices import Topic
from annales.mithridates.model.event_queries import revealed
from annales.mithridates.model.events import BattleDecided, CarriedOver, Event
from annales.mithridates.words.briefing import briefing
from annales.mithridates.words.report import report


def report_of_turn(context: Context) -> Blocks:
    if not (record := context.latest_record()):
        return
    number, lines = record.before.turn, _lines(context, record, record.events)
    if context.campaign.turn:
        yield Heading(f"Turn {number} so far")
    elif context.was_sent_last_round(Topic.BATTLES):
        ends = BattleDecided | CarriedOver
        moves = list(takewhile(lambda event: not isinstance(event, ends), record.events))
        told = _lines(context, record, moves)
        lines = [line for line in lines if line not in told]
        yield Heading(f"How turn {number} ended")
    else:
        yield Heading(f"News of turn {number}")
    yield Items([Item(line) for line in lines])
    yield from absentees(context, record)


def _lines(context: Context, record: TurnRecord, events: list[Event]) -> list[str]:
    sections = report(context.board, record.before, events)
    return [line.text for section in sections for line in section.lines]


def battles(context: Context) -> Blocks:
    """The terms that all share, and how to report, come once, after the last of them."""
    if not context.campaign.waiting or not (record := context.latest_record()):
        return
    shared = _shared_terms(context, record)
    how: list[Block] = []
    for battle in context.campaign.waiting:
        blocks = list(own_battle(context, record, battle))
        last = max(n for n, one in enumerate(blocks) if isinstance(one, Heading) and not one.minor)
        for block in blocks[:last]:
            if isinstance(block, Items):
                yield Items([item for item in block.items if item not in shared])
            else:
                yield block
        how += [block for block in blocks[last:] if block not in how]
    if shared:
        yield Heading("The terms of every battle")
        yield Items(shared)
    yield from how


def _shared_terms(context: Context, record: TurnRecord) -> list[Item]:
    position = revealed(record.before, record.events)
    first, *others = (
        briefing(context.board, position, one).terms for one in context.campaign.waiting
    )
    shared = (term for term in first if others and all(term in terms for terms in others))
    return [Item(term.text, term.label) for term in shared]
