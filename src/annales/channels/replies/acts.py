"""What a player's reply asks for: carried out if that is sure, and otherwise put back to him."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from annales.channels.envelopes import Body, Words
from annales.channels.replies import arrangements, away, messages, pieces, requests
from annales.channels.replies.quotes import copies
from annales.channels.replies.requests import Asked, quoted_all
from annales.channels.replies.situations import situation_of
from annales.club.acts import claims, orders, proposals
from annales.club.campaigns import Campaigns, Opened
from annales.club.records import Proposal, Stage
from annales.club.records.notices import Topic
from annales.club.step import Step
from annales.engine.errors import UnreadableError
from annales.mithridates.free_text import Interpretation, Situation, Verdict, interpret

_GREETING_WORDS = 3  # a line no longer than this is not worth a mention
_LONGEST_KEPT = 2000  # characters of a player's own words, kept in case of dispute
_HOW_TO_WRITE = "For a message to a player, begin a line with “tell”, the name and a colon."
_WANTED = {
    Stage.STARTS: "a choice, such as “start at” and a place",
    Stage.ORDERS: "an order",
    Stage.BATTLES: "a result, or as “confirm” or “dispute”",
}


class UnclearError(UnreadableError):
    """The reply was meant to play, and its writer is asked what he meant."""


class ChatterError(UnreadableError):
    """The reply asks for nothing."""


def receive(
    campaigns: Campaigns,
    opened: Opened,
    step: Step,
    seat: str,
    body: Body,
    thread: int | None,
    received: datetime,
) -> Interpretation:
    """Every adapter's way in. `thread` is the private message that the reply answers."""
    words = copies.own_words(campaigns, opened, seat, body)
    if thread:
        unread = _unread(step, seat, words, messaging=True)
        messages.answer(step, seat, campaigns.message(opened, thread), words.lines, unread)
        return Interpretation(Verdict.NOTHING)
    return obey(step, situation_of(campaigns, opened, seat), words, received, body.text)


def obey(
    step: Step, situation: Situation, words: Words, received: datetime, typed: str = ""
) -> Interpretation:
    """All or nothing: a refusal means that no part of the reply was applied."""
    press = pieces.take_out(step, situation, words.lines, typed)
    words = Words(press.lines, words.unread)
    seat, asked = situation.view.seat, requests.sort(words.lines)
    if asked.label:
        _require_own(step, seat, *asked.label)
    unread = _unread(step, seat, words, messaging=bool(asked.readers)) + press.unread
    absence = away.take(step, situation.view, asked)
    asked.arrangements = arrangements.take_out(step, seat, asked, received)
    found = _interpret(situation, asked)
    if not press or found.verdict is not Verdict.NOTHING:
        _require_sense(step, seat, asked, found, unread)
    if asked.readers:
        messages.write(step, seat, asked)
    if step.campaign.turn:  # before a result closes the battle; otherwise on the orders' receipt
        _arrange(asked)
    remarks = [*_unused(found), *unread]
    if remarks and found.verdict is not Verdict.LIKELY and step.campaign.stage is Stage.ORDERS:
        remarks += _hold_back_ready(step, seat, asked)
    if found.verdict is Verdict.LIKELY:
        remarks = [*filter(None, [found.warning]), *remarks]
        proposals.propose(step, seat, _proposal(found, asked, received), remarks)
        remarks = []
    else:
        _play(step, seat, found, asked, received)
    asked.commands.pop(away.COMMAND, None)  # it comes last, once this turn's orders are known
    for command, rest in asked.commands.items():
        _COMMANDS[command](step, seat, rest, received)
    if absence:
        away.carry_out(step, seat, absence, received)
    _arrange(asked)
    step.add_to_receipt(seat, pieces.carry_out(step, seat, press), asks=False)
    step.add_to_receipt(seat, remarks)
    return found


def _arrange(asked: Asked) -> None:
    while asked.arrangements:
        asked.arrangements.pop(0)()


def _require_own(step: Step, seat: str, name: str, turn: int) -> None:
    present = step.campaign.position.turn
    if turn != present:
        raise UnclearError(
            f"That order is for turn {turn}, and it is turn {present}. Use the latest link."
        )
    if name != step.name(seat):
        raise UnclearError(f"That order is for {name}, not {step.name(seat)}. Check the seat.")


def _interpret(situation: Situation, asked: Asked) -> Interpretation:
    found = interpret(situation, asked.words)
    if found.ready is not None and not {"ready", "wait"} & asked.commands.keys():
        asked.commands["ready" if found.ready else "wait"] = ""
    if found.verdict in (Verdict.YES, Verdict.NO) and not situation.proposed:
        found = Interpretation(Verdict.NOTHING)
    if found.verdict is Verdict.NOTHING and any(map(requests.asks_for_help, asked.words)):
        asked.commands["help"] = ""
        found = replace(
            found, unused=[one for one in found.unused if not requests.asks_for_help(one)]
        )
    if situation.battle and found.verdict is not Verdict.NOTHING:
        _settle_dispute(asked, found)
    return found


