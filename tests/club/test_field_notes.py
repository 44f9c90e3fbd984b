"""What goes wrong in games by mail: one test for each fault that other games have had."""

from datetime import UTC, datetime, timedelta
from hashlib import sha256

import pytest

from annales.club import verifying
from annales.club.acts import corrections, powers, seating
from annales.club.acts.corrections import Correction
from annales.club.contacts.links import links
from annales.club.founding import SeatPlan
from annales.club.records.notices import PUBLIC, UMPIRE, Topic
from annales.club.records.schedule import Calendar, spoken
from annales.club.routine import waking
from annales.engine.codec import to_json
from annales.engine.errors import ForbiddenError
from annales.mithridates.model.orders import Order
from annales.store.post import Fate
from annales.web.campaign.replies import campaign_view
from tests.club.tables import INTO_BATTLE, SEATS, told, words


def test_the_original_text_is_kept_and_the_receipt_says_how_it_was_read(club):
    assert "Amisus" in words(club.mail("pontus", "go to AMISOS"))
    club.play()
    assert club.record(1).sent["pontus"].text == "go to AMISOS"


def test_last_turns_orders_never_run_again_and_a_late_reply_is_refused(club):
    late = club.letter("pontus", "march to Amasia")
    club.play(pontus="march to Amisus")
    assert told(club.deliver(late)) == [("pontus", Topic.REFUSAL)]
    club.play()
    assert club.record(2).sent == {}


def test_a_hold_is_not_a_missed_turn(club):
    club.mail("pontus", "hold")
    reminded = club.wake(club.now.deadline.reminder)
    assert told(reminded) == [(seat, Topic.REMINDER) for seat in SEATS if seat != "pontus"]
    assert club.wake() == []
    club.play()
    assert club.record(1).orders == {"pontus": Order()}


def test_saved_orders_count_without_ready(club):
    club.play(pontus="march to Amisus")
    assert club.now.position.players["pontus"].at == "Amisus"


def test_a_deadline_keeps_its_local_hour_and_is_shown_in_the_readers_zone(found, time):
    time.now = datetime(2027, 10, 22, 12, tzinfo=UTC)
    club = found(calendar=Calendar("Europe/London"))
    assert spoken(club.now.deadline.due, "Europe/London") == "Friday 29 October, 20:00 BST"
    club.mail("asia", "time zone America/New_York")
    club.play()
    said = club.do(lambda step: step.campaign.spoken(step.campaign.deadline.due, "asia"))
    assert said == "Friday 5 November, 20:00 GMT (16:00 EDT for you)"


@pytest.mark.parametrize("bearer", ["asia", UMPIRE, PUBLIC])
def test_no_view_holds_more_than_its_reader_may_know(club, bearer):
    club.mail("bithynia", "declare independence\ntell Pontus: a plot")
    shown, campaign = to_json(campaign_view(club.opened, bearer)).decode(), club.now
    tokens = [seat.token for seat in campaign.seats.values()]
    for secret in ("declare", "a plot", "@example", campaign.secret, *tokens):
        assert secret not in shown


def test_nothing_automatic_spoils_a_bluff(found, time):
    def seen_by_others(answer):
        time.now = start
        club = found()
        club.mail("asia", "demand troops from Bithynia")
        time.now = club.now.deadline.due - timedelta(hours=5)
        notices = club.mail("bithynia", answer)
        for seat in ("asia", "cappadocia"):
            for probe in ("lend 50 to Bithynia", "demand troops from Bithynia", "status"):
                notices += club.mail(seat, probe)
        view = campaign_view(club.opened, "asia")
        view.id = view.seal = ""
        return [notice for notice in notices if notice.to != "bithynia"], view, club.log()

    start = time.now
    assert seen_by_others("hold, ready") == seen_by_others("declare independence, march to Nicaea")


def test_the_dice_are_sealed_before_orders_close(club):
    seal = campaign_view(club.opened, PUBLIC).seal
    club.play(**INTO_BATTLE)
    seals = campaign_view(club.opened, PUBLIC).battle_seals
    club.do(powers.decide_battle, "Gangra", None)
    proofs = verifying.proofs(club.record(1))
    assert [sha256(p.secret.encode()).hexdigest() for p in proofs] == [seal, seals["Gangra"]]


