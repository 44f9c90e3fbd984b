"""What each kind of letter says, and in what order."""

from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import (
    Aside,
    Blocks,
    Call,
    Draft,
    Heading,
    Paragraph,
)
from annales.channels.letters.sections import club_nights, guide
from annales.channels.letters.sections.army import army
from annales.channels.letters.sections.battle import own_battle
from annales.channels.letters.sections.duties import duty
from annales.channels.letters.sections.gazette import gazette
from annales.channels.letters.sections.invitation import invitation
from annales.channels.letters.sections.story import story
from annales.club.acts.proposals import question
from annales.club.records import Stage
from annales.club.records.notices import Topic
from annales.engine.english import listed
from annales.mithridates.words.briefing import battle_name

_TITLES = {
    Topic.RECEIPT: "Your receipt",
    Topic.PROPOSAL: "Is this what you meant?",
    Topic.REFUSAL: "Your mail was not applied",
    Topic.DEMAND: "A demand for your troops: check your orders",
    Topic.CLAIM: "Confirm or dispute the report of your battle",
    Topic.ANNOUNCEMENT: "An announcement",
    Topic.PIECE: "From the gazette",
    Topic.ATTENTION: "The umpire is needed",
}


def draft(context: Context) -> Draft:
    notice = context.notice
    match notice.topic:
        case Topic.INVITATION:
            return invitation(context, notice.to)
        case Topic.ORDERS | Topic.BATTLES | Topic.OVER:
            return Draft(headline(context), list(_turn_mail(context)))
        case Topic.REMINDER:
            return Draft(f"Reminder. {headline(context)}", list(_reminder(context)))
        case Topic.STATUS:
            return Draft(f"Your status. {headline(context)}", list(_status(context)))
        case Topic.HELP:
            return Draft("What you can write", list(guide.every_command(context)))
        case Topic.NIGHT:
            return Draft("Your club night", list(club_nights.news(context)))
        case Topic.MESSAGE:
            sender = context.name(notice.sender) if notice.sender else "a player"
            return Draft(f"A message from {sender}", list(_message(context)))
    return Draft(_TITLES[notice.topic], [Paragraph(line) for line in notice.lines])


def headline(context: Context) -> str:
    campaign, turn = context.campaign, f"Turn {context.position.turn}"
    if campaign.outcome:
        return "The campaign is over"
    if campaign.stage is Stage.STARTS:
        return "Starting places are due"
    if battle := context.own_battle:
        return f"{turn}: fight the {battle_name(battle)}"
    if campaign.turn:
        return f"{turn}: the moves are made"
    wanted = context.seat in campaign.laggards()
    return f"{turn}: {'send your orders' if wanted else 'orders are open'}"


def _ordering_seat(context: Context) -> str | None:
    """The reader's seat, if it can give orders now."""
    if (
        context.seat
        and context.campaign.stage is Stage.ORDERS
        and context.position.players[context.seat].at
    ):
        return context.seat
    return None


def _turn_link(context: Context) -> Blocks:
    if _ordering_seat(context):
        yield from guide.turn_link(context)


def _own_affairs(context: Context) -> Blocks:
    if context.seat and context.campaign.stage is Stage.ORDERS:
        yield from army(context, context.seat)
    elif (battle := context.own_battle) and (record := context.latest_record()):
        yield from own_battle(context, record, battle)
    yield from club_nights.other_affairs(context)


def _turn_mail(context: Context) -> Blocks:
    yield from duty(context)
    yield from _turn_link(context)
    yield from _own_affairs(context)
    yield from story(context, context.latest_record())
    yield from gazette(context)
    if seat := _ordering_seat(context):
        yield from guide.how_to_order(context, seat)


def _reminder(context: Context) -> Blocks:
    yield from duty(context)
    yield from _unconfirmed(context)
    seat = _ordering_seat(context)
    if seat and seat not in context.campaign.sent:
        come = "is entered for" if seat in context.campaign.proposals else "has come from"
        yield Paragraph(f"Nothing {come} you yet. Without orders, your army stays put.")
    yield from _turn_link(context)
    yield from _own_affairs(context)
    if seat:
        yield from guide.how_to_order(context, seat)


def _unconfirmed(context: Context) -> Blocks:
    if waiting := context.campaign.proposals.get(context.notice.to):
        yield Call(f"Your last reply is not played unless you confirm it. {question(waiting)}")


def _status(context: Context) -> Blocks:
    yield from duty(context)
    yield from _unconfirmed(context)
    yield from _turn_link(context)
    yield from _own_affairs(context)
    yield from progress(context)


def progress(context: Context) -> Blocks:
    """Never who is ready: a demand clears that, and would show."""
    campaign = context.campaign
    if campaign.outcome:
        return
    yield Heading("The table")
    if campaign.stage is Stage.ORDERS:
        senders = listed(context.name(key) for key in campaign.people if key in campaign.sent)
        yield Paragraph(f"So far orders have come from {senders or 'nobody'}.")
    if sites := listed(battle.site for battle in context.campaign.waiting):
        yield Paragraph(f"The turn cannot close until there is a result from {sites}.")
    elif laggards := listed(map(context.name, campaign.laggards())):
        yield Paragraph(f"Nothing has come yet from {laggards}.")


def _message(context: Context) -> Blocks:
    yield from map(Paragraph, context.notice.lines)
    yield Aside(context.wording.how_to_answer_a_message)
