"""Which of a reader's notices gives its subject to the letter that holds them all."""

from annales.club.notices import Topic

_RANKING = (
    Topic.INVITATION,
    Topic.OVER,
    Topic.BATTLES,
    Topic.ORDERS,
    Topic.CLAIM,
    Topic.DEMAND,
    Topic.REFUSAL,
    Topic.STATUS,
    Topic.REMINDER,
    Topic.HELP,
    Topic.MESSAGE,
)


def by_importance(topic: Topic) -> int:
    """A sort key: the most important comes first, and the unranked keep their order."""
    return _RANKING.index(topic) if topic in _RANKING else len(_RANKING)
