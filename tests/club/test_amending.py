"""A result can be amended until the next moves."""

import pytest
from msgspec.structs import replace

from annales.club import verifying
from annales.club.acts import amending, corrections, powers
from annales.engine.errors import IllegalError, StaleError
from annales.mithridates.model.battles import Result
from tests.club.tables import INTO_BATTLE, all_order, order, table

ROUT = Result({"bithynia": 3, "pontus": 22}, ("bithynia",))
CLOSE = Result({"bithynia": 13, "pontus": 12})


def do(campaigns, opened, act, *args):
    return campaigns.change(opened.id, lambda _, step: act(step, *args))[0]


def fought(campaigns, result, **plan):
    opened = all_order(campaigns, table(campaigns, seed=1, **plan), INTO_BATTLE)
    return do(campaigns, opened, powers.decide_battle, "Gangra", result)


def amend(campaigns, opened, result):
    record = campaigns.turn_record(opened, 1)
    return do(campaigns, opened, amending.amend, record, "Gangra", result)


@pytest.mark.parametrize("turns", [1, 8])
def test_it_is_as_if_the_right_result_had_been_entered(campaigns, turns):
    amended = amend(campaigns, fought(campaigns, ROUT, turns=turns), CLOSE)
    right = fought(campaigns, CLOSE, turns=turns)
    record = campaigns.turn_record(amended, 1)
    assert replace(record, sent={}) == replace(campaigns.turn_record(right, 1), sent={})
    assert amended.campaign.outcome == right.campaign.outcome
    assert "It was: Bithynia 3, Pontus 22" in campaigns.log(amended)[-1].text
    verifying.check(record)


def test_the_next_turn_keeps_its_seal_and_its_orders_but_nobody_is_ready(campaigns):
    opened = fought(campaigns, ROUT)
    do(campaigns, opened, lambda step: setattr(step.campaign, "seed", None))
    before = order(campaigns, opened, "asia", "hold")
    after = amend(campaigns, before, CLOSE)
    assert (after.campaign.sent["asia"].text, after.campaign.sent["asia"].ready) == ("hold", False)
    moved = all_order(campaigns, after, {})
    assert campaigns.turn_record(moved, 2).seal == before.campaign.seal


def test_a_turn_with_a_battle_still_to_fight_stays_open(campaigns):
    opened = table(campaigns, seed=1)
    for seat, place in {"cappadocia": "Tyana", "asia": "Mazaca"}.items():
        side = "independent" if seat == "cappadocia" else None
        do(
            campaigns,
            opened,
            corrections.correct,
            corrections.Correction("A test", seat, place, side=side),
        )
    opened = all_order(campaigns, opened, INTO_BATTLE | {"asia": "march to Tyana"})
    opened = do(campaigns, opened, powers.decide_battle, "Gangra", ROUT)
    amended = amend(campaigns, opened, CLOSE).campaign
    assert [battle.site for battle in amended.turn.waiting] == ["Tyana"]
    assert amended.standing.players["pontus"].vp == 12


def test_what_cannot_be_amended(campaigns):
    with pytest.raises(StaleError, match="Only one that was entered"):
        amend(campaigns, fought(campaigns, None), CLOSE)
    with pytest.raises(StaleError, match="until the next moves"):
        amend(campaigns, all_order(campaigns, fought(campaigns, ROUT), {}), CLOSE)
    opened = fought(campaigns, ROUT)
    with pytest.raises(IllegalError, match="already"):
        amend(campaigns, opened, ROUT)
    with pytest.raises(IllegalError, match="add up"):
        amend(campaigns, opened, Result({"bithynia": 1, "pontus": 2}))
    corrected = do(
        campaigns, opened, corrections.correct, corrections.Correction("A slip", "asia", vp=3)
    )
    with pytest.raises(StaleError, match="corrected"):
        amend(campaigns, corrected, CLOSE)
