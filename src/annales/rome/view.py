"""What the player may know. Bots, forecasts and pages get this, and never the state."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from annales.engine.dice import Dice
from annales.rome.model.decisions import Phase
from annales.rome.model.game import Game
from annales.rome.model.officer import Officer
from annales.rome.model.position import TEN_THOUSAND, Position, Rebel, RegionSight, rumoured_armies
from annales.rome.model.scenario import ROME
from annales.rome.model.state import CivilWar, RegionState, State
from annales.rome.model.troops import Troops
from annales.rome.phases import (
    p1_new_peoples as nations,
    p2_economy as economy,
    p3_officers as officers,
    p4_loyalty as loyalty,
    p5_civil_war as civil_war,
)

_HALF_WAY = TEN_THOUSAND // 2


class Choices(Struct, omit_defaults=True):
    """What the present question allows."""

    regions: Sequence[str] = ()  # to post to, to march on, or to make the capital
    officers: Sequence[str] = ()  # to post, to put in command, or to send
    moves: dict[str, list[str]] = {}  # where each loyal army may go


class View:
    """A list of what is public, good until the next decision. Each answer is worked out on demand.

    The secrets are the dice, the order of the regions still to be activated, foreign treasuries,
    and the last digit of each foreign army.
    """

    def __init__(self, game: Game) -> None:
        state = game.state
        self._game = game
        self._regions = state.regions
        self.scenario = game.scenario
        self.phase = state.phase
        self.turn = state.turn
        self.year = state.year
        self.years = state.years
        self.popularity = state.popularity
        self.treasury = state.treasuries[ROME]
        self.inflation = state.inflation
        self.score = state.score
        self.capital = state.capital
        self.regime = state.regime
        self.ruler = state.ruler
        self.officers = state.officers
        self.plotters = state.plotters
        self.succeeding = state.succeeding
        self.active = state.active

    def choices(self) -> Choices:
        match self.phase:
            case Phase.POSTINGS:
                return Choices(self.secure(), _letters(self.available_officers()))
            case Phase.COMMAND:
                return Choices(officers=_letters(self.candidates_for_capital()))
            case Phase.CIVIL_WAR:
                return Choices(moves=self.open_roads())
            case Phase.TRANSFER:
                return Choices(self.secure())
            case Phase.MARCH if self.active:
                neighbours = self.scenario.neighbours[self.active]
                return Choices(neighbours, _letters(self.officers_in(self.active)))
        return Choices()

    def holder(self, region: str) -> str | None:
        return self._regions[region].holder

    def romans(self, region: str) -> Troops:
        return self._regions[region].romans

    def foreigners(self, region: str) -> dict[str, int]:
        return rumoured_armies(self._regions[region].foreigners)

    def people(self, region: str) -> dict[str, int]:
        """A region's peoples are open to view (AQ7)."""
        return dict(self._regions[region].people)

    def commander(self, region: str) -> Officer | None:
        letter = self._regions[region].commander
        return self.officers[letter] if letter else None

    def is_secure(self, region: str) -> bool:
        return self._regions[region].secure

    def secure(self) -> list[str]:
        """The uncontested Roman regions."""
        return [region.code for region in self._game.secure_regions()]

    def held(self) -> list[str]:
        """The Roman regions, contested or not."""
        return [region.code for region in self._game.roman_regions()]

    def hostile(self) -> dict[str, float]:
        """Each region that is not securely Roman, with the likely strength of its foreigners.

        An army is taken to lie in the middle of the ten thousand that rumour gives it.
        """
        might, found = self.scenario.might, {}
        for region in self._regions.values():
            if armies := region.foreigners:
                strength = 0.0
                for nation in armies:
                    men = armies[nation]
                    strength += might[nation] * (men - men % TEN_THOUSAND + _HALF_WAY)
                found[region.code] = strength
            elif region.holder != ROME:
                found[region.code] = 0.0
        return found

    def hostile_beside(self, region: str) -> list[str]:
        """Its neighbours that are not securely Roman."""
        found = []
        for code in self.scenario.neighbours[region]:
            neighbour = self._regions[code]
            if neighbour.foreigners or neighbour.holder != ROME:
                found.append(code)
        return found

    def battles_left(self, region: str) -> int:
        return self.years - self._regions[region].battles

    def activated(self) -> int:
        """How many regions have had their turn in these foreign wars."""
        return len(self._regions) - len(self._game.state.unactivated)

    def living_nations(self) -> list[str]:
        return list(self._game.state.treasuries)

    def seat(self) -> str:
        return self._game.seat()

    def army(self) -> int:
        return self._game.army()

    def citizens(self) -> int:
        return economy.citizens(self._game)

    def base_revenue(self) -> int:
        return economy.base_revenue(self._game)

    def even_bribe(self) -> float:
        return loyalty.even_bribe(self._game)

    def rising_in_italia(self) -> int:
        return nations.roman_rising(self._game)

    def officers_in(self, region: str) -> list[Officer]:
        return [officer for officer in self.officers.values() if officer.region == region]

    def available_officers(self) -> list[Officer]:
        return [man for man in self.officers.values() if officers.is_available(self._game, man)]

    def candidates_for_capital(self) -> list[Officer]:
        return loyalty.candidates(self._game)

    def rebels(self) -> list[Rebel]:
        war = self._game.state.civil_war
        return [_copy_rebel(rebel) for rebel in war.rebels] if war else []

    def loyal_leader(self, region: str) -> Officer | None:
        return civil_war.loyal_leader(self._game, self._regions[region])

    def open_roads(self) -> dict[str, list[str]]:
        """Where each loyal army may go in this round of a civil war."""
        war = self._game.state.civil_war
        return civil_war.open_roads(self._game, war) if war else {}

    def position(self) -> Position:
        regions = {
            code: RegionSight(region.holder, region.romans, self.foreigners(code), region.commander)
            for code, region in self._regions.items()
        }
        roster, plotters = dict(sorted(self.officers.items())), tuple(self.plotters)
        return Position(
            self.year, regions, roster, self.capital, plotters, tuple(self.rebels()), self.active
        )

    def imagine(self, dice: Dice, only: list[str] | None = None) -> Game:
        """A game that fits this view, its secrets guessed, to run the ordinary rules on.

        `only` names the regions needed, for a forecast that runs many times. Each field is named,
        not copied wholesale, so that a new secret cannot slip through.
        """
        known = self._game.state
        codes = [*only, self.capital] if only else list(self._regions)
        war = known.civil_war
        state = State(
            seed=0,
            dice=dice,
            phase=self.phase,
            turn=self.turn,
            year=self.year,
            years=self.years,
            now=known.now,
            regions={code: _guess(self._regions[code], dice) for code in codes},
            treasuries={**dict.fromkeys(known.treasuries, 0), ROME: self.treasury},
            officers=dict(self.officers),
            officers_ever=known.officers_ever,
            names_used=dict(known.names_used),
            triumphs=list(known.triumphs),
            last_conquest=known.last_conquest,
            popularity=self.popularity,
            score=self.score,
            tax_rate=known.tax_rate,
            inflation=self.inflation,
            capital=self.capital,
            sacked=known.sacked,
            uprising_due=known.uprising_due,
            regime=self.regime,
            ruler=self.ruler,
            dictators=known.dictators,
            heir=known.heir,
            succeeding=self.succeeding,
            plotters=list(self.plotters),
            calm=known.calm,
            civil_war=war
            and CivilWar(war.goal, war.pinned[:], war.men_before, self.rebels(), war.trail[:]),
            unactivated=[] if only else dice.shuffled(sorted(known.unactivated)),
            active=self.active,
            activations=known.activations,
        )
        return Game(self.scenario, state)


def _letters(officers: list[Officer]) -> list[str]:
    return sorted(officer.letter for officer in officers)


def _copy_rebel(rebel: Rebel) -> Rebel:
    return replace(rebel, road=rebel.road[:], followers=rebel.followers[:])


def _guess(region: RegionState, dice: Dice) -> RegionState:
    armies = {
        nation: dice.between(max(1, men), men + TEN_THOUSAND - 1)
        for nation, men in rumoured_armies(region.foreigners).items()
    }
    people = dict(region.people)
    return RegionState(
        region.code, region.holder, region.romans, armies, people, region.commander, region.battles
    )
