"""How a man comes to rule: by force or by birth."""

from annales.rome.model.events import Crowned, Death, Reason, Succeeded
from annales.rome.model.game import Game
from annales.rome.model.officer import Rank
from annales.rome.model.state import MOST_POPULAR, Heir, Regime
from annales.rome.phases import p3_officers as officers

USURPATION_POINTS = -25
SUCCESSION_POINTS = 100
PURPLE_PER_DICTATOR = 0.25


def usurp(game: Game, letter: str, region: str) -> None:
    """The rebel heads the new regime, and the player carries on as his backers (A105)."""
    state = game.state
    if state.ruler:
        officers.kill(game, state.ruler, Death.DEPOSED)
    if state.regime is Regime.EMPEROR or game.dice.chance(state.dictators * PURPLE_PER_DICTATOR):
        first, state.regime = state.regime is not Regime.EMPEROR, Regime.EMPEROR  # AQ43
    else:
        first, state.regime = state.dictators == 0, Regime.DICTATOR
        state.dictators += 1
    state.ruler, state.heir = letter, None
    officers.place(game, letter, region, Rank.COMMANDER)
    game.tell(Crowned(state.now, state.officers[letter], state.regime, first))
    game.set_popularity(game.dice.between(0, MOST_POPULAR), Reason.USURPATION)
    game.change_score(USURPATION_POINTS, Reason.USURPATION)


def succeed(game: Game, heir: Heir) -> None:
    """The son takes his father's letter and family name (A172, A179, AQ50)."""
    state = game.state
    state.ruler, state.heir = heir.letter, None
    game.tell(Succeeded(state.now, officers.enrol(game, heir.letter, heir.family), heir.peaceful))
    game.set_popularity(game.dice.between(-MOST_POPULAR, MOST_POPULAR), Reason.SUCCESSION)
    if heir.peaceful:
        game.change_score(SUCCESSION_POINTS, Reason.SUCCESSION)
