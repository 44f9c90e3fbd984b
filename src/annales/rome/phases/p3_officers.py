"""How officers join, move, age and die."""

from collections.abc import Sequence

from msgspec.structs import replace

from annales.rome.model.events import (
    Death,
    OfficerDied,
    OfficerJoined,
    Reason,
    RepublicRestored,
    Triumph,
)
from annales.rome.model.game import Game
from annales.rome.model.names import FAMILIES, FORENAMES, honour_over, next_name
from annales.rome.model.officer import BEST, COMMANDER, LETTERS, SENATOR, Officer, Rank
from annales.rome.model.state import POINT, Heir, Regime, RegionState

YOUNGEST, OLDEST_NEWCOMER = 25, 50
PRIME, LAST_YEAR = 40, 85
MORTALITY = 1 / 600  # a year, for each year past his prime


def fill_vacancies(game: Game) -> None:
    """A new Senator takes each dead man's letter (AQ30)."""
    roster = game.state.officers
    taken = {officer.family for officer in roster.values()}
    for letter in LETTERS:
        if letter not in roster:
            taken.add(enrol(game, letter, _unused_family(game, taken)).family)


def _unused_family(game: Game, taken: set[str]) -> str:
    """Some screens show only the family name (A51), so no two living men share one."""
    while (family := game.dice.pick(FAMILIES)) in taken:
        pass
    return family


def enrol(game: Game, letter: str, family: str) -> Officer:
    game.state.officers[letter] = officer = newcomer(game, letter, family)
    game.tell(OfficerJoined(game.state.now, officer))
    return officer


def newcomer(game: Game, letter: str, family: str) -> Officer:
    state, dice = game.state, game.dice
    state.officers_ever += 1
    forename, branch = next_name(state.names_used, family, dice.between(0, len(FORENAMES) - 1))
    ability, loyalty = dice.between(0, BEST), dice.between(0, BEST)
    age = dice.between(YOUNGEST, OLDEST_NEWCOMER)
    serial, seat = state.officers_ever, game.seat()
    return Officer(serial, letter, forename, family, ability, loyalty, age, seat, SENATOR, branch)


def serving_in(game: Game, region: RegionState) -> list[Officer]:
    """The army's officers there. Senators are not among them."""
    code = region.code
    return [man for man in game.state.officers.values() if man.region == code and man.rank]


def is_available(game: Game, officer: Officer) -> bool:
    """Nobody but a Senator leaves a contested region (AQ32)."""
    return not officer.rank or game.regions[officer.region].secure


def place(game: Game, letter: str, region: str, rank: Rank) -> None:
    """Move an officer. A region has one Commander, so any other there becomes a Legate."""
    officers = game.state.officers
    officer = officers[letter]
    if officer.rank is COMMANDER:
        game.regions[officer.region].commander = None
    if rank is COMMANDER:
        post = game.regions[region]
        if post.commander:
            officers[post.commander] = replace(officers[post.commander], rank=Rank.LEGATE)
        post.commander = letter
    officers[letter] = replace(officer, region=region, rank=rank)


def subordinate_rank(officer: Officer) -> Rank:
    """A Legate, or a Tribune if fresh from the Senate (AQ31)."""
    return Rank.LEGATE if officer.rank else Rank.TRIBUNE


def arrive(game: Game, party: Sequence[Officer], region: RegionState) -> None:
    """The first to arrive takes command, unless the region has a Commander already (AQ34)."""
    for officer in party:
        rank = subordinate_rank(officer) if region.commander else COMMANDER
        place(game, officer.letter, region.code, rank)


def gather_senate(game: Game) -> None:
    """Senators follow the seat of government, and so escape a fallen capital (AQ34)."""
    seat = game.seat()
    for officer in game.state.officers.values():
        if officer.rank is SENATOR and officer.region != seat:
            place(game, officer.letter, seat, SENATOR)


def honour(game: Game, region: RegionState, nation: str) -> None:
    """The first Commander to crush a nation takes his name from it. The name has no effect."""
    state, victor = game.state, game.commander(region)
    if victor and not victor.honour and nation not in state.triumphs:
        state.triumphs.append(nation)
        name = honour_over(game.scenario.nations[nation].name)
        state.officers[victor.letter] = victor = replace(victor, honour=name)
        game.tell(Triumph(state.now, victor, region.code, nation))


def grow_older(game: Game) -> None:
    officers, years = game.state.officers, game.state.years
    for letter, officer in list(officers.items()):
        age = officer.age + years
        officers[letter] = replace(officer, age=age)
        if age >= LAST_YEAR or game.dice.chance((age - PRIME) * years * MORTALITY):
            kill(game, letter, Death.AGE)


def kill(game: Game, letter: str, death: Death) -> None:
    state = game.state
    officer = state.officers.pop(letter)
    if officer.rank is COMMANDER:
        game.regions[officer.region].commander = None
    ruled = letter == state.ruler
    game.tell(OfficerDied(state.now, officer, death, state.regime if ruled else None))
    if death is Death.BATTLE:  # A167, A176
        game.change_popularity(-POINT // 10, Reason.OFFICER_KILLED)
        game.change_score(-1, Reason.OFFICER_KILLED)
    if ruled:
        _vacate_throne(game, officer, death)


def _vacate_throne(game: Game, ruler: Officer, death: Death) -> None:
    """An Emperor leaves a son; a Dictator leaves the Republic (A160, A161, AQ48, AQ50)."""
    state = game.state
    state.ruler = None
    if death is Death.DEPOSED:
        return
    if state.regime is Regime.EMPEROR:
        state.heir = Heir(ruler.letter, ruler.family, peaceful=death is Death.AGE)
    elif not state.civil_war:  # or else the war will decide
        restore_republic(game)


def restore_republic(game: Game) -> None:
    game.state.regime = Regime.REPUBLIC
    game.tell(RepublicRestored(game.state.now))
