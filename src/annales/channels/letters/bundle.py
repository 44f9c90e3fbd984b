"""All that waits for one reader, as a single letter for the umpire to carry."""

from collections.abc import Sequence

from msgspec.structs import replace

from annales.channels.envelopes import Letter
from annales.channels.letters import topics
from annales.channels.letters.composing import closed, compose, enveloped
from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import (
    Block,
    Blocks,
    Call,
    Draft,
    Heading,
    Item,
    Items,
    Link,
)
from annales.channels.letters.subjects import by_importance
from annales.club.campaigns import Campaigns, Opened
from annales.club.records.notices import Notice, Topic

_LABELLED = {Topic.MESSAGE, Topic.REFUSAL}  # their lines need their title to make sense


def bundle(campaigns: Campaigns, opened: Opened, notices: Sequence[Notice]) -> Letter | None:
    """The notices are current, and oldest first. None if there are none."""
    if not notices:
        return None
    others = list(notices)
    others.remove(lead := min(notices, key=lambda notice: by_importance(notice.topic)))
    sender, context = opened.campaign.umpire_address, Context(campaigns, opened, lead)
    if not others:
        return compose(campaigns, opened, lead, sender)
    draft = _merged(context, [Context(campaigns, opened, notice) for notice in others])
    letter = enveloped(context, closed(context, draft), sender)
    return replace(letter, ticket=replace(letter.ticket, thread=None))  # a reply may hold orders


def _merged(lead: Context, others: list[Context]) -> Draft:
    """“Also” follows the opening, as a demand would be missed at the foot of a long letter."""
    body = topics.draft(lead)
    blocks = list(body.blocks)
    for context in others:
        if not context.notice.lines:
            blocks += _unsaid(topics.draft(context), blocks)
    headings = (n for n, block in enumerate(blocks) if isinstance(block, Heading))
    opening = next(headings, len(blocks))
    also = _also([context for context in others if context.notice.lines])
    return Draft(body.title, [*blocks[:opening], *also, *blocks[opening:]])


def _unsaid(draft: Draft, said: list[Block]) -> list[Block]:
    """Of a letter in its own right, the sections that would not be repetition."""
    sections: list[list[Block]] = [[]]
    for block in draft.blocks:
        if isinstance(block, Heading) and not block.minor:
            sections.append([])
        sections[-1].append(block)
    new = [block for part in sections if any(one not in said for one in part) for block in part]
    return [block for block in new if not (isinstance(block, Link | Call) and block in said)]


def _also(contexts: list[Context]) -> Blocks:
    if contexts:
        yield Heading("Also")
        yield Items([_item(context) for context in contexts])


def _item(context: Context) -> Item:
    label = topics.draft(context).title if context.notice.topic in _LABELLED else ""
    if context.notice.topic is Topic.ANNOUNCEMENT:
        label = context.label_if_earlier(context.notice)
    return Item(" ".join(context.notice.lines), label)
