"""The strategists' advice, which a player waits for."""

from functools import partial
from statistics import median

from annales.mithridates import setup
from annales.mithridates.view import Options, view_of
from annales.mithridates.words.advice import advise
from annales.rome import turn
from annales.rome.bots import steward, strategist
from annales.rome.view import View
from annales.scenarios import standard_annals, standard_campaign
from benchmarks.server import EARLY, LATE
from benchmarks.table import Row
from benchmarks.timing import cpu_ms

SEEDS = range(1, 4)
USUAL_TABLE = 6
TURNS = 8


def annals() -> Row:
    late, early = (median(_annals_ms(seed, when) for seed in SEEDS) for when in (LATE, EARLY))
    measure = f"The Annals strategist's advice on turn {LATE}'s first march"
    return Row(measure, late, f"turn {EARLY}'s", early, "{:,.0f} ms")


def campaign() -> Row:
    full, usual = _campaign_ms(len(standard_campaign().seats)), _campaign_ms(USUAL_TABLE)
    measure = "The campaign strategist's opening advice, at the full table"
    return Row(measure, full, f"a table of {USUAL_TABLE}", usual, "{:,.0f} ms")


def _annals_ms(seed: int, when: int) -> float:
    game = turn.start(standard_annals(), seed)
    while (view := View(game)).turn < when or not view.active:
        turn.apply(game, steward.advise(view).decision)
    return cpu_ms(partial(strategist.advise, view))


def _campaign_ms(players: int) -> float:
    """The median over the seats."""
    scenario, options = standard_campaign(), Options(last_turn=TURNS)
    board, position = setup.board_for(scenario, players), setup.opening(scenario, players)
    views = [view_of(board, options, position, [], seat) for seat in position.players]
    return median(cpu_ms(partial(advise, view)) for view in views)
