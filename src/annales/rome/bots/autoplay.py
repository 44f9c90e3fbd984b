"""A whole game played by a bot, and the record of how it went."""

from msgspec import Struct

from annales.rome import turn
from annales.rome.bots import Bot
from annales.rome.model.calendar import years_between
from annales.rome.model.decisions import Phase
from annales.rome.model.events import Event, Reason, RegionPassed, Revolted, ScoreChanged
from annales.rome.model.game import Game
from annales.rome.model.scenario import ROME, Scenario
from annales.rome.model.state import Regime
from annales.rome.phases import p8_goal
from annales.rome.view import View

HORIZON = 2500  # the year in which a Rome that never falls is left standing


class TurnStart(Struct, frozen=True, gc=False):
    year: int
    regions: int  # held by Rome, contested or not
    troops: int
    legionaries: int
    regime: Regime


class Capture(Struct, frozen=True, gc=False):
    nation: str
    year: int


class Record(Struct, frozen=True):
    seed: int
    end_year: int
    fell: bool
    score: int
    turns: int
    activations: int
    history: list[TurnStart]  # a row for each turn begun
    civil_wars: int = 0  # turns in which somebody revolted, if only in a coup
    held_all: bool = False  # every region, contested or not, at the end of some turn's wars
    years_held: dict[str, int] = {}  # by region; those never held are left out
    city_taken: Capture | None = None  # the first time that foreigners took Italia
    conqueror: str | None = None  # who took a fallen Rome's last region, if anybody did
    first_held: dict[str, int] = {}  # the year, by region; those never held are left out
    last_region: str | None = None  # the last that a fallen Rome lost
    won: bool | None = None  # None if the scenario has no goal


def play_out(scenario: Scenario, seed: int, bot: Bot, until: int = HORIZON) -> Record:
    return play_from(turn.start(scenario, seed), bot, until)


def play_from(game: Game, bot: Bot, until: int = HORIZON) -> Record:
    """Play until Rome falls, or up to the first turn that would begin in `until` or later.

    The game is changed, and its events are used up. The record tells only of what was played
    here, but for the score and the activations: a turn already under way has no row of history.
    """
    state, history = game.state, []
    turn.play_on(game, state.phase)
    game.events.clear()
    watch = _Watch(game)
    while state.phase is not Phase.OVER and (state.phase is not Phase.TAX or state.year < until):
        if state.phase is Phase.TAX:
            history.append(_turn_start(game))
        _play_turn(game, bot)
        watch.turn(game.take_events())
    fell = state.phase is Phase.OVER and not game.roman_regions()
    return Record(
        seed=state.seed,
        end_year=state.year,
        fell=fell,
        score=state.score,
        turns=len(history),
        activations=state.activations,
        history=history,
        civil_wars=watch.civil_wars,
        held_all=watch.held_all,
        years_held=watch.years_held(state.year),
        city_taken=watch.city_taken,
        conqueror=watch.last_taker if fell else None,
        first_held=watch.first_held,
        last_region=watch.last_lost if fell else None,
        won=p8_goal.is_won(game) if game.scenario.goal else None,
    )


def _play_turn(game: Game, bot: Bot) -> None:
    state, number, over = game.state, game.state.turn, Phase.OVER
    while state.turn == number and state.phase is not over:
        turn.apply(game, bot(View(game)))


def _turn_start(game: Game) -> TurnStart:
    legionaries = sum([region.romans.legionaries for region in game.regions.values()])
    held = len(game.roman_regions())
    return TurnStart(game.state.year, held, game.army(), legionaries, game.state.regime)


_WATCHED = {RegionPassed, Revolted, ScoreChanged}


class _Watch:
    """What the record needs from the events."""

    def __init__(self, game: Game) -> None:
        self.civil_wars, self.held_all = 0, False
        self.city_taken: Capture | None = None
        self.last_taker: str | None = None
        self.last_lost: str | None = None
        self._scenario = game.scenario
        self._since = {region.code: game.state.now for region in game.roman_regions()}
        self._years = dict.fromkeys(self._since, 0)
        self.first_held = dict(self._since)

    def turn(self, events: list[Event]) -> None:
        revolt = False
        for event in events:
            if type(event) not in _WATCHED:
                continue
            if type(event) is RegionPassed:
                self._pass(event)
            elif type(event) is Revolted:
                revolt = True
            elif type(event) is ScoreChanged and event.reason is Reason.REGIONS_HELD:
                self.held_all |= len(self._since) == len(self._scenario.regions)
        self.civil_wars += revolt

    def years_held(self, end: int) -> dict[str, int]:
        return {
            code: years + years_between(self._since.get(code, end), end)
            for code, years in self._years.items()
        }

    def _pass(self, passed: RegionPassed) -> None:
        code, winner = passed.region, passed.winner
        if winner == ROME:
            self._since[code] = passed.year
            self._years.setdefault(code, 0)
            self.first_held.setdefault(code, passed.year)
            return
        if passed.loser == ROME:
            self._years[code] += years_between(self._since.pop(code), passed.year)
            self.last_lost, self.last_taker = code, winner
        if winner and code == self._scenario.italia and not self.city_taken:
            self.city_taken = Capture(winner, passed.year)
