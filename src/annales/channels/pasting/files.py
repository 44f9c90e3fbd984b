"""Dropped files: mails, mailboxes, exported chats, and archives of any of them."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import PurePosixPath

from msgspec import Struct

from annales.channels.pasting import mails, stamps
from annales.channels.pasting.pieces import Kind, Piece
from annales.channels.pasting.writers import Writers, words_of
from annales.club import clock
from annales.club.records.notices import UMPIRE
from annales.engine.errors import TooLargeError, UnreadableError
from annales.engine.text_files import decoded

LARGEST = 20_000_000  # bytes of all the files, packed or unpacked
LONGEST_TEXT = 500_000  # characters; of a longer chat, its end is read
MOST_MAILS = 500  # in one file
ALL_MAILS = 2000  # in all the files
ALL_LINES = 200_000  # of text, in all the files

_NEXT_MAIL = re.compile(rb"^From \S+ (?=.*\d\d:\d\d).*\n", re.MULTILINE)
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack without a bound
_TRANSPORT = re.compile(rb"^(?:message-id|mime-version|received):", re.IGNORECASE | re.MULTILINE)
_EXPORT = re.compile(r"WhatsApp.Chat (?:with|mit|-) (.+?)(?: ?\(\d+\))?\.(?:txt|zip)")

Split = Callable[[str], list[Piece]]


class File(Struct, forbid_unknown_fields=True):
    name: str
    content: bytes


@dataclass
class _Tally:
    """What one drop has held so far. Files that are each within the limits may together not be."""

    size: int = 0
    mails: int = 0
    lines: int = 0

    def add(self, size: int = 0, mails: int = 0, lines: int = 0) -> None:
        self.size, self.mails, self.lines = self.size + size, self.mails + mails, self.lines + lines
        if self.size > LARGEST or self.mails > ALL_MAILS or self.lines > ALL_LINES:
            raise TooLargeError(
                f"These files hold over {ALL_MAILS:,} mails, {ALL_LINES:,} lines or "
                f"{LARGEST / 1e6:g} MB. Drop fewer at a time, or export only this turn's."
            )


def pieces_of(files: list[File], split: Split, writers: Writers) -> list[Piece]:
    tally = _Tally()

    def counted(text: str) -> list[Piece]:
        tally.add(lines=len(text.splitlines()))
        return split(text)

    return [piece for file in files for piece in _pieces(file, counted, writers, tally)]


def _pieces(file: File, split: Split, writers: Writers, tally: _Tally) -> list[Piece]:
    pieces = [piece for one in _unpacked(file) for piece in _read(one, split, writers, tally)]
    if not any(piece.label for piece in pieces):
        raise UnreadableError(
            f"“{file.name}” holds no mail or chat that Annales can read. "
            "Drop .eml or .mbox files or an exported chat, or paste the text."
        )
    chat = [piece for piece in pieces if piece.kind is Kind.CHAT]
    kind = _kind_of_export(file.name, {piece.name for piece in chat}, writers)
    for piece in pieces:
        piece.file = file.name
        piece.kind = kind if piece.kind is Kind.CHAT else piece.kind
    return pieces


def _kind_of_export(file: str, names: set[str], writers: Writers) -> Kind:
    """WhatsApp names the file of a private chat after the other person."""
    if not (title := _EXPORT.fullmatch(file)):
        return Kind.CHAT
    if len(names) > 2:
        return Kind.GROUP_CHAT
    others = [name for name in names if words_of(name) != words_of(title[1])]
    alone = all(writers.of(name) in (None, UMPIRE) for name in others)
    return Kind.PRIVATE_CHAT if alone and len(others) < len(names) else Kind.CHAT


def _unpacked(file: File) -> Iterator[File]:
    if not file.content.startswith(b"PK\x03\x04"):
        yield file
        return
    try:
        with zipfile.ZipFile(BytesIO(file.content)) as archive:
            wanted = [one for one in archive.infolist() if _is_wanted(one.filename)]
            if sum(one.file_size for one in wanted) > LARGEST or len(wanted) > MOST_MAILS:
                raise _too_much(file)
            if any(one.compress_type not in _METHODS for one in wanted):
                raise UnreadableError(f"“{file.name}” is packed in a rare way. Unpack it first.")
            for one in wanted:
                with archive.open(one) as member:
                    yield File(one.filename, member.read(one.file_size))
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as fault:
        raise UnreadableError(f"“{file.name}” cannot be unpacked. Export it again.") from fault


def _is_wanted(name: str) -> bool:
    path = PurePosixPath(name)
    return path.suffix.lower() in (".txt", ".eml", ".mbox") and not path.name.startswith(".")


def _too_much(file: File) -> TooLargeError:
    return TooLargeError(
        f"“{file.name}” holds over {MOST_MAILS} mails or {LARGEST / 1e6:g} MB. "
        "Export only this turn's."
    )


def _read(file: File, split: Split, writers: Writers, tally: _Tally) -> list[Piece]:
    tally.add(size=len(file.content))
    utf16 = file.content.startswith((b"\xff\xfe", b"\xfe\xff"))
    raw = (_text(file).encode() if utf16 else file.content).removeprefix(b"\xef\xbb\xbf").lstrip()
    if _NEXT_MAIL.match(raw):
        found = _NEXT_MAIL.split(raw)[1:]
    elif file.name.lower().endswith(".eml") or _TRANSPORT.search(raw[:2000]):
        found = [raw]
    else:
        return split(_text(file)[-LONGEST_TEXT:])
    if len(found) > MOST_MAILS:
        raise _too_much(file)
    tally.add(mails=len(found))
    return [piece for one in found for piece in _mail(one, split, writers)]


def _text(file: File) -> str:
    return decoded(file.content) or ""


def _mail(raw: bytes, split: Split, writers: Writers) -> list[Piece]:
    """With it come any mails that the umpire has forwarded in it."""
    from annales.channels.eml import parsing

    mail = parsing.parse(raw, clock.now())
    sender, date, to, cc = parsing.shown_headers(raw, "from", "date", "to", "cc")
    name = mails.party(sender)[0] if mail.sender else ""
    piece = Piece(Kind.MAIL, name, mail.sender, stamps.read(date, strange_words=3))
    piece.to, piece.subject, piece.mail = f"{to}, {cc}", mail.subject, mail
    if writers.of(name, mail.sender) != UMPIRE or mail.automatic:
        return [piece]
    return [piece, *(one for one in split(mail.body.text) if one.kind is Kind.MAIL)]
