"""A whole campaign, from October to February, against real servers on loopback."""

import re
import time
from datetime import UTC, datetime
from random import Random

import pytest

from tests.winter import audit
from tests.winter.hosting import until
from tests.winter.players import ByMail, InBrowser
from tests.winter.season import END, ZONE, Season

FIRST_OF_OCTOBER = datetime(2027, 10, 1, 9, tzinfo=UTC)
OFFER = "Leave Gangra to me and keep your throne."
RETORT = "My throne is not yours to give."


class SteadyClub(Season):
    def __init__(self, host, mail, page):
        self.mark = ByMail(mail, "Mark", "pontus")
        self.beth = InBrowser(mail, "Beth", "bithynia", page)
        self.dave = ByMail(mail, "Dave", "asia")  # who drops out
        self.cora = ByMail(mail, "Cora", "cappadocia")  # who stays at home
        self.daves_letters = None  # how many he had when he lost his seat
        super().__init__(host, mail, [self.mark, self.beth, self.cora], [self.dave])


@pytest.fixture
def first_day():
    return FIRST_OF_OCTOBER


@pytest.fixture
def season(host, mail, chromium):
    with chromium.new_context(reduced_motion="reduce", timezone_id=ZONE) as browser:
        yield SteadyClub(host, mail, browser.new_page())


def test_a_club_plays_through_the_winter(season):
    season.found(turns=30, choose_starts=True, calendar={"zone": ZONE, "end": END})
    choose_starts(season)
    exchange_messages(season)
    march_on_gangra(season)
    report_the_battle(season)
    leave_a_battle_to_the_umpire(season)
    part_the_armies(season)
    play_with_smtp_down(season)
    kill_after_an_order(season)
    chance = Random(88)
    while season.due.year == FIRST_OF_OCTOBER.year:
        kill_while_resolving_and_sending(season, chance)
    replace_dave(season)
    play_to_the_end(season)

    audit.deadlines_keep_their_hour_and_spare_december(season)
    audit.each_turn_was_resolved_once_as_ordered(season)
    audit.each_turn_was_announced_once(season)
    audit.only_a_repeated_letter_repeats_its_id(season)
    audit.nothing_private_went_astray(season)
    audit.the_latest_turns_have_backups(season)
    audit.each_secret_matches_its_seal(season)
    audit.everyone_is_told_who_won(season)
    assert max(season.deadlines).date().isoformat() >= END or audit.may_have_ended_early(season)
    season.expect_reminders()
    assert len(season.dave.letters) == season.daves_letters


def choose_starts(season):
    assert "Amasia" in season.mark.read("choose where to start")
    season.mark.answer("choose where to start", "I'll start at Amasia, please.")
    season.dave.answer("choose where to start", "start at Pergamum")
    season.cora.answer("choose where to start", "Mazaca")
    season.beth.start_at("Nicomedia")
    season.host.deliver()
    assert "Your army is at Amasia" in season.mark.read("Turn 1")


def exchange_messages(season):
    mark, beth = season.mark, season.beth
    mark.answer("Turn 1", f"tell Bithynia: {OFFER}")
    season.host.deliver()
    beth.write(mark.seat, RETORT)
    beth.sees(".letters", OFFER)
    season.host.deliver()
    assert RETORT in mark.read("A message from Bithynia")
    season.private |= {OFFER: [beth], RETORT: [mark]}


def march_on_gangra(season):
    """Two enemies who finish in one place must fight, whatever the dice."""
    mark, beth, cora, dave = season.players
    season.order(mark, "hold")
    his_route = route_in(season.order(mark, "march to Gangra"))
    her_route = route_in(season.order(beth, "forced march to Bithynium - Cratia - Gangra"))
    season.private |= {his_route: [mark], her_route: [beth]}
    season.order(cora, "hold")
    mark.order(1, "march to Xanadu")
    season.host.deliver()
    assert re.search("Your earlier orders stand: march .* Gangra", mark.read("not applied"))
    mark.answer("not applied", "status")
    dave.answer("Turn 1", "status")
    season.host.deliver()
    assert his_route in mark.read("Your status")
    assert "Nothing has come yet from Cassius" in dave.read("Your status")
    season.order(dave, "hold\nready")
    season.await_reminders()
    season.await_deadline()


