"""A campaign's file, out and in, and the other files on the umpire's desk."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from annales.club.archive import files, restoring
from annales.club.campaigns import Campaigns, Opened
from annales.club.contacts.links import Links, links
from annales.club.turn_link import boards
from annales.engine.command import command
from annales.engine.errors import ForbiddenError, NotFoundError
from annales.web.access import Token, Visiting, require_umpire
from annales.web.address import address_for
from annales.web.downloads import download
from annales.web.installed import is_installed
from annales.web.messages import reply, shapes, uploaded
from annales.web.owner import require_owner
from annales.web.services import Services, Using

router = APIRouter()


@router.get("/api/campaigns/{id}/file", openapi_extra=shapes(gives=files.CampaignFile))
def export_campaign(id: str, token: Token, using: Using) -> Response:
    """The whole campaign, secrets and all. The players' log will say that it was taken."""
    opened = using.campaigns.open(id)
    require_umpire(opened, token)
    return _whole_file(using, opened)


@router.post("/api/campaigns/{id}/departure", openapi_extra=shapes(gives=files.CampaignFile))
def move_campaign(id: str, token: Token, using: Using) -> Response:
    """The same file, after which nothing more happens to the campaign on this computer."""
    opened = using.campaigns.open(id)
    require_umpire(opened, token)
    return _whole_file(using, opened, files.move)


@router.get("/campaigns/{id}/file", include_in_schema=False)
def download_campaign(visit: Visiting, using: Using) -> Response:
    if not visit.umpire:
        raise ForbiddenError("Only the umpire may do that.")
    return _whole_file(using, visit.opened)


@router.get("/api/campaigns/{id}/scenario", openapi_extra=shapes(gives=boards.ScenarioFile))
def scenario_file(id: str, token: Token, using: Using) -> Response:
    """The campaign's own copy, which a player opens once to use the turns' links."""
    require_umpire(opened := using.campaigns.open(id), token)
    return download(boards.write(opened.theatre.scenario), "scenario.json", "application/json")


@router.get("/api/campaigns/{id}/calendar", openapi_extra=shapes())
def calendar_file(id: str, token: Token, using: Using) -> Response:
    """The present deadline, and the time for reminders, as an .ics file with alarms."""
    from annales.channels.letters.calendar_file import umpires_entries  # slow to import

    require_umpire(opened := using.campaigns.open(id), token)
    if (entries := umpires_entries(opened)) is None:
        raise NotFoundError("No deadline is running, so there is nothing to put in a calendar.")
    return download(entries, f"turn-{opened.campaign.position.turn}.ics", "text/calendar")


@router.post(
    "/api/campaign-imports",
    dependencies=[Depends(require_owner)],
    openapi_extra=shapes(files.CampaignFile, Links),
)
def import_campaign(
    file: Annotated[bytes, uploaded(files.LARGEST_FILE)], request: Request, using: Using
) -> Response:
    opened = restoring.restore(using.campaigns, file)
    return reply(links(opened, address_for(request)))


def _whole_file(
    using: Services, opened: Opened, write: Callable[[Campaigns, str], bytes] = files.export
) -> Response:
    campaign = opened.campaign
    # The static edition has no command, and writes no backups.
    if campaign.umpire_plays and is_installed() and not (campaign.one_screen or campaign.outcome):
        raise ForbiddenError(
            "The file holds everyone's orders and the dice, and you play in this campaign. To "
            f"move it, run “{command(f'campaign move {opened.id} FILE')}”. The log will show it."
        )
    name = f"campaign-{opened.id}-turn-{campaign.position.turn}.json"
    return download(write(using.campaigns, opened.id), name, "application/json")
