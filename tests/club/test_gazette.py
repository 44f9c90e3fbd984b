"""The gazette follows the campaign, and its pieces have owners and limits."""

import re

import pytest

from annales.club import gazette
from annales.club.acts import amending, arranging, powers, publishing, seating
from annales.club.archive import files
from annales.club.founding import Plan, SeatPlan
from annales.club.records.pieces import Genre
from annales.club.routine import moving, settling
from annales.engine.errors import (
    ForbiddenError,
    IllegalError,
    StaleError,
    TooLargeError,
    TooManyError,
)
from annales.mithridates.model.battles import Result
from annales.mithridates.model.events import Plotted, Travelled
from annales.mithridates.words.tale import tale
from annales.scenarios import standard_campaign
from tests.club.tables import INTO_BATTLE


def issue(club, number):
    return gazette.issue(club.campaigns, club.opened, number)


def publish(club, seat, text, genre=Genre.PROCLAMATION):
    return club.do(publishing.publish, seat, genre, text)


@pytest.fixture
def fought(club):
    club.play(**INTO_BATTLE)
    club.do(settling.settle, club.now.turn.waiting[0], routs("pontus", "bithynia"))
    return club


def routs(winner, loser):
    return Result({winner: 20, loser: 5}, (loser,))


def test_a_report_joins_its_battle_and_a_proclamation_waits_for_the_next_issue(fought):
    publish(fought, "pontus", "The chariots did it.", Genre.REPORT)
    publish(fought, "asia", "Rome will remember.")
    first = issue(fought, 1)
    assert [column.site for column in first.columns] == ["Gangra"]
    assert [column.paragraphs for column in first.stop_press] == [["Rome will remember."]]
    fought.play()
    assert issue(fought, 1).stop_press == []
    assert [column.name for column in issue(fought, 2).columns] == ["Cassius"]


def test_a_town_won_in_battle_is_not_said_to_have_yielded(fought):
    story = " ".join(text for one in issue(fought, 1).tale.passages for text in one.paragraphs)
    assert fought.now.position.control["Gangra"] == "pontus"
    assert not re.search("opened its gates|no one resisted", story)


def test_the_idle_of_each_side_get_their_own_words(club):
    club.play()
    story = " ".join(text for one in issue(club, 1).tale.passages for text in one.paragraphs)
    assert story.count("no stirring") == story.count("passed quietly") == 1


def test_an_amended_result_changes_the_headline(fought):
    assert re.fullmatch(r"Pontus \w+ Bithynia at Gangra", issue(fought, 1).tale.headline)
    fought.do(amending.amend, fought.record(1), "Gangra", routs("bithynia", "pontus"))
    assert re.fullmatch(r"Bithynia \w+ Pontus at Gangra", issue(fought, 1).tale.headline)


def test_a_rollback_keeps_a_report_but_marks_it(fought):
    publish(fought, "pontus", "The chariots did it.", Genre.REPORT)
    fought.roll_back(1)
    fought.play()
    assert [(column.undone, column.site) for column in issue(fought, 1).columns] == [(True, None)]


def test_pieces_travel_in_the_campaigns_file(fought):
    piece = publish(fought, "pontus", "The chariots did it.")
    assert files.parse(files.export(fought.campaigns, fought.id))[0].campaign.pieces == [piece]


def test_only_the_writer_or_the_umpire_removes_a_piece(club):
    number = publish(club, "pontus", "Mine.").number
    with pytest.raises(ForbiddenError):
        club.do(publishing.remove, "asia", number)
    club.do(seating.replace_player, "pontus", SeatPlan("Newcomer", "new@example.org"))
    assert issue(club, 0).stop_press[0].person == "Pontus"
    with pytest.raises(ForbiddenError):
        club.do(publishing.remove, "pontus", number)
    club.do(publishing.remove, None, number)
    assert club.now.pieces == []
    assert "removed a proclamation by Pontus" in club.log()


def test_what_is_refused(club):
    for text in (" \n", "Write to rob@example.org", f"See #{club.now.seats['asia'].token}"):
        with pytest.raises(IllegalError):
            publish(club, "asia", text)
    with pytest.raises(TooLargeError):
        publish(club, "asia", "a" * (publishing.LONGEST_PIECE + 1))
    for text in ("One", "One", "Two", "Three"):
        publish(club, "asia", text)
    with pytest.raises(TooManyError):
        publish(club, "asia", "Four")


def test_a_whole_war_is_told_without_dice_or_rules(campaigns):
    seats = {key: SeatPlan(bot="random") for key in list(standard_campaign().seats)[1:]}
    opened = campaigns.create(Plan(11, seats=seats, one_screen=True, seed=3, battles="quick"))
    while not opened.campaign.outcome:
        opened = campaigns.change(opened.id, lambda _, step: moving.make_moves(step))[0]
    issues = [gazette.issue(campaigns, opened, n) for n in range(opened.campaign.last_moved + 1)]
    prose = " ".join(p for one in issues for part in one.tale.passages for p in part.paragraphs)
    assert all(one.tale.passages for one in issues)
    assert not re.search(r"\d|[{}]|\bNone\b|\b(AP|VP|rolls?|morale)\b", prose)
    assert [bool(one.verdict) for one in issues] == [False] * (len(issues) - 1) + [True]


def story(club, number=1):
    passages = issue(club, number).tale.passages
    return " ".join(text for one in passages for text in (*one.paragraphs, *one.notes))


def test_an_old_gazette_names_whoever_played_then(fought):
    fought.do(seating.replace_player, "pontus", SeatPlan("Zoe"))
    fought.do(lambda step: setattr(step.campaign.seats["bithynia"], "person", "Ann"))
    fought.play()
    fought.play()
    people = [{row.key: row.person for row in issue(fought, n).standings} for n in (1, 2)]
    assert [(one["pontus"], one["bithynia"]) for one in people] == [
        ("Pontus", "Ann"),
        ("Zoe", "Ann"),
    ]
    assert "Ann for Bithynia" in story(fought)


def test_an_army_that_was_turned_back_is_not_called_idle(club):
    club.play(asia="hold")
    record = club.record(1)
    start = record.before.players["asia"].at
    events = [
        Plotted("asia", (start, "Sardis"), False, False, False),
        Travelled("asia", (start,), False),
    ]
    (marches,) = tale(club.opened.theatre.board, record.before, events).passages
    told = " ".join(marches.paragraphs)
    assert f"Cassius set out from {start} for Sardis, but was turned back." in told
    assert told.count("Cassius") == 1


def test_a_battle_is_carried_over_and_then_drawn_by_a_stand_in(found):
    club = found(rule_set="elements")
    club.play(**INTO_BATTLE)
    club.do(powers.postpone_battle, "Gangra")
    assert "neither gave the signal" in story(club)
    club.play()
    with pytest.raises(StaleError, match="a second time"):
        club.do(powers.postpone_battle, "Gangra")
    club.do(arranging.name_stand_in, "pontus", club.now.turn.waiting[0], "pontus", "Tom")
    club.do(powers.decide_battle, "Gangra", Result(scores={"pontus": 2, "bithynia": 2}))
    for words in ("still stood face to face at Gangra", "nothing decided", "Tom"):
        assert words in story(club, 2)