def route_in(receipt):
    return re.search(r"\w+( – \w+)+", receipt)[0]


def report_the_battle(season):
    season.mark.answer("fight the battle of Gangra", "nobody broke, 14-11, I won")
    season.host.deliver()
    season.beth.confirm()
    season.host.deliver()
    assert "Pontus 14" in season.mark.read("receipt")
    assert season.turn == 2


def leave_a_battle_to_the_umpire(season):
    """Dave falls silent from here on."""
    field = "Pimolisa" if season.place_of(season.beth) == "Ancyra" else "Ancyra"
    for player in (season.mark, season.beth):
        assert route_in(season.order(player, f"march to {field}")).endswith(field)
    season.order(season.cora, "hold")
    season.await_reminders(season.dave)
    season.await_deadline()
    assert season.view["stage"] == "battles"
    season.neglect_battles({"vp": {"bithynia": 13, "pontus": 12}})


def part_the_armies(season):
    """Left side by side they might intercept each other, and the dice would set the calendar."""
    season.umpire("POST", "/corrections", player="pontus", at="Trapezus", reason="Winter quarters.")
    season.host.deliver()
    assert "Winter quarters." in season.mark.read("announcement")


def play_with_smtp_down(season):
    turn, receipts = season.turn, len(season.mark.about("receipt"))
    season.mail.smtp.stop()
    for player in season.regulars:
        player.order(turn, "hold")
        season.acknowledged[turn][player.seat] = "hold"
    for moment in (season.host.now, season.reminder, season.due):
        season.host.round(moment)
    assert season.turn == turn + 1
    season.mail.smtp.start()
    season.host.deliver()
    assert len(season.mark.about("receipt")) == receipts + 1
    season.expect_reminders()  # Dave's came too late to be of use


def kill_after_an_order(season):
    """A scheduler's round sends the reminders while the server is down, and Mark answers his."""
    host, turn, reminder = season.host, season.turn, season.reminder
    season.order(season.cora, "hold")
    season.beth.order(turn, "hold")
    host.kill()
    season.acknowledged[turn][season.beth.seat] = "hold"
    host.set_clock(reminder)
    host.tick()
    season.expect_reminders(season.mark, season.dave)
    host.start()
    season.order(season.mark, "hold")
    season.await_deadline()


def kill_while_resolving_and_sending(season, chance):
    """In odd turns at some moment of the round; in even ones just as a letter is taken."""
    host, turn = season.host, season.turn
    season.stand_fast()
    season.await_reminders(season.dave)
    if turn % 2:
        host.set_clock(season.due)
        time.sleep(chance.uniform(0, 0.4))  # any moment will do
        host.kill()
    else:
        season.mail.smtp.messages.on_next = host.kill
        host.set_clock(season.due)
        until(host.is_dead, "a letter")
    host.start()
    host.deliver()
    assert season.turn == turn + 1


def replace_dave(season):
    """Christmas passes first, and nothing falls due in it."""
    turn, letters = season.turn, len(season.mail.smtp.messages)
    season.host.deliver(datetime(2027, 12, 25, tzinfo=UTC))
    assert (season.turn, len(season.mail.smtp.messages)) == (turn, letters)
    season.daves_letters = len(season.dave.letters)
    season.umpire("PUT", f"/seats/{season.dave.seat}", bot="soldier")
    season.host.deliver()
    assert "gave the seat of Cassius to the soldier bot" in season.mark.read("announcement")
    bearer = {"authorization": f"Bearer {season.dave.token}"}
    assert season.host.http.get(f"/api/campaigns/{season.id}", headers=bearer).status_code == 403


def play_to_the_end(season):
    """The bot goes to war, so that from here on anything may happen."""
    while (stage := season.view["stage"]) != "over":
        assert season.host.now < datetime(2028, 4, 1, tzinfo=UTC)
        if stage == "battles":
            season.neglect_battles()
        else:
            season.stand_fast()
            season.await_reminders()
            season.await_deadline()
