"""The sentences of a reply that arrange a game, taken out before the rest is read for play."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial

from annales.channels.replies.requests import LONGEST_LINE, Asked, quoted
from annales.club import dates
from annales.club.acts import arranging
from annales.club.records.notices import UMPIRE, Topic
from annales.club.step import Step
from annales.engine.errors import UnreadableError
from annales.mithridates.model.battles import Battle
from annales.mithridates.orders import looks_like_result

Act = Callable[[], None]
_words = partial(re.compile, flags=re.IGNORECASE)

_BREAK = _words(
    r"((?<=[.!?;])(?<![ap]\.m\.) (?![\d])|,? (?:so|but) |, (?=troops:)"
    r"|(?:,? and |, )(?=(?:i|we|please|share"
    r"|happy|you can)\b"
    r"|(?-i:[A-Z])\w+(?: (?-i:[A-Z])\w+)?(?: will| is|'ll) (?:be )?(?:stand|play)))"
)
_DOUBT = _words(
    r"\?|\b(?:if|unless|maybe|perhaps|might|could|hop\w+|try\w*|probably|possibly"
    r"|about\b(?! \d)|suggest\w*|propos\w+)\b"
)
_NO = _words(r"n't\b|\b(?:not|no|never|cannot|cant|dont|wont|stop|unable)\b")
_PLAY = _words(  # such a sentence is the other reader's, whatever day it names
    r"\b(?:played|fought|won|lost|beat|broke\w*|drew|conced\w+|quick|dice|dispute|confirm|vp"
    r"|march(?:es|ing)? (?:to|on)|sail|hold|garrison|lend|orders?)\b"
    r"|(?<![\d.:-])\d\d? ?[-–] ?\d\d?(?![\d.:-]| ?[ap]m)"
)
_GAME = _words(
    r"\b(?:play(?:ing)?|fight(?:ing)?|meet(?:ing)?|game|battle|date|fixed|booked|arranged|agreed"
    r"|settled on|on for|make it|moved?|rearranged|postponed|doing it|confirmed for)\b"
)
_PAST = _words(
    r"\b(?:(?:good|great|fun|close|fine) (?:game|battle|fight)"
    r"|enjoy\w*|thanks? (?:you )?for|was|were|had|last)\b"
)
_FILLER = _words(
    r"\b(?:on|at|the|of|from|next|this|week|it'?s|is|i|mean[t]?|sorry|yes|ok|then|club|evening|night"
    r"|morning|afternoon|half|past|instead|please|[ap]\.?m|\d+(?:[ap]m)?)\b|\W"
)
_OFF = _words(
    r"\b(?:game|date)\b.{0,30}\b(?:off|cancell?ed|postponed)\b"
    r"|\bcancel (?:the|our) (?:game|date)"
)
_PUT_OFF = _words(
    r"\b(?:postpon|reschedul|rearrang)(?:e|ing)\b"
    r"|\b(?:can'?t|cannot|unable to) (?:do|make|play|manage) (?:it|our|the|this|next)\b"
)
_INSTEAD = _words(r"\b(?:instead of|rather than|not) .*|\bfrom .*(?= to )")
_NAME = r"\b(?P<name>(?-i:[^\W\da-z_])[\w'-]{0,40}(?: (?-i:[^\W\da-z_])[\w'-]{0,40}){0,2})"
_STAND_INS = [
    _words(r"\bstand-?in(?: is| will be|:) ?(?P<name>[^.,;!]+)"),
    _words(
        rf"{_NAME}(?: will| is going to| has agreed to| is|'ll)?(?: be)? "
        r"(?:(?:stand|fill)(?:s|ing)? in\b"
        r"|(?:play|command|tak|run)(?:e|es|s|n?ing)? (?:it |the game )?"
        r"(?:for me|my army|(?:in )?my place|the bot))"
    ),
]
_NOT_A_NAME = _words(r"(?:i|we|he|she|you|who|someone|somebody|anyone)\b")
_NO_STAND_IN = _words(
    r"\bno stand-?in\b|\bnobody (?:is )?stand(?:s|ing) in"
    r"|\bplay(?:ing)? (?:it )?myself\b"
)
_TROOPS = _words(
    r"\W*(?:(?:my |the )?(?:troops|contingent)(?: sent)?(?::| are:?| is:?| will be:?))"
    r" ?(?P<troops>.+)"
)
_LOAN = _words(r"\b(?:lend|loan|send)")
_SENDING = _words(r"\W*(?:i|we)(?:'ll| will|'m| am|'re| are)? send(?:ing)? (?P<troops>.+)")
_COMMAND = _words(
    r"\b(?:i|we|happy|glad|can't|cannot)\b.{0,30}\b(?:command|lead|play|run) "
    r"(?:them|my (?:own )?(?:troops|contingent))\b"
)
_ADDRESS = _words(
    r"\b(?:(?P<hide>hide|keep)|shar(?:e|ing)|give|pass(?: on)?|have)\b"
    r".{0,25}\bmy (?:e-?mail|address)\b"
)


def take_out(step: Step, seat: str, asked: Asked, received: datetime) -> list[Act]:
    """Gives what they ask for, to be done once the rest of the reply has been accepted."""
    reader, kept = _Reader(step, seat, asked, received), []
    for line in asked.words:
        if len(line) > LONGEST_LINE:
            kept.append(line)
        elif rest := reader.read(line):
            kept.append(rest)
    asked.words = kept
    return reader.acts


def fixes_a_date(step: Step, seat: str, lines: list[str]) -> bool:
    acts = take_out(step, seat, Asked(words=list(lines)), step.now)
    return any(isinstance(act, partial) and act.func is arranging.fix_date for act in acts)


def _will_lend(step: Step, seat: str, asked: Asked) -> bool:
    sent, demanded = step.campaign.sent.get(seat), [one.of for one in step.campaign.demands]
    return bool(sent and sent.order.lend) or seat in demanded or any(map(_LOAN.search, asked.words))


class _Reader:
    def __init__(self, step: Step, seat: str, asked: Asked, received: datetime) -> None:
        self.step, self.seat, self.received = step, seat, received
        self.will_lend = _will_lend(step, seat, asked)
        self.reporting = any(looks_like_result(line[:LONGEST_LINE]) for line in asked.words)
        self.battle = arranging.own_battle(step.campaign, seat)
        self.lending = bool(arranging.lent_to(step.campaign, seat))
        self.acts: list[Act] = []
        self.date: str | None = None
        self.put_off = False

    def read(self, line: str) -> str:
        """Gives what is left of the line."""
        if self._troops(line):
            return ""
        parts = _BREAK.split(line)
        pairs = list(zip(["", *parts[1::2]], parts[::2], strict=True))
        left = [(joint, part) for joint, part in pairs if not self._takes(part.replace("’", "'"))]
        return "".join(joint * bool(n) + part for n, (joint, part) in enumerate(left))

    def _do(self, act: Callable[..., None], *details: object) -> bool:
        self.acts.append(partial(act, self.step, self.seat, *details))
        return True

    def _takes(self, sentence: str) -> bool:
        if self._address(sentence) or self._command(sentence) or self._troops(sentence):
            return True
        if self.battle is None or _PLAY.search(sentence):
            self._require_moves(sentence)
            return False
        return self._stand_in(self.battle, sentence) | self._date(self.battle, sentence)

    def _require_moves(self, sentence: str) -> None:
        """The result of a carried battle, sent early, must not be read as an order."""
        if self.battle and not self.step.campaign.turn and looks_like_result(sentence):
            raise UnreadableError(
                f"The battle at {self.battle.site} is reported once this turn's moves are made. "
                "Keep the result, and send it again when you are told that they are."
            )

    def _address(self, sentence: str) -> bool:
        """Consent must be plain. In any doubt it is not given."""
        found = _ADDRESS.search(sentence)
        if not found or _PLAY.search(sentence):
            return False
        refused = _NO.search(re.sub(r"(?i)don't mind|no problem", "", sentence))
        if found["hide"] or refused:
            return self._do(arranging.share_address, False)
        plain = re.search(r"(?i)shar|opponent|(?:can|may) (?:have|give|pass)", sentence)
        return (
            bool(plain) and not _DOUBT.search(sentence) and self._do(arranging.share_address, True)
        )

    def _troops(self, text: str) -> bool:
        """While orders are open, “my troops are staying put” is an order."""
        text, campaign = text.replace("’", "'"), self.step.campaign
        if campaign.turn:
            found = self.lending and (_TROOPS.fullmatch(text) or _SENDING.fullmatch(text))
        else:
            found = (self.lending or self.will_lend) and ":" in text and _TROOPS.fullmatch(text)
        if not found or any(other.search(text) for other in (_PLAY, _COMMAND, _ADDRESS)):
            return False
        return self._do(arranging.state_troops, found["troops"].rstrip(".!"))

    def _command(self, sentence: str) -> bool:
        if not (self.lending and _COMMAND.search(sentence)) or _DOUBT.search(sentence):
            return False
        return self._do(arranging.take_command, not _NO.search(sentence))

    def _stand_in(self, battle: Battle, sentence: str) -> bool:
        if _DOUBT.search(sentence):
            return False
        (other,) = battle.forces.keys() - {self.seat}
        theirs = re.search(rf"(?i)\bthe bot|\bfor {re.escape(self.step.name(other))}", sentence)
        army = other if theirs else self.seat
        if _NO_STAND_IN.search(sentence) and not _NO.search(sentence.lower().replace("no ", "")):
            return self._do(arranging.name_stand_in, battle, army, "")
        found = next(filter(None, (form.search(sentence) for form in _STAND_INS)), None)
        if not found or _NOT_A_NAME.match(found["name"]):
            return False
        return self._do(arranging.name_stand_in, battle, army, found["name"])

    def _date(self, battle: Battle, sentence: str) -> bool:
        claim = self.step.campaign.claims.get(battle.site)
        if self.reporting or (claim and claim.result) or _PAST.search(sentence):
            return False  # “agreed, a fine game on Thursday” is about one that has been played
        meant = _INSTEAD.sub("", sentence)
        meant = meant if dates.A_DAY.search(meant) else sentence
        moved = re.search(r"(?i)\b(?:to|until|till)\b", meant) and dates.A_DAY.search(meant)
        if _OFF.search(sentence) and not (moved or _DOUBT.search(sentence) or _NO.search(sentence)):
            return self._do(arranging.fix_date, battle, "", self.received)
        bare = not _FILLER.sub("", dates.A_DAY.sub("", meant))
        if not dates.A_DAY.search(meant) or not (bare or _GAME.search(meant)):
            return self._put_off(battle, sentence)
        if _DOUBT.search(meant) or _NO.search(meant):
            return self._do(_pass_over, sentence)
        if self.date is not None:
            raise UnreadableError("Your mail gives two dates for the game. Which is it? Send one.")
        self.date = meant
        return self._do(arranging.fix_date, battle, meant, self.received)

    def _put_off(self, battle: Battle, sentence: str) -> bool:
        if not _PUT_OFF.search(sentence):
            return False
        self.put_off = self.put_off or self._do(_ask_to_put_off, battle)
        return True


def _ask_to_put_off(step: Step, seat: str, battle: Battle) -> None:
    (other,) = battle.forces.keys() - {seat}
    wish = f"{step.name(seat)} would like to put off the battle at {battle.site}."
    step.notify(UMPIRE, Topic.ATTENTION, [wish])
    said = (
        f"The umpire is told that you would like to put off the battle at {battle.site}. To agree "
        f"another day, begin a line with “tell {step.name(other)}:”, and afterwards write “we "
        "play” and the day. Or name a friend who stands in for you."
    )
    step.add_to_receipt(seat, [said], asks=False)


def _pass_over(step: Step, seat: str, sentence: str) -> None:
    said = (
        f"No date was taken from {quoted(sentence)}, and your opponent has not seen it. To ask, "
        "begin a line with “tell”, your opponent's name and a colon. "
        "Once you agree, write “we play” and the day."
    )
    step.add_to_receipt(seat, [said])
