"""The position in which play opens (A1, A2, AQ5)."""

from msgspec.structs import replace

from annales.engine.dice import Dice
from annales.rome.model.decisions import Phase
from annales.rome.model.events import InPower
from annales.rome.model.game import Game
from annales.rome.model.names import FAMILIES
from annales.rome.model.officer import LETTERS, Rank, Regime
from annales.rome.model.scenario import OPENING_TREASURY, ROME, Government, Region, Scenario
from annales.rome.model.state import POINT, RegionState, State
from annales.rome.phases import p3_officers as officers


def set_up(scenario: Scenario, seed: int) -> Game:
    year, government = scenario.opening_year, scenario.government
    living = scenario.living(year)
    state = State(
        seed=seed,
        dice=Dice(seed),
        phase=Phase.NEW_TURN,
        turn=0,
        year=year,
        years=1,
        now=year,
        regions={code: _region(row) for code, row in scenario.regions.items()},
        treasuries=dict.fromkeys(living, OPENING_TREASURY) | {ROME: government.treasury},
        officers={},
        officers_ever=0,
        names_used={},
        triumphs=[],
        last_conquest=year,
        popularity=round(government.popularity * POINT),
        score=0,
        tax_rate=1.0,
        inflation=0.0,
        capital=scenario.opening_capital,
        sacked=False,
        uprising_due=False,
        regime=government.regime,
        ruler=None,
        dictators=0,
        heir=None,
        succeeding=False,
        plotters=[],
        calm=0.0,
        civil_war=None,
        unactivated=[],
        active=None,
        activations=0,
    )
    game = Game(scenario, state)
    if government.regime is not Regime.REPUBLIC:
        _enthrone(game, government)
    officers.fill_vacancies(game)
    officers.place(game, LETTERS[0], state.capital, Rank.COMMANDER)
    return game


def _enthrone(game: Game, government: Government) -> None:
    """The ruler is the first officer. His last name is the family's, which his heirs will bear."""
    state = game.state
    *forenames, family = (government.ruler or "").split() or [game.dice.pick(FAMILIES)]
    man = officers.newcomer(game, LETTERS[0], family)
    state.officers[man.letter] = ruler = replace(
        man, forename=" ".join(forenames) or man.forename, age=government.ruler_age or man.age
    )
    state.ruler, state.dictators = ruler.letter, int(state.regime is Regime.DICTATOR)
    game.tell(InPower(state.now, ruler, state.regime))


def _region(row: Region) -> RegionState:
    holder, army = row.opening_holder, row.opening_army
    foreigners = {holder: army} if holder and holder != ROME else {}
    romans, people = row.opening_romans, dict(row.opening_people)
    return RegionState(row.code, holder, romans, foreigners, people, commander=None, battles=0)
