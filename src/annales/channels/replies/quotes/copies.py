"""We keep what each letter said, so that a reply's own words can be told from ours."""

from collections import deque
from collections.abc import Iterator

from msgspec.structs import asdict, replace

from annales.channels.envelopes import Body, Letter, Words
from annales.channels.replies.quotes.own_words import collate
from annales.channels.replies.quotes.quoted_letters import Original
from annales.club.campaigns import Campaigns, Opened
from annales.club.records.notices import Bulletin, Copy, Notice, Topic
from annales.engine.codec import pack, unpack

_MOST_VERSIONS = 5  # of one letter
_MOST_ECHOES = 100  # messages and orders that one letter, carried by hand, may repeat


def keep(campaigns: Campaigns, serial: int, notice: Notice, letter: Letter) -> None:
    kept = unpack(campaigns.copies.body(serial) or pack(notice), Copy)
    if (kept.masthead, kept.text) == (letter.masthead, letter.text):
        return
    earlier = [text for text in (*kept.earlier, kept.text) if text not in ("", letter.text)]
    copy = replace(Copy(**asdict(notice)), masthead=letter.masthead, text=letter.text)
    copy = replace(copy, earlier=tuple(earlier[-_MOST_VERSIONS:]), bulletins=kept.bulletins)
    campaigns.copies.keep(serial, pack(copy))


def keep_bulletin(campaigns: Campaigns, serial: int, letter: Letter) -> None:
    """With one of the notices that it stands in for, whoever's that is."""
    body, issue = campaigns.copies.body(serial), Bulletin(letter.masthead, letter.text)
    if body and issue not in (kept := unpack(body, Copy)).bulletins:
        issues = (*kept.bulletins, issue)[-_MOST_VERSIONS:]
        campaigns.copies.keep(serial, pack(replace(kept, bulletins=issues)))


def own_words(campaigns: Campaigns, opened: Opened, seat: str, body: Body) -> Words:
    """By hand the umpire may have added to a letter, so nothing in a quotation is surely his."""
    copies = _all(campaigns, opened)
    letters = _originals(_his(copies, opened, seat), opened.campaign.by_hand)
    issues = (issue for copy in copies for issue in copy.bulletins)
    bulletins = (Original(issue.text, issue.masthead, complete=False) for issue in issues)
    return collate(body, [*letters, *bulletins], opened.campaign.name)


def written_to(campaigns: Campaigns, opened: Opened, seat: str) -> list[Copy]:
    return _his(_all(campaigns, opened), opened, seat)


def _all(campaigns: Campaigns, opened: Opened) -> list[Copy]:
    return [unpack(body, Copy) for body in campaigns.copies.bodies(opened.id)]


def _his(copies: list[Copy], opened: Opened, seat: str) -> list[Copy]:
    """Only his: or what a receipt leaves out would tell him that he had guessed a rival's."""
    seats = opened.campaign.seats
    return [
        copy
        for copy in copies
        if copy.to == seat and seat in seats and copy.tenure == seats[seat].tenure
    ]


def _originals(copies: list[Copy], by_hand: bool) -> Iterator[Original]:
    """A notice with no letter of its own may have gone as part of another."""
    echoes: deque[str] = deque(maxlen=_MOST_ECHOES)
    for copy in copies:
        if not by_hand:
            echoes.clear()
        if copy.topic is Topic.MESSAGE:
            echoes.append("\n".join(copy.lines))
        elif copy.topic is Topic.REFUSAL:  # it repeats his orders after a colon
            echoes += (line for line in copy.lines if ": " in line)
        for text in filter(None, (copy.text, *copy.earlier)):
            yield Original(text, copy.masthead, tuple(echoes), complete=not by_hand)
        if copy.lines and not copy.text:
            yield Original(
                "\n".join(copy.lines), (), tuple(echoes)[-len(copy.lines) :], complete=False
            )
