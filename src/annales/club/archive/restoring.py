"""Carrying on a campaign from its file. The file may be older than what the players have seen."""

from msgspec.structs import replace

from annales.club import clock
from annales.club.archive import files
from annales.club.campaigns import Campaigns, Opened, as_change, consequences
from annales.club.founding import new_token
from annales.club.records import Seat, Stage
from annales.club.records.notices import UMPIRE, Topic
from annales.club.routine import deadlines, settling, turns
from annales.club.step import Step
from annales.engine.codec import pack, unpack
from annales.engine.errors import DamagedError, NotFoundError, StaleError
from annales.store import games
from annales.store.transfers import OldParcel, Past


def restore(campaigns: Campaigns, content: bytes) -> Opened:
    """It keeps its id and reply codes, so that the players need do nothing."""
    file, theatre = files.parse(content)
    last_seats = _last_seats(campaigns, file.id)
    step = Step(theatre, replace(file.campaign, news_urls=[], moved=False), clock.now())
    step.journal = list(enumerate(file.journal, 1))
    step.notices = [notice for notice in file.unsent if step.campaign.can_reach(notice.to)]
    if not step.campaign.one_screen:
        step.log("The umpire brought the campaign in from a file.")
        _pause_if_late(step)
        _void_links(step, last_seats, file.backup)
        _void_umpires_link(step, last_seats.get(UMPIRE), file.backup)
        _renew_dice(step)
    history = [(one.turn, one.entry) for one in file.history] + list(step.entries.items())
    past = Past(
        file.id,
        [games.Step(turn, number, pack(entry)) for number, (turn, entry) in enumerate(history)],
        [games.Snapshot(position.turn, pack(position)) for position in file.snapshots],
        file.mail,
        [OldParcel(pack(one.copy), one.fate, one.created, one.error) for one in file.letters],
        consequences(step),
    )
    change = as_change(step, len(history))._replace(steps=(), also=past.store)
    campaigns.store.create(pack(theatre), change, len(history))
    return campaigns.open(file.id)


def _last_seats(campaigns: Campaigns, id: str) -> dict[str, Seat]:
    """As this computer last knew them. Only a moved or damaged campaign gives way to a file."""
    try:
        campaign = campaigns.open(id).campaign
    except (NotFoundError, DamagedError):
        kept = campaigns.last_seats.of(id)
        return unpack(kept, dict[str, Seat]) if kept else {}
    if not campaign.moved:
        raise StaleError(
            f"The campaign {id} is here already. To go back to this file, delete it first."
        )
    return campaign.keys_held


def _pause_if_late(step: Step) -> None:
    """An old file must not resolve a turn before anyone has looked at it."""
    campaign, deadline = step.campaign, step.campaign.deadline
    if deadline and not campaign.paused and deadline.due - step.now < deadlines.FAIR_WARNING:
        campaign.paused = step.now
        step.log(
            "Its deadline had passed or was near, so it is paused until the umpire resumes it."
        )


def _void_links(step: Step, last_seats: dict[str, Seat], backup: bool) -> None:
    """A link voided since stays void. Where nothing tells which were, a backup renews them all."""
    campaign = step.campaign
    for key, seat in campaign.seats.items():
        if key in last_seats and last_seats[key].tenure >= seat.tenure:
            _reseat(step, key, last_seats[key])
        elif backup and not last_seats:
            seat.reply_key, seat.token = seat.reply_key or seat.token, new_token()
            step.notify(key, Topic.INVITATION)
    if backup and not last_seats:
        step.log("Every player has a new link. A player replaced since must be replaced again.")


def _void_umpires_link(step: Step, latest: Seat | None, backup: bool) -> None:
    """No former umpire keeps a way in. Whoever imports the file is given the link."""
    campaign = step.campaign
    if latest and latest.tenure > campaign.umpire_tenure:
        campaign.umpire_token, campaign.umpire_address = latest.token, latest.address
        campaign.umpire_tenure, campaign.umpire_plays = latest.tenure, True
        campaign.umpire_name = latest.person
    elif campaign.handed_over or (backup and not latest):
        campaign.umpire_token = new_token()
    campaign.handed_over = False


def _reseat(step: Step, key: str, latest: Seat) -> None:
    campaign = step.campaign
    if latest.tenure > campaign.seats[key].tenure:
        campaign.vacate(key)
        step.log(f"The seat of {step.name(key)} stays with whoever was given it since.")
    campaign.seats[key] = latest
    if latest.bot and key in (campaign.choosing or ()):
        campaign.choosing = [one for one in campaign.choosing or () if one != key]


def _renew_dice(step: Step) -> None:
    """The file's secrets may have been published since, and whoever holds it can read them."""
    campaign = step.campaign
    if campaign.stage in (Stage.ORDERS, Stage.BATTLES):
        step.entry.replaced_secret = campaign.secret
        turns.seal_turn(step)
        settling.seal_battles(step, campaign.waiting)
        step.announce(
            f"The campaign was brought in from a file, so turn {campaign.position.turn} has new "
            f"dice. Their seal is {campaign.seal}"
        )
