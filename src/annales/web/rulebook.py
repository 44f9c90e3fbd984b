"""A game's rules text, as a page with a table of contents."""

import re
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from fastapi import APIRouter, Response
from markupsafe import Markup

from annales.mithridates.model.board import Board
from annales.mithridates.words.variant import Variant, variant
from annales.web.rendering import page

router = APIRouter()

_CITATION = re.compile(r"\((?:[AM]Q?\d+[,– ]*)+\)")
_RUN = re.compile(r"([AM]Q?)(\d+)(?:–[AM]Q?(\d+))?")


class Rulebook(NamedTuple):
    html: Markup
    contents: dict[str, str]  # each chapter's anchor and title

    def on(self, board: Board) -> Variant:
        """How a campaign on that board differs from the rules text."""
        return variant(board)


@router.get("/rules")
def rules_of_annals() -> Response:
    return page("rules.html", book=rulebook("annales.rome"))


@cache
def rulebook(package: str) -> Rulebook:
    from markdown_it import MarkdownIt  # slow to import, and seldom needed

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse((files(package) / "rules.md").read_text(encoding="utf-8"))
    contents = {}
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            anchor = "-".join(re.findall(r"\w+", following.content.lower()))
            token.attrSet("id", anchor)
            if token.tag == "h2":
                contents[anchor] = following.content
    html = markdown.renderer.render(tokens, markdown.options, {})
    return Rulebook(Markup(_anchor_citations(html)), contents)


def _anchor_citations(html: str) -> str:
    """Reports link to a rule by its number, which leads to where it is first cited."""
    seen: set[str] = set()

    def anchor(citation: re.Match[str]) -> str:
        numbers = [
            f"{series}{number}"
            for series, first, last in _RUN.findall(citation[0])
            for number in range(int(first), int(last or first) + 1)
        ]
        anchors = "".join(
            f'<span id="{number}"></span>' for number in numbers if number not in seen
        )
        seen.update(numbers)
        return f'<small class="cite">{anchors}{citation[0]}</small>'

    return _CITATION.sub(anchor, html)
