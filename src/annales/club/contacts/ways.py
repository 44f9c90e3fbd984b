"""Changing how the players reach a campaign: by hand, by mailbox or by private links."""

from annales.club import hosting
from annales.club.campaigns import Campaigns
from annales.club.records import Campaign, Way
from annales.club.records.notices import PUBLIC, Notice, Topic
from annales.club.routine import deadlines, grace
from annales.club.step import Step
from annales.engine import edition
from annales.engine.codec import unpack
from annales.engine.english import listed
from annales.engine.errors import IllegalError
from annales.store.post import Fate, Parcel

_TOLD = {
    Way.HAND: "From now on the umpire carries the mail by hand, and so can read all orders and "
    "private messages. Send yours to the umpire, and no longer to the campaign's mailbox or pages.",
    Way.MAILBOX: "From now on Annales writes to you, and reads your replies itself. "
    "Play by answering its latest mail. The moves are made at each deadline.",
    Way.LINKS: "From now on you play on your private page, and get no more mail. The moves are "
    "made at each deadline.",
}


def obstacle(campaign: Campaign, way: Way, mailbox: str | None) -> str | None:
    """Why it cannot be run that way. `mailbox` is the address of this computer's."""
    if campaign.one_screen:
        return "A campaign played round one screen has no mail."
    if way is Way.HAND:
        return None
    if not edition.current().installed:
        return "This needs the installed app. Move the campaign there first."
    if way is Way.LINKS:
        return None if hosting.public_url() else "This needs an Annales that is hosted on a server."
    if not mailbox:
        return "No mailbox is set up. Do that first, under Mailbox settings."
    lacking = [key for key in campaign.people if not campaign.seats[key].address]
    if lacking and (lacking == campaign.people or not hosting.public_url()):
        names = listed(campaign.position.players[key].name for key in lacking)
        return f"There is no address for {names}. Add it first, under “Correct a name or address”."
    return None


def change(step: Step, campaigns: Campaigns, id: str, way: Way, mailbox: str | None) -> None:
    campaign, was = step.campaign, step.campaign.way
    if way is was:
        return
    if fault := obstacle(campaign, way, mailbox):
        raise IllegalError(fault)
    unread = edition.current().installed and not step.read_replies()
    # Links carry no word, so news of them goes out the old way.
    campaign.by_hand, campaign.links_only = way is Way.HAND, way is Way.LINKS and was is Way.HAND
    said = _TOLD[way]
    if unread or (was is Way.MAILBOX and not edition.current().installed):
        said += " If your last reply to the mailbox got no receipt, send it again."
    if way is not Way.HAND and deadlines.ensure_days(step, deadlines.FAIR_WARNING.days):
        grace.lift(campaign)
        said += f" The deadline is now {step.spoken(deadlines.present(step).due)}."
    step.announce(said)
    for seat in campaign.people:
        _equip(step, seat, way)
    campaign.links_only = way is Way.LINKS
    _forward_letters(step, campaigns.post.parcels(id, Fate.BY_HAND, Fate.WAITING, Fate.FAILED))


def _equip(step: Step, seat: str, way: Way) -> None:
    """With his link, and a letter to answer. The umpire is shown no orders sent before."""
    if way is not Way.HAND and hosting.public_url():
        step.notify(seat, Topic.INVITATION)
    if way is Way.MAILBOX or (way is Way.HAND and seat in step.campaign.laggards()):
        step.notify(seat, Topic.STATUS)


def _forward_letters(step: Step, parcels: list[Parcel]) -> None:
    """Those that had not left go the new way. With links, the pages hold all that they said."""
    way = step.campaign.way
    left = (Fate.WAITING, Fate.FAILED) if way is Way.HAND else (Fate.BY_HAND,)
    fate = {Way.HAND: Fate.BY_HAND, Way.MAILBOX: Fate.WAITING, Way.LINKS: Fate.DROPPED}[way]
    for parcel in parcels:
        to = unpack(parcel.body, Notice).to
        if parcel.fate in left and to != PUBLIC:
            step.forwarded.append((parcel, fate if step.campaign.can_reach(to) else Fate.DROPPED))
