"""The strategist in a stored campaign: in a seat, and as an adviser."""

from datetime import timedelta

import pytest
from msgspec import json

from annales.club.acts import orders, seating
from annales.club.advice import advice_for
from annales.club.founding import Plan, SeatPlan
from annales.club.records import Battles, Campaign
from annales.club.routine import moving
from annales.engine.errors import ForbiddenError, StaleError
from annales.engine.progress import unwatched
from annales.mithridates import turn
from annales.mithridates.bots import strategist
from annales.mithridates.model.orders import Demand
from tests.club.tables import INTO_BATTLE


def advised(*asking):
    return advice_for(*asking)(unwatched)


def test_he_takes_over_an_absent_players_seat(found):
    club = found(battles=Battles.QUICK)
    club.do(seating.replace_player, "pontus", SeatPlan(bot="strategist"))
    seen = club.opened.view("pontus")
    club.play(asia="hold")
    given = club.record(1).orders["pontus"]
    assert given.move or given.sail
    assert turn.preview(seen, given).refusals == ()
    assert club.now.position.turn == 2


def test_his_order_is_the_same_whatever_the_secrets(campaigns):
    def choice(secret, texts):
        def act(_, step):
            step.campaign.secret = secret
            for seat, text in texts.items():
                orders.take(step, seat, text, True, step.now)
            moving.make_moves(step)

        plan = Plan(4, seats={"pontus": SeatPlan(bot="strategist")}, one_screen=True, seed=1)
        opened, _ = campaigns.change(campaigns.create(plan).id, act)
        return campaigns.turn_record(opened, 1).orders["pontus"]

    hidden = {
        "bithynia": "declare independence; " + INTO_BATTLE["bithynia"],
        "asia": "demand troops from Bithynia",
    }
    assert choice("one", {}) == choice("another", hidden)


def test_advice_is_the_same_whatever_the_secrets_and_changes_nothing(club, time):
    opened = club.opened
    before = advised(opened, "pontus", time.now)
    assert opened == club.opened
    club.mail("bithynia", "declare independence; " + INTO_BATTLE["bithynia"])
    club.mail("asia", "demand troops from Bithynia")
    club.do(lambda step: setattr(step.campaign, "secret", "another"))
    assert (len(club.now.sent), len(club.now.demands)) == (2, 1)
    assert advised(club.opened, "pontus", time.now) == before


def test_no_demand_is_advised_once_demands_have_closed(club, time, monkeypatch):
    monkeypatch.setattr(strategist, "demand", lambda *_, tell: Demand("asia", "bithynia"))
    late = club.now.deadline.demands + timedelta(minutes=1)
    assert "demand troops" in advised(club.opened, "asia", time.now).best.text
    assert "demand" not in advised(club.opened, "asia", late).best.text


def test_there_is_no_advice_if_it_is_turned_off_or_no_orders_are_due(found, time):
    with pytest.raises(ForbiddenError, match="without advice"):
        advised(found(advice=False).opened, "pontus", time.now)
    with pytest.raises(StaleError, match="no orders to give"):
        advised(found(choose_starts=True).opened, "pontus", time.now)


def test_a_campaign_stored_without_the_setting_allows_advice(club):
    stored = json.decode(json.encode(club.now))
    del stored["advice"]
    assert json.decode(json.encode(stored), type=Campaign).advice
