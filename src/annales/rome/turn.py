"""The order of play (A14, AQ12). Each step does its work and names the phase that follows."""

from collections.abc import Callable

from annales.engine.errors import IllegalError
from annales.rome.model.calendar import years_after
from annales.rome.model.decisions import (
    Bribe,
    Command,
    Decision,
    Manoeuvres,
    March,
    Phase,
    Postings,
    Stay,
    Tax,
    Transfer,
)
from annales.rome.model.events import Reason, RomeFell, TurnBegan
from annales.rome.model.game import Game
from annales.rome.model.scenario import Scenario
from annales.rome.model.state import LONGEST_TURN, CivilWar
from annales.rome.phases import (
    p0_opening as opening,
    p1_new_peoples as nations,
    p2_economy as economy,
    p2_foreign_economy as foreign_economy,
    p3_officers as officers,
    p3_postings as postings,
    p4_loyalty as loyalty,
    p5_civil_war as civil_war,
    p5_revolt as revolt,
    p5_throne as throne,
    p6_control as control,
    p6_foreign_wars as foreign_wars,
    p7_population as people,
    p8_goal as goal,
)

WORLD_RULE_POINTS = 1000

# Looked up once, because enum members are slow to reach before Python 3.12.
_MARCH, _FOREIGN_WARS = Phase.MARCH, Phase.FOREIGN_WARS

_WRONG_KIND_OF_ANSWER = {
    Phase.TAX: "The Senate is waiting for a tax rate. Answer with “tax”.",
    Phase.POSTINGS: "The officers are waiting for their posts. Answer with “postings”.",
    Phase.BRIBE: "The troops are waiting for a bribe, which may be 0. Answer with “bribe”.",
    Phase.COMMAND: "The capital's command is to be settled. Answer with “command”.",
    Phase.CIVIL_WAR: "The loyal legions are waiting for orders. Answer with “manoeuvres”.",
    Phase.MARCH: "A region is waiting for orders. Answer with “march” or “stay”.",
    Phase.TRANSFER: "The capital is lost, and may be moved. Answer with “transfer”.",
    Phase.OVER: "The game is over. Start a new game, or load a save.",
}


def start(scenario: Scenario, seed: int) -> Game:
    game = opening.set_up(scenario, seed)
    play_on(game, Phase.NEW_TURN)
    return game


def apply(game: Game, decision: Decision) -> None:
    """Answer the present question and play on to the next. An illegal answer changes nothing."""
    play_on(game, answer(game, decision))


def play_on(game: Game, phase: Phase) -> None:
    while step := AUTOMATIC.get(phase):
        phase = step(game)
    game.state.phase = phase


def answer(game: Game, decision: Decision) -> Phase:
    """Carry out a decision, and name the phase that follows."""
    state = game.state
    if state.active and (type(decision) is March or type(decision) is Stay):  # four in five
        return _march(game, state.active, decision)
    match decision:
        case Tax() if state.phase is Phase.TAX:
            return _economics(game, decision)
        case Postings() if state.phase is Phase.POSTINGS:
            postings.assign(game, decision.posts)
            return Phase.LOYALTY
        case Bribe() if state.phase is Phase.BRIBE:
            loyalty.bribe(game, decision.talents)
            return _offer_command(game)
        case Command() if state.phase is Phase.COMMAND:
            if decision.officer:
                loyalty.replace_commander(game, decision.officer)
            return Phase.DECLARATIONS
        case Manoeuvres() if state.civil_war:
            civil_war.manoeuvre(game, state.civil_war, decision.moves)
            return _rebels_advance(game, state.civil_war)
        case Transfer() if state.phase is Phase.TRANSFER:
            return _transfer(game, decision)
    raise IllegalError(_WRONG_KIND_OF_ANSWER[state.phase])


def is_asked(game: Game) -> bool:
    """Whether play could have stopped at the present phase. Imported games are checked by it."""
    state = game.state
    if state.active:
        region = game.regions[state.active]
        return region.secure and region.romans.mobile > 0
    asked = {
        Phase.TAX: True,
        Phase.POSTINGS: postings.is_held(game),
        Phase.BRIBE: state.plotters,
        Phase.COMMAND: loyalty.may_replace_commander(game),
        Phase.CIVIL_WAR: state.civil_war and civil_war.open_roads(game, state.civil_war),
        Phase.TRANSFER: game.secure_regions() and not game.holds_capital(),
        Phase.OVER: goal.is_settled(game) or not (game.roman_regions() or game.army()),
    }
    return bool(asked.get(state.phase))


