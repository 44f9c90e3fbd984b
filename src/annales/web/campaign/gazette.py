"""The gazette and the history of the war, as pages and as files."""

from base64 import b64encode
from functools import cache
from importlib.resources import files

from fastapi import APIRouter, Response
from markupsafe import Markup

from annales.atlas.campaign import plates
from annales.club import gazette
from annales.club.acts import publishing
from annales.club.gazette import Issue
from annales.web.access import Visit, Visiting
from annales.web.campaign.pages import campaign_page
from annales.web.downloads import download
from annales.web.rendering import render
from annales.web.services import Services, Using

router = APIRouter(prefix="/campaigns/{id}")


class Maps:
    """What a template calls for its maps."""

    def __init__(self, visit: Visit) -> None:
        self._board, self._survey = visit.opened.theatre.board, visit.opened.theatre.survey

    def drawn(self, issues: list[Issue]) -> Markup:
        return Markup(plates.ground(self._board, self._survey) + "".join(map(self._plate, issues)))

    def view(self, issue: Issue, label: str, around: str | None = None) -> Markup:
        return Markup(plates.view(str(issue.number), self._survey, label, around))

    def _plate(self, issue: Issue) -> str:
        sites = [passage.site for passage in issue.tale.passages if passage.site]
        return plates.plate(
            str(issue.number), self._board, self._survey, issue.position, sites, issue.marches
        )


@router.get("/gazette")
def latest(visit: Visiting, using: Using) -> Response:
    return of_turn(visit.opened.campaign.last_moved, visit, using)


@router.get("/gazette/{number}")
def of_turn(number: int, visit: Visiting, using: Using) -> Response:
    campaign = visit.opened.campaign
    removable = [
        piece.number
        for piece in campaign.pieces
        if visit.umpire or (visit.seat and publishing.is_writer(campaign, visit.seat, piece))
    ]
    return campaign_page(
        "gazette/page.html",
        visit,
        issue=gazette.issue(using.campaigns, visit.opened, number),
        maps=Maps(visit),
        removable=removable,
        longest=publishing.LONGEST_PIECE,
    )


@router.get("/gazette/{number}/file")
def as_file(number: int, visit: Visiting, using: Using) -> Response:
    return _file("gazette/file.html", f"Gazette of turn {number}", [number], visit, using)


@router.get("/history.html")
def history(visit: Visiting, using: Using) -> Response:
    numbers = list(range(visit.opened.campaign.last_moved + 1))
    return _file("gazette/history.html", "History of the war", numbers, visit, using)


def _file(template: str, name: str, numbers: list[int], visit: Visit, using: Services) -> Response:
    """Its template is given neither the campaign nor the visitor, so it is the same for all."""
    html = render(
        template,
        issues=[gazette.issue(using.campaigns, visit.opened, number) for number in numbers],
        board=visit.opened.theatre.board,
        maps=Maps(visit),
        font=_font(),
        removable=[],
    )
    return download(html, f"{name}.html", "text/html")


@cache
def _font() -> str:
    """The map's names are spaced for this type, so a file carries it.

    The static edition keeps its fonts out of Python's reach, and its files use the reader's own.
    """
    font = files("fontpkg_eb_garamond") / "files" / "EBGaramond[wght].ttf"
    return b64encode(font.read_bytes()).decode() if font.is_file() else ""
