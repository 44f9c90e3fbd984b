"""What each kind of letter says, and in what order."""

from annales.channels.letters import guide
from annales.channels.letters.army import army
from annales.channels.letters.battle import own_battle
from annales.channels.letters.blocks import Aside, Blocks, Draft, Heading, Paragraph
from annales.channels.letters.context import Desk
from annales.channels.letters.duties import duty
from annales.channels.letters.invitation import invitation
from annales.channels.letters.story import story
from annales.club.notices import Topic
from annales.club.records import Stage
from annales.engine.english import listed
from annales.mithridates.words.briefing import battle_name

_TITLES = {
    Topic.RECEIPT: "Your receipt",
    Topic.REFUSAL: "Your mail was not applied",
    Topic.DEMAND: "A demand for your troops: check your orders",
    Topic.CLAIM: "Confirm or dispute the report of your battle",
    Topic.ANNOUNCEMENT: "An announcement",
    Topic.ATTENTION: "The umpire is needed",
}


def draft(desk: Desk) -> Draft:
    notice = desk.notice
    match notice.topic:
        case Topic.INVITATION:
            return invitation(desk, notice.to)
        case Topic.ORDERS | Topic.BATTLES | Topic.OVER:
            return Draft(headline(desk), list(_turn_mail(desk)))
        case Topic.REMINDER:
            return Draft(f"Reminder. {headline(desk)}", list(_reminder(desk)))
        case Topic.STATUS:
            return Draft(f"Your status. {headline(desk)}", list(_status(desk)))
        case Topic.HELP:
            return Draft("What you can write", list(guide.every_command(desk)))
        case Topic.MESSAGE:
            sender = desk.name(notice.sender) if notice.sender else "a player"
            return Draft(f"A message from {sender}", list(_message(desk)))
    return Draft(_TITLES[notice.topic], [Paragraph(line) for line in notice.lines])


def headline(desk: Desk) -> str:
    campaign, turn = desk.campaign, f"Turn {desk.position.turn}"
    if campaign.outcome:
        return "The campaign is over"
    if campaign.stage is Stage.STARTS:
        return "Starting places are due"
    if battle := desk.own_battle:
        return f"{turn}: fight the {battle_name(battle)}"
    if campaign.turn:
        return f"{turn}: the moves are made"
    wanted = desk.seat in campaign.laggards()
    return f"{turn}: {'send your orders' if wanted else 'orders are open'}"


def _ordering_seat(desk: Desk) -> str | None:
    """The reader's seat, if it can give orders now."""
    if desk.seat and desk.campaign.stage is Stage.ORDERS and desk.position.players[desk.seat].at:
        return desk.seat
    return None


def _own_affairs(desk: Desk) -> Blocks:
    if desk.seat and desk.campaign.stage is Stage.ORDERS:
        yield from army(desk, desk.seat)
    elif (battle := desk.own_battle) and (record := desk.latest_record()):
        yield from own_battle(desk, record, battle)


def _turn_mail(desk: Desk) -> Blocks:
    yield from duty(desk)
    yield from _own_affairs(desk)
    yield from story(desk, desk.latest_record())
    if seat := _ordering_seat(desk):
        yield from guide.how_to_order(desk, seat)


def _reminder(desk: Desk) -> Blocks:
    yield from duty(desk)
    seat = _ordering_seat(desk)
    if seat:
        yield Paragraph("Nothing has come from you yet. Without orders, your army stays put.")
    yield from _own_affairs(desk)
    if seat:
        yield from guide.how_to_order(desk, seat)


def _status(desk: Desk) -> Blocks:
    yield from duty(desk)
    yield from _own_affairs(desk)
    yield from _progress(desk)


def _progress(desk: Desk) -> Blocks:
    """Never who is ready: a demand clears that, and would show."""
    campaign = desk.campaign
    if campaign.outcome:
        return
    yield Heading("The table")
    if campaign.stage is Stage.ORDERS:
        senders = listed(desk.name(key) for key in campaign.people if key in campaign.sent)
        yield Paragraph(f"So far orders have come from {senders or 'nobody'}.")
    if sites := listed(battle.site for battle in desk.waiting):
        yield Paragraph(f"The turn cannot close until there is a result from {sites}.")
    elif laggards := listed(map(desk.name, campaign.laggards())):
        yield Paragraph(f"Nothing has come yet from {laggards}.")


def _message(desk: Desk) -> Blocks:
    yield from map(Paragraph, desk.notice.lines)
    if desk.campaign.by_hand:
        yield Aside("The umpire passes on answers. Begin yours with “tell NAME:”.")
    else:
        yield Aside(
            "A reply to this mail goes to everyone in the conversation, and is not read for orders."
        )
