"""From the lines of a mail or a pasted chat to sentences, each with its speaker."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?"
_DATE = r"[\d/.-]{5,10},? "
_NAME = r"(?P<name>[^\s:\[\]][^:\[\]]{0,30}?)"
_STAMPS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\[[^\]]{{0,20}}{_TIME}[^\]]{{0,20}}\] ?(?:<?{_NAME}[:>])?",  # [1/2/27, 9:05] Ann:
        rf"(?:{_DATE})?{_TIME} (?:- )?<?{_NAME}[:>]",  # 1/2/27, 9:05 - Ann:
        rf"{_NAME},? (?:[—–-] |[(\[])?(?:\w+ at |{_DATE})?{_TIME}[)\]]?(?::|$)",  # Ann — 9:05
        r"<(?P<name>\w{1,30})>",
    )
]
_NO_ABBREVIATION = r"(?<!\b\w\.\w\.)(?<!\b[Gg]ar\.)(?<!\bdef\.)(?<!\bvs\.)"
_SENTENCE_END = re.compile(rf"(?<=[.!?;…]){_NO_ABBREVIATION}(?<!\s[a-z]\.)\)?\s+")
_LIST_NUMBER = re.compile(r"(?<!\Sense)(?:\(?[1-9a-d]\)|[1-9]\ufe0f?\u20e3)|^[1-9a-d][.:/](?=\s)")
_UNFINISHED = re.compile(r"(?i)(?:\b(?:to|via|and|then|from|the)|:)$")
_WRAPPED_AT = 60  # characters, from which a mail program may have broken the line


class Utterance(NamedTuple):
    text: str
    speaker: str  # as a chat's stamp names him, or empty


def sentences_in(lines: Iterable[str]) -> Iterator[Utterance]:
    for line, speaker in _unwrapped(_unstamped(lines)):
        yield from (Utterance(text, speaker) for text in _SENTENCE_END.split(line))


def _unstamped(lines: Iterable[str]) -> Iterator[Utterance]:
    speaker = ""
    for line in lines:
        line = " ".join(line.split())
        if stamp := next(filter(None, (pattern.match(line) for pattern in _STAMPS)), None):
            speaker, line = stamp["name"] or speaker, line[stamp.end() :].strip()
        yield Utterance(_LIST_NUMBER.sub("", line).strip(), speaker)


def _unwrapped(lines: Iterable[Utterance]) -> Iterator[Utterance]:
    run: list[Utterance] = []
    for line in (*lines, Utterance("", "")):
        if run and not _runs_on(run[-1], line):
            yield Utterance(" ".join(one.text for one in run), run[0].speaker)
            run = []
        if line.text:
            run.append(line)


def _runs_on(line: Utterance, following: Utterance) -> bool:
    if not following.text or line.speaker != following.speaker:
        return False
    wrapped = len(line.text) >= _WRAPPED_AT and following.text[0].islower() and not line.speaker
    return wrapped or bool(_UNFINISHED.search(line.text[-6:]))
