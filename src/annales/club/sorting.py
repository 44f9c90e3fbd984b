"""Whose mail is this? An order needs both the seat's address and its reply code for this turn."""

from collections.abc import Callable
from hmac import compare_digest

from annales.club import correspondence, deadlines, diplomacy
from annales.club.campaigns import Campaigns, Opened
from annales.club.mail.envelopes import Incoming
from annales.club.notices import Message, Topic
from annales.club.records import Stage
from annales.club.step import Step
from annales.engine.errors import IllegalError, NotFoundError, RefusalError, StorageError
from annales.store.post import Arrival

EXCERPT = 2000  # characters kept of a mail that matched no seat

_AFRESH = (
    "Your mail was not a reply to one of this turn's, so nothing in it was applied: anyone can "
    "forge an address. Reply to this mail instead."
)
_LATE = (
    "You replied to a mail that is not yours for this turn, so nothing in it was applied. "
    "Reply to this mail instead."
)


def receive(campaigns: Campaigns, mail: Incoming) -> None:
    """Deal with one mail, once. Raises only StorageError, after which it may be offered again."""
    if campaigns.post.has_arrived(mail.id):
        return
    if mail.automatic:
        campaigns.post.file(_arrival(mail))
        return
    own = campaigns.post.campaigns_of(mail.sender)
    named = mail.ticket.campaign if mail.ticket else None
    if mail.forged:
        _set_aside(campaigns, mail, named, "It failed the mail server's check of its sender.")
    elif named in own or (own and not named):
        _deliver(campaigns, named or _liveliest(campaigns, own), mail)
    else:
        _set_aside(campaigns, mail, named, "Its sender has no seat.")


def _liveliest(campaigns: Campaigns, ids: list[str]) -> str:
    return min(ids, key=lambda id: campaigns.open(id).campaign.stage is Stage.OVER)


def _set_aside(campaigns: Campaigns, mail: Incoming, named: str | None, problem: str) -> None:
    """It is listed for the umpire, and gets no answer: its sender may be anybody."""
    try:
        game = campaigns.open(named).id if named else None
    except NotFoundError:
        game = None
    text = "\n".join(mail.lines)[:EXCERPT]
    campaigns.post.file(_arrival(mail)._replace(problem=problem, text=text), game)


def _deliver(campaigns: Campaigns, id: str, mail: Incoming) -> None:
    def act(opened: Opened, step: Step) -> None:
        step.arrival = _arrival(mail)
        seat, proven = _identify(opened, mail)
        if not step.campaign.seats[seat].allow(step.now, "mails"):
            step.arrival = step.arrival._replace(problem="Its sender is over his daily limit.")
        elif not proven:
            _turn_away(step, seat, mail)
        elif mail.ticket and mail.ticket.thread:
            message = campaigns.message(opened, mail.ticket.thread)
            _answer(step, seat, message, mail)
        else:
            correspondence.obey(step, seat, mail.lines, mail.received)

    _apply_or_refuse(campaigns, id, mail, act)


def _identify(opened: Opened, mail: Incoming) -> tuple[str, bool]:
    """The sender's seat, and whether his code proves it. One address may have several seats."""
    campaign, code = opened.campaign, mail.ticket.code if mail.ticket else ""
    seats = [key for key in campaign.people if campaign.seats[key].address == mail.sender]
    if not seats:
        raise NotFoundError("Its sender has no seat.")
    proven = [
        key for key in seats if compare_digest(code.encode(), campaign.reply_code(key).encode())
    ]
    return (proven or seats)[0], bool(proven)


def _turn_away(step: Step, seat: str, mail: Incoming) -> None:
    """With no code it may be a forgery, so it earns no extra time."""
    step.notify(seat, Topic.REFUSAL, [_LATE if mail.ticket else _AFRESH])


def _answer(step: Step, seat: str, message: Message, mail: Incoming) -> None:
    diplomacy.answer(step, seat, message, "\n".join(mail.lines))
    passed = "Your answer was passed on as a message. It was not read for orders."
    step.notify(seat, Topic.RECEIPT, [passed])


def _apply_or_refuse(
    campaigns: Campaigns, id: str, mail: Incoming, act: Callable[[Opened, Step], None]
) -> None:
    try:
        campaigns.change(id, act)
    except StorageError:
        if not campaigns.post.has_arrived(mail.id):  # or another process has just dealt with it
            raise
    except NotFoundError as gone:
        _set_aside(campaigns, mail, None, str(gone))
    except RefusalError as refusal:
        cause = str(refusal)
        _apply_or_refuse(
            campaigns, id, mail, lambda opened, step: _refuse(opened, step, mail, cause)
        )


def _refuse(opened: Opened, step: Step, mail: Incoming, cause: str) -> None:
    step.arrival = _arrival(mail)
    campaign, (seat, _) = step.campaign, _identify(opened, mail)
    campaign.seats[seat].allow(step.now, "mails")
    lines = [cause, "Nothing in your mail was applied."]
    in_time = campaign.deadline is not None and mail.received <= campaign.deadline.due
    mendable = campaign.stage is Stage.ORDERS and in_time
    if mendable and seat in campaign.sent:
        lines.append(f"Your earlier orders stand: {campaign.sent[seat].text}")
    step.notify(seat, Topic.REFUSAL, lines, urgent=mendable)
    if mendable:
        deadlines.give_fair_warning(step)


def _arrival(mail: Incoming) -> Arrival:
    return Arrival(mail.id, mail.received.timestamp(), mail.sender, mail.subject[:200])


def paste(step: Step, seat: str, lines: list[str]) -> None:
    """The umpire vouches for whose words these are, and that they came in time."""
    if seat not in step.campaign.people:
        raise IllegalError(f"Choose one of the players: {', '.join(step.campaign.people)}.")
    correspondence.obey(step, seat, lines, step.now)
    step.log(f"The umpire passed on a mail from {step.name(seat)}.")
