"""One mail from the mailbox: applied for its seat, refused, or set aside for the umpire."""

from datetime import datetime
from functools import partial

from annales.channels.envelopes import Incoming, Words
from annales.channels.replies import acts, requests
from annales.channels.replies.codes import Proof, senders
from annales.channels.replies.quotes import copies
from annales.club.campaigns import Campaigns, Opened
from annales.club.records import Stage
from annales.club.records.notices import Topic
from annales.club.routine import deadlines, grace
from annales.club.step import Step
from annales.engine.errors import NotFoundError, RefusalError, StorageError, UnreadableError
from annales.mithridates import orders as language
from annales.mithridates.view import View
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
_UNPROVEN_ANSWER = (
    "You answered a message that can no longer be answered, so nothing was passed on. To send your "
    "words, reply to this mail with “tell”, the player's seat and a colon before them. Without "
    "that, a reply to this mail is read as your orders."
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
    except (NotFoundError, UnreadableError):
        game = None
    text = "\n".join(mail.body.lines)[:EXCERPT]
    campaigns.post.file(_arrival(mail)._replace(problem=problem, text=text), game)


def _deliver(campaigns: Campaigns, id: str, mail: Incoming) -> None:
    try:
        _apply(campaigns, id, mail)
    except StorageError:
        if not campaigns.post.has_arrived(mail.id):  # or another process has just dealt with it
            raise
    except RefusalError as fault:  # the campaign or the seat has gone, or cannot be opened
        _set_aside(campaigns, mail, None, str(fault))


def _received(step: Step, mail: Incoming) -> datetime:
    """A mail server whose clock is fast must not block the orders that follow."""
    return min(mail.received, step.now)


def _identify(campaigns: Campaigns, opened: Opened, mail: Incoming) -> tuple[str, Proof]:
    if not (proofs := senders(campaigns, opened, mail)):
        raise NotFoundError("Its sender has no seat.")
    return max(proofs.items(), key=lambda sender: sender[1])


def _allow(step: Step, seat: str, proof: Proof) -> bool:
    """Counted apart, or a forger could use up the allowance for the player's orders."""
    return step.campaign.seats[seat].allow(step.now, "mails" if proof is Proof.ALL else "unproven")


def _apply(campaigns: Campaigns, id: str, mail: Incoming) -> None:
    try:
        campaigns.change(id, partial(_take, campaigns, mail))
    except StorageError:
        raise
    except RefusalError as refusal:
        campaigns.change(id, partial(_refuse, campaigns, mail, refusal))


def _take(campaigns: Campaigns, mail: Incoming, opened: Opened, step: Step) -> None:
    step.arrival = _arrival(mail)
    seat, proof = _identify(campaigns, opened, mail)
    if not _allow(step, seat, proof):
        step.arrival = step.arrival._replace(problem="Its sender is over the daily limit.")
    elif proof is Proof.NOTHING:  # it may be a forgery, so it earns no extra time
        why = _UNPROVEN_ANSWER if mail.thread else _LATE if mail.ticket else _AFRESH
        step.notify(seat, Topic.REFUSAL, [why])
    else:
        acts.receive(campaigns, opened, step, seat, mail.body, mail.thread, _received(step, mail))


def _refuse(
    campaigns: Campaigns, mail: Incoming, why: RefusalError, opened: Opened, step: Step
) -> None:
    """Only a refused order earns its writer time to mend it."""
    step.arrival = _arrival(mail)
    campaign, (seat, proof) = step.campaign, _identify(campaigns, opened, mail)
    _allow(step, seat, proof)
    words = copies.own_words(campaigns, opened, seat, mail.body)
    lines = [str(why), "Nothing in your mail was applied."]
    mendable = proof is Proof.ALL and _is_mendable(step, seat, _received(step, mail))
    unclear = isinstance(why, acts.UnclearError)
    urgent = mendable and (unclear or _attempts_order(step.view(seat), mail, words))
    if mendable and (sent := campaign.sent.get(seat)):
        standing = language.write(step.view(seat), language.Reading(sent.order))
        lines.append(f"Your earlier orders stand: {standing}")
        if sent.ready and urgent:
            campaign.unready(seat)  # or the turn might not wait for the order that he meant
            lines.append("You are no longer ready. Send your orders again, or say “ready”.")
    step.notify(seat, Topic.REFUSAL, lines, urgent=urgent)
    if urgent:
        deadlines.give_fair_warning(step)


def _attempts_order(view: View, mail: Incoming, words: Words) -> bool:
    if mail.thread:
        return any(requests.is_order(view, line) for line in (*words.lines, *words.unread))
    missed = [line for line in words.unread if requests.is_request(view, Stage.ORDERS, line)]
    return requests.attempts_order(view, [*missed, *words.lines])


def _is_mendable(step: Step, seat: str, received: datetime) -> bool:
    """It came in time from an army on the map, and no later order has mended it already."""
    campaign, sent = step.campaign, step.campaign.sent.get(seat)
    return (
        campaign.stage is Stage.ORDERS
        and campaign.position.players[seat].at is not None
        and deadlines.is_in_time(campaign, received)
        and not grace.locks(campaign, seat, received)
        and not (sent and step.was_before(received, sent.at))
    )


def _arrival(mail: Incoming) -> Arrival:
    return Arrival(mail.id, mail.received.timestamp(), mail.sender, mail.subject[:200])
