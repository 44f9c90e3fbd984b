"""The steward: a sensible player with fixed habits, who can say why."""

from collections.abc import Callable
from math import ceil, sqrt

from annales.rome.bots import steward_marches, steward_officers
from annales.rome.bots.advice import Advice, Why
from annales.rome.bots.frontier import Frontier
from annales.rome.bots.war_plans import under_threat
from annales.rome.model.decisions import Bribe, Manoeuvres, Move, Phase, Tax, Transfer
from annales.rome.model.state import POINT
from annales.rome.phases.p2_economy import LEVY_LIMIT, SERVICE, goodwill
from annales.rome.phases.p4_loyalty import LARGEST_BRIBE
from annales.rome.view import View

TYPICAL_COMBAT = 8  # of a recruit, over all three types
MILD_TAX = 1.4
RUINOUS_INFLATION = 0.1
HARM = 2  # of a revolt, with its dead and its bare frontier, as a multiple of its plunder
SAFE_MARGIN = 1.5  # loyal legionaries for each rebel
REALM_WORTH_RULING = 12  # regions
SHELTER = 3  # links from any enemy
FADING = 0.4  # of an army's menace, with each further link
SAFE_ENOUGH = 0.25


def advise(view: View) -> Advice:
    if view.active:
        return steward_marches.orders(view, view.active)
    return _QUESTIONS[view.phase](view)


def _tax(view: View) -> Advice:
    """As much as the army needs; but in quiet times a mild rate, if goodwill can bear it (A32)."""
    shortfall = _cost_of_full_army(view) - view.treasury
    need = shortfall / (view.base_revenue() + 1) if shortfall > 0 else 0.0
    if need <= 1:
        return Advice(Tax(1.0), Why.MONEY_ENOUGH)
    rate = ceil(need * 10) / 10
    if view.popularity < -POINT or _in_crisis(view):
        most = 2.0 if view.inflation < RUINOUS_INFLATION else MILD_TAX
        return Advice(Tax(min(rate, most)), Why.EMERGENCY)
    rate = wanted = min(rate, MILD_TAX)
    while rate > 1 and view.popularity + goodwill(view.scenario.parameters, rate, view.years) < 0:
        rate = round(rate - 0.1, 1)
    return Advice(Tax(rate), Why.MONEY_SHORT if rate == wanted else Why.KEEP_GOODWILL)


def _cost_of_full_army(view: View) -> float:
    parameters, army = view.scenario.parameters, view.army()
    veterans = army * view.years / SERVICE
    recruits = max(0.0, view.citizens() / LEVY_LIMIT - army + veterans)
    cost = veterans * parameters.pension + recruits * TYPICAL_COMBAT * parameters.price
    return cost * (1 + view.inflation)


def _in_crisis(view: View) -> bool:
    frontier = Frontier(view)
    invaders = sum(frontier.hostile.get(region, 0.0) for region in view.held())
    if frontier.capital_in_danger():
        return True
    return invaders > 0 and 2 * invaders > sum(view.romans(c).combat for c in view.scenario.regions)


def _bribe(view: View) -> Advice:
    """The sum at which one more talent would save one talent's worth of harm."""
    parameters, even = view.scenario.parameters, view.even_bribe()
    rebels = legionaries_at_stake(view) * parameters.following
    harm = HARM * rebels * parameters.plunder * (1 + view.inflation)
    if harm <= 4 * even:  # the best sum would not buy even odds
        return Advice(Bribe(0), Why.SMALL_PLOT)
    return Advice(Bribe(min(LARGEST_BRIBE, int(sqrt(harm * even) - even))), Why.WORTH_BUYING)


def legionaries_at_stake(view: View) -> int:
    return sum(view.romans(view.officers[letter].region).legionaries for letter in view.plotters)


def _civil_war(view: View) -> Advice:
    """Every Roman who dies here is missed on the frontier: step aside, unless sure to win."""
    roads, taken = view.open_roads(), under_threat(view)
    moves: dict[str, Move] = {}
    standing = None
    for rebel in view.rebels():
        region = rebel.road[0]
        if region not in roads or not view.loyal_leader(region):
            continue  # leaderless legionaries will desert, and live
        strong = view.romans(region).legionaries > SAFE_MARGIN * rebel.legionaries
        aside = [step for step in roads[region] if step not in taken and view.is_secure(step)]
        aside.sort(key=lambda step: step in rebel.road)
        if aside and not (strong and view.popularity >= POINT):
            moves[region] = Move(region, aside[0])
        else:
            standing = region
    if moves:
        return Advice(Manoeuvres(tuple(moves.values())), Why.STEP_ASIDE, next(iter(moves)))
    return Advice(Manoeuvres(), Why.STAND if standing else Why.OUT_OF_THE_WAY, standing)


def _transfer(view: View) -> Advice:
    """A capital that falls costs the treasury, so half a revenue is better than a doomed site."""
    secure = view.secure()
    if view.rising_in_italia() and len(secure) < REALM_WORTH_RULING:
        return Advice(Transfer(), Why.AWAIT_UPRISING)
    sites = [region for region in secure if safety(view, region) >= SAFE_ENOUGH]
    if not sites:
        return Advice(Transfer(), Why.NOWHERE_SAFE)
    best = max(sites, key=lambda region: _fitness_as_capital(view, region))
    return Advice(Transfer(best), Why.SHELTERED, best)


def capital_sites(view: View) -> list[str]:
    """The fittest first."""
    return sorted(view.secure(), key=lambda site: -_fitness_as_capital(view, site))


def _fitness_as_capital(view: View, region: str) -> float:
    row = view.scenario.regions[region]
    return row.income * safety(view, region) * (2 if row.recruits == "legionaries" else 1)


def safety(view: View, region: str) -> float:
    """From 0 to 1: its garrison, against the worst army near or host that must pass through."""
    scenario = view.scenario
    away, garrison = scenario.distance[region], view.romans(region).combat
    dangers = [foe * FADING ** (away[code] - 1) for code, foe in view.hostile().items()]
    for code in view.living_nations():
        nation = scenario.nations[code]
        home = scenario.distance[nation.homeland]
        if view.holder(nation.homeland) != code and any(
            away[route] + home[region] == home[route] for route in nation.routes
        ):
            dangers.append(nation.host * scenario.might[code])
    danger = max(dangers, default=0.0)
    return garrison / (garrison + danger) if danger else 1.0


def shelter(view: View, region: str) -> int:
    """Links to the nearest foreign army, counted no further than it matters."""
    away = view.scenario.distance[region]
    return min([SHELTER, *(away[code] for code, strength in view.hostile().items() if strength)])


_QUESTIONS: dict[Phase, Callable[[View], Advice]] = {
    Phase.TAX: _tax,
    Phase.POSTINGS: steward_officers.postings,
    Phase.BRIBE: _bribe,
    Phase.COMMAND: steward_officers.capital_command,
    Phase.CIVIL_WAR: _civil_war,
    Phase.TRANSFER: _transfer,
}
