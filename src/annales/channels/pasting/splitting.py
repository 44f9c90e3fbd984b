"""Cutting pasted text into its mails and messages."""

import re
from collections.abc import Callable

from annales.channels.pasting import chats, mails
from annales.channels.pasting.pieces import Heading, Kind, Piece
from annales.channels.replies.quotes.quoting import LONGEST_LINE

_UNSEEN = re.compile("[\0\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ue000-\uf8ff]")
_BROKEN_HEADING = re.compile(r"\n(?:(?:OP|APP|Role icon, .{1,60})\n?)?— ?\n?(?=.{0,25}\d:\d\d)")

IsKnown = Callable[[str], bool]


def split(text: str, is_known: IsKnown, is_ours: IsKnown, one_reply: bool = False) -> list[Piece]:
    """`one_reply` keeps it whole unless it opens with a heading. `is_ours` knows our own lines."""
    lines = _lines(text)
    above, *pieces = _cut(lines, lambda at: _dated(lines, at, is_known))
    opening = [line for line in above.lines if line]
    if one_reply and opening:
        return [Piece(Kind.BARE, lines=text.splitlines())]
    named = (found[0].name for line in opening if (found := _plain(line, is_known, is_ours)))
    if opening and (
        _plain(opening[0], is_known, is_ours) or (not pieces and any(map(is_known, named)))
    ):
        _, *plain = _cut(opening, lambda at: _plain(opening[at], is_known, is_ours))
        pieces = plain + pieces
    elif opening and not (pieces and _is_webmail(pieces[0])):  # above that stand its menus
        pieces.insert(0, above)
    unfolded = any(_is_webmail(piece) and not piece.folded for piece in pieces)
    for piece in pieces:
        if piece.folded and not unfolded:  # chat programs show a name over a time as well
            piece.kind, piece.folded = Kind.CHAT, False
        mails.tidy(piece)
    said = [piece for piece in pieces if piece.kind is Kind.CHAT]
    kind = Kind.GROUP_CHAT if any(map(chats.shows_a_group, said)) else Kind.CHAT
    for piece in said:
        piece.kind = kind
        chats.tidy(piece)
    return [piece for piece in pieces if piece.label or piece.kind is Kind.BARE]


def _lines(text: str) -> list[str]:
    lines = (" ".join(line[:LONGEST_LINE].split()) for line in _UNSEEN.sub("", text).splitlines())
    kept = "\n".join(line for line in lines if not mails.is_button(line))
    return _BROKEN_HEADING.sub(" — ", kept).split("\n")


def _is_webmail(piece: Piece) -> bool:
    return piece.kind is Kind.MAIL and piece.stamp is not None and not piece.subject


def _dated(lines: list[str], at: int, is_known: IsKnown) -> Heading | None:
    return chats.heading(lines[at]) or mails.heading(lines[at : at + mails.LOOK_AHEAD], is_known)


def _plain(line: str, is_known: IsKnown, is_ours: IsKnown) -> Heading | None:
    if is_ours(line):
        return None
    return chats.dashed_heading(line, is_known) or chats.plain_heading(line)


def _cut(lines: list[str], heading_at: Callable[[int], Heading | None]) -> list[Piece]:
    """The first is what stands above any heading."""
    pieces, at = [Piece(Kind.BARE)], 0
    while at < len(lines):
        if found := lines[at] and heading_at(at):
            pieces.append(found[0])
            at += found[1]
        else:
            pieces[-1].lines.append(lines[at])
            at += 1
    return pieces
