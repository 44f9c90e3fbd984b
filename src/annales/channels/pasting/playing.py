"""One piece of a run, played as a reply: all of it or none."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from datetime import datetime
from typing import Literal, NamedTuple

from annales.channels.by_hand import ask_back
from annales.channels.envelopes import Words
from annales.channels.pasting.pieces import Item
from annales.channels.replies import acts, arrangements, away, codes, requests
from annales.channels.replies.situations import situation_of
from annales.club.acts import claims, proposals
from annales.club.campaigns import Campaigns, Opened
from annales.club.records import Campaign, Stage
from annales.club.records.notices import Topic
from annales.club.step import Step
from annales.engine.codec import pack, unpack
from annales.engine.errors import RefusalError, StaleError, StorageError
from annales.mithridates.free_text import Interpretation, Situation, Verdict, interpret

Status = Literal["sure", "confirm", "question", "refused", "held", "whose", "replaced", "skipped"]

_NOTHING = "Nothing in it bears on play."
ENDED = "A reply above it ends this stage."
_INCOMPLETE = (
    "Part of it looks like play, and was not used. Correct the words, or tick it as it is."
)
_GUESSED = "This is a guess. Tick it if it is what he meant."
_ANSWER = re.compile(r"confirm|agree|disput|correct|right|quick|dice", re.IGNORECASE)
_SCORE = re.compile(r"\b[0-9]{1,2} ?[-–] ?[0-9]{1,2}\b")


class Outcome(NamedTuple):
    status: Status
    lines: list[str]
    orders: bool = False  # it gave the army its orders or its starting place
    doubt: str = ""  # why it is not taken unless the umpire ticks it
    risks: str = ""


class _NotTakenError(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


def _doubt(found: Interpretation) -> str:
    """An agreement adds nothing to the report that it answers, which was checked."""
    if found.incomplete:
        return _INCOMPLETE
    return _GUESSED if found.guessed and found.text != "confirm" else ""


def has_score(words: Words) -> bool:
    """In a group's chat, that tells a fighter's report from his banter."""
    return any(map(_SCORE.search, words.lines))


@contextmanager
def undone(opened: Opened, step: Step, always: bool) -> Iterator[None]:
    """Puts the step back as it was, if the work inside is refused or only a trial."""
    campaign, entries = pack(step.campaign), deepcopy(step.entries)
    lists = list(step.notices), list(step.journal), list(step.snapshots)
    failed = True
    try:
        yield
        failed = False
    finally:
        if failed or always:
            opened.campaign = step.campaign = unpack(campaign, Campaign)
            step.entries, (step.notices, step.journal, step.snapshots) = entries, lists


class Player:
    """Plays one seat's words on a step."""

    def __init__(self, campaigns: Campaigns, opened: Opened, step: Step, seat: str) -> None:
        self._campaigns, self._opened, self._step, self._seat = campaigns, opened, step, seat

    def play(
        self, item: Item, words: Words, received: datetime, take: bool | None, late: bool
    ) -> Outcome:
        """With no word on `take`, it is taken unless in doubt. If `late`, its stage has ended."""
        try:
            with undone(self._opened, self._step, always=take is False):
                outcome = self._take(item, words, received, late)
                if outcome.doubt and take is None:
                    raise _NotTakenError(outcome)
                return outcome
        except _NotTakenError as left:
            return left.outcome
        except StorageError:
            raise
        except acts.ChatterError:
            return Outcome("skipped", [_NOTHING])
        except acts.UnclearError as question:
            return Outcome("question", [str(question)])
        except RefusalError as refusal:
            sent = self._step.campaign.sent.get(self._seat)
            if isinstance(refusal, StaleError) and sent and received < sent.at:
                return Outcome("skipped", ["You have taken later orders from him."])
            if isinstance(refusal, claims.OvertakenError):
                return Outcome("skipped", ["You have taken a later report from him."])
            return Outcome("refused", [str(refusal)])

    def needs_no_stage(self, words: Words) -> bool:
        """Whether there is a piece for the gazette, a message or an absence among them."""
        with suppress(RefusalError):
            asked = requests.sort(words.lines)
            printed = any(map(requests.PIECE.match, words.lines))
            leave = away.take(self._step, self._step.view(self._seat), asked)
            return bool(printed or asked.readers or leave) and "ready" not in asked.commands
        return False

    def fixes_a_date(self, words: Words) -> bool:
        with suppress(RefusalError):
            return arrangements.fixes_a_date(self._step, self._seat, list(words.lines))
        return False

    def in_public(self, words: Words) -> Words | Outcome:
        """What counts of words that rivals could read: a result, or “ready” with no order."""
        if any(map(requests.PIECE.match, words.lines)):
            return Outcome("held", [])
        situation = situation_of(self._campaigns, self._opened, self._seat)
        try:
            asked = requests.sort(words.lines)
            found = interpret(situation, asked.words)
        except RefusalError:
            return Outcome("held", [])
        plays = found.verdict in (Verdict.SURE, Verdict.LIKELY)
        if situation.battle and not asked.readers:
            answer = found.text in (*proposals.AGREEMENTS, "dispute")  # not a mere “ok” to a joke
            meant = not answer or _ANSWER.search(" ".join(asked.words))
            scored = has_score(words) and found.verdict is not Verdict.NOTHING
            if (plays and meant) or scored or "dispute" in asked.commands:
                return Words(words.lines)
        ready = {"ready": True, "wait": False}
        said = next((ready[one] for one in asked.commands if one in ready), found.ready)
        if plays or found.verdict is Verdict.UNCLEAR or asked.readers:
            return Outcome("held", [])
        if said is not None and self._step.campaign.stage is Stage.ORDERS:
            return Words(["ready" if said else "not ready"])
        answers = found.verdict is not Verdict.NOTHING and situation.proposed
        if answers or asked.commands or found.unused:
            return Outcome("held", [])
        return Outcome("skipped", [_NOTHING])

    def ask_again(self, why: list[str], words: Words) -> None:
        """The turn must not be played early without the order that he meant."""
        step, seat = self._step, self._seat
        sent, lines = step.campaign.sent.get(seat), list(why)
        ready = step.campaign.stage is Stage.ORDERS and sent and sent.ready
        if ready and requests.attempts_order(step.view(seat), words.lines):
            step.campaign.unready(seat)
            lines.append("You are no longer ready. Send your orders again, or say “ready”.")
        ask_back(step, seat, " ".join(lines))

    def propose(self, words: Words, received: datetime) -> bool:
        """Leaves him the reading to confirm. False if the words no longer give one."""
        try:
            with undone(self._opened, self._step, always=False):
                found = acts.obey(self._step, self._situation(late=False), words, received)
                if found.verdict is not Verdict.LIKELY:
                    raise _NotTakenError(Outcome("skipped", []))
        except StorageError:
            raise
        except (_NotTakenError, RefusalError):
            return False
        return True

    def _take(self, item: Item, words: Words, received: datetime, late: bool) -> Outcome:
        step, seat, mail = self._step, self._seat, item.piece.mail
        campaign, first = step.campaign, len(step.notices)
        before, waiting = self._standing(), campaign.proposals.get(seat)
        if mail:
            codes.require_genuine(self._campaigns, self._opened, seat, mail)
        if mail and (thread := mail.thread):
            found = acts.receive(
                self._campaigns, self._opened, step, seat, item.body, thread, received
            )
        else:
            situation = self._situation(late)
            found = acts.obey(step, situation, words, received, item.body.text)
        if late and (found.verdict is not Verdict.NOTHING or found.ready):
            raise _NotTakenError(Outcome("skipped", [ENDED]))
        proposal = campaign.proposals.get(seat)
        reading = self._confirm(first, received) if proposal and proposal is not waiting else []
        step.log(f"The umpire passed on a mail from {step.name(seat)}.")
        return self._outcome(found, reading, first, ordered=self._standing() != before)

    def _outcome(
        self, found: Interpretation, reading: list[str], first: int, ordered: bool
    ) -> Outcome:
        """For the umpire's list, from the notices that the reply has caused from `first` on."""
        step, seat, campaign = self._step, self._seat, self._step.campaign
        lines = [*reading, *self._told(first, Topic.RECEIPT)]
        sent = campaign.sent.get(seat) if campaign.stage is Stage.ORDERS else None
        if len(lines) > 1 and sent and sent.ready:
            lines[0] += " Ready."
        if any(one.to == seat and one.asks for one in step.notices[first:]):  # a part was not used
            return Outcome("confirm", [" ".join(lines)], ordered)
        lines = lines or ["The answer will be among the letters to send."]
        costs, risks = self._price(found.text)
        receipts = [
            one for one in step.notices[first:] if (one.to, one.topic) == (seat, Topic.RECEIPT)
        ]
        if not reading and len(receipts) > 1:  # a message's receipt must not hide the order's
            heads = [line for one in receipts for line in one.lines[:1]]
            lines = [
                " ".join([lines[0], *heads[1:]]),
                *(one for one in lines[1:] if one not in heads),
            ]
        lines[0] = " ".join([lines[0], *(one for one in costs if one not in lines[0])])
        doubt = _doubt(found) if reading else ""
        check = doubt or (reading and (found.guessed or found.loose))
        return Outcome("confirm" if check else "sure", lines, ordered, doubt, " ".join(risks))

    def _situation(self, late: bool) -> Situation:
        """A turn that has just ended is not stored yet, and no order is taken after it."""
        if late:
            return Situation(self._step.view(self._seat))
        return situation_of(self._campaigns, self._opened, self._seat)

    def _price(self, text: str) -> tuple[list[str], list[str]]:
        campaign = self._step.campaign
        has_orders = campaign.stage is Stage.ORDERS and self._seat in campaign.sent
        return proposals.price(self._step, self._seat, text) if text and has_orders else ([], [])

    def _confirm(self, first: int, received: datetime) -> list[str]:
        """Accepting the list confirms the reading, so its writer is not asked."""
        step, seat = self._step, self._seat
        reading = step.campaign.proposals[seat].shown
        remarks = self._told(first, Topic.PROPOSAL)[1:-1]  # between the question and its sequel
        asking = (seat, Topic.PROPOSAL)
        step.notices[first:] = [n for n in step.notices[first:] if (n.to, n.topic) != asking]
        proposals.accept(step, seat, received)
        proposals.note_umpires_yes(step, seat)
        return [" ".join([f"Read as: {reading}.", *remarks])]

    def _standing(self) -> object:
        campaign = self._step.campaign
        sent = campaign.sent.get(self._seat)
        at, away = campaign.position.players[self._seat].at, campaign.seats[self._seat].absence
        return sent and (sent.order, sent.text, sent.at), at, away

    def _told(self, first: int, topic: Topic) -> list[str]:
        notices = self._step.notices[first:]
        mine = (one for one in notices if (one.to, one.topic) == (self._seat, topic))
        return [line for notice in mine for line in notice.lines]
