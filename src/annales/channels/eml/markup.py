"""HTML mail as plain text, with a ">" before each quoted line."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from html.parser import HTMLParser

from annales.channels.replies.quotes.quoting import marked

_BLOCK = re.compile(
    r"address|article|aside|blockquote|center|d[dlt]|div|footer|h[1-6r]|header|li|main|[ou]l|p|pre"
    r"|section|table|tr"
)
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"}
_UNSEEN = {"script", "style", "title"}
_QUOTATION_CLASS = re.compile(
    r"yahoo_quoted|protonmail_quote|moz-forward-container|gmail_signature|moz-signature"
)
# Outlook marks only where its quotation begins.
_BEGINNING_ID = re.compile(
    r"divRplyFwdMsg|appendonsend|mail-editor-reference-message-container|OLK_SRC_BODY_SECTION"
)


def as_text(markup: str) -> str:
    reader = _Reader()
    # Not closed: that takes the square of an unfinished tag's length. The <br> flushes the text.
    with suppress(AssertionError):  # its way of refusing an unknown "<![...": the rest is unread
        reader.feed(markup + "<br>")
    return "\n".join(map(str, reader.lines))


@dataclass
class _GmailQuote:
    """It is all quotation, unless it has blockquotes: then answers may stand between them."""

    has_blockquote: bool = False


@dataclass(frozen=True)
class _Element:
    """An open element, with what it inherits from those around it."""

    tag: str = ""
    ends_line: bool = False
    quoted: bool = False
    hidden: bool = False
    keeps_lines: bool = False
    gmail: _GmailQuote | None = None


@dataclass
class _Line:
    within: _Element
    pieces: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        text, gmail = " ".join("".join(self.pieces).split()), self.within.gmail
        return marked(text) if self.within.quoted or (gmail and not gmail.has_blockquote) else text


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[_Line] = []
        self._line: _Line | None = None  # the last, until it has ended
        self._open = [_Element()]
        self._open_tags: Counter[str] = Counter()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        outer = self._open[-1]
        element = _element(tag, attributes, outer)
        if _BEGINNING_ID.search(attributes.get("id", "")):
            self.lines.append(_Line(outer, ["-----Original Message-----"]))
            self._line = None
        if tag == "blockquote" and outer.gmail:
            outer.gmail.has_blockquote = True
        if element.ends_line:
            self._line = None
        if tag == "br" and not outer.hidden:
            self._break_line()
        elif tag in ("td", "th"):
            self._write(" ")
        if tag not in _VOID:
            self._open.append(element)
            self._open_tags[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        """It also closes whatever was left open inside it."""
        while self._open_tags[tag]:
            element = self._open.pop()
            self._open_tags[element.tag] -= 1
            if element.ends_line:
                self._line = None
            if element.quoted and not self._open[-1].quoted:
                self.lines.append(_Line(element))  # or what follows might pass for its last line
            if element.tag == tag:
                return

    def handle_data(self, data: str) -> None:
        if self._open[-1].hidden:
            return
        first, *others = data.split("\n") if self._open[-1].keeps_lines else [data]
        self._write(first)
        for line in others:
            self._break_line()
            self._write(line)

    def _write(self, text: str) -> None:
        if not self._line and text.strip():
            self._line = _Line(self._open[-1])
            self.lines.append(self._line)
        if self._line:
            self._line.pieces.append(text)

    def _break_line(self) -> None:
        if not self._line:
            self.lines.append(_Line(self._open[-1]))
        self._line = None


def _element(tag: str, attributes: dict[str, str], outer: _Element) -> _Element:
    classes, style = attributes.get("class", ""), attributes.get("style", "").replace(" ", "")
    gmail = "gmail_quote" in classes
    quotes = bool(
        tag == "blockquote" or attributes.get("type") == "cite" or _QUOTATION_CLASS.search(classes)
    )
    return _Element(
        tag,
        ends_line=quotes or gmail or bool(_BLOCK.fullmatch(tag)),
        quoted=outer.quoted or quotes,
        hidden=outer.hidden or tag in _UNSEEN or "display:none" in style,
        keeps_lines=outer.keeps_lines or tag == "pre" or "white-space:pre" in style,
        gmail=outer.gmail or (_GmailQuote() if gmail else None),
    )
