"""A campaign's file is put by whenever a turn opens. No backup is ever written over."""

import logging
import os
from contextlib import suppress
from functools import partial
from itertools import chain, count
from pathlib import Path

from annales.club.archive import files
from annales.club.archive.files import CampaignFile
from annales.club.campaigns import Campaigns
from annales.club.records import Campaign, Stage
from annales.club.step import Step
from annales.engine.codec import from_json, to_json
from annales.engine.errors import RefusalError
from annales.store.database import home

LATEST = 10  # campaigns: only the last to be played can have been caught by a crash
RECENT_TURNS = 5  # all of these are kept, and of the earlier ones turns 1, 2, 4, 8 and so on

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
    usual = _file(id, campaign)
    names = chain([usual], (usual.with_stem(f"{usual.stem}-version-{n}") for n in count(2)))
    try:
        for level in (usual.parent.parent, usual.parent):
            level.mkdir(mode=0o700, parents=True, exist_ok=True)
        backup = files.gather(campaigns, id)
        backup.backup = True
        files.write(next(name for name in names if not name.exists()), to_json(backup))
        _thin_out(usual.parent, backup)
    except (OSError, RefusalError) as fault:
        _log.warning(_FAILED, id, fault)


def _thin_out(folder: Path, latest: CampaignFile) -> None:
    """Each backup holds all turns so far, so keeping every one would grow with their square."""
    turn = latest.campaign.position.turn - RECENT_TURNS
    if turn < 1 or turn.bit_count() == 1:
        return
    for path in folder.glob(f"turn-{turn:02}*.json"):
        with suppress(RefusalError):
            if _holds(latest, from_json(files.read(path), CampaignFile, "")):
                path.unlink()


def _holds(latest: CampaignFile, older: CampaignFile) -> bool:
    """False of a line of play that a restore or a rollback left behind."""
    return (
        latest.history[: len(older.history)] == older.history
        and latest.journal[: len(older.journal)] == older.journal
    )
