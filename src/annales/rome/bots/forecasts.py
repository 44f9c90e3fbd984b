"""What a decision is likely to bring. Each runs the rules themselves on games imagined from a view.

A forecast has dice of its own, always the same ones, so that it holds still while it is read.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from annales.engine.dice import Dice
from annales.rome import turn
from annales.rome.model import decisions
from annales.rome.model.decisions import Decision
from annales.rome.model.events import (
    CivilBattle,
    Crowned,
    Deserted,
    Event,
    OfficerPosted,
    Party,
    Reason,
    Revolted,
)
from annales.rome.model.game import Game
from annales.rome.model.ledger import Ledger
from annales.rome.model.officer import Officer, Rank
from annales.rome.model.scenario import ROME
from annales.rome.model.troops import Troops
from annales.rome.phases import (
    p2_economy as economy,
    p3_postings as postings,
    p4_loyalty as loyalty,
    p5_civil_war as civil_war,
    p5_revolt as revolt,
    p6_control as control,
    p6_foreign_wars as foreign_wars,
    p7_population as people,
)
from annales.rome.view import View

WAR_TRIALS = 250  # a chance is then good to about three points in a hundred
ECONOMY_TRIALS = 16  # only rounding is left to chance


class _Forecast(Struct, frozen=True, tag_field="type", tag=True):
    pass


class TaxForecast(_Forecast, frozen=True):
    """As things will stand after economics; inflation and citizens, after a turn of peace."""

    revenue: int
    raided: int  # what it would have been greater by, with no foreign army next door
    embezzled: int  # the same, with no corruption
    pensions: int
    veterans: int
    recruits: int
    army: int
    army_limit: int
    treasury: int
    popularity: int
    inflation: float
    citizens: int


class Risk(Struct, frozen=True):
    officer: Officer
    chance: float


class PostingsForecast(_Forecast, frozen=True):
    posted: list[OfficerPosted]
    plots: list[Risk]  # every Commander, as he would stand


class BribeForecast(_Forecast, frozen=True):
    revolts: list[Risk]  # unless a coup comes first (A93)
    plunder: int  # what they are likely to seize
    treasury: int


class CommandForecast(_Forecast, frozen=True):
    coup: Risk | None


class Clash(Struct, frozen=True):
    """Loyal legions meet a rebel."""

    region: str
    chance: float  # that it comes to a meeting there
    victory: float  # for the loyal side, if it does
    desertion: bool  # they have no leader, and go over to him


class CivilWarForecast(_Forecast, frozen=True):
    """If the loyal armies make these moves and then stand."""

    stopped: float  # the chance that no rebel takes power
    usurpers: list[Risk]
    dead: int
    clashes: list[Clash]


class AttackForecast(_Forecast, frozen=True):
    victory: float
    undecided: float
    defeat: float
    losses: int
    garrison: Troops  # left behind


class MoveForecast(_Forecast, frozen=True):
    """No battle follows."""

    garrison: Troops


class TransferForecast(_Forecast, frozen=True):
    revenue: int  # at rate 1, in a turn as long as this one
    rising: int


Forecast = (
    TaxForecast | PostingsForecast | BribeForecast | CommandForecast
    | CivilWarForecast | AttackForecast | MoveForecast | TransferForecast
)  # fmt: skip


def forecast(view: View, decision: Decision) -> Forecast:
    """Refuses an illegal decision just as the game would."""
    turn.apply(_future(view), decision)
    match decision:
        case decisions.Tax():
            return _tax(view, decision)
        case decisions.Postings():
            return _postings(view, decision)
        case decisions.Bribe():
            return _bribe(view, decision)
        case decisions.Command():
            return _command(view, decision)
        case decisions.Manoeuvres():
            return civil_war_ahead(view, decision)
        case decisions.Transfer():
            return _transfer(view, decision)
        case decisions.Stay():
            return MoveForecast(view.romans(view.active or ""))
        case decisions.March():
            return _march(view, view.active or "", decision)


def _futures(view: View, trials: int, only: list[str] | None = None) -> Iterator[Game]:
    dice = Dice(0)
    return (view.imagine(dice, only) for _ in range(trials))


def _future(view: View) -> Game:
    return view.imagine(Dice(0))


def _tax(view: View, tax: decisions.Tax) -> TaxForecast:
    trials = [_tax_trial(game, tax) for game in _futures(view, ECONOMY_TRIALS)]

    def mean(field: str) -> int:
        return round(fmean(getattr(trial, field) for trial in trials))

    rounded = ("revenue", "pensions", "veterans", "recruits", "army", "treasury", "citizens")
    leaks = {"raided": _leak(view, "raiding"), "embezzled": _leak(view, "corruption")}
    figures = {field: round(talents * tax.rate) for field, talents in leaks.items()}
    return replace(trials[0], **figures, **{field: mean(field) for field in rounded})


def _leak(view: View, parameter: str) -> int:
    game = _future(view)
    game.parameters = replace(game.parameters, **{parameter: 0.0})
    return economy.base_revenue(game) - view.base_revenue()


def _tax_trial(game: Game, tax: decisions.Tax) -> TaxForecast:
    limit = economy.citizens(game) // economy.LEVY_LIMIT
    economy.collect(game, tax.rate)
    economy.inflate(game)
    for region in game.secure_regions():
        people.grow(game, region)
    ledger = Ledger.of(game.events)
    return TaxForecast(
        revenue=ledger.treasury[Reason.TAX],
        raided=0,
        embezzled=0,
        pensions=-ledger.treasury[Reason.PENSIONS],
        veterans=ledger.retired,
        recruits=ledger.raised,
        army=game.army(),
        army_limit=limit,
        treasury=game.state.treasuries[ROME],
        popularity=game.state.popularity,
        inflation=game.state.inflation,
        citizens=economy.citizens(game),
    )


def _postings(view: View, decision: decisions.Postings) -> PostingsForecast:
    game = _future(view)
    postings.assign(game, decision.posts)
    commanders = [man for man in game.state.officers.values() if man.rank is Rank.COMMANDER]
    posted = [event for event in game.events if isinstance(event, OfficerPosted)]
    plots = [Risk(man, loyalty.plot_chance(game, man)) for man in commanders]
    return PostingsForecast(posted, plots)


def _bribe(view: View, bribe: decisions.Bribe) -> BribeForecast:
    game = _future(view)
    loyalty.bribe(game, bribe.talents)
    revolts = [Risk(view.officers[letter], 1 - game.state.calm) for letter in view.plotters]
    plunder = fmean(_plunder(trial, bribe) for trial in _futures(view, WAR_TRIALS))
    return BribeForecast(revolts, round(plunder), game.state.treasuries[ROME])


def _plunder(game: Game, bribe: decisions.Bribe) -> int:
    loyalty.bribe(game, bribe.talents)
    revolt.declare(game)
    return sum(event.plunder for event in game.events if isinstance(event, Revolted))


def _command(view: View, command: decisions.Command) -> CommandForecast:
    game = _future(view)
    capital = game.regions[view.capital]
    incumbent = capital.commander
    if command.officer:
        loyalty.replace_commander(game, command.officer)
    if (commander := game.commander(capital)) is None:
        return CommandForecast(None)
    known = commander.letter == incumbent  # his plot, or his innocence, is already in the open
    plots = commander.letter in view.plotters if known else loyalty.plot_chance(game, commander)
    return CommandForecast(Risk(commander, plots * (1 - game.state.calm)))


def civil_war_ahead(view: View, decision: decisions.Manoeuvres) -> CivilWarForecast:
    crowned, stopped, dead = Counter[str](), 0, 0
    meetings = defaultdict[str, list[CivilBattle | Deserted]](list)
    rebels, before = view.rebels(), view.army()
    before += sum(rebel.legionaries for rebel in rebels)
    theatre = {code for rebel in rebels for code in (rebel.region, *rebel.road)}
    theatre.update(code.upper() for move in decision.moves for code in (move.origin, move.to))
    theatre.update(code for code in view.scenario.regions if view.romans(code).men)
    for game in _futures(view, WAR_TRIALS, only=sorted(theatre)):
        if war := game.state.civil_war:
            civil_war.manoeuvre(game, war, decision.moves)
            while war.rebels:
                civil_war.advance_rebels(game, war)
        usurpers = [event.officer.letter for event in game.events if isinstance(event, Crowned)]
        crowned.update(usurpers)
        for region, meeting in _first_meetings(game.events).items():
            meetings[region].append(meeting)
        stopped += not usurpers
        dead += before - game.army()
    risks = [Risk(view.officers[r.letter], crowned[r.letter] / WAR_TRIALS) for r in rebels]
    clashes = [_clash(region, trials) for region, trials in meetings.items()]
    return CivilWarForecast(stopped / WAR_TRIALS, risks, round(dead / WAR_TRIALS), clashes)


def _first_meetings(events: Sequence[Event]) -> dict[str, CivilBattle | Deserted]:
    first: dict[str, CivilBattle | Deserted] = {}
    for event in events:
        match event:
            case Crowned():
                break  # the legions are now the new man's
            case Deserted() | CivilBattle(defender=Party(rebel=False)):
                first.setdefault(event.region, event)
    return first


def _clash(region: str, trials: list[CivilBattle | Deserted]) -> Clash:
    battles = [trial for trial in trials if isinstance(trial, CivilBattle)]
    victories = sum(not battle.attacker.after for battle in battles)
    return Clash(region, len(trials) / WAR_TRIALS, victories / len(trials), not battles)


def _march(view: View, origin: str, order: decisions.March) -> AttackForecast | MoveForecast:
    to = order.to.upper()
    garrison = view.romans(origin) - Troops(order.legionaries, order.auxiliaries)
    if not view.foreigners(to):
        return MoveForecast(garrison)
    engaged = view.romans(to).men + order.legionaries + order.auxiliaries
    victories = defeats = losses = 0
    for game in _futures(view, WAR_TRIALS, only=[origin, to]):
        foreign_wars.march(game, game.regions[origin], order)
        field = game.regions[to]
        victories += field.secure
        defeats += not field.romans.men
        losses += engaged - field.romans.men
    counts = (victories, WAR_TRIALS - victories - defeats, defeats, losses)
    victory, undecided, defeat, mean_losses = (count / WAR_TRIALS for count in counts)
    return AttackForecast(victory, undecided, defeat, round(mean_losses), garrison)


def _transfer(view: View, transfer: decisions.Transfer) -> TransferForecast:
    game = _future(view)
    if transfer.region:
        control.move_capital(game, game.named_region(transfer.region))
    return TransferForecast(economy.base_revenue(game), View(game).rising_in_italia())
