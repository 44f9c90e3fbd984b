"""Forecasts are honest: over real games, what was foretold is what came to pass."""

from collections import defaultdict
from itertools import takewhile
from math import sqrt

import pytest

from annales.engine.codec import pack
from annales.engine.dice import Dice
from annales.engine.errors import IllegalError
from annales.rome import turn
from annales.rome.bots import BOTS, forecasts
from annales.rome.bots.forecasts import forecast
from annales.rome.model import events as ev
from annales.rome.model.decisions import (
    Bribe,
    Command,
    Manoeuvres,
    March,
    Phase,
    Postings,
    Tax,
    Transfer,
)
from annales.rome.model.ledger import Ledger
from annales.rome.view import View
from annales.scenarios import standard_annals
from tests.rome.random_play import clone


def choose(view, dice):
    """The steward's decision, made bolder so that the chances foretold are not all 0 or 1."""
    decision = BOTS["steward"](view)
    match decision:
        case Tax():
            return Tax(dice.pick([1, 1, 1.25, 2]))
        case Bribe():
            return Bribe(dice.pick([20, 100, 400]))
        case Manoeuvres():
            return Manoeuvres()
        case March() if decision.legionaries > 3 and dice.chance(0.3):
            return March(decision.to, decision.legionaries // 2, 0, decision.officers)
    return decision


@pytest.fixture(scope="module")
def history():
    """By kind of forecast: the view, the decision, the forecast and the events that followed."""
    cases, dice = defaultdict(list), Dice(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(forecasts, "WAR_TRIALS", 30)
        patch.setattr(forecasts, "ECONOMY_TRIALS", 4)
        for seed in range(22):
            game = turn.start(standard_annals(), seed)
            while game.state.phase is not Phase.OVER:
                view = View(clone(game))
                decision = choose(view, dice)
                outlook = forecast(view, decision)
                game.events.clear()
                turn.apply(game, decision)
                cases[type(outlook)].append((view, decision, outlook, game.take_events()))
    return cases


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def before(events, kind):
    return list(takewhile(lambda event: not isinstance(event, kind), events))


def assert_calibrated(trials, least):
    """Among unlikely, even and likely things alike, as many happen as were foretold."""
    assert sum(0 < chance < 1 for chance, _ in trials) >= least
    for low, high in [(0, 0.3), (0.3, 0.7), (0.7, 1.01)]:
        band = [(chance, happened) for chance, happened in trials if low <= chance < high]
        noise = sqrt(sum(chance * (1 - chance) for chance, _ in band))
        error = sum(happened - chance for chance, happened in band)
        assert abs(error) <= 3.5 * noise + 1, (low, len(band), error)


def test_the_odds_and_losses_of_attacks(history):
    victories, defeats, foretold, lost = [], [], 0, 0
    for view, march, outlook, events in history[forecasts.AttackForecast]:
        if view.battles_left(march.to):
            if 0.1 < outlook.victory < 0.9:  # few trials would sort it into the wrong band
                outlook = forecast(view, march)
            battles = of(ev.Conflict, events)[0].battles
            last = battles[-1]
            victories.append((outlook.victory, bool(last.romans and not last.foreigners)))
            defeats.append((outlook.defeat, not last.romans))
            foretold += outlook.losses
            lost += sum(battle.lost for battle in battles)
    assert_calibrated(victories, least=200)
    assert_calibrated(defeats, least=50)
    assert lost == pytest.approx(foretold, rel=0.06)


def test_what_a_tax_rate_buys_and_costs(history):
    for view, _, outlook, events in history[forecasts.TaxForecast]:
        economics = (
            ev.Taxed | ev.Discharged | ev.Recruited | ev.TreasuryChanged | ev.PopularityChanged
        )
        ledger = Ledger.of(
            takewhile(lambda event, kinds=economics: isinstance(event, kinds), events)
        )
        # With the capital lost, who retires may decide where the seat of government is.
        doubt = 0 if view.holder(view.capital) == "RO" else 0.2
        assert ledger.treasury[ev.Reason.TAX] == pytest.approx(outlook.revenue, rel=doubt, abs=0)
        assert view.popularity + ledger.popularity.total() == outlook.popularity
        assert ledger.raised == pytest.approx(outlook.recruits, abs=12)
        assert ledger.retired == pytest.approx(outlook.veterans, abs=12)


def test_who_plots_after_the_postings(history):
    trials = [
        (risk.chance, risk.officer in [plot.officer for plot in of(ev.Plotted, events)])
        for _, _, outlook, events in history[forecasts.PostingsForecast]
        for risk in outlook.plots
    ]
    assert_calibrated(trials, least=300)


def test_who_attempts_a_coup(history):
    trials = []
    for _, _, outlook, events in history[forecasts.CommandForecast]:
        if outlook.coup:
            rebels = [revolt.officer.serial for revolt in of(ev.Revolted, events)]
            trials.append((outlook.coup.chance, outlook.coup.officer.serial in rebels))
    assert_calibrated(trials, least=50)


def replay(view, decision, seed, then):
    """The real rules, with other dice, up to the foreign wars. Gives what happened."""
    game = clone(view._game)
    game.dice.seed(seed)
    turn.apply(game, decision)
    while game.state.phase is then[0]:
        turn.apply(game, then[1])
    return before(game.events, ev.CivilWarEnded | ev.OfficerJoined)


def test_who_rises_despite_a_bribe(history):
    trials = []
    for seed, (view, bribe, outlook, _) in enumerate(history[forecasts.BribeForecast]):
        if all(risk.officer.region != view.seat() for risk in outlook.revolts):
            events = replay(view, bribe, seed, then=(Phase.COMMAND, Command()))
            rose = [revolt.officer for revolt in of(ev.Revolted, events)]
            trials += [(risk.chance, risk.officer in rose) for risk in outlook.revolts]
    assert_calibrated(trials, least=100)


def test_the_odds_of_stopping_rebels(history):
    trials = []
    for seed, (view, moves, outlook, _) in enumerate(history[forecasts.CivilWarForecast] * 2):
        events = replay(view, moves, seed, then=(Phase.CIVIL_WAR, Manoeuvres()))
        trials.append((outlook.stopped, not of(ev.Crowned, events)))
    assert_calibrated(trials, least=20)


def test_the_revenue_from_a_new_capital(history):
    moved = [case for case in history[forecasts.TransferForecast] if case[1].region]
    assert moved
    for view, transfer, outlook, _ in moved:
        game = clone(view._game)
        game.state.capital = transfer.region
        assert outlook.revenue == View(game).base_revenue()
        if outlook.revenue:  # raids may leave nothing, wherever the capital is
            assert outlook.revenue != forecast(view, Transfer()).revenue


def test_a_forecast_changes_nothing_and_refuses_what_the_game_would():
    game = turn.start(standard_annals(), 1)
    before = pack(game.state)
    assert forecast(View(game), Tax(2)).revenue == 2 * forecast(View(game), Tax(1)).revenue
    for decision in (Tax(3), Postings()):
        with pytest.raises(IllegalError):
            forecast(View(game), decision)
    assert pack(game.state) == before
