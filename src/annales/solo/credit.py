"""How much of a game was the player's own doing."""

from collections.abc import Iterable

from annales.rome.model.events import TurnBegan
from annales.solo.games import Solo
from annales.solo.records import Hand, Record

OBEDIENT = 0.9  # of his answers as the steward advised


def caveats(solo: Solo, records: Iterable[Record]) -> list[str]:
    """What must be said beside a boast. Each completes "This game was"."""
    found, tally = solo.summary().marks(), solo.play.tally
    answers = tally.own + tally.advised
    if tally.delegated > answers and 2 * _turns_attended(records) < solo.view.turn:
        found.append("mostly played by the steward")
    elif answers >= solo.view.turn > 1 and tally.advised >= OBEDIENT * answers:
        found.append("played almost wholly on the steward's advice")
    return found


def _turns_attended(records: Iterable[Record]) -> int:
    """A ruler leaves most marches to the steward, so turns are a fairer count than decisions."""
    turn, attended = 1, set()
    for record in records:
        if record.decisions and record.opened_by is not Hand.DELEGATED:
            attended.add(turn)
        turn = max([turn, *(each.turn for each in record.events if isinstance(each, TurnBegan))])
    return len(attended)
