"""A campaign's file is put by whenever a turn opens."""

import logging
import os
from functools import partial
from pathlib import Path

from annales.club import files
from annales.club.campaigns import Campaigns
from annales.club.records import Campaign, Stage
from annales.club.step import Step
from annales.engine.codec import to_json
from annales.engine.errors import RefusalError
from annales.store.database import home

LATEST = 10  # campaigns: only the last to be played can have been caught by a crash

_FAILED = "The campaign %s could not be backed up: %s"
_log = logging.getLogger(__name__)


def keep_backups(campaigns: Campaigns) -> None:
    """From now on, and also any that a crash cut off between its step and its file."""
    campaigns.watchers.append(partial(_after_step, campaigns))
    for id, _, _ in campaigns.store.listings(LATEST):
        try:
            campaign = campaigns.open(id).campaign
        except RefusalError as fault:  # one damaged campaign must not stop the server's start
            _log.warning(_FAILED, id, fault)
            continue
        missing = not os.path.exists(_file(id, campaign))  # noqa: PTH110 (it never raises)
        if missing and campaign.stage is not Stage.STARTS:
            _back_up(campaigns, id, campaign)


def _after_step(campaigns: Campaigns, id: str, step: Step) -> None:
    if step.snapshots:
        _back_up(campaigns, id, step.campaign)


def _file(id: str, campaign: Campaign) -> Path:
    again = f"-after-rollback-{campaign.rollbacks}" if campaign.rollbacks else ""
    return home() / "backups" / id / f"turn-{campaign.position.turn:02}{again}.json"


def _back_up(campaigns: Campaigns, id: str, campaign: Campaign) -> None:
    """The step is stored already, so a failure here must not look like its refusal."""
    file = _file(id, campaign)
    try:
        for level in (file.parent.parent, file.parent):
            level.mkdir(mode=0o700, parents=True, exist_ok=True)
        files.write(file, to_json(files.gather(campaigns, id)))
    except (OSError, RefusalError) as fault:
        _log.warning(_FAILED, id, fault)
