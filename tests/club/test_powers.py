from datetime import timedelta

import pytest

from annales.club.acts import corrections, seating
from annales.club.acts.corrections import Correction
from annales.club.founding import SeatPlan
from annales.club.records.notices import Topic
from annales.engine.errors import IllegalError
from annales.mithridates.model.position import Side
from tests.club.tables import SEATS, told, words


def test_whoever_chooses_no_start_gets_his_usual_one(found, time):
    club = found(choose_starts=True)
    older = club.letter("pontus", "start at Amasia")
    time.now += timedelta(hours=1)
    club.mail("pontus", "start at Amisus")
    assert "since" in words(club.deliver(older))
    assert "cannot start" in words(club.mail("asia", "start at Amisus"))
    assert "I read this as: start at Pergamum" in words(club.mail("asia", "hold"))
    club.play()
    assert (club.now.stage, club.now.position.players["pontus"].at) == ("orders", "Amisus")


def test_play_begins_when_a_bot_replaces_the_last_to_choose(found):
    club = found(choose_starts=True, bots=SEATS[2:])
    club.mail("pontus", "start at Amisus")
    club.do(seating.replace_player, "asia", SeatPlan("Ann"))
    assert club.now.choosing == ["asia"]
    club.do(seating.replace_player, "asia", SeatPlan(bot="soldier"))
    assert club.now.stage == "orders"


def test_a_player_hears_in_private_that_a_correction_spoilt_his_orders(club):
    club.mail("pontus", "march to Amisus, ready")
    club.mail("cappadocia", "hold, ready")
    club.do(corrections.correct, Correction("A slip.", "pontus", at="Gangra"))
    notices = club.notices()
    assert [notice.to for notice in notices if "Amisus" in words([notice])] == ["pontus"]
    assert club.now.awaited() == list(SEATS)
    club.play()
    assert club.now.position.players["pontus"].at == "Gangra"


def test_a_demand_that_a_correction_makes_illegal_is_withdrawn(club):
    club.mail("asia", "demand troops from Bithynia")
    club.do(corrections.correct, Correction("A slip.", "bithynia", side=Side.INDEPENDENT))
    private = [pair for pair in told(club.notices()) if pair[1] is not Topic.ANNOUNCEMENT]
    assert private == [("bithynia", Topic.DEMAND), ("asia", Topic.REFUSAL)]
    assert club.now.demands == []


@pytest.mark.parametrize(
    "correction",
    [
        Correction(" ", "asia", morale=6),
        Correction("A slip."),
        Correction("A slip.", "asia", at="Atlantis"),
        Correction("A slip.", place="Gangra", holder="gaul"),
    ],
)
def test_a_bad_correction_changes_nothing(club, correction):
    before = club.opened
    with pytest.raises(IllegalError):
        club.do(corrections.correct, correction)
    assert club.opened == before


def test_a_campaign_of_bots_plays_itself_out(found):
    club = found(bots=SEATS, turns=2)
    club.play()
    club.play()
    assert club.now.outcome


def test_play_goes_on_while_the_only_person_is_off_the_map(found):
    club = found(bots=("asia", "pontus", "cappadocia"))
    club.do(lambda step: setattr(step.campaign, "seed", 1))
    club.play(bithynia="retire to Rome")
    if club.now.turn:
        club.mail("bithynia", "quick battle")
    assert club.now.awaited() == []
    club.play()
    assert club.now.last_moved == 2
