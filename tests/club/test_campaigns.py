from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from annales.club.acts import powers
from annales.club.founding import Plan, SeatPlan
from annales.club.records import Stage
from annales.club.routine import moving, settling
from annales.engine.codec import pack
from annales.engine.errors import IllegalError, NotFoundError, RefusalError, StaleError
from annales.mithridates import quick_battle
from annales.mithridates.model.battles import Result
from annales.mithridates.model.chance import Sealed
from tests.club.tables import INTO_BATTLE, SEATS, all_order, order, table


def test_the_turn_resolves_once_every_person_is_ready(campaigns):
    opened = table(campaigns, bots=SEATS[2:], seed=1)
    order(campaigns, opened, "asia", ready=False)
    assert order(campaigns, opened, "pontus").campaign.awaited() == ["asia"]
    order(campaigns, opened, "asia")
    assert set(campaigns.turn_record(campaigns.open(opened.id), 1).sent) == {"asia", "pontus"}


@pytest.mark.parametrize("text", ["march to Gangr", "march to Pergamum", "dance"])
def test_a_bad_order_leaves_the_earlier_one_standing(campaigns, text):
    opened = order(campaigns, table(campaigns), "pontus", "March to AMISUS")
    with pytest.raises(RefusalError):
        order(campaigns, opened, "pontus", text)
    assert campaigns.open(opened.id).campaign.sent["pontus"].text == "March to AMISUS"


def test_orders_belong_to_one_turn(campaigns):
    first = table(campaigns)
    second = all_order(campaigns, first, {"pontus": "march to Amisus"})
    assert second.campaign.sent == {}
    with pytest.raises(StaleError, match="turn 1, and it is turn 2"):
        order(campaigns, first, "pontus")


def test_players_who_send_at_once_are_all_heard_and_the_turn_resolves_once(campaigns):
    opened = table(campaigns)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda seat: order(campaigns, opened, seat), SEATS))
    now = campaigns.open(opened.id)
    assert now.campaign.position.turn == 2
    assert set(campaigns.turn_record(now, 1).sent) == set(SEATS)


def test_a_demand_is_told_to_its_client_alone_and_clears_his_ready(campaigns):
    opened = order(campaigns, table(campaigns), "bithynia", "march to Nicaea")
    opened = order(campaigns, opened, "asia", "demand troops from Bithynia")
    assert "bithynia" in opened.campaign.awaited()
    assert [seat for seat in SEATS if opened.view(seat).demand] == ["asia", "bithynia"]


def test_a_battle_holds_up_the_turn_until_it_has_a_legal_result(campaigns):
    opened = all_order(campaigns, table(campaigns), INTO_BATTLE)
    assert opened.campaign.stage is Stage.BATTLES

    def enter(**vp):
        result = Result(vp)
        return campaigns.change(
            opened.id, lambda _, step: powers.decide_battle(step, "Gangra", result)
        )

    for wrong in ({"pontus": 20, "bithynia": 20}, {"pontus": 20, "asia": 5}):
        with pytest.raises(IllegalError):
            enter(**wrong)
    assert enter(pontus=15, bithynia=10)[0].campaign.position.players["pontus"].vp == 15
    with pytest.raises(StaleError):
        enter(pontus=15, bithynia=10)


def test_the_dice_are_sealed_beforehand_and_can_be_checked_afterwards(campaigns):
    opened = table(campaigns)
    seal = opened.campaign.seal
    opened = all_order(campaigns, opened, INTO_BATTLE)
    (battle,) = opened.campaign.turn.waiting
    assert campaigns.turn_record(opened, 1).secret is None
    opened, _ = campaigns.change(opened.id, lambda _, step: settling.settle(step, battle, None))
    record = campaigns.turn_record(opened, 1)
    assert sha256(record.secret.encode()).hexdigest() == seal != opened.campaign.seal
    (quick,) = record.quick_battles
    assert quick_battle.fight(battle, Sealed(quick.secret)) == quick.fought


def test_a_seeded_campaign_repeats_and_keeps_every_turn(campaigns):
    def played():
        opened = table(campaigns, bots=SEATS, seed=5)
        while not opened.campaign.outcome:
            opened, _ = campaigns.change(opened.id, lambda _, step: moving.make_moves(step))
        return [campaigns.turn_record(opened, n) for n in range(1, opened.campaign.position.turn)]

    first, second = played(), played()
    assert [pack(turn.events) for turn in first] == [pack(turn.events) for turn in second]
    assert [turn.after for turn in first[:-1]] == [turn.before for turn in first[1:]]


def test_a_turn_that_has_not_been_played_is_not_found(campaigns):
    with pytest.raises(NotFoundError):
        campaigns.turn_record(table(campaigns), 1)


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (Plan(3), "4"),
        (Plan(4, seats={"armenia": SeatPlan()}), "no seat"),
        (Plan(4, seats={"asia": SeatPlan(bot="genius")}), "no bot"),
        (Plan(4, seats={"asia": SeatPlan(start="Sinope")}), "Sinope"),
        (Plan(4, seed=1), "seed"),
    ],
)
def test_a_bad_plan_is_explained(campaigns, plan, cause):
    with pytest.raises(IllegalError, match=cause):
        campaigns.create(plan)
    assert campaigns.listed() == []
