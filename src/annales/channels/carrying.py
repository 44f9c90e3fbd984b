"""By hand, which notices the bulletin stands in for, and which need a letter of their own."""

from collections.abc import Mapping

from annales.club import hosting
from annales.club.campaigns import Campaigns, Opened
from annales.club.records.notices import Notice, Topic

_SAME_FOR_ALL = {Topic.ORDERS, Topic.BATTLES, Topic.OVER, Topic.REMINDER}


def in_bulletin(
    campaigns: Campaigns, opened: Opened, notices: Mapping[int, Notice]
) -> dict[int, Notice]:
    """An announcement counts only if its words are in the log, which everyone may read."""
    announced = any(notice.topic is Topic.ANNOUNCEMENT for notice in notices.values())
    logged = {note.text for note in campaigns.log(opened)} if announced else set()

    def is_public(notice: Notice) -> bool:
        if notice.topic is Topic.ANNOUNCEMENT:
            return logged.issuperset(notice.lines)
        if notice.topic is Topic.INVITATION:  # on a hosted server it holds a private link
            first = notice.round <= 1 and not (notice.tenure or notice.asks)
            return first and not hosting.public_url()
        return notice.topic in _SAME_FOR_ALL

    return {number: notice for number, notice in notices.items() if is_public(notice)}


def is_plain_receipt(notice: Notice) -> bool:
    """It says only that he was understood, so it goes with another letter or not at all."""
    return notice.topic is Topic.RECEIPT and not notice.asks