@pytest.mark.parametrize("stage", ["battles", "orders", "over"])
def test_a_rollback_restores_everything_and_sets_a_new_deadline(found, time, stage):
    club = found(turns=1 if stage == "over" else 8)
    first, old_reply = club.now, club.letter("asia", "hold")
    club.play(**INTO_BATTLE)
    club.mail("pontus", "won 15-10, nobody broke")
    if stage != "battles":
        club.mail("bithynia", "confirm")
    assert club.now.stage == stage
    club.roll_back(1)
    now = club.now
    assert (now.stage, now.position, now.claims) == ("orders", first.position, {})
    assert {seat: sent.text for seat, sent in now.sent.items()} == INTO_BATTLE
    assert now.deadline.due >= time.now + timedelta(7)
    assert now.seal != first.seal
    assert {notice.round for notice in club.notices()} == {now.round}
    assert told(club.deliver(old_reply)) == [("asia", Topic.REFUSAL)]
    club.play(pontus="hold")
    assert club.record(1).battle_seals == {}


def test_everyone_sees_each_act_of_the_umpire(found):
    club = found(by_hand=True)
    for seat, text in INTO_BATTLE.items():
        club.paste(seat, text)
    assert club.log().count("passed on a mail") == 2
    acts = [
        (powers.extend, 1),
        (powers.pause,),
        (powers.resume,),
        (corrections.correct, Correction("A slip.", "asia", morale=6)),
        (seating.replace_player, "asia", SeatPlan("Ann")),
        (powers.close_orders,),
        (powers.decide_battle, "Gangra", None),
        (lambda step: corrections.roll_back(step, club.record(1), "A slip."),),
    ]
    for act in acts:
        before = club.log()
        club.do(*act)
        assert club.log().startswith(before)
        assert club.log() != before


def test_a_seat_is_not_a_person(club, time):
    club.mail("asia", "demand troops from Bithynia\ntell Pontus: a plot")
    token, reply = club.now.seats["asia"].token, club.letter("asia", "hold")
    time.now = club.now.deadline.due - timedelta(hours=1)
    club.do(seating.replace_player, "asia", SeatPlan("Ann", "ann@example.org"))
    assert "withdrawn" in words(club.notices())
    assert club.deliver(reply) == []
    assert (club.now.sent, club.now.demands) == ({}, [])
    assert club.now.deadline.due >= time.now + timedelta(4)
    assert club.campaigns.messages(club.opened, "asia") == []
    with pytest.raises(ForbiddenError):
        club.opened.bearer_of(token)
    assert ("bithynia", Topic.DEMAND) in told(club.mail("asia", "demand troops from Bithynia"))


def test_mail_waits_in_the_outbox_while_play_goes_on(club, time):
    for _ in range(2):
        time.now = club.now.deadline.due
        club.do(waking.wake, time.now)
    rounds = [notice.round for notice in club.notices() if notice.to == "asia"]
    assert rounds == [club.now.round - 1, club.now.round]


def test_a_campaign_runs_with_no_mail_account(found):
    club = found(by_hand=True)
    club.wake(club.now.deadline.due + timedelta(1))
    club.paste("pontus", "Dear Rob,\nmarch to Amisus")
    club.do(powers.close_orders)
    assert club.now.position.players["pontus"].at == "Amisus"
    assert club.campaigns.post.parcels(club.id, Fate.WAITING) == []
    assert {notice.to for notice in club.notices()} == set(SEATS)


def test_following_a_link_uses_nothing_up(club):
    before = club.opened
    assert [club.opened.bearer_of(before.campaign.seats["asia"].token) for _ in "12"] == [
        "asia"
    ] * 2
    assert club.opened == before


def test_an_umpire_who_plays_gets_no_links_orders_or_messages(club):
    notices = club.mail("pontus", "march to Amisus\ntell Asia: a plot")
    assert UMPIRE not in {notice.to for notice in notices}
    assert links(club.opened, "http://localhost").seats == {}
    assert club.log() == ""
