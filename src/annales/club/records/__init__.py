"""What is stored of a campaign. A new field needs a default, and any other change an upgrade."""

from annales.club.records.campaign import (
    Battles,
    Campaign,
    Deadline,
    Grace,
    Pasted,
    Stage,
    Summary,
    Theatre,
    Way,
)
from annales.club.records.history import Entry, QuickBattle, TurnRecord
from annales.club.records.seats import (
    DAILY_LIMIT,
    MOST_WRITTEN,
    Absence,
    Claim,
    Holder,
    Proposal,
    Seat,
    Sent,
)

__all__ = [
    "DAILY_LIMIT",
    "MOST_WRITTEN",
    "Absence",
    "Battles",
    "Campaign",
    "Claim",
    "Deadline",
    "Entry",
    "Grace",
    "Holder",
    "Pasted",
    "Proposal",
    "QuickBattle",
    "Seat",
    "Sent",
    "Stage",
    "Summary",
    "Theatre",
    "TurnRecord",
    "Way",
]
