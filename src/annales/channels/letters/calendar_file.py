"""The present deadline as a calendar entry."""

from datetime import UTC, timedelta

from icalendar import Calendar, Event

from annales.channels.addresses import in_ascii
from annales.channels.letters.duties import what_is_due
from annales.club import clock
from annales.club.campaigns import Opened

LENGTH = timedelta(minutes=15)
NOBODY = "umpire@annales.invalid"


def calendar_entry(opened: Opened, sender: str) -> bytes | None:
    campaign = opened.campaign
    if campaign.deadline is None or campaign.paused:
        return None
    due = campaign.deadline.due.astimezone(UTC)
    event = Event()
    event.add("uid", f"{opened.id}-{campaign.round}@annales")
    # A deadline only ever moves later, so its hour rises with each move and at no other time.
    event.add("sequence", int(due.timestamp()) // 3600)
    event.add("dtstamp", clock.now())
    event.add("organizer", f"mailto:{in_ascii(sender) or NOBODY}")  # RFC 5546 requires one
    event.add("dtstart", due)
    event.add("dtend", due + LENGTH)
    event.add("summary", f"{campaign.name}: {what_is_due(campaign).lower()} are due")
    event.add("transp", "TRANSPARENT")
    calendar = Calendar()
    calendar.add("prodid", "-//Annales//Campaign deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "PUBLISH")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
