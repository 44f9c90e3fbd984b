"""The present deadline and the dates of games, as calendar entries."""

from datetime import UTC, datetime, timedelta
from zlib import crc32

from icalendar import Alarm, Calendar, Event

from annales.channels.addresses import in_ascii
from annales.channels.letters.sections.duties import what_is_due
from annales.club import clock
from annales.club.campaigns import Opened
from annales.club.records import Campaign, Deadline
from annales.club.records.nights import Night
from annales.mithridates.model.battles import Battle

LENGTH = timedelta(minutes=15)
GAME = timedelta(hours=3)
NOBODY = "umpire@annales.invalid"


def calendar_entry(opened: Opened, sender: str, seat: str | None = None) -> bytes | None:
    deadline = _running(opened.campaign)
    events = [_due(opened, deadline, sender)] if deadline else []
    events += _games(opened, sender, seat)
    return _calendar(events) if events else None


def games_entries(opened: Opened, reader: str) -> bytes | None:
    events = _games(opened, "", reader if reader in opened.campaign.seats else None)
    return _calendar(events) if events else None


def umpires_entries(opened: Opened) -> bytes | None:
    """The deadline and, before it, the time to send reminders by hand. Each rings an alarm."""
    campaign, sender = opened.campaign, opened.campaign.umpire_address
    if not (deadline := _running(campaign)):
        return None
    events = [_due(opened, deadline, sender)]
    if campaign.by_hand and deadline.reminder:
        task = "open your desk, and send the reminders"
        events.append(_event(opened, "-reminder", deadline.reminder, task, sender))
    for event in events:
        alarm = Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("description", event["summary"])
        alarm.add("trigger", timedelta(0))
        event.add_component(alarm)
    return _calendar(events + _games(opened, sender, None))


def _running(campaign: Campaign) -> Deadline | None:
    return None if campaign.paused else campaign.deadline


def _due(opened: Opened, deadline: Deadline, sender: str) -> Event:
    what = f"{what_is_due(opened.campaign).lower()} are due"
    return _event(opened, "", deadline.due, what, sender)


def _event(opened: Opened, kind: str, when: datetime, what: str, sender: str) -> Event:
    campaign, start = opened.campaign, when.astimezone(UTC)
    event = Event()
    event.add("uid", f"{opened.id}-{campaign.round}{kind}@annales")
    # A deadline only ever moves later, so its hour rises with each move and at no other time.
    event.add("sequence", int(start.timestamp()) // 3600)
    event.add("dtstamp", clock.now())
    event.add("organizer", f"mailto:{in_ascii(sender) or NOBODY}")  # RFC 5546 requires one
    event.add("dtstart", start)
    event.add("dtend", start + LENGTH)
    event.add("summary", f"{campaign.name}: {what}")
    event.add("transp", "TRANSPARENT")
    return event


def _games(opened: Opened, sender: str, seat: str | None) -> list[Event]:
    """Those in which the seat has a part, or with no seat all of them."""
    return [
        _game(opened, battle, night, sender)
        for battle in opened.campaign.unplayed
        if (night := opened.campaign.nights.get(battle.site)) and night.revision
        if seat in (None, *battle.forces, *battle.lenders)
    ]


def _game(opened: Opened, battle: Battle, night: Night, sender: str) -> Event:
    """It keeps its uid when it is moved, called off or carried over, so no old entry is left."""
    campaign, position = opened.campaign, opened.campaign.position
    fixed_in = position.turn - (battle.site in position.carried)
    armies = " against ".join(position.players[key].name for key in battle.forces)
    event = Event()
    event.add(
        "uid", f"{opened.id}-{campaign.rollbacks}-{fixed_in}-{crc32(battle.site.encode())}@annales"
    )
    event.add("sequence", night.revision)
    event.add("dtstamp", clock.now())
    event.add("organizer", f"mailto:{in_ascii(sender) or NOBODY}")
    event.add("summary", f"{campaign.name}: {armies} at {battle.site}")
    event.add("status", "CONFIRMED" if night.day else "CANCELLED")
    if night.day and night.hour is not None and campaign.calendar:
        start = datetime.combine(night.day, night.hour, campaign.zone)
        event.add("dtstart", start.astimezone(UTC))
        event.add("duration", GAME)
    else:
        event.add("dtstart", night.day or clock.now().date())
    return event


def _calendar(events: list[Event]) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Annales//Campaign deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "PUBLISH")
    for event in events:
        calendar.add_component(event)
    return bytes(calendar.to_ical())
