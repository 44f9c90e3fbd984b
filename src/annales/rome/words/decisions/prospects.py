"""What a course or an order is likely to bring, in a few short lines."""

from collections.abc import Iterator, Sequence

from annales.engine.dice import Dice
from annales.rome.bots import steward
from annales.rome.bots.forecasts import (
    CommandForecast,
    TaxForecast,
    TransferForecast,
    forecast,
)
from annales.rome.bots.ruling import stakes
from annales.rome.bots.ruling.odds import Odds
from annales.rome.bots.ruling.orders import ATTACKS, Order, Task
from annales.rome.bots.ruling.stakes import Stakes
from annales.rome.model.calendar import years_between
from annales.rome.model.decisions import Bribe, Decision, March, Transfer
from annales.rome.model.scenario import ROME
from annales.rome.model.state import LONGEST_TURN
from annales.rome.model.troops import LEGIONARY
from annales.rome.phases import p4_loyalty as loyalty
from annales.rome.view import View
from annales.rome.words import phrases as say

DOUBTFUL = 0.85  # a chance of marching that calls for a warning


def in_brief(
    view: View, orders: Sequence[Order], order: Order, odds: Odds | None, march: March | None = None
) -> list[str]:
    """What no card leaves out: when, with how many, and for what. `march` is made at once."""
    if not odds:
        return []
    if not odds.attack:
        now = view.romans(order.region).men
        more = f", about {say.men(odds.men)} at most" if odds.men > now else ", and no more come"
        return [f"{say.men(now)} men now{more}."]
    if not odds.marches:
        return [_never(view)]
    leader = view.officers[march.officers[0]] if march and march.officers else None
    at_stake = stakes.of_conquest(view, orders, order, odds, leader)
    gain = _gain(view, order.region, at_stake)
    return [*_timing(view, order, odds), *_quality(view, odds), gain, *_costs(view, at_stake)]


def _quality(view: View, odds: Odds) -> Iterator[str]:
    """Why the odds are not what the numbers on the map suggest."""
    theirs = view.foreigners(odds.foe)
    if not (men := sum(theirs.values())):
        return
    might = sum(view.scenario.might[nation] * theirs[nation] for nation in theirs) / men
    if men > odds.men and odds.victory >= 0.5 and (worth := round(LEGIONARY / might)) > 1:
        yield f"One legionary is worth {say.number(worth)} of them."


def _is_near_the_end(view: View) -> bool:
    goal = view.scenario.goal
    return goal is not None and years_between(view.year, goal.year) <= view.years + LONGEST_TURN


def _never(view: View) -> str:
    if _is_near_the_end(view):
        return "The army cannot march before your time runs out."
    return "No army strong enough is likely to gather."


def _timing(view: View, order: Order, odds: Odds) -> Iterator[str]:
    if odds.wait is None:
        yield f"{say.men(odds.men)} men fight now."
        return
    when = {0: "this turn", 1: "next turn"}.get(odds.wait, f"in {say.counted(odds.wait, 'turn')}")
    when += ", once gathered" * (odds.men > view.romans(odds.camp).men and not order.at_once)
    yield f"About {say.men(odds.men)} men march {when}."
    if odds.marches <= DOUBTFUL:
        late = "time runs out first" if _is_near_the_end(view) else "they never march"
        yield f"Risk that {late}: {1 - odds.marches:.0%}."


def _gain(view: View, region: str, at_stake: Stakes) -> str:
    recruits, change = view.scenario.regions[region].recruits, at_stake.revenue
    money = f"{'Gains' if change > 0 else 'Costs'} {say.talents(abs(change))} a decade"
    money += " at first" * (change < 0)  # only Romans pay, and they settle slowly
    return f"{money if change else 'Pays nothing yet'}; raises {recruits or 'nobody'}."


def _costs(view: View, at_stake: Stakes) -> Iterator[str]:
    if beyond := at_stake.new_neighbour:
        yield f"New on the border: {say.hosts(view.scenario, view.foreigners(beyond))}."
    if at_stake.stripped:
        yield f"Leaves {say.place(view.scenario, at_stake.stripped)} open."
    if man := at_stake.suspect:
        yield f"With such an army, {man.name} may plot."


def of_order(view: View, order: Order, odds: Odds | None) -> Iterator[str]:
    scenario, region = view.scenario, order.region
    attack = order.task in ATTACKS
    if order.task is Task.GIVE_UP:
        if view.holder(region) == ROME:
            yield f"Its loss costs 2 popularity, and a land of {_riches(view, region)}."
    elif odds and (foes := say.hosts(scenario, view.foreigners(odds.foe))):
        if attack:
            losses = f"; about {say.men(odds.losses)} of ours would fall" if odds.losses else ""
            yield f"From {say.place(scenario, odds.camp)} against {foes}{losses}."
        else:
            yield say.sentence(f"{foes} stand in {say.place(scenario, odds.foe)}")
    elif odds and attack:
        yield "It lies undefended."
    if attack:
        yield from _homeland(view, region)


def _riches(view: View, region: str) -> str:
    row = view.scenario.regions[region]
    return f"income {row.income:,}, {row.recruits or 'no recruits'}"


def _homeland(view: View, region: str) -> Iterator[str]:
    holder = view.holder(region)
    if not holder or holder == ROME or view.scenario.nations[holder].homeland != region:
        return
    hosts = ", but they will send hosts to win it back" * bool(view.scenario.nations[holder].routes)
    yield f"Victory wins their treasury{hosts}."


def of_decision(view: View, decision: Decision) -> Iterator[str]:
    if isinstance(decision, Bribe):
        yield from _of_bribe(view, decision)
        return
    match forecast(view, decision):
        case TaxForecast() as tax:
            yield f"Army {say.men(tax.army)}, treasury {say.talents(tax.treasury)}."
            yield f"Popularity {say.popularity(tax.popularity)}, inflation {tax.inflation:.0%}."
        case CommandForecast(coup=coup) if coup:
            edge = view.scenario.generalship(coup.officer.ability) - 1
            yield f"Chance of a coup: {coup.chance:.0%}. The garrison fights {edge:.0%} better."
        case TransferForecast() as seat if isinstance(decision, Transfer):
            yield f"Revenue {say.talents(seat.revenue)} in a turn like this."
            yield _safety(view, decision.region) if decision.region else _rising(seat.rising)


def _of_bribe(view: View, bribe: Bribe) -> Iterator[str]:
    game = view.imagine(Dice(0), only=list(view.scenario.regions))
    loyalty.bribe(game, bribe.talents)
    who = "he rises" if len(view.plotters) == 1 else "each rises"
    yield f"Chance that {who}: {1 - game.state.calm:.0%}."
    yield f"Treasury {say.talents(game.state.treasuries[ROME])}."


def _safety(view: View, site: str) -> str:
    links, guard = steward.shelter(view, site), say.men(view.romans(site).men)
    near = f"at least {say.number(links)} marches away" if links > 1 else "next door"
    return f"{guard} men guard it, and the enemy is {near}."


def _rising(legionaries: int) -> str:
    return f"{say.men(legionaries)} legionaries will rise." if legionaries else "Nobody will rise."
