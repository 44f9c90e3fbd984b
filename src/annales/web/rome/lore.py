"""What the news and the moments of a stored game draw on."""

from collections.abc import Sequence

from annales.rome.model.events import Event, OfficerDied, TurnBegan
from annales.rome.model.officer import Rank
from annales.rome.model.state import LONGEST_TURN
from annales.rome.words.lore import Lore
from annales.rome.words.officers.careers import careers, epitaphs_of_the_great
from annales.solo.games import Solo, SoloGames
from annales.solo.records import Record

USUAL_LIFE = 10  # turns


def lore_of(games: SoloGames, solo: Solo, recent: Sequence[Record]) -> Lore:
    """History is read only when somebody who may be great has lately died, and only his times."""
    seed = solo.play.state.seed
    deaths = [e for record in recent for e in record.events if isinstance(e, OfficerDied)]
    if not any(d.ruled_as or d.officer.honour or d.officer.rank is Rank.COMMANDER for d in deaths):
        return Lore(seed)
    # The lists age a man only at the end of a turn.
    earliest_birth = min(death.year - death.officer.age for death in deaths) - LONGEST_TURN
    lives = careers(solo.scenario, _events_since(games, solo, earliest_birth))
    dead = {death.officer.serial for death in deaths}
    return Lore(seed, epitaphs_of_the_great(lives[serial] for serial in dead & lives.keys()))


def _events_since(games: SoloGames, solo: Solo, year: int, turns: int = USUAL_LIFE) -> list[Event]:
    """And some from before. Records are stored by turn, and turns differ in length."""
    first_turn = solo.view.turn - turns
    events = [event for record in games.records(solo, first_turn) for event in record.events]
    if first_turn <= 0 or any(isinstance(e, TurnBegan) and e.year <= year for e in events):
        return events
    return _events_since(games, solo, year, 2 * turns)
