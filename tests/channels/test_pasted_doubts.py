"""Which rows of a pasted run come ticked, and what they tell the umpire."""

from datetime import timedelta

import pytest

from annales.channels.pasting.review import Choice
from annales.club.records.notices import Topic
from annales.club.routine import moving
from tests.channels.test_pasting import accept, club, goals, listed, mail  # noqa: F401
from tests.club.tables import INTO_BATTLE

# ruff: noqa: F811


@pytest.fixture
def fighting(club):
    for seat, text in INTO_BATTLE.items():
        accept(club, text, seat=seat)
    club.time.now -= timedelta(days=1)  # the mails are dated this morning
    club.do(moving.make_moves)
    club.time.now += timedelta(days=1)
    club.notices()
    return club


def test_banter_is_calm(club):
    (row,) = listed(club, mail("Ann", "March to Gangra. My elephants are itching for it")).rows
    assert (row.status, row.take) == ("sure", True)


def test_a_reading_that_leaves_out_an_order_waits_for_a_tick(club):
    text = mail("Ann", "Hold. I'll wring 50 points out of somebody")
    (row,) = accept(club, text, choices={0: Choice(discard=True)})
    assert (row.status, row.take, goals(club)) == ("confirm", False, {})
    assert (club.now.proposals, club.notices()) == ({}, [])
    accept(club, text, choices={0: Choice(take=True)})
    assert goals(club) == {"pontus": None}


def test_a_forced_march_shows_its_cost_and_is_not_assumed(club):
    (row,) = listed(club, mail("Ann", "March to Ancyra")).rows
    assert not row.take
    assert "too far" in row.lines[0]
    assert "costs 1 morale" in row.lines[0]
    (row,) = listed(club, mail("Ann", "Forced march to Ancyra")).rows
    assert row.take
    assert "costs 1 morale" in row.lines[0]


def test_a_name_and_a_dash_head_a_line(club):
    accept(club, "Ann - march Sinope - Amisus\nBob – hold", private=True)
    assert goals(club) == {"pontus": "Amisus", "asia": None}


def test_a_newcomer_is_helped(club):
    accept(club, mail("Ann", "Hi, new to this, what are my options?"))
    assert [one.topic for one in club.notices()] == [Topic.HELP]


def test_a_holiday_is_an_absence(club):
    said = "I'm in Tenerife from the 14th to the 28th so just keep me where I am after that"
    (row,) = accept(club, mail("Ann", f"March to Gangra. {said}"))
    absence = club.now.seats["pontus"].absence
    assert (goals(club), absence.since.day, absence.until.day) == ({"pontus": "Gangra"}, 14, 28)
    assert "understood" not in row.lines[0]
    assert "Not used" not in row.lines[0]


def test_a_guessed_result_names_the_winner_and_waits(fighting):
    report = mail("Ann", "He resigned at 20-5, nobody broke")
    rows = accept(fighting, report + mail("Dave King", "yeah fair enough, he did. bloody dice"))
    assert "Pontus won" in rows[0].lines[0]
    assert ([row.take for row in rows], fighting.now.claims) == ([False, False], {})


@pytest.mark.parametrize(
    "said", ["we're on for thurs 14th 7.30 then", "Tom and I are playing Thursday 14th at 7.30"]
)
def test_a_date_in_the_group_is_offered(fighting, said):
    (row,) = listed(fighting, f"[20:00] Ann: {said}").rows
    assert (row.status, row.take, "14 January" in row.lines[0]) == ("confirm", False, True)
    (row,) = accept(fighting, f"[20:00] Ann: {said}", choices={0: Choice(take=True)})
    assert (row.status, row.take) == ("sure", True)


def test_a_wish_to_postpone_is_answered_in_kind(fighting):
    said = "Can't do our game this month Dave, in for my knee. Can we postpone to Feb?"
    (row,) = accept(fighting, mail("Ann", said))
    assert (row.take, "put off the battle" in row.lines[0]) == (True, True)


def test_a_piece_outlasts_the_stage_but_an_order_does_not(fighting):
    replies = [
        ("Ann", "won 20-5, they broke"),
        ("Dave King", "confirm"),
        ("Ann", "gazette: The chariots did well."),
        ("Bob", "hold\ntell Ann: well done"),
    ]
    rows = accept(fighting, "".join(mail(*one) for one in replies))
    assert [row.status for row in rows] == ["sure", "sure", "sure", "skipped"]
    assert [one.text for one in fighting.now.pieces] == ["The chariots did well."]
    assert goals(fighting) == {}


def test_a_row_warns_of_the_unusual_and_shows_the_order_beside_a_message(club):
    text = mail("Ann", "hold\ntell Bob: hello") + mail("Bob", "demand troops from Bithynia")
    holding, demanding = listed(club, text).rows
    assert ("Your army holds" in holding.lines[0], holding.risks) == (True, "")
    assert "can refuse it" in demanding.risks


def test_a_guess_left_unticked_is_put_to_its_writer_once(club):
    text = mail("Ann", "March to Ancyra")
    (row,) = accept(club, text)
    assert (row.take, row.ask, goals(club)) == (False, True, {})
    assert [(one.to, one.topic) for one in club.notices()] == [("pontus", Topic.PROPOSAL)]
    assert [row.status for row in listed(club, text).rows] == ["skipped"]
    accept(club, "yes", seat="pontus")
    assert goals(club) == {"pontus": "Ancyra"}


def test_a_guess_is_not_put_to_him_after_his_later_orders(club):
    accept(club, mail("Ann", "March to Ancyra") + mail("Ann", "hold", "6 January 2027 11:00"))
    assert (goals(club), club.now.proposals) == ({"pontus": None}, {})


def test_a_fighters_score_in_the_group_is_no_bluff(fighting):
    (row,) = accept(fighting, "[20:00] Ann: won 17-8")
    assert (row.status, row.take, "broke" in row.lines[0]) == ("question", True, True)
    accept(fighting, "[20:01] Ann: won 17-8, nobody broke")
    (row,) = accept(fighting, "[20:02] Dave King: no it was 18-7")
    assert (row.status, row.ask) == ("confirm", True)
    assert fighting.now.proposals["bithynia"].text == "dispute"


def test_an_earlier_report_does_not_replace_a_later_one(fighting):
    accept(fighting, "[20:11] Ann: won 17-8, nobody broke")
    earlier = "[20:10] Ann: won 18-7, nobody broke"
    (row,) = accept(fighting, earlier)
    (claim,) = fighting.now.claims.values()
    assert (row.status, claim.result.vp["pontus"]) == ("skipped", 17)
    accept(fighting, earlier, choices={0: Choice(take=True)})
    (claim,) = fighting.now.claims.values()
    assert claim.result.vp["pontus"] == 18
