import pytest

from annales.club import verifying
from annales.club.acts import amending, corrections, joining, powers
from annales.club.archive import files, restoring
from annales.club.founding import SeatPlan
from annales.club.records.notices import Topic
from annales.club.turn_link import contents
from annales.engine.errors import IllegalError, StaleError
from annales.mithridates.model.battles import Result
from annales.mithridates.model.position import NEUTRAL, Role
from annales.scenarios import standard_campaign
from tests.club.tables import INTO_BATTLE, told
from tests.club.test_turn_link import opened

ZOE = SeatPlan("Zoe", "zoe@example.org")
UNUSED = [(size, key) for size in (4, 6) for key in list(standard_campaign().seats)[size:]]


@pytest.mark.parametrize(("size", "key"), UNUSED)
def test_a_joiner_gets_the_terms_shown_and_takes_nothing_from_anyone(found, campaigns, size, key):
    club = found(players=size)
    club.play(pontus="hold")
    club.mail("asia", "hold, ready")
    before = club.now
    is_open, terms = joining.vacancies(club.opened.theatre, before)[key]
    club.do(joining.seat_player, key, ZOE)
    now = club.now
    assert is_open
    assert terms in club.log()
    assert (key, Topic.INVITATION) in told(club.notices())
    assert {k: p for k, p in now.position.players.items() if k != key} == before.position.players
    changed = {p for p, was in before.position.control.items() if now.position.control[p] != was}
    assert {before.position.control[place] for place in changed} <= {None, NEUTRAL}
    assert (now.seal, now.sent["asia"].ready) == (before.seal, False)
    linked = opened(contents.write(club.opened.theatre, now)).position
    assert (linked.control, list(linked.players)) == (now.position.control, list(now.seats))
    assert linked.players[key] == now.position.players[key]
    club.play(**{key: "hold"})
    assert key in club.record(2).sent
    for turn in (1, 2):
        verifying.check(club.record(turn))
    position, file = club.now.position, files.move(campaigns, club.id)
    assert restoring.restore(campaigns, file).campaign.position == position


def test_one_whose_homeland_is_taken_arrives_as_a_general_level_with_the_last(found):
    club = found(players=5)
    for vp, key in enumerate(club.now.seats, 7):
        club.do(corrections.correct, corrections.Correction("A test.", key, vp=vp))
    club.do(joining.seat_player, "macedonia", ZOE)  # which Asia holds
    joiner = club.now.position.players["macedonia"]
    assert (joiner.role, joiner.at, joiner.name, joiner.vp) == (Role.ROMAN, "Illyricum", "Sulla", 7)


def test_a_joiner_keeps_his_seat_through_a_rollback(found):
    club = found(players=5)
    club.play(pontus="hold")
    club.do(joining.seat_player, "galatia", ZOE)
    club.play(galatia="hold")
    club.roll_back(1)
    assert "galatia" in club.now.laggards()
    club.play(galatia="hold")
    verifying.check(club.record(1))


def test_before_play_he_is_not_late(found):
    club = found(players=5, choose_starts=True)
    club.do(joining.seat_player, "macedonia", ZOE)
    assert "macedonia" in club.now.choosing
    assert club.now.position.provinces_of(club.opened.theatre.board, "macedonia") == ["Macedonia"]


def test_nobody_joins_during_battles_or_in_an_unknown_seat(club):
    with pytest.raises(IllegalError, match="no seat"):
        club.do(joining.seat_player, "atlantis", ZOE)
    club.play(**INTO_BATTLE)
    with pytest.raises(StaleError, match="between turns"):
        club.do(joining.seat_player, "galatia", ZOE)


@pytest.mark.parametrize("key", ["armenia", "macedonia", "galatia"])
def test_a_result_is_amended_as_if_it_had_been_right_before_he_joined(found, key):
    club = found()
    club.play(**INTO_BATTLE)
    club.do(powers.decide_battle, "Gangra", Result({"bithynia": 3, "pontus": 22}, ("bithynia",)))
    club.do(joining.seat_player, key, ZOE)
    club.mail(key, "hold")
    before = club.now
    right = Result({"bithynia": 22, "pontus": 3}, ("pontus",))
    club.do(amending.amend, club.record(1), "Gangra", right)
    now = club.now
    assert now.position.players["bithynia"].vp == before.position.players["pontus"].vp
    assert now.position.players[key] == before.position.players[key]
    assert (now.seal, now.sent[key].text) == (before.seal, "hold")
    assert not amending.obstacle(club.opened.theatre, now, club.record(1))
    club.play()
    for turn in (1, 2):
        verifying.check(club.record(turn))
