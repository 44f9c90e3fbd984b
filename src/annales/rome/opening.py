"""The position in which play opens (A1, A2, AQ5)."""

from annales.engine.dice import Dice
from annales.rome import officers
from annales.rome.game import Game
from annales.rome.officer import LETTERS, Rank
from annales.rome.scenario import ROME, Region, Scenario
from annales.rome.state import RegionState, State
from annales.rome.troops import NO_TROOPS, Troops

OPENING_TREASURY = 1000


def set_up(scenario: Scenario, seed: int) -> Game:
    year = scenario.opening_year
    living = [code for code, nation in scenario.nations.items() if nation.lives_in(year)]
    state = State(
        seed=seed,
        dice=Dice(seed),
        year=year,
        now=year,
        regions={code: _region(row) for code, row in scenario.regions.items()},
        treasuries=dict.fromkeys(living, OPENING_TREASURY),
        capital=scenario.italia,
    )
    game = Game(scenario, state)
    officers.fill_vacancies(game)
    officers.place(game, LETTERS[0], state.capital, Rank.COMMANDER)
    return game


def _region(row: Region) -> RegionState:
    holder, army = row.opening_holder, row.opening_army
    romans = Troops(army) if holder == ROME else NO_TROOPS
    foreigners = {holder: army} if holder and holder != ROME else {}
    return RegionState(row.code, holder, romans, foreigners, dict(row.opening_people))
