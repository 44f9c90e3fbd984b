"""Where each course in a civil war is likely to lead, and the odds of one army against a rebel."""

from statistics import fmean

from msgspec import Struct

from annales.engine.dice import Dice
from annales.rome.bots.forecasts import Clash, civil_war_ahead
from annales.rome.bots.war_plans import Plan, let_him_pass, stop_him
from annales.rome.model.decisions import Manoeuvres
from annales.rome.model.events import Crowned
from annales.rome.model.game import Game
from annales.rome.model.position import Rebel
from annales.rome.phases import p5_civil_war as civil_war, p6_battle as battle
from annales.rome.view import View

TRIALS = 100  # a chance is then good to about five points in a hundred

PLANS: dict[str, Plan] = {"stop": stop_him, "pass": let_him_pass}


class Course(Struct, frozen=True):
    """One round's orders, with a plan followed in every round after it."""

    orders: Manoeuvres
    stopped: float  # the chance that no rebel takes power
    dead: int
    popularity: int  # when the war is over
    score: int  # the change


def course(view: View, name: str, orders: Manoeuvres | None = None) -> Course:
    """Without `orders`, the plan gives this round's too."""
    plan, dice = PLANS[name], Dice(0)
    orders = plan(view) if orders is None else orders
    games = [view.imagine(dice) for _ in range(TRIALS)]
    planned: dict[object, Manoeuvres] = {}
    for game in games:
        _fight_out(game, orders, plan, planned)
    men = view.army() + sum(rebel.legionaries for rebel in view.rebels())
    return Course(
        orders,
        stopped=fmean(not any(isinstance(e, Crowned) for e in game.events) for game in games),
        dead=round(men - fmean(game.army() for game in games)),
        popularity=round(fmean(game.state.popularity for game in games)),
        score=round(fmean(game.state.score for game in games) - view.score),
    )


def _fight_out(
    game: Game, orders: Manoeuvres, plan: Plan, planned: dict[object, Manoeuvres]
) -> None:
    """Trials are alike until blood is shed, so `planned` keeps the orders for each position."""
    war = game.state.civil_war
    while war and war.rebels:
        civil_war.manoeuvre(game, war, orders.moves)
        civil_war.advance_rebels(game, war)
        if war.rebels:
            position = (
                game.state.ruler,
                *((rebel.letter, rebel.region, rebel.legionaries) for rebel in war.rebels),
                *((r.romans.legionaries, r.commander) for r in game.regions.values()),
                *war.trail,
            )
            if position not in planned:
                planned[position] = plan(View(game))
            orders = planned[position]


def if_all_stand(view: View) -> list[Clash]:
    """The meetings that will come if no army moves."""
    return civil_war_ahead(view, Manoeuvres()).clashes


def single_handed(view: View, region: str, rebel: Rebel) -> float:
    """The chance that a region's legions, with no help, would beat the rebel as he now is."""
    game = view.imagine(Dice(0), only=[region])
    his = rebel.legionaries, view.scenario.leadership(view.officers[rebel.letter])
    ours = view.romans(region).legionaries, view.scenario.leadership(view.loyal_leader(region))
    return fmean(not battle.duel(game, *his, *ours)[0] for _ in range(TRIALS))
