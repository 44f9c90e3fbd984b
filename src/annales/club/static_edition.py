"""What changes for a campaign in the static edition, which has no mailbox, scheduler or disk."""

from contextlib import suppress

from annales.club import clock, deadlines, umpire
from annales.club.campaigns import Campaigns, Opened
from annales.club.notices import Topic
from annales.club.records import Campaign
from annales.club.step import Step
from annales.engine import edition
from annales.engine.errors import IllegalError, StorageError
from annales.store.post import Fate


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
    if (alarm := deadlines.next_alarm(campaign)) and (campaign.all_ready() or alarm <= now):
        with suppress(StorageError):  # a full store must not bar the way to the export
            return campaigns.change(opened.id, lambda _, step: umpire.wake(step, now))[0]
    return opened


def carry_by_hand(campaigns: Campaigns, opened: Opened) -> None:
    """The players were promised a mailbox, so they are told that the umpire now sees their mail."""
    if not is_stranded(opened.campaign):
        raise IllegalError("How this campaign's mail travels cannot be changed.")

    def act(_: Opened, step: Step) -> None:
        step.campaign.by_hand = True
        step.announce(
            "From now on the umpire carries the mail himself, so he can read all orders and "
            "private messages. Write to him, and no longer to the campaign's mailbox or pages."
        )
        for seat in step.campaign.people:
            step.notify(seat, Topic.STATUS)

    for parcel in campaigns.post.parcels(opened.id, Fate.WAITING):
        campaigns.post.settle(parcel, Fate.BY_HAND)
    campaigns.change(opened.id, act)
