"""A campaign's file, out and in."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from annales.club.archive import files, restoring
from annales.club.campaigns import Campaigns, Opened
from annales.club.hosting import public_url
from annales.club.links import Links, links
from annales.engine.command import command
from annales.engine.errors import ForbiddenError
from annales.web.access import Token, Visiting, require_umpire
from annales.web.messages import reply, shapes, uploaded
from annales.web.owner import require_owner
from annales.web.services import Services, Using

router = APIRouter()


@router.get("/api/campaigns/{id}/file", openapi_extra=shapes(gives=files.CampaignFile))
def export_campaign(id: str, token: Token, using: Using) -> Response:
    """The whole campaign, secrets and all. The players' log will say that it was taken."""
    opened = using.campaigns.open(id)
    require_umpire(opened, token)
    return _download(using, opened)


@router.post("/api/campaigns/{id}/departure", openapi_extra=shapes(gives=files.CampaignFile))
def move_campaign(id: str, token: Token, using: Using) -> Response:
    """The same file, after which nothing more happens to the campaign on this computer."""
    opened = using.campaigns.open(id)
    require_umpire(opened, token)
    return _download(using, opened, files.move)


@router.get("/campaigns/{id}/file", include_in_schema=False)
def download_campaign(visit: Visiting, using: Using) -> Response:
    if not visit.umpire:
        raise ForbiddenError("Only the umpire may do that.")
    return _download(using, visit.opened)


@router.post(
    "/api/campaign-imports",
    dependencies=[Depends(require_owner)],
    openapi_extra=shapes(files.CampaignFile, Links),
)
def import_campaign(
    file: Annotated[bytes, uploaded(files.LARGEST_FILE)], request: Request, using: Using
) -> Response:
    opened = restoring.restore(using.campaigns, file)
    return reply(links(opened, public_url() or str(request.base_url)))


def _download(
    using: Services, opened: Opened, write: Callable[[Campaigns, str], bytes] = files.export
) -> Response:
    campaign = opened.campaign
    if campaign.umpire_plays and not (campaign.one_screen or campaign.outcome):
        raise ForbiddenError(
            "The file holds everyone's orders and the dice, and you play in this campaign. To "
            f"move it, run “{command(f'campaign move {opened.id} FILE')}”. The log will show it."
        )
    name = f"campaign-{opened.id}-turn-{campaign.position.turn}.json"
    headers = {"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"}
    content = write(using.campaigns, opened.id)
    return Response(content, headers=headers, media_type="application/json")
