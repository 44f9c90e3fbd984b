"""The heading of a message, as chat programs copy and export it."""

import re
from collections.abc import Callable

from annales.channels.pasting import stamps
from annales.channels.pasting.pieces import Heading, Kind, Piece

_NAME = r"(?P<name>[^:\n]{1,60}?)"
_SAID = rf"(?:{_NAME}:(?: |$))?(?P<text>.*)"  # the program's own news has no writer
_FORMS = [
    re.compile(form)
    for form in (
        rf"\[(?P<stamp>[^\]]{{4,40}})\] ?{_SAID}",  # WhatsApp on iOS or copied, Signal, Telegram
        rf"(?P<stamp>\d{{1,4}}[./-]\d[^–]{{6,30}}?) [-–] {_SAID}",  # WhatsApp's export on Android
        rf"(?:> )?{_NAME}, \[(?P<stamp>[^\]]{{4,40}})\]:?(?P<text>)",  # Telegram
        rf"{_NAME} ?— (?P<stamp>.{{4,40}})(?P<text>)",  # Discord
    )
]
_PLAIN = re.compile(r"(?:> )?(?P<name>[~+\w][^:,!?]{0,39}):(?: +|$)(?P<text>.*)")
_NO_NAME = re.compile(
    r"(?:tell|message|write|p\.? ?s|n\.?b|re|note|(?:my )?orders?|results?|scores?|turn|moves?"
    r"|march|route|lend|demand|start|dispute|time ?zone|battle|report|proclamation|proclaim"
    r"|broke|update|correction|edit|subject|also|then|sorry|actually|ready|hold)\b",
    re.IGNORECASE,
)
_GROUP_NEWS = re.compile(
    r"created (?:the |this )?group|added you|joined using|changed (?:the|this) group"
    r"|changed the subject|you're now an admin",
    re.IGNORECASE,
)
_NO_WORDS = re.compile(
    r"<(?:Media omitted|attached: [^>]*|This message was edited)>|\(edited\)$"
    r"|^(?:image|video|audio|sticker|GIF|document) omitted$|^(?:This message was|You) deleted.*"
    r"|^Messages and calls are end-to-end encrypted.*"
)
_REPEATED = re.compile(r"\[Forwarded from .*\]")


def heading(line: str) -> Heading | None:
    for form in _FORMS:
        if (found := form.fullmatch(line)) and (stamp := stamps.read(found["stamp"])):
            name, text = (found["name"] or "").strip("~ "), found["text"]
            return Piece(Kind.CHAT, name, stamp=stamp, lines=[text]), 1
    return None


def plain_heading(line: str) -> Heading | None:
    """“Name: text”. Not a score such as “Pontus: 15”, nor a label such as “Orders: hold”."""
    found = _PLAIN.fullmatch(line)
    if not found or _NO_NAME.match(name := found["name"]) or re.match(r"\d+\b", found["text"]):
        return None
    words = re.findall(r"[^\W\d]+", name)
    if len(words) > 4 or (len(words) > 1 and not words[-1][0].isupper()):
        return None
    return Piece(Kind.CHAT, name.strip("~ "), lines=[found["text"]]), 1


def dashed_heading(line: str, is_known: Callable[[str], bool]) -> Heading | None:
    """“Ann - hold”. A route has dashes too, so the name must be one that we know."""
    name, *text = re.split(r" [-–—] ", line, maxsplit=1)
    return plain_heading(f"{name}: {text[0]}") if text and is_known(name) else None


def shows_a_group(piece: Piece) -> bool:
    return bool(piece.lines and _GROUP_NEWS.search(piece.lines[0]))


def tidy(piece: Piece) -> None:
    """Takes out the program's own remarks, and what the writer only passed on."""
    lines = [_NO_WORDS.sub("", line) for line in piece.lines if not line.startswith("[In reply to")]
    passed_on = any(map(_REPEATED.fullmatch, lines[:2]))
    piece.lines = [] if passed_on else lines
