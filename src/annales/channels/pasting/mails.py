"""The heading of a mail, as it is copied from a mail program."""

import re
from collections.abc import Callable

from annales.channels.pasting import stamps
from annales.channels.pasting.pieces import Heading, Kind, Nesting, Piece

LOOK_AHEAD = 40  # lines that a heading may take
ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_LONGEST_NAME = 120  # characters, with the address

_FIELDS = {
    "from": "from|von|de|van|da|från|fra|od",
    "date": "sent|date|gesendet|datum|envoyé|enviado(?: el)?|fecha|verzonden|inviato|data",
    "to": "to|cc|an|à|para|aan|a|kopie",
    "subject": "subject|betreff|objet|asunto|onderwerp|oggetto",
    "type": "type",  # as exports of Signal have
    "other": "bcc|reply-to|importance|attachments?|received|message-id|mime-version|content-\\w+",
}
_FIELD = re.compile(
    r"\*{0,2}(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in _FIELDS.items())
    + r") ?:\*{0,2} *",
    re.IGNORECASE,
)
_FORWARDED = re.compile(
    r"-* ?(?:(?:begin )?forwarded message|weitergeleitete nachricht|message transféré"
    r"|anfang der weitergeleiteten nachricht|début du message réexpédié) ?[-:]+",
    re.IGNORECASE,
)
_ORIGINAL = re.compile(r"-{2,} ?(?:original message|ursprüngliche nachricht) ?-{2,}", re.IGNORECASE)
_RUN_ON = re.compile(r" (?:On \w+,? [^@]{0,20}20\d\d.{0,80}(?:wrote:|@)|From: .{0,80}Sent:)")
_ME = ("me", "mich", "moi", "mí", "mij")
_READERS = re.compile(r"(?:to:?|an|à|para|aan) (.+)", re.IGNORECASE)
_BUTTONS = re.compile(
    r"(?:(?:Reply(?: to)?(?: all)?|Forward|Add reaction|Attachments|Unsubscribe)[ ,]*)+"
    r"|\[(?:Quoted text hidden|Message clipped)\].*|(?:One|\d+) [Aa]ttachments?|• *Scanned by Gmail"
)


def is_button(line: str) -> bool:
    """A word of the program's own, copied along with the mail."""
    return bool(_BUTTONS.fullmatch(line))


def heading(ahead: list[str], is_known: Callable[[str], bool]) -> Heading | None:
    """`ahead` begins with a line that is not blank."""
    if _FORWARDED.fullmatch(ahead[0]) or _ORIGINAL.fullmatch(ahead[0]):
        gap = next((n for n, line in enumerate(ahead) if n and line), 0)
        if not (found := _fields(ahead[gap:], is_known)):
            return None
        found[0].nesting = Nesting.FORWARDED if _FORWARDED.match(ahead[0]) else Nesting.ORIGINAL
        return found[0], gap + found[1]
    return _fields(ahead, is_known) or _conversation(ahead, is_known)


def tidy(piece: Piece) -> None:
    """A folded mail runs on into its quotation. If that shows, none of its own words were cut."""
    text = " ".join(piece.lines)
    if piece.folded and (quotation := _RUN_ON.search(text)):
        piece.lines, piece.folded = [text[: quotation.start()]], False


def party(text: str) -> tuple[str, str]:
    """The name and the address in “Ann Lee <ann@example.org>”."""
    address = ADDRESS.search(text)
    name = text[: address.start()] if address else text
    return re.sub(r"\[?mailto:$", "", name).strip(" \"'<[(*"), address[0].lower() if address else ""


def _fields(ahead: list[str], is_known: Callable[[str], bool]) -> Heading | None:
    """From, Sent, To and Subject, in any order, as Outlook, Apple Mail and forwards have them."""
    values: dict[str, str] = {}
    length, last = 0, ""
    for number, line in enumerate(ahead):
        field = _FIELD.match(line)
        name = (field.lastgroup or "") if field else ""
        if field and (name not in values or name in ("to", "other")):
            if number > length and {"from", "subject"} <= values.keys() and name == "from":
                break
            values[name] = ", ".join(filter(None, [values.get(name), line[field.end() :]]))
            length, last = number + 1, name
        elif last == "to" and number == length and "@" in line and not field:
            values["to"] += f" {line}"
            length += 1
        elif line or number > length or ("subject" in values and "from" in values):
            break
    name, address = party(values.get("from", ""))
    mail_like = values.keys() & {"date", "subject"} or is_known(name)  # not “From: Sinope”
    if not (address or (name and mail_like)):
        return None
    piece = Piece(Kind.CHAT if "type" in values else Kind.MAIL, name, address)
    piece.stamp = stamps.read(values.get("date", ""), strange_words=3)
    piece.dated = "date" in values
    piece.to, piece.subject = values.get("to", ""), values.get("subject", "")
    return piece, length


def _conversation(ahead: list[str], is_known: Callable[[str], bool]) -> Heading | None:
    """A sender, a time and “to me” on lines of their own, as webmail shows them."""
    if len(ahead[0]) > 2 * _LONGEST_NAME or ahead[0].startswith((">", "|")):
        return None
    sender, bracket, beside = ahead[0].partition(">")
    below = [(n + 1, line) for n, line in enumerate(ahead[:8]) if n and line][:3]
    if stamps.read(beside.strip()):  # the view for printing has both on one line
        below.insert(0, (1, beside.strip()))
    elif beside.strip() and not is_button(beside.strip()):
        return None
    (end, first), (after, second) = [*below, (0, ""), (0, "")][:2]
    if stamp := stamps.read(first):
        readers = _READERS.fullmatch(second)
        if readers and not _lists_readers(readers[1], is_known):
            readers = None
    elif first.startswith("To:") and (stamp := stamps.read(second)):
        readers = _READERS.fullmatch(first)
    else:
        return None
    name, address = party(sender)
    if len(sender) > _LONGEST_NAME or not (readers or (bracket and address) or is_known(name)):
        return None
    to = readers[1] if readers else ""
    piece = Piece(Kind.MAIL, name, address, stamp, to=to, folded=not (readers or address))
    return piece, after if readers else end


def _lists_readers(text: str, is_known: Callable[[str], bool]) -> bool:
    """Unlike a folded mail that begins “To Gangra”."""
    names = [name.strip() for name in text.split(",")]
    return "@" in text or any(name in _ME or is_known(name) for name in names)
