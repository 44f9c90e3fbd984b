"""What each kind of notice is called, and which of several gives a letter its subject."""

from annales.club.records.notices import Topic

PRIVATE = (Topic.DEMAND, Topic.MESSAGE)  # that one exists is itself a secret
_RANKED = {  # the most important first
    Topic.INVITATION: "Invitation",
    Topic.OVER: "Final report",
    Topic.BATTLES: "Moves and battles",
    Topic.ORDERS: "Call for orders",
    Topic.PROPOSAL: "Reading to confirm",
    Topic.CLAIM: "Result to confirm",
    Topic.DEMAND: "Demand for troops",
    Topic.REFUSAL: "Refusal",
    Topic.NIGHT: "Club night",
    Topic.STATUS: "How things stand",
    Topic.REMINDER: "Reminder",
    Topic.HELP: "Help",
    Topic.MESSAGE: "Message",
}
LABELS = _RANKED | {
    Topic.RECEIPT: "Receipt",
    Topic.ANNOUNCEMENT: "Announcement",
    Topic.ATTENTION: "Call for the umpire",
}


def by_importance(topic: Topic) -> int:
    """A sort key. The unranked come last, and keep their order."""
    return [*_RANKED, topic].index(topic)
