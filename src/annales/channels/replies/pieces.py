"""Pieces for the gazette in replies: “proclaim: …”, “gazette: …” and “retract”.

A piece is one paragraph, or else runs to a line that says “end”. Where it might have run on into
orders or a signature, or they into it, nothing is printed and the doubtful lines are not read.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from annales.channels.replies import requests
from annales.club.acts import publishing
from annales.club.records.pieces import Genre
from annales.club.step import Step
from annales.engine.errors import IllegalError
from annales.mithridates.free_text import Situation, Verdict, interpret

_END = re.compile(r"\W*(?:the )?ends?(?: of \w+)?\W*", re.IGNORECASE)
_RETRACT = re.compile(r"\W*(?:retract|(?:retract|remove) my (?:last )?piece)\W*", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+")
_STOPS = tuple('.!?…”"’)')
_LONGEST_SIGN_OFF = 4  # words
_LONGEST_SIGNATURE = 20  # lines
_LONGEST_REQUEST = 8  # words, unless it is an order to the letter
_ECHOED = 5  # words: too few to be taken for a sentence of ours when he sends them again

_DOUBT = (
    "Your piece was not printed, as it is not clear where it ends. Nothing in it, or beneath "
    "it, was read for orders. Send it again with any orders above it, and with the word “end” on "
    "a line of its own after its last paragraph."
)


@dataclass
class Sorted:
    lines: list[str] = field(default_factory=list)  # to be read as usual
    pieces: list[tuple[Genre, str]] = field(default_factory=list)
    retracts: bool = False
    unread: list[str] = field(default_factory=list)  # remarks on what was in doubt

    def __bool__(self) -> bool:
        return bool(self.pieces or self.retracts)


def take_out(step: Step, situation: Situation, lines: Sequence[str], typed: str) -> Sorted:
    """`typed` is the mail with its lines as they came. No part of a private message is printed."""
    message = requests.addressed(lines)
    rest, found = list(message.words if message else lines), Sorted()
    private = lines[len(rest) :]
    reader = _Reader(step, situation, typed)
    while rest:
        line = rest.pop(0)
        if opening := requests.PIECE.match(line):
            genre = Genre.PROCLAMATION if opening["proclaims"] else Genre.REPORT
            length = next((n for n, one in enumerate(rest) if requests.PIECE.match(one)), len(rest))
            parts = reader.parted(line[opening.end() :].strip(), rest[:length])
            if parts is None:
                found.unread = [_DOUBT]
            else:
                found.pieces.append((genre, "\n".join(parts[0])))
            rest[:length] = parts[1] if parts else []
        elif _RETRACT.fullmatch(line):
            found.retracts = True
        else:
            found.lines.append(line)
    if private and found.unread:  # “tell” may have opened a paragraph of the piece
        private = []
    found.lines += private
    return found


def carry_out(step: Step, seat: str, found: Sorted) -> list[str]:
    """Gives the lines for his receipt."""
    said = [_retract(step, seat)] if found.retracts else []
    for genre, text in found.pieces:
        piece = publishing.publish(step, seat, genre, text)
        said.append(
            f"Your {genre} is in the gazette of turn {piece.turn}, for all to read. It ends with "
            f"“{' '.join(piece.text.split()[-_ECHOED:])}”, and was not read for orders. "
            "The word “retract” takes it out."
        )
    return said


def _retract(step: Step, seat: str) -> str:
    campaign = step.campaign
    own = [piece for piece in campaign.pieces if publishing.is_writer(campaign, seat, piece)]
    if not own:
        raise IllegalError("You have no piece in the gazette to retract.")
    publishing.remove(step, seat, own[-1].number)
    return f"Your latest {own[-1].genre} is out of the gazette of turn {own[-1].turn}."


class _Reader:
    def __init__(self, step: Step, situation: Situation, typed: str) -> None:
        self._situation, self._stage, self._typed = situation, step.campaign.stage, typed

    def parted(self, first: str, beneath: list[str]) -> tuple[list[str], list[str]] | None:
        """The piece's paragraphs, and the lines after it that are to be read. None if in doubt."""
        end = next((n for n, line in enumerate(beneath) if _END.fullmatch(line)), None)
        if end is not None:
            if any(map(self._is_request, beneath[:end])):
                return None
            return [first, *beneath[:end]], beneath[end + 1 :]
        if not first and beneath and not self._is_request(beneath[0]):
            first, *beneath = beneath
        if not first or self._runs_on(first):
            return None
        asked = next((n for n, one in enumerate(beneath) if not self._is_request(one)), None)
        if asked is None or self._is_signature(beneath[asked:]):
            return [first], beneath[:asked]
        return None

    def _is_request(self, line: str) -> bool:
        """Prose may well open with “March” or “Hold”, so a long line must be an exact order."""
        view = self._situation.view
        short = len(line.split()) <= _LONGEST_REQUEST
        return bool(
            _RETRACT.fullmatch(line)
            or requests.is_order(view, line)
            or (short and requests.is_request(view, self._stage, line))
        )

    def _runs_on(self, text: str) -> bool:
        """An order may follow on the same line, or a line below may have been joined to it."""
        *before, last = _SENTENCE_END.split(text)
        if before and self._is_request(last):
            return True
        typed = filter(None, (line.strip() for line in self._typed.split("\n")))
        tails = [line for line in typed if text.endswith(f" {line}")]
        return any(not tail.endswith(_STOPS) or self._plays(tail) for tail in tails)

    def _is_signature(self, lines: list[str]) -> bool:
        """It opens with a greeting or a name, and asks for nothing."""
        return (
            len(lines[0].split()) <= _LONGEST_SIGN_OFF
            and len(lines) <= _LONGEST_SIGNATURE
            and not any(self._is_request(line) or self._plays(line) for line in lines)
        )

    def _plays(self, line: str) -> bool:
        verdict = interpret(self._situation, [line[: requests.LONGEST_LINE]]).verdict
        return verdict is not Verdict.NOTHING
