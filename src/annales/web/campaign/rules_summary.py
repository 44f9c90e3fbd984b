"""The rules on one page, to print."""

from fastapi import APIRouter, Response

from annales.channels.letters.sections.rules_summary import points
from annales.web.access import Visiting
from annales.web.campaign.pages import campaign_page

router = APIRouter()


@router.get("/campaigns/{id}/summary", include_in_schema=False)
def rules_summary(visit: Visiting) -> Response:
    return campaign_page("campaign/summary.html", visit, points=points(visit.opened))
