"""The clock stands at Friday 3 September 2027, and the moves are made on the 10th."""

import pytest
from icalendar import Calendar

from annales.channels.letters.composing import compose
from annales.club import verifying
from annales.club.acts import amending, arranging, powers, seating
from annales.club.archive import soundness
from annales.club.founding import SeatPlan
from annales.club.records import Stage
from annales.club.records.nights import Overdue
from annales.club.records.notices import UMPIRE, Notice, Topic
from annales.club.turn_link import contents
from annales.engine.errors import StaleError
from annales.mithridates.model.battles import Result
from tests.club.tables import INTO_BATTLE, told, words

RESULT = "Pontus 15, Bithynia 10, nobody broke"
LOAN = "lend 50 to Bithynia"


def at_war(found, asia="hold", **plan):
    club = found(**plan)
    club.play(**INTO_BATTLE, asia=asia)
    (club.site,) = [battle.site for battle in club.now.turn.waiting]
    return club


def letter(club, to, topic=Topic.BATTLES):
    notice = Notice(to, topic, club.now.position.turn, club.now.round)
    return compose(club.campaigns, club.opened, notice)


def game_in(mail):
    return [one for one in Calendar.from_ical(mail.calendar).walk("VEVENT") if "status" in one]


@pytest.mark.parametrize(
    "text",
    [
        "we play Thursday 16th at 7.30",
        "Hi Rob,\nDave and I are playing on Thurs 16 Sept, 7.30pm. Cheers\nMike",
        "Can't play Tuesday, so the game is on Thursday at 7:30.",
        "Thursday 16th, 7.30",
        "We've moved the game from Tuesday to Thursday, half seven",
        "We play Thursday 16th at 7.30 instead of Tuesday",
    ],
)
def test_a_date_in_his_own_words_reaches_both_calendars(found, text):
    club = at_war(found)
    notices = club.mail("pontus", text)
    assert club.now.nights[club.site].when == "Thursday 16 September, 19:30"
    mails = [compose(club.campaigns, club.opened, n) for n in notices if n.topic is Topic.NIGHT]
    assert sorted(mail.to for mail in mails) == ["bithynia@example.org", "pontus@example.org"]
    assert {f"{game_in(mail)[0].start:%d %H:%M}" for mail in mails} == {"16 19:30"}
    assert not game_in(letter(club, "asia"))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("we play next Thursday", "Do you mean"),
        ("Can we play Thursday?", "No date was taken"),
        ("I can't play on Thursday", "No date was taken"),
        ("We play Tuesday. The game is on Thursday.", "two dates"),
        (f"We played on Thursday 9th. {RESULT}", "Pontus 15"),
        (f"What a game on Thursday! {RESULT}", "Pontus 15"),
    ],
)
def test_other_talk_of_days_fixes_nothing(found, text, answer):
    club = at_war(found)
    assert answer in words(club.mail("pontus", text))
    assert not club.now.nights


def test_a_day_beside_a_confirmation_is_not_a_date(found):
    club = at_war(found)
    club.mail("pontus", RESULT)
    club.mail("bithynia", "Agreed, that is how the game went on Thursday")
    assert not club.now.nights


def test_a_date_that_is_called_off_cancels_its_entry(found):
    club = at_war(found)
    club.mail("pontus", "we play Thursday")
    (first,) = game_in(letter(club, "pontus"))
    club.mail("bithynia", "Thursday's game is off, sorry")
    (second,) = game_in(letter(club, "pontus"))
    assert (second["uid"], second["status"], second["sequence"]) == (first["uid"], "CANCELLED", 2)


def test_a_date_after_the_deadline_is_kept_with_a_warning(found):
    club = at_war(found, overdue=Overdue.DICE)
    notices = club.mail("pontus", "we play 30 September")
    assert "Unless the umpire gives more time, dice settle it" in words(notices)
    assert (UMPIRE, Topic.ATTENTION) in told(notices)


def test_the_briefing_and_the_report_name_a_stand_in_and_the_lent_troops(found):
    club = at_war(found, f"{LOAN}\ntroops: 4 Bd(O), 2 Ps")
    assert "invited to play them" in letter(club, "asia").text
    club.mail("asia", "I'd be happy to command them")
    club.mail("pontus", "We play Thursday, and Tom Hill is standing in for me")
    facts = ["Tom Hill stands in for Pontus", "Cassius is “4 Bd(O), 2 Ps”", "led by its own player"]
    assert all(fact in " ".join(letter(club, "bithynia").text.split()) for fact in facts)
    club.mail("pontus", RESULT)
    club.mail("bithynia", "confirm")
    assert facts[0] in " ".join(letter(club, "cappadocia", Topic.ORDERS).text.split())
    assert not club.now.nights


