import hashlib
import hmac

import pytest
from msgspec.structs import replace

from annales.club import powers, umpire, verifying
from annales.club.founding import Plan, SeatPlan
from annales.club.powers import Correction
from annales.engine.errors import NotFoundError, UnreadableError
from annales.mithridates.events import Picked
from annales.scenarios import standard_campaign
from tests.club.tables import INTO_BATTLE, all_order, table


def number(secret, purpose):
    return int(hmac.new(secret.encode(), purpose.encode(), hashlib.sha256).hexdigest(), 16)


def test_every_roll_can_be_recomputed_with_a_hash_function(campaigns):
    seats = {key: SeatPlan(bot="soldier") for key in standard_campaign().seats}
    opened, seals = campaigns.create(Plan(11, seats=seats, one_screen=True, seed=2)), []
    while not opened.campaign.outcome:
        seals.append(opened.campaign.seal)
        opened, _ = campaigns.change(opened.id, lambda _, step: umpire.make_moves(step))
    kinds = set()
    for turn, seal in enumerate(seals, 1):
        known = opened.theatre.board, opened.campaign.options, campaigns.turn_record(opened, turn)
        verifying.check(*known)
        own, *quick = verifying.proofs(*known)
        assert own.seal == seal
        told = [e for e in known[2].events if isinstance(e, Picked) or getattr(e, "die", None)]
        assert len(own.rolls) == len(told)
        for proof in (own, *quick):
            assert hashlib.sha256(proof.secret.encode()).hexdigest() == proof.seal
            for roll in proof.rolls:
                if isinstance(roll.outcome, int):
                    assert roll.outcome == number(proof.secret, roll.purpose) % 6 + 1
                else:
                    drawn = [number(proof.secret, f"{roll.purpose}/{c}") for c in roll.outcome]
                    assert drawn == sorted(drawn)
        kinds |= {roll.purpose.split("/")[0] for roll in verifying.rolls(*known)}
    assert kinds >= {"pick", "quick_battle"}


def test_seals_are_stored_before_the_rolls_and_a_swapped_secret_is_found_out(campaigns):
    first = table(campaigns)
    mend = Correction("A slip.", "asia", morale=6)
    campaigns.change(first.id, lambda _, step: powers.correct(step, mend))
    opened = all_order(campaigns, first, INTO_BATTLE)
    known = opened.theatre.board, opened.campaign.options
    pending = campaigns.turn_record(opened, 1)
    assert pending.seal == first.campaign.seal
    assert list(pending.battle_seals) == ["Gangra"]
    with pytest.raises(NotFoundError, match="secret until"):
        verifying.rolls(*known, pending)
    opened, _ = campaigns.change(first.id, lambda _, s: powers.decide_battle(s, "Gangra", None))
    record = campaigns.turn_record(opened, 1)
    verifying.check(*known, record)
    with pytest.raises(UnreadableError, match="seal"):
        verifying.check(*known, replace(record, secret="another"))
    with pytest.raises(UnreadableError, match="does not follow"):
        verifying.check(*known, replace(record, events=record.events[1:]))
