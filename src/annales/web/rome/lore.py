"""What the news and the moments of a stored game draw on."""

from collections.abc import Sequence

from annales.rome.model.events import OfficerDied
from annales.rome.model.officer import Rank
from annales.rome.words.lore import Lore
from annales.rome.words.officers.careers import careers, epitaphs_of_the_great
from annales.solo.games import Solo, SoloGames
from annales.solo.records import Record


def lore_of(games: SoloGames, solo: Solo, recent: Sequence[Record]) -> Lore:
    """The whole history is read only when somebody who may be great has lately died."""
    seed = solo.play.state.seed
    deaths = (e for record in recent for e in record.events if isinstance(e, OfficerDied))
    if not any(d.ruled_as or d.officer.honour or d.officer.rank is Rank.COMMANDER for d in deaths):
        return Lore(seed)
    return Lore(seed, epitaphs_of_the_great(careers(solo.scenario, games.events(solo)).values()))