def _settle_dispute(asked: Asked, found: Interpretation) -> None:
    """Beside a result, “dispute” and “ready” add nothing: the figures say whether he agrees."""
    asked.commands.pop("ready", None)
    if asked.commands.pop("dispute", None) is not None and found.text in proposals.AGREEMENTS:
        raise UnreadableError(requests.CONTRADICTION)


def _require_sense(
    step: Step, seat: str, asked: Asked, found: Interpretation, unread: list[str]
) -> None:
    waiting = step.campaign.proposals.get(seat)
    still = [f"Still waiting for your answer: {proposals.question(waiting)}"] if waiting else []
    if found.verdict is Verdict.UNCLEAR:
        raise UnclearError(" ".join([found.text, *_unused(found), *unread, *still]))
    if found.verdict is Verdict.NOTHING and not (
        asked.commands or asked.arrangements or asked.readers
    ):
        conditional = any("if" in one.lower().split() for one in found.unused)
        nothing = (
            f"Nothing in your mail reads as {_WANTED.get(step.campaign.stage, 'a request')}. "
            + "A plan with an “if” in it cannot be played. " * conditional
            + "If you meant one, put it above any quoted letter. For examples, write “help”."
        )
        refusal = UnclearError if found.unused else UnreadableError if unread else ChatterError
        raise refusal(" ".join([*(unread or [nothing]), *_unused(found), *still]))


def _unused(found: Interpretation) -> list[str]:
    partly = [one for one in found.unused if one in found.source]
    wholly = [one for one in found.unused if one not in partly]
    remarks = {
        f"Only partly understood: {quoted_all(partly)}": partly,
        f"Not used: {quoted_all(wholly)}": wholly,
        _HOW_TO_WRITE: any(map(requests.may_be_a_message, found.unused)),
    }
    return [remark for remark, applies in remarks.items() if applies]


def _unread(step: Step, seat: str, words: Words, messaging: bool) -> list[str]:
    """He is told of each request among them, and of any sentence if he is writing a message."""
    view, stage = step.view(seat), step.campaign.stage
    lines = [
        line
        for line in words.unread
        if requests.is_request(view, stage, line)
        or (messaging and len(line.split()) > _GREETING_WORDS)
    ]
    said = (
        f"Not read, as it stood in the quoted letter or a signature: {quoted_all(lines)}. "
        "If you meant it, send all that you want again, at the very top of a new reply."
    )
    said += " The umpire may instead move it to the top of the pasted text." * step.campaign.by_hand
    return [said] if lines else []


def _hold_back_ready(step: Step, seat: str, asked: Asked) -> list[str]:
    """Or the turn might be played before he could send what was missed."""
    sent = step.campaign.sent.get(seat)
    if asked.commands.pop("ready", None) is None and not (sent and sent.ready):
        return []
    step.campaign.unready(seat)
    return ["So you do not count as ready. If nothing was missed, reply with “ready” alone."]


def _proposal(found: Interpretation, asked: Asked, received: datetime) -> Proposal:
    """It takes over any word on being ready, which then counts along with it."""
    asked.commands.pop("wait", None)
    ready = asked.commands.pop("ready", None) is not None
    written = "\n".join([found.source, *(one for one in found.unused if one not in found.source)])
    return Proposal(found.text, written.strip()[:_LONGEST_KEPT], received, ready)


def _play(step: Step, seat: str, found: Interpretation, asked: Asked, received: datetime) -> None:
    if found.verdict is Verdict.SURE:
        proposals.carry_out(step, seat, _proposal(found, asked, received), received)
    elif found.verdict is Verdict.YES:
        proposals.accept(step, seat, received)
    elif found.verdict is Verdict.NO:
        proposals.withdraw(step, seat)


def _ready(ready: bool) -> Callable[[Step, str, str, datetime], None]:
    def declare(step: Step, seat: str, _: str, received: datetime) -> None:
        step.require(step.campaign.position.turn, Stage.ORDERS)
        if ready and (waiting := step.campaign.proposals.get(seat)):
            raise UnclearError(f"Before you are ready: {proposals.question(waiting)}")
        orders.set_ready(step, seat, ready, received)

    return declare


def _zone(step: Step, seat: str, zone: str, _: datetime) -> None:
    orders.set_zone(step, seat, zone)
    step.notify(seat, Topic.RECEIPT, [f"Deadlines will also be given in {zone} time."])


_COMMANDS: dict[str, Callable[[Step, str, str, datetime], None]] = {
    "help": lambda step, seat, *_: step.notify(seat, Topic.HELP),
    "status": lambda step, seat, *_: step.notify(seat, Topic.STATUS),
    "ready": _ready(True),
    "wait": _ready(False),
    "dispute": lambda step, seat, cause, _: claims.dispute(step, seat, cause),
    "zone": _zone,
}
