"""One letter for the whole table, which the umpire sends by hand or posts to the club's chat.

It is written for the public, so that nothing in it can be a secret.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from annales.channels.envelopes import Letter, Ticket
from annales.channels.letters import topics
from annales.channels.letters.composing import enveloped, page_link
from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import (
    Block,
    Blocks,
    Draft,
    Item,
    Items,
    Paragraph,
)
from annales.channels.letters.sections import (
    armies,
    club_nights,
    guide,
    invitation,
    story,
    table_news,
)
from annales.channels.letters.sections.duties import duty
from annales.channels.letters.sections.gazette import gazette
from annales.channels.letters.sections.rules_summary import rules_in_brief
from annales.club import clock
from annales.club.campaigns import Campaigns, Opened
from annales.club.records import Stage
from annales.club.records.notices import PUBLIC, Notice, Topic
from annales.mithridates.model.position import Role

_NEW_STAGE = {Topic.INVITATION, Topic.ORDERS, Topic.BATTLES, Topic.OVER}


def table_bulletin(campaigns: Campaigns, opened: Opened, notices: Sequence[Notice]) -> Letter:
    """It stands in for `notices`, and is short unless one of them opens a stage."""
    campaign = opened.campaign
    public = Notice(PUBLIC, Topic.ORDERS, campaign.position.turn, campaign.round)
    context, held = Context(campaigns, opened, public), {notice.topic for notice in notices}
    first, title = Topic.INVITATION in held, topics.headline(context)
    blocks: list[Block] = [Paragraph(f"Welcome to {campaign.name}.")] if first else []
    blocks += [*duty(context), *_how_to_answer(context), *_announcements(context, notices)]
    if held & _NEW_STAGE:
        blocks += [block for section in SECTIONS for block in section(context)]
    else:
        title = f"{'Reminder' if Topic.REMINDER in held else 'News'}. {title}"
        blocks += [*topics.progress(context), *guide.turn_link(context)]
    if first:
        blocks += [*invitation.cast(context), *rules_in_brief(opened)]
        blocks += [*invitation.house_rules(context), *invitation.trust(context)]
    blocks += page_link(context)
    if held & _NEW_STAGE:
        blocks += story.dice(context, context.latest_record())
    letter = enveloped(context, Draft(title, blocks), campaign.umpire_address)
    return replace(letter, to="", ticket=Ticket(opened.id, ""))


def _how_to_answer(context: Context) -> Blocks:
    if context.campaign.stage is Stage.ORDERS:
        yield Paragraph(
            "Write to the umpire alone, in plain English, never to the whole table. Say where your "
            "army goes or that it stays, and whether it is cautious. You hear back only if "
            "something is in doubt. The word “help” brings a list of all that you can order."
        )
        yield from _demands_close(context)
    elif context.campaign.stage is Stage.STARTS:
        yield Paragraph("Write to the umpire alone, with the words “start at” and your choice.")


def _demands_close(context: Context) -> Blocks:
    campaign, players = context.campaign, context.position.players
    closing = context.demands_close
    may_demand = any(players[key].role is Role.ROMAN for key in campaign.people)
    if closing and may_demand and clock.now() <= closing:
        yield Paragraph(f"Any demand for a client's troops must come by {context.spoken(closing)}.")


def _announcements(context: Context, notices: Sequence[Notice]) -> Blocks:
    made = [one for one in notices if one.topic is Topic.ANNOUNCEMENT]
    items = (Item(" ".join(one.lines), context.label_if_earlier(one)) for one in made)
    if made:
        yield Items(list(dict.fromkeys(items)))


def _map(context: Context) -> Blocks:
    return story.whole_map(context, context.latest_record())


SECTIONS: list[Callable[[Context], Blocks]] = [
    guide.turn_link,
    table_news.report_of_turn,
    club_nights.who_played,
    table_news.battles,
    club_nights.for_everyone,
    armies.every_army,
    gazette,
    _map,
]
