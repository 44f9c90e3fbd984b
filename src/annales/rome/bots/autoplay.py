"""A whole game played by a bot, and the record of how it went."""

from msgspec import Struct

from annales.rome import turn
from annales.rome.bots import Bot
from annales.rome.game import Game
from annales.rome.scenario import Scenario
from annales.rome.state import Phase, Regime
from annales.rome.view import View


class TurnStart(Struct, frozen=True, gc=False):
    year: int
    regions: int  # held by Rome, contested or not
    troops: int
    legionaries: int
    regime: Regime


class Record(Struct, frozen=True):
    seed: int
    end_year: int
    fell: bool
    score: int
    turns: int
    activations: int
    history: list[TurnStart]  # a row for each turn played


def play_out(scenario: Scenario, seed: int, bot: Bot, until: int = 2500) -> Record:
    """Play until Rome falls, or up to the first turn that would begin in `until` or later."""
    game, history = turn.start(scenario, seed), []
    state = game.state
    while state.phase is Phase.TAX and state.year < until:
        history.append(_turn_start(game))
        _play_turn(game, bot)
    fell = state.phase is Phase.OVER
    return Record(seed, state.year, fell, state.score, len(history), state.activations, history)


def _play_turn(game: Game, bot: Bot) -> None:
    state, number, over = game.state, game.state.turn, Phase.OVER
    while state.turn == number and state.phase is not over:
        turn.apply(game, bot(View(game)))
    game.events.clear()


def _turn_start(game: Game) -> TurnStart:
    legionaries = sum([region.romans.legionaries for region in game.regions.values()])
    held = len(game.roman_regions())
    return TurnStart(game.state.year, held, game.army(), legionaries, game.state.regime)
