"""What a course or an order is likely to bring, in a few short lines."""

from collections.abc import Iterator

from annales.engine.dice import Dice
from annales.rome.bots import steward
from annales.rome.bots.forecasts import (
    CommandForecast,
    TaxForecast,
    TransferForecast,
    forecast,
)
from annales.rome.bots.ruling.odds import Odds
from annales.rome.bots.ruling.orders import Order, Task
from annales.rome.model.decisions import Bribe, Decision, Transfer
from annales.rome.model.scenario import ROME
from annales.rome.phases import p4_loyalty as loyalty
from annales.rome.view import View
from annales.rome.words import phrases as say


def of_order(view: View, order: Order, odds: Odds | None) -> Iterator[str]:
    scenario, region = view.scenario, order.region
    attack = order.task in (Task.CONQUER, Task.WAR)
    if order.task is Task.GIVE_UP:
        if view.holder(region) == ROME:
            yield f"Its loss costs 2 popularity, and a land of {_riches(view, region)}."
    elif odds and (foes := say.hosts(scenario, view.foreigners(odds.foe))):
        losses = f"; about {say.men(odds.losses)} would fall" if odds.losses else ""
        if attack:
            camp = say.place(scenario, odds.camp)
            yield f"{say.men(odds.men)} men from {camp} against {foes}{losses}."
        else:
            now = view.romans(odds.camp).men
            guard = f"{say.men(odds.men)} men" + (f" (now {say.men(now)})" * (now < odds.men))
            yield f"{guard}, if {foes} come from {say.place(scenario, odds.foe)}."
    elif odds and attack:
        yield "It lies undefended."
    if attack:
        yield f"{say.place(scenario, region)}: {_riches(view, region)}{_homeland(view, region)}."


def _riches(view: View, region: str) -> str:
    row = view.scenario.regions[region]
    return f"income {row.income:,}, {row.recruits or 'no recruits'}"


def _homeland(view: View, region: str) -> str:
    holder = view.holder(region)
    if not holder or holder == ROME or view.scenario.nations[holder].homeland != region:
        return ""
    hosts = ", but they will send hosts to win it back" * bool(view.scenario.nations[holder].routes)
    return f", and their treasury{hosts}"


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
