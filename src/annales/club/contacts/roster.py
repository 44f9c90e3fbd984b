"""A club's list of players, as pasted from a mail, a spreadsheet or a notebook."""

import re
from collections.abc import Iterator

from msgspec import Struct

from annales.club.founding import mail_address
from annales.engine.errors import IllegalError

LONGEST_NAME = 80
LONGEST_ADDRESS = 254

_LEAD = re.compile(r"\s*(?:(?:to|b?cc|from)\s*:|\d{1,2}[.)\t]\s*(?=\D)|[-*•]\s)", re.IGNORECASE)
_HEADING = re.compile(
    r"(?:\W*\b(?:(?:sur)?names?|first|last|full|players?|members?|e-?mails?|mail|address(?:es)?"
    r"|phone|army|notes?)\b)+\W*",
    re.IGNORECASE,
)
_HEADER = re.compile(r"(?=.*\b(?:name|player))(?=.*\b(?:e-?)?(?:mail|address))", re.IGNORECASE)
# A quoted name may hold commas; anything else runs to the next separator.
_CELL = re.compile(r'"[^"]*"|“[^”]*”|[^,;\t"“”]+')
_WORD = re.compile(r"([\s<>()\[\]]+)")


class Member(Struct, frozen=True):
    name: str
    address: str = ""


class Roster(Struct):
    members: list[Member] = []
    problems: list[str] = []  # each says what was done about it


def read(text: str) -> Roster:
    roster = Roster()
    for line in _without_notes(_below_header(text.replace("\ufeff", "").splitlines())):
        if _HEADING.fullmatch(line) or not any(map(str.isalnum, line)):
            continue
        lead = _LEAD.match(line)
        for name, address in _entries(line[lead.end() if lead else 0 :]):
            try:
                _admit(roster, _member(name, address))
            except IllegalError as problem:
                roster.problems.append(str(problem))
    return roster


def _below_header(lines: list[str]) -> list[str]:
    """What stands above a table's header is its title, and names no player."""
    for number, line in enumerate(lines):
        if "@" in line:
            break
        if _HEADER.match(line):
            return lines[number + 1 :]
    return lines


def _without_notes(lines: list[str]) -> Iterator[str]:
    """In a table, the rows that have an address show which columns hold the name."""
    model = next((one for one in lines if one.count("@") == 1 and "<" not in one), "")
    mark = next((one for one in "\t;," if one in model), "\t")
    columns = model.split(mark)
    address = next((n for n, cell in enumerate(columns) if "@" in cell), 0)
    for line in lines:
        cells = line.split(mark)
        in_table = len(cells) == len(columns) > 2 or (mark == "\t" and len(cells) > 1)
        if "@" in line or not in_table:
            yield line
        elif len(columns) > 1:
            yield "\t".join(cells[:address] or cells[1:2])
        else:  # no row shows, but no name begins with a bracket
            yield line.partition("\t(")[0]


def _entries(line: str) -> Iterator[tuple[str, str]]:
    if ";" in line and "<" in line:  # as Outlook writes a To: line, with bare commas in names
        yield from (entry for part in line.split(";") for entry in _entries(_quoted(part)))
        return
    cells = [cell for cell in _CELL.findall(line) if cell.strip()]
    if "@" not in line:
        yield from ((name, "") for name in _names(line, cells))
        return
    pieces = [piece for cell in cells for piece in _pieces(cell)]
    if sum("@" in piece for piece in pieces) == 1 and "@" in pieces[0]:
        pieces = [*pieces[1:2], pieces[0]]  # the address came first
    yield from _paired(pieces, keep_rest="<" in line)


def _paired(pieces: list[str], keep_rest: bool) -> Iterator[tuple[str, str]]:
    words: list[str] = []
    for piece in pieces:
        if "@" in piece:
            yield " ".join(words), piece
            words = []
        else:
            words.append(piece)
    if keep_rest:  # in a To: line they are people; in a spreadsheet, further columns
        yield from ((name, "") for name in words)


def _quoted(entry: str) -> str:
    return re.sub(r'^([^"“<@]+)<', r'"\1"<', entry)


def _names(line: str, cells: list[str]) -> list[str]:
    """With one comma it is “Brennan, Rob”, and with more it is a list."""
    if ";" in line or (len(cells) > 2 and "\t" not in line):
        return cells
    return [" ".join(map(_turned, cells)) if "\t" in line else _turned(line)] if cells else []


def _pieces(cell: str) -> Iterator[str]:
    """A cell's addresses, and the names between them."""
    name = ""
    for word in [*_WORD.split(re.sub(r" ?@ ?", "@", cell)), "@"]:
        if "@" not in word:
            name += word
            continue
        if any(map(str.isalnum, name)):
            yield _turned(name)
        name = ""
        if any(map(str.isalnum, word)):
            yield word


def _turned(name: str) -> str:
    surname, comma, given = _trimmed(name).partition(",")
    return _trimmed(f"{given} {surname}") if comma else surname


def _trimmed(text: str) -> str:
    text = " ".join(text.split()).strip("\"'“”‘’<>[]:-–— ").rstrip("( ").lstrip(") ")
    return text[1:-1] if text.startswith("(") and text.endswith(")") else text


def _member(name: str, typed: str) -> Member:
    name, typed = _trimmed(name), _trimmed(typed).removeprefix("mailto:").rstrip(".")
    if len(name) > LONGEST_NAME or len(typed) > LONGEST_ADDRESS:
        raise IllegalError(f"“{(name + typed)[:30]}…” is too long for a player, and was left out.")
    if not typed:
        if re.search(r"\w\.(?:com|org|net|uk)\b", name) or not any(map(str.isalpha, name)):
            raise IllegalError(f"“{name}” is neither a name nor an address, and was left out.")
        return Member(name)
    if not re.fullmatch(r"[^@\s]+@[^@\s]+\.[^@\s]+", typed):
        raise IllegalError(f"“{typed}” is not a whole mail address, so that player was left out.")
    address = mail_address(typed)
    return Member(name or address.partition("@")[0][:LONGEST_NAME], address)


def _admit(roster: Roster, new: Member) -> None:
    """Two people may share an address or a name, but it is more often a slip."""
    for old in roster.members:
        same_name = old.name.casefold() == new.name.casefold()
        unnamed = new.address.startswith(f"{new.name}@")
        if old.address == new.address and (same_name or unnamed):
            raise IllegalError(f"{old.name} is listed twice, and was counted once.")
        if same_name:
            roster.problems.append(f"Two players are called {new.name}. Both were kept.")
        elif new.address and old.address == new.address:
            roster.problems.append(
                f"{old.name} and {new.name} share {new.address}. Both were kept, and each could "
                "read the other's letters."
            )
    roster.members.append(new)
