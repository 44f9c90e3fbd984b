"""Plots, the bribe and the capital's command (A74 to A95)."""

from annales.engine.errors import IllegalError
from annales.rome.model.events import Bribed, Plotted, Reason
from annales.rome.model.game import Game
from annales.rome.model.officer import COMMANDER, Officer
from annales.rome.model.scenario import ROME
from annales.rome.model.state import POINT
from annales.rome.phases import p3_officers as officers, p3_postings as postings

LARGEST_BRIBE = 5000
SUREST_PLOT = 0.9


def could_plot(game: Game, officer: Officer) -> bool:
    """It takes the command of a region at peace, and either legionaries or the capital."""
    if officer.rank is not COMMANDER or officer.letter == game.state.ruler:
        return False
    region = game.regions[officer.region]
    return region.secure and (region.romans.legionaries > 0 or region.code == game.state.capital)


def plot_chance(game: Game, officer: Officer) -> float:
    """A Commander plots from discontent (A60, A75 to A77)."""
    if not could_plot(game, officer):
        return 0.0
    legionaries = game.regions[officer.region].romans.legionaries
    discontent = 2 - game.state.popularity / POINT - officer.loyalty
    discontent += legionaries / 10 + (officer.age - officers.PRIME) / 20
    return min(SUREST_PLOT, discontent / game.parameters.restraint) if discontent > 0 else 0.0


def plots(game: Game, officer: Officer) -> bool:
    chance = plot_chance(game, officer)
    return chance > 0 and game.dice.chance(chance)


def uncover_plots(game: Game) -> None:
    state = game.state
    state.calm = 0.0
    state.plotters = []
    for officer in state.officers.values():
        if officer.rank is COMMANDER and plots(game, officer):
            state.plotters.append(officer.letter)
            game.tell(Plotted(state.now, officer))


def even_bribe(game: Game) -> float:
    """The sum that gives each plotter an even chance of standing down."""
    return max(1, game.army()) * game.parameters.donative * (1 + game.state.inflation)


def bribe(game: Game, talents: int) -> None:
    """The money is shared among all soldiers, and guarantees nothing (A83 to A87, AQ38)."""
    if not 0 <= talents <= LARGEST_BRIBE:
        raise IllegalError(
            f"A bribe of {talents:,} talents is out of range. Offer from 0 to {LARGEST_BRIBE:,}."
        )
    if talents:
        game.state.calm = talents / (talents + even_bribe(game))
        game.tell(Bribed(game.state.now, talents))
        game.change_treasury(-talents, Reason.BRIBE)


def may_replace_commander(game: Game) -> bool:
    """Not while the capital is lost, nor when the ruler commands there (AQ37, AQ64)."""
    capital = game.regions[game.state.capital]
    if capital.holder != ROME or not capital.romans.men:
        return False
    return capital.commander is None or capital.commander != game.state.ruler


def candidates(game: Game) -> list[Officer]:
    """Who could take command of the capital."""
    state = game.state
    barred = (state.ruler, game.regions[state.capital].commander)
    return [
        officer
        for officer in state.officers.values()
        if officer.letter not in barred
        and (officer.region == state.capital or officers.is_available(game, officer))
    ]


def replace_commander(game: Game, letter: str) -> None:
    """The old man's plot lapses, and the new man is tested in secret (A90, A91, AQ37)."""
    state = game.state
    officer, removed = game.named_officer(letter), game.regions[state.capital].commander
    if officer.letter == removed:
        return
    if officer.letter == state.ruler:
        raise IllegalError(f"{officer.name} rules, and takes no such order. Choose another man.")
    if officer.region != state.capital:
        postings.require_available(game, officer)
    postings.appoint(game, [(officer.letter, state.capital, COMMANDER)])
    state.plotters = [other for other in state.plotters if other not in (removed, officer.letter)]
    if plots(game, state.officers[officer.letter]):
        state.plotters.append(officer.letter)