def test_troops_are_secret_while_orders_are_open(club):
    assert told(club.mail("asia", f"{LOAN}\ntroops: 4 Bd(O)")) == [("asia", Topic.RECEIPT)]
    club.mail("asia", "My troops: march to Sardis")
    assert club.now.sent["asia"].order.move == ("Sardis",)
    assert "Bd(O)" not in club.log() + repr(club.now.nights)


def test_an_address_goes_only_to_the_opponent_and_only_with_consent(found):
    club = at_war(found)
    for text in ("Should I share my address?", "Please don't share my email address"):
        club.mail("pontus", text)
        assert "pontus@" not in letter(club, "bithynia").text
    assert ("bithynia", Topic.NIGHT) in told(club.mail("pontus", "Happy to share my address."))
    readers = [to for to in ("asia", "bithynia", UMPIRE) if "pontus@" in letter(club, to).text]
    assert (readers, "pontus@" in club.log()) == (["bithynia"], False)
    club.do(seating.replace_player, "pontus", SeatPlan("New", "new@example.org"))
    assert letter(club, "bithynia", Topic.NIGHT) is None


def test_our_own_letters_quoted_back_arrange_nothing(found):
    club = at_war(found, LOAN)
    for seat in ("pontus", "asia"):
        club.mail(seat, letter(club, seat).text)
    assert not club.now.nights
    assert not club.now.seats["pontus"].shares_address


def test_an_overdue_battle_is_carried_once_and_then_diced(found):
    club = at_war(found, overdue=Overdue.CARRY)
    club.mail("pontus", "we play 30 September")
    club.wake(club.now.deadline.due)
    now, theatre = club.now, club.opened.theatre
    assert (now.position.turn, now.awaited()) == (2, ["asia", "cappadocia"])
    assert now.nights[club.site].when == "Thursday 30 September"
    soundness.check_campaign(theatre.scenario, theatre.board, now)
    linked = contents.read(contents.write(theatre, now))
    assert contents.set_out(linked, theatre.scenario, theatre.board).position.is_pinned("pontus")
    assert "pinned" in words(club.mail("pontus", "march to Sinope"))
    assert "Keep the result" in words(club.mail("pontus", RESULT))
    club.play()
    assert "dice settle it" in " ".join(letter(club, "pontus").text.split())
    club.wake(club.now.deadline.due)
    assert [quick.site for quick in club.record(2).quick_battles] == [club.site]
    for turn in (1, 2):
        verifying.check(club.record(turn))


def test_dice_settle_an_overdue_battle_in_the_last_turn(found):
    club = at_war(found, overdue=Overdue.CARRY, turns=1)
    club.wake(club.now.deadline.due)
    assert (club.now.stage, len(club.record(1).quick_battles)) == (Stage.OVER, 1)


@pytest.mark.parametrize("choice", [Overdue.DICE, Overdue.CARRY])
def test_a_reported_battle_waits_for_the_umpire(found, choice):
    club = at_war(found, overdue=choice)
    club.mail("pontus", RESULT)
    assert (UMPIRE, Topic.ATTENTION) in told(club.wake(club.now.deadline.due))
    assert club.now.stage is Stage.BATTLES
    with pytest.raises(StaleError, match="your own decision"):
        club.do(arranging.apply_overdue)


def test_a_carried_battle_survives_an_amendment_and_a_rollback(found):
    club = at_war(found, overdue=Overdue.CARRY)
    club.wake(club.now.deadline.due)
    club.play()
    club.mail("pontus", RESULT)
    club.mail("bithynia", "confirm")
    club.do(amending.amend, club.record(2), club.site, Result({"pontus": 16, "bithynia": 9}))
    assert club.now.position.players["pontus"].vp == 16
    club.roll_back(2)
    assert club.now.position.is_pinned("pontus")
    club.roll_back(1)
    assert not club.now.unplayed


def test_the_strategist_plays_on_in_a_pinned_seat(found):
    club = at_war(found, overdue=Overdue.CARRY)
    club.wake(club.now.deadline.due)
    club.do(seating.replace_player, "pontus", SeatPlan(bot="strategist"))
    club.play()
    assert not club.record(2).bots_orders["pontus"].move
    assert [battle.site for battle in club.now.turn.waiting] == [club.site]


def test_a_reported_battle_or_one_of_the_last_turn_cannot_be_postponed(found):
    reported, last = at_war(found), at_war(found, turns=1)
    reported.mail("pontus", RESULT)
    for club, cause in ((reported, "report of it waits"), (last, "last turn")):
        club.do(lambda step: setattr(step.campaign, "by_hand", True))
        with pytest.raises(StaleError, match=cause):
            club.do(powers.postpone_battle, club.site)
