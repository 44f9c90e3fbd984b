"""What changes for a campaign in the static edition, which has no mailbox, scheduler or disk."""

from contextlib import suppress

from annales.club import clock
from annales.club.campaigns import Campaigns, Opened
from annales.club.records import Campaign
from annales.club.routine import deadlines, waking
from annales.engine import edition
from annales.engine.errors import StorageError


def is_stranded(campaign: Campaign) -> bool:
    """It was imported, and its players use a mailbox or private links that do not reach here."""
    needs_server = not (campaign.one_screen or campaign.by_hand)
    over_here = campaign.outcome or campaign.moved
    return needs_server and not over_here and not edition.current().installed


def needs_backup(campaign: Campaign) -> bool:
    """The installed app writes its own backups."""
    unsaved = campaign.by_hand and campaign.exported_round != campaign.round
    return unsaved and not campaign.moved and not edition.current().installed


def caught_up(campaigns: Campaigns, opened: Opened) -> Opened:
    """Does what has fallen due, as the installed app's scheduler would have."""
    campaign, now = opened.campaign, clock.now()
    if edition.current().installed or not campaign.by_hand:
        return opened
    if deadlines.needs_waking(campaign, now):
        with suppress(StorageError):  # a full store must not bar the way to the export
            return campaigns.change(opened.id, lambda _, step: waking.wake(step, now))[0]
    return opened