def _new_turn(game: Game) -> Phase:
    state = game.state
    state.turn += 1
    state.years = goal.cut_short(game, game.dice.between(1, LONGEST_TURN))  # AQ10
    for region in game.regions.values():
        region.battles = 0
    game.tell(TurnBegan(state.now, state.turn, state.years))
    nations.come_and_go(game)
    officers.fill_vacancies(game)
    return Phase.TAX


def _economics(game: Game, tax: Tax) -> Phase:
    economy.collect(game, tax.rate)
    foreign_economy.collect(game)
    nations.raise_italia(game)
    return Phase.POSTINGS if postings.is_held(game) else Phase.LOYALTY


def _loyalty(game: Game) -> Phase:
    loyalty.uncover_plots(game)
    return Phase.BRIBE if game.state.plotters else _offer_command(game)


def _offer_command(game: Game) -> Phase:
    return Phase.COMMAND if loyalty.may_replace_commander(game) else Phase.DECLARATIONS


def _declarations(game: Game) -> Phase:
    revolt.declare(game)
    war = game.state.civil_war
    return _rebels_advance(game, war) if war else Phase.PEACE_AT_HOME


def _rebels_advance(game: Game, war: CivilWar) -> Phase:
    while war.rebels:
        civil_war.advance_rebels(game, war)
        if war.rebels and civil_war.open_roads(game, war):
            return Phase.CIVIL_WAR
    civil_war.end(game, war)
    return Phase.PEACE_AT_HOME


def _peace_at_home(game: Game) -> Phase:
    if game.state.succeeding:
        return _succession(game)
    foreign_wars.begin(game)
    return _FOREIGN_WARS


def _foreign_wars(game: Game) -> Phase:
    return _MARCH if foreign_wars.activate_until_roman(game) else Phase.RECKONING


def _march(game: Game, origin: str, order: March | Stay) -> Phase:
    if type(order) is March:
        foreign_wars.march(game, game.regions[origin], order)
    game.state.active = None
    return _FOREIGN_WARS


def _reckoning(game: Game) -> Phase:
    """Uncontested regions score for each of the turn's years (A174, A175, AQ60)."""
    state = game.state
    state.now = years_after(state.year, state.years)
    secure = len(game.secure_regions())
    game.change_score(secure * state.years, Reason.REGIONS_HELD)
    if secure == len(game.regions):
        game.change_score(WORLD_RULE_POINTS, Reason.WORLD_RULE)
    return Phase.TRANSFER if secure and not game.holds_capital() else Phase.TURN_END


def _transfer(game: Game, transfer: Transfer) -> Phase:
    if transfer.region:
        control.move_capital(game, game.named_region(transfer.region))
    return Phase.TURN_END


def _turn_end(game: Game) -> Phase:
    economy.inflate(game)
    for region in game.regions.values():
        if not region.contested:
            people.grow(game, region)
    game.state.year = game.state.now
    if not (game.roman_regions() or game.army() or nations.roman_rising(game)):  # AQ16
        game.tell(RomeFell(game.state.now))
        return Phase.OVER
    if goal.is_settled(game):
        return Phase.OVER
    officers.grow_older(game)
    return _succession(game)


def _succession(game: Game) -> Phase:
    """An heir faces a loyalty phase of his own before the next turn (A162)."""
    heir = game.state.heir
    game.state.succeeding = heir is not None
    if heir is None:
        return Phase.NEW_TURN
    throne.succeed(game, heir)
    officers.fill_vacancies(game)
    return Phase.LOYALTY


AUTOMATIC: dict[Phase, Callable[[Game], Phase]] = {
    Phase.NEW_TURN: _new_turn,
    Phase.LOYALTY: _loyalty,
    Phase.DECLARATIONS: _declarations,
    Phase.PEACE_AT_HOME: _peace_at_home,
    Phase.FOREIGN_WARS: _foreign_wars,
    Phase.RECKONING: _reckoning,
    Phase.TURN_END: _turn_end,
}
