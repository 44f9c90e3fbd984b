import hashlib
import hmac

import pytest
from msgspec.structs import replace

from annales.club import verifying
from annales.club.acts import corrections, powers
from annales.club.acts.corrections import Correction
from annales.club.founding import Plan, SeatPlan
from annales.club.routine import moving
from annales.engine.errors import NotFoundError, UnreadableError
from annales.mithridates.model.events import Picked
from annales.scenarios import standard_campaign
from tests.club.tables import INTO_BATTLE, all_order, table


def number(secret, purpose):
    return int(hmac.new(secret.encode(), purpose.encode(), hashlib.sha256).hexdigest(), 16)


def test_every_roll_can_be_recomputed_with_a_hash_function(campaigns):
    seats = {key: SeatPlan(bot="soldier") for key in standard_campaign().seats}
    opened, seals = campaigns.create(Plan(11, seats=seats, one_screen=True, seed=2)), []
    while not opened.campaign.outcome:
        seals.append(opened.campaign.seal)
        opened, _ = campaigns.change(opened.id, lambda _, step: moving.make_moves(step))
    kinds = set()
    for turn, seal in enumerate(seals, 1):
        record = campaigns.turn_record(opened, turn)
        verifying.check(record)
        own, *quick = verifying.proofs(record)
        assert own.seal == seal
        told = [e for e in record.events if isinstance(e, Picked) or getattr(e, "die", None)]
        assert len(own.rolls) == len(told)
        for proof in (own, *quick):
            assert hashlib.sha256(proof.secret.encode()).hexdigest() == proof.seal
            for roll in proof.rolls:
                if isinstance(roll.outcome, int):
                    assert roll.outcome == number(proof.secret, roll.purpose) % 6 + 1
                else:
                    drawn = [number(proof.secret, f"{roll.purpose}/{c}") for c in roll.outcome]
                    assert drawn == sorted(drawn)
        kinds |= {roll.purpose.split("/")[0] for proof in (own, *quick) for roll in proof.rolls}
    assert kinds >= {"pick", "quick_battle"}


def test_seals_are_stored_before_the_rolls_and_a_swapped_secret_is_found_out(campaigns):
    first = table(campaigns)
    mend = Correction("A slip.", "asia", morale=6)
    campaigns.change(first.id, lambda _, step: corrections.correct(step, mend))
    opened = all_order(campaigns, first, INTO_BATTLE)
    pending = campaigns.turn_record(opened, 1)
    assert pending.seal == first.campaign.seal
    assert list(pending.battle_seals) == ["Gangra"]
    with pytest.raises(NotFoundError, match="secret until"):
        verifying.proofs(pending)
    opened, _ = campaigns.change(first.id, lambda _, s: powers.decide_battle(s, "Gangra", None))
    record = campaigns.turn_record(opened, 1)
    verifying.check(record)
    with pytest.raises(UnreadableError, match="seal"):
        verifying.check(replace(record, secret="another"))
    (quick,) = record.quick_battles
    loaded = [replace(roll, outcome=roll.outcome % 6 + 1) for roll in quick.rolls]
    with pytest.raises(UnreadableError, match="a roll its secret"):
        verifying.check(replace(record, quick_battles=[replace(quick, rolls=loaded)]))
    with pytest.raises(UnreadableError, match="does not follow"):
        verifying.check(replace(record, quick_battles=[replace(quick, rolls=[])]))


def test_a_change_of_rules_leaves_past_rolls_as_they_were(campaigns, monkeypatch):
    id = all_order(campaigns, table(campaigns), INTO_BATTLE).id
    opened, _ = campaigns.change(id, lambda _, step: powers.decide_battle(step, "Gangra", None))
    before = verifying.proofs(campaigns.turn_record(opened, 1))
    monkeypatch.setattr("annales.mithridates.quick_battle.DICE", 2)
    assert verifying.proofs(campaigns.turn_record(opened, 1)) == before
    assert len(before[1].rolls) >= 6
