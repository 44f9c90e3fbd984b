"""A campaign's file is put by whenever a turn opens."""

import logging
from functools import partial

from annales.club import files
from annales.club.campaigns import Campaigns
from annales.club.step import Step
from annales.engine.codec import to_json
from annales.engine.errors import RefusalError
from annales.store.database import home

_log = logging.getLogger(__name__)


def keep_backups(campaigns: Campaigns) -> None:
    campaigns.watchers.append(partial(_back_up, campaigns))


def _back_up(campaigns: Campaigns, id: str, step: Step) -> None:
    """The step is stored already, so a failure here must not look like its refusal."""
    if not step.snapshots:
        return
    campaign, folder = step.campaign, home() / "backups" / id
    again = f"-after-rollback-{campaign.rollbacks}" if campaign.rollbacks else ""
    try:
        for level in (folder.parent, folder):
            level.mkdir(mode=0o700, parents=True, exist_ok=True)
        content = to_json(files.gather(campaigns, id))
        files.write(folder / f"turn-{campaign.position.turn:02}{again}.json", content)
    except (OSError, RefusalError) as fault:
        _log.warning("The campaign %s could not be backed up: %s", id, fault)
