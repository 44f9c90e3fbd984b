"""Checks that a scenario, state and events are consistent, so that they can be played and shown.

This is the gate for save files, and the invariant that the tests hold the rules to.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import asdict

from annales.engine import codec
from annales.engine.errors import UnreadableError
from annales.rome import turn
from annales.rome.model.calendar import years_after
from annales.rome.model.decisions import Phase
from annales.rome.model.events import Conflict, Event
from annales.rome.model.game import Game
from annales.rome.model.goal import Aim, Goal
from annales.rome.model.officer import LETTERS, Officer, Rank
from annales.rome.model.position import Rebel
from annales.rome.model.scenario import MOST_NATIONS, NATIVES, ROME, Scenario
from annales.rome.model.state import CivilWar, Regime, State
from annales.rome.phases import (
    p4_loyalty as loyalty,
)
from annales.rome.phases.p3_officers import LAST_YEAR

# Far above anything in play, and far enough below the types' limits that playing on stays inside.
MOST_UNITS = 100_000
LARGEST_HOST = 2_000
LAST_DATE = 100_000
LARGEST_TALLY = 10**8
LARGEST_BALANCE = 10**14
WORST_INFLATION = 10_000

_BEFORE_BLOODSHED = (Phase.TAX, Phase.POSTINGS, Phase.BRIBE, Phase.COMMAND)
_LOYALTY = (Phase.BRIBE, Phase.COMMAND)
_REGION_FIELDS = ("region", "origin", "to")
_NATION_FIELDS = ("nation", "holder", "loser", "winner")


def check(scenario: Scenario, state: State) -> None:
    """Raise UnreadableError unless the game stands at a question and can be played on."""
    check_scenario(scenario)
    _check_references(scenario, state)
    _check_sizes(state)
    game = Game(scenario, state)
    _check_calendar(game)
    _check_throne(state)
    _check_question(game)
    _check_plotters(game)
    if state.civil_war:
        _check_civil_war(game, state.civil_war)
    else:  # control is not settled until a civil war ends
        _check_control(state)


def check_scenario(scenario: Scenario) -> None:
    for table in (scenario.regions, scenario.nations):
        filed = all(code == row.code and code.isalpha() for code, row in table.items())
        _need(filed, "a region or nation is filed under the wrong code")
    _check_map(scenario)
    _check_nations(scenario)
    _check_opening(scenario)
    if scenario.goal:
        _check_goal(scenario, scenario.goal)
    years = [year for year, _ in scenario.real_extent]
    _need(years == sorted(set(years)), "the real empire's dates are out of order")


def check_events(scenario: Scenario, events: Iterable[Event]) -> None:
    """Raise UnreadableError unless the events can be stored and told."""
    for event in events:
        _check_storable(event)
        for field, value in _fields(event):
            if field in _REGION_FIELDS:
                _known([value], scenario.regions, "region")
            elif field in _NATION_FIELDS:
                _known([value], scenario.nations, "nation")
            elif isinstance(value, dict):
                _known(value, scenario.nations, "nation")
        if isinstance(event, Conflict):
            _need(event.battles and event.foreigners, "a conflict has no battle or no enemy")


def _need(sound: object, fault: str) -> None:
    if not sound:
        raise UnreadableError(fault)


def _known(codes: Iterable[object], known: Collection[str], kind: str) -> None:
    """None stands for nobody or nowhere, and passes."""
    for code in codes:
        if code is not None and code not in known:
            raise UnreadableError(f"there is no {kind} “{code!s:.20}”")


def _distinct(items: Collection[object]) -> bool:
    return len(set(items)) == len(items)


def _fields(record: Struct) -> Iterator[tuple[str, object]]:
    """Every field, those of nested records included."""
    for field, value in asdict(record).items():
        yield field, value
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, Struct):
                yield from _fields(part)


def _check_storable(data: object) -> None:
    """JSON holds whole numbers of any size, but the database does not."""
    try:
        codec.pack(data)
    except OverflowError as fault:
        raise UnreadableError("a number is too large") from fault


def _check_goal(scenario: Scenario, goal: Goal) -> None:
    _check_storable(goal)
    _known(goal.regions, scenario.regions, "region")
    _need(goal.regions or goal.aim is Aim.LAST, "the goal names no region")
    _need(scenario.opening_year < goal.year <= LAST_DATE and goal.year, "the goal's year is wrong")


def _check_map(scenario: Scenario) -> None:
    links = scenario.neighbours
    for code, neighbours in links.items():
        _known(neighbours, links, "region")
        mutual = all(other != code and code in links[other] for other in neighbours)
        _need(neighbours and mutual and _distinct(neighbours), f"the roads of {code} are broken")
    connected = all(len(reached) == len(links) for reached in scenario.distance.values())
    _need(connected, "part of the map cannot be reached")
    land = sum(region.land for region in scenario.regions.values())
    _need(land <= MOST_UNITS, "the map has too much land")


def _check_nations(scenario: Scenario) -> None:
    rome, nations = scenario.nations.get(ROME), scenario.nations.values()
    lasting = rome and rome.enters <= scenario.opening_year and rome.leaves is None
    _need(lasting, "Rome must be in play from first to last")
    for nation in nations:
        _known([nation.homeland, *nation.routes], scenario.regions, "region")
        _need(nation.host <= LARGEST_HOST, f"the hosts of {nation.code} are too large")
        foreigners = sum(other.lives_in(nation.enters) for other in nations) - 1
        _need(foreigners <= MOST_NATIONS, f"more than {MOST_NATIONS} nations live at once")


def _check_opening(scenario: Scenario) -> None:
    year, rows = scenario.opening_year, scenario.regions
    living = {code for code, nation in scenario.nations.items() if nation.lives_in(year)}
    for row in rows.values():
        _known([row.opening_holder], living, "living nation")
        _known(row.opening_people, living | {NATIVES}, "people")
        manned = row.opening_army or row.opening_romans.men
        _need(bool(row.opening_holder) == bool(manned), f"{row.code} opens half held")
    _known([scenario.opening_capital], rows, "region")
    _need(rows[scenario.opening_capital].opening_holder == ROME, "Rome must open in its capital")


def _check_references(scenario: Scenario, state: State) -> None:
    regions, living = state.regions, state.treasuries.keys()
    filed = all(code == region.code for code, region in regions.items())
    _need(filed and regions.keys() == scenario.regions.keys(), "the regions are not of this map")
    _known([state.capital, state.active, *state.unactivated], regions, "region")
    _known(living, scenario.nations, "nation")
    _need(ROME in living, "Rome has no treasury")
    foreign, peoples = living - {ROME}, living | {NATIVES}
    for region in regions.values():
        _known([region.holder], living, "living nation")
        _known(region.foreigners, foreign, "living foreign nation")
        _known(region.people, peoples, "people")
    _check_roster(state.officers, {code: region.commander for code, region in regions.items()})
    _known([state.ruler, *state.plotters], state.officers, "officer")
    serials = [officer.serial for officer in state.officers.values()]
    numbered = _distinct(serials) and max(serials, default=0) <= state.officers_ever
    _need(numbered, "the officers are misnumbered")


def _check_roster(roster: dict[str, Officer], commanders: dict[str, str | None]) -> None:
    _known(roster, set(LETTERS), "officer's letter")
    for letter, officer in roster.items():
        _need(officer.letter == letter, "an officer is filed under the wrong letter")
        _need(officer.age < LAST_YEAR, "an officer is too old to be alive")
        _known([officer.region], commanders, "region")
    ranked = {(man.region, man.letter) for man in roster.values() if man.rank is Rank.COMMANDER}
    posted = {(region, letter) for region, letter in commanders.items() if letter is not None}
    _need(ranked == posted, "the Commanders do not match their regions")


def _check_sizes(state: State) -> None:
    regions, war = state.regions.values(), state.civil_war
    men = sum(region.romans.men + sum(region.foreigners.values()) for region in regions)
    men += sum(rebel.legionaries for rebel in war.rebels) if war else 0
    people = max(sum(region.people.values()) for region in regions)
    _need(max(men, people) <= MOST_UNITS, "an army or a people is too large")
    tallies = (state.turn, state.officers_ever, state.dictators, state.activations)
    balances = (state.score, *state.treasuries.values())
    _need(
        max(tallies) <= LARGEST_TALLY
        and max(map(abs, balances)) <= LARGEST_BALANCE
        and state.inflation <= WORST_INFLATION
        and abs(state.seed) < 2**63,
        "a number is too large",
    )


def _check_calendar(game: Game) -> None:
    state = game.state
    begun = state.turn and state.year and game.scenario.opening_year <= state.year <= LAST_DATE
    within = state.year <= state.now <= years_after(state.year, state.years)
    _need(begun and within, "the date is impossible")
    battles = max(region.battles for region in game.regions.values())
    _need(battles <= state.years, "a region has seen more battles than the turn has years")


def _check_throne(state: State) -> None:
    ruled, heir = state.ruler is not None, state.heir
    if state.regime is Regime.EMPEROR:
        sound = ruled != (heir is not None)
    elif state.regime is Regime.DICTATOR:
        sound = not heir and (ruled or state.civil_war is not None)
    else:
        sound = not heir and not ruled
    _need(sound, "the ruler does not match the regime")
    if heir:
        _need(heir.letter in set(LETTERS) - state.officers.keys(), "the heir's place is not free")


def _check_question(game: Game) -> None:
    state, phase = game.state, game.state.phase
    _need(
        (state.active is not None) == (phase is Phase.MARCH)
        and (state.civil_war is not None) == (phase is Phase.CIVIL_WAR)
        and (not state.plotters or phase in _LOYALTY)
        and (not state.succeeding or phase in (*_LOYALTY, Phase.CIVIL_WAR))
        and (not state.unactivated or phase is Phase.MARCH)
        and (len(state.officers) == len(LETTERS) or phase not in _BEFORE_BLOODSHED)
        and turn.is_asked(game)
        and _distinct([state.active or "", *state.unactivated]),
        "the phase does not match the position",
    )


def _check_plotters(game: Game) -> None:
    plotters = game.state.plotters
    able = all(loyalty.could_plot(game, game.state.officers[letter]) for letter in plotters)
    _need(able and _distinct(plotters), "a plotter is in no position to revolt")


def _check_control(state: State) -> None:
    for region in state.regions.values():
        settled = region.contested or region.holder == region.occupier
        _need(settled, f"{region.code} is not held by the army in it")
    for officer in state.officers.values():
        army = state.regions[officer.region].romans
        _need(army.men or not officer.rank, "an officer serves where Rome has no army")


def _check_civil_war(game: Game, war: CivilWar) -> None:
    state = game.state
    _known([war.goal, *war.pinned, *war.trail], game.regions, "region")
    _need(war.rebels, "a civil war has no rebel")
    _need(game.regions[war.goal].holder == ROME, "the rebels' goal is not Roman")
    for rebel in war.rebels:
        _check_rebel(game.scenario, state.officers, rebel)
        _need(rebel.road[-1] == war.goal, "a rebel's road misses his goal")
        met = rebel.region not in war.pinned and game.regions[rebel.region].romans.legionaries
        _need(not met, "a rebel shares a region with loyal legions")
    men = [letter for rebel in war.rebels for letter in (rebel.letter, *rebel.followers)]
    _need(_distinct([state.ruler, *men]), "an officer is on two sides of the civil war")
    _need(_distinct([rebel.region for rebel in war.rebels]), "two rebels share a region")
    for code, region in game.regions.items():
        fighting = bool(region.foreigners) and region.holder == ROME
        _need(code in war.pinned or not fighting, f"the war in {code} is not recorded")


def _check_rebel(scenario: Scenario, roster: dict[str, Officer], rebel: Rebel) -> None:
    band, road = [rebel.letter, *rebel.followers], [rebel.region, *rebel.road]
    _known(band, roster, "officer")
    _known(road, scenario.regions, "region")
    marching = all(
        man.region == rebel.region and man.rank in (Rank.TRIBUNE, Rank.LEGATE)
        for man in map(roster.__getitem__, band)
    )
    _need(marching and rebel.legionaries, "a rebel is not with his army")
    shortest = all(step in scenario.steps[here][road[-1]] for here, step in pairwise(road))
    _need(rebel.road and shortest, "a rebel's road is broken")
