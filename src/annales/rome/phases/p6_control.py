"""Who holds a region, and what follows when that changes."""

from annales.engine.errors import IllegalError
from annales.rome.model.events import CapitalMoved, Looted, Reason, RegionPassed, Sacked
from annales.rome.model.game import Game
from annales.rome.model.officer import Rank
from annales.rome.model.scenario import ROME
from annales.rome.model.state import POINT, RegionState
from annales.rome.phases import p3_officers as officers, p7_population as people

GAIN, LOSS = POINT, -2 * POINT  # A165, A166
SACK_POINTS = -5000


def settle(game: Game, region: RegionState) -> None:
    """A region belongs to the only army in it, or to nobody if it has none (A127, AQ55)."""
    if region.holder in region.foreigners or region.contested:
        return
    loser, winner = region.holder, region.occupier
    if winner == loser:
        return
    region.holder = winner
    game.tell(RegionPassed(game.state.now, region.code, loser, winner))
    if loser == ROME:
        _lose(game, region)
    if winner:
        _take(game, region, winner, loser)
    if ROME in (winner, loser):
        officers.gather_senate(game)


def _lose(game: Game, region: RegionState) -> None:
    game.change_popularity(LOSS, Reason.REGION_LOST)
    for officer in officers.serving_in(game, region):
        officers.place(game, officer.letter, region.code, Rank.SENATOR)


def _take(game: Game, region: RegionState, winner: str, loser: str | None) -> None:
    state = game.state
    if winner == ROME:
        state.last_conquest = state.now
        game.change_popularity(GAIN, Reason.REGION_GAINED)
    if region.code == state.capital:
        if winner == ROME:
            state.sacked = state.uprising_due = False
        elif not state.sacked:
            _sack(game, winner)
    if loser and loser != ROME and game.scenario.nations[loser].homeland == region.code:
        _loot(game, region, winner, loser)
    army = region.romans.men if winner == ROME else region.foreigners[winner]
    people.colonise(game, region, winner, army)


def _sack(game: Game, captor: str) -> None:
    """The captor takes the treasury, but not a debt (A148, A177, AQ26)."""
    state = game.state
    talents = max(0, state.treasuries[ROME])
    state.treasuries[captor] += talents
    state.sacked = True
    game.tell(Sacked(state.now, captor, state.capital, talents))
    game.change_treasury(-talents, Reason.SACK)
    game.change_score(SACK_POINTS, Reason.SACK)
    stir_italia(game)


def stir_italia(game: Game) -> None:
    """The loss of the capital raises its people only if it is Rome itself (A145 to A147)."""
    game.state.uprising_due = game.state.capital == game.scenario.italia


def _loot(game: Game, homeland: RegionState, winner: str, loser: str) -> None:
    """A homeland taken from its own nation yields that nation's treasury (A186, AQ66)."""
    treasuries = game.state.treasuries
    talents = max(0, treasuries[loser])
    treasuries[loser] -= talents
    if winner == ROME:
        game.tell(Looted(game.state.now, loser, homeland.code, talents))
        game.change_treasury(talents, Reason.LOOT)
    else:
        treasuries[winner] += talents


def move_capital(game: Game, region: RegionState) -> None:
    """Moving forgoes the uprising in Italia (AQ63)."""
    if not region.secure:
        raise IllegalError(
            f"{game.name(region.code)} cannot be the capital. "
            "Choose a region that Rome holds with no enemy in it."
        )
    state = game.state
    game.tell(CapitalMoved(state.now, state.capital, region.code))
    state.capital = region.code
    state.sacked = state.uprising_due = False
    officers.gather_senate(game)
