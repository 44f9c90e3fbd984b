"""A campaign by mail under other tabletop rules than DBMM."""

import re

import pytest

from annales.channels.replies.requests import is_request
from annales.channels.replies.situations import situation_of
from annales.club import clock, verifying
from annales.club.acts import amending, claims, powers
from annales.club.acts.result_preview import foretold
from annales.club.archive import files
from annales.club.founding import Plan, SeatPlan
from annales.club.records import Battles, Stage
from annales.club.records.notices import Topic
from annales.club.routine import moving, settling
from annales.club.turn_link import contents
from annales.engine.errors import IllegalError
from annales.mithridates.free_text import Verdict, interpret
from annales.mithridates.model.battles import Result
from annales.mithridates.model.events import BattleDecided, MoraleChanged, Routed, Withdrew
from annales.scenarios import standard_campaign
from tests.channels.test_letters import NOW, TOPICS, Club

OF_DBMM = re.compile(r"DBMM|\bAP\b|bounds|aggression|broke|egionar|(?:major|minor) (?:vic|def)")


@pytest.fixture(autouse=True)
def _still(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: NOW)


def fighting(campaigns, rules):
    club = Club(campaigns, rule_set=rules)
    club.into_battle()
    return club


def record(club):
    return club.campaigns.turn_record(club.opened, 1)


def events(club, kind):
    return [event for event in record(club).events if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("rules", "words", "vp", "morale", "fate", "story"),
    [
        ("elements", "4-2 to me", (19, 6), [1, -1], Routed, "4–2: a clear victory, for 19 VP to 6"),
        ("elements", "we drew 3-3", (10, 10), [], Withdrew, "draw the battle of Gangra, 3–3"),
        ("points", "I won a narrow one", (15, 10), [-1], Withdrew, "a narrow victory"),
        ("points", "lost decisively", (3, 22), [1, -2], Routed, "Bithynia beats Pontus"),
        ("points", "it was a draw", (10, 10), [], Withdrew, "for 10 VP each"),
    ],
)
def test_a_result_counts_by_the_table(campaigns, rules, words, vp, morale, fate, story):
    club = fighting(campaigns, rules)
    club.say("pontus", words)
    club.say("bithynia", "confirm")
    players = club.opened.campaign.position.players
    assert (players["pontus"].vp, players["bithynia"].vp) == vp
    changes = [one for event in events(club, MoraleChanged) for one in event.changes]
    assert [c.amount for c in changes if c.reason.name in ("VICTORY", "DEFEAT", "DRAW")] == morale
    assert len(events(club, fate)) == 1
    assert story in club.letter("asia", Topic.ORDERS).text


@pytest.mark.parametrize(("rules", "size"), [("elements", "14 elements"), ("points", "240 points")])
def test_no_letter_speaks_of_dbmm(campaigns, rules, size):
    club = fighting(campaigns, rules)
    assert size in club.letter("pontus", Topic.BATTLES).text
    for letter in filter(None, (club.letter("pontus", topic) for topic in TOPICS)):
        assert OF_DBMM.findall(letter.text) == [], letter.subject


@pytest.mark.parametrize("rules", ["elements", "points"])
def test_a_quoted_example_is_no_report(campaigns, rules):
    club = fighting(campaigns, rules)
    situation = situation_of(campaigns, club.opened, "pontus")
    lines = club.letter("pontus", Topic.BATTLES).text.splitlines()
    examples = [line for line in lines if "Send a line" in line]
    assert examples
    for line in examples:
        assert not is_request(situation.view, Stage.BATTLES, line)
        assert interpret(situation, [line]).verdict is not Verdict.SURE


def test_two_reports_of_one_draw_confirm_each_other(campaigns):
    club = fighting(campaigns, "points")
    club.say("pontus", "drawn")
    club.do(claims.report, "bithynia", Result(grade="Drawn", drew=("pontus", "bithynia")))
    assert events(club, BattleDecided)[0].drawn


@pytest.mark.parametrize(
    ("rules", "result", "refusal"),
    [
        ("dbmm", Result(scores={"pontus": 4, "bithynia": 2}), "VP of both"),
        ("points", Result({"pontus": 20, "bithynia": 5}), "not played with DBMM"),
        ("points", Result(scores={"pontus": 4, "bithynia": 2}), "have no score"),
        ("points", Result(grade="huge", winner="pontus"), "decisive, narrow or drawn"),
        ("points", Result(grade="narrow"), "names its winner"),
        ("points", Result(grade="drawn", winner="pontus"), "the two who drew"),
        ("points", Result(grade="narrow", winner="asia"), "is between"),
        ("elements", Result(scores={"pontus": 4, "bithynia": -1}), "from 0 to 24"),
        ("elements", Result(scores={"pontus": 4}), "both armies"),
    ],
)
def test_a_result_of_another_kind_is_refused(campaigns, rules, result, refusal):
    with pytest.raises(IllegalError, match=refusal):
        fighting(campaigns, rules).do(powers.decide_battle, "Gangra", result)


def test_a_result_is_foretold_amended_and_exported(campaigns):
    club = fighting(campaigns, "elements")
    club.do(powers.decide_battle, "Gangra", Result(scores={"pontus": 2, "bithynia": 2}))
    right, opened = Result(scores={"pontus": 3, "bithynia": 4}), club.opened
    assert foretold(opened.theatre, opened.campaign, record(club), "Gangra", right)[1:] == [
        "That is a narrow victory for Bithynia.",
        "Bithynia scores 15 VP and Pontus scores 10 VP. Pontus gives ground.",
    ]
    club.do(amending.amend, record(club), "Gangra", right)
    assert club.opened.campaign.position.players["bithynia"].vp == 15
    verifying.check(record(club))
    _, theatre = files.parse(files.export(campaigns, club.id))
    assert theatre == club.opened.theatre


def test_the_weaker_may_concede_the_heaviest_defeat(campaigns):
    club = fighting(campaigns, "points")
    club.say("bithynia", "I concede")
    (decided,) = events(club, BattleDecided)
    assert (decided.grade, decided.vp) == ("decisive", {"bithynia": 0, "pontus": 22})


def test_a_turn_link_counts_in_the_same_unit(campaigns):
    opened, scenario = Club(campaigns, rule_set="elements").opened, standard_campaign()
    link = contents.read(contents.write(opened.theatre, opened.campaign))
    board = contents.set_out(link, scenario, scenario.small_board).board
    assert board.amount(board.largest_loan) == "3 elements"


@pytest.mark.parametrize("rules", ["elements", "points"])
def test_bots_and_dice_play_it_to_the_end(campaigns, rules):
    seats = {key: SeatPlan(bot="soldier") for key in list(standard_campaign().seats)[1:8]}
    plan = Plan(8, seats=seats, one_screen=True, seed=2, battles=Battles.QUICK, rule_set=rules)
    opened = campaigns.create(plan)
    while not opened.campaign.outcome:
        waiting = opened.campaign.turn.waiting if opened.campaign.turn else []
        act = (lambda _, step, b=waiting: settling.settle(step, b[0], None)) if waiting else _move
        opened = campaigns.change(opened.id, act)[0]
    turns = [campaigns.turn_record(opened, n + 1) for n in range(opened.campaign.last_moved)]
    grades = {e.grade for turn in turns for e in turn.events if isinstance(e, BattleDecided)}
    assert len(grades) > 1
    assert grades <= {grade.name for grade in opened.theatre.board.rule_set.victories}


def _move(_, step):
    moving.make_moves(step)
