"""Knowing a piece again, without mistaking the same word in a later turn for it."""

from collections import Counter, defaultdict
from hashlib import sha256

from annales.channels.pasting.pieces import Item, Kind
from annales.channels.pasting.writers import words_of
from annales.club.records import Campaign

_ROUNDS_KEPT = 6
_MOST_MARKS = 6000
_TELLING_WORDS = 3  # fewer, such as “hold, ready”, may well be written again

_SEEN = "You have pasted this before."
_CHANGED_BACK = "You pasted this before his present orders. Tick it if he has sent it again."
_SAME_AGAIN = "You pasted this very run in an earlier turn. Tick it if it was truly sent again."


def set_aside(items: list[Item], campaign: Campaign) -> None:
    _mark(items, campaign)
    here = set()
    for item in (item for item in items if item.marks and not item.skip):
        if item.marks[0] in campaign.pasted.seen:
            item.skip = _SEEN
        elif item.marks[0] in here:
            item.skip = "It is in the run twice."
        here.add(item.marks[0])
    undated = [item for item in items if len(item.marks) > 1 and not item.piece.when]
    for item in _overtaken(undated, campaign):
        item.skip, item.doubt = "", _CHANGED_BACK
    for item in (opening := _repeated_opening(undated, campaign)):
        if len(opening) == len(undated):
            item.doubt = _SAME_AGAIN
        else:
            item.skip = item.skip or _SEEN


def _overtaken(undated: list[Item], campaign: Campaign) -> list[Item]:
    """Each writer's last piece, if it was seen but his present orders came from elsewhere."""
    said, last = defaultdict[str, set[str]](set), {}
    for item in undated:
        if item.writer in campaign.sent:
            said[item.writer].update(words_of(" ".join(item.body.lines)))
            last[item.writer] = item
    return [
        item
        for seat, item in last.items()
        if item.skip == _SEEN and not said[seat].issuperset(words_of(campaign.sent[seat].text))
    ]


def remember(campaign: Campaign, marks: list[str], round: int) -> None:
    seen = campaign.pasted.seen | dict.fromkeys(marks, round)
    recent = [(mark, when) for mark, when in seen.items() if when > round - _ROUNDS_KEPT]
    campaign.pasted.seen = dict(recent[-_MOST_MARKS:])


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:12]


def _mark(items: list[Item], campaign: Campaign) -> None:
    """A dated piece is known by its time. An undated one is known for one stage, by its words.

    The first mark is the one to look for. The last of an undated piece covers all above it too.
    """
    counts, run = Counter[str](), ""
    for item in items:
        piece = item.piece
        said = _digest(item.writer, words_of(" ".join(item.body.lines or item.body.quoted)))
        if piece.when and piece.stamp:
            item.marks = [_digest(said, piece.when.timestamp()), _digest(said, piece.stamp.clock)]
            if piece.stamp.day is None:  # “yesterday” is another day tomorrow
                item.marks.reverse()
        elif piece.mail:
            item.marks = [_digest(piece.mail.id)]
        elif piece.kind is not Kind.BARE:
            counts[said] += 1
            run = _digest(run, said)
            item.marks = [_digest(said, counts[said], campaign.round), run]


def _repeated_opening(undated: list[Item], campaign: Campaign) -> list[Item]:
    """An undated run that opens just as one of an earlier stage did is that run, grown longer."""
    seen, now = campaign.pasted.seen, campaign.round
    known = [n for n, item in enumerate(undated, 1) if seen.get(item.marks[-1], now) < now]
    opening = undated[: max(known, default=0)]
    telling = any(len(" ".join(item.body.lines).split()) >= _TELLING_WORDS for item in opening)
    return opening if telling and len(opening) > 1 else []
