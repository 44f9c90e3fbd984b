"""The present deadline as a calendar entry."""

from datetime import UTC, datetime, timedelta

from icalendar import Alarm, Calendar, Event

from annales.channels.addresses import in_ascii
from annales.channels.letters.duties import what_is_due
from annales.club import clock
from annales.club.campaigns import Opened
from annales.club.records import Campaign, Deadline

LENGTH = timedelta(minutes=15)
NOBODY = "umpire@annales.invalid"


def calendar_entry(opened: Opened, sender: str) -> bytes | None:
    deadline = _running(opened.campaign)
    return _calendar([_due(opened, deadline, sender)]) if deadline else None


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
    return _calendar(events)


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


def _calendar(events: list[Event]) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Annales//Campaign deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "PUBLISH")
    for event in events:
        calendar.add_component(event)
    return bytes(calendar.to_ical())
