import re
from datetime import UTC, datetime, timedelta

import pytest
from icalendar import Calendar as Diary
from msgspec.structs import replace

from annales.channels.envelopes import Words
from annales.channels.letters.chat_news import news
from annales.channels.letters.composing import compose
from annales.channels.replies import acts
from annales.channels.replies.requests import sort
from annales.channels.replies.situations import situation_of
from annales.club import clock
from annales.club.acts import claims, corrections, powers, seating
from annales.club.founding import Plan, SeatPlan
from annales.club.records import Battles
from annales.club.records.notices import PUBLIC, UMPIRE, Notice, Topic
from annales.club.records.schedule import Calendar
from annales.club.routine import moving
from annales.engine.codec import unpack
from annales.mithridates import orders as language
from annales.mithridates.free_text import Verdict, interpret
from annales.mithridates.model.battles import Result
from annales.mithridates.words.results import report_examples
from annales.scenarios import standard_campaign
from annales.store.post import Fate
from tests.club.tables import INTO_BATTLE, SEATS

NOW = datetime(2027, 10, 1, 12, tzinfo=UTC)
TOPICS = set(Topic) - {Topic.PROPOSAL, Topic.NIGHT}  # no letter, unless a reading or a game waits
PEOPLE = dict(zip(SEATS, ["Ann", "Rob", "Cy", "Di"], strict=True))


class Club:
    def __init__(self, campaigns, **plan):
        seats = {key: SeatPlan(name, f"{key}@example.org") for key, name in PEOPLE.items()}
        usual = {"calendar": Calendar("Europe/London"), "umpire_address": "umpire@example.org"}
        self.campaigns = campaigns
        self.id = campaigns.create(Plan(4, seats=seats, **usual, **plan)).id

    @property
    def opened(self):
        return self.campaigns.open(self.id)

    def do(self, act, *arguments):
        self.campaigns.change(self.id, lambda _, step: act(step, *arguments))

    def say(self, seat, *lines):
        self.do(acts.obey, situation_of(self.campaigns, self.opened, seat), Words(lines), NOW)

    def notices(self):
        parcels = self.campaigns.post.parcels(self.id, Fate.WAITING, Fate.BY_HAND)
        return [unpack(parcel.body, Notice) for parcel in parcels]

    def notice(self, to, topic):
        return [one for one in self.notices() if (one.to, one.topic) == (to, topic)][-1]

    def fresh(self, to, topic):
        campaign = self.opened.campaign
        return Notice(to, topic, campaign.position.turn, campaign.round)

    def compose(self, notice):
        return compose(self.campaigns, self.opened, notice)

    def letter(self, to, topic):
        return self.compose(self.fresh(to, topic))

    def news(self, notice):
        return news(self.campaigns, self.opened, notice)

    def into_battle(self):
        for seat, order in INTO_BATTLE.items():
            self.say(seat, order)
        self.do(moving.make_moves)

    def out_of_battle(self):
        self.say("pontus", "won 20-5, they broke")
        self.say("bithynia", "confirm")

    def roll_back(self):
        self.do(corrections.roll_back, self.campaigns.turn_record(self.opened, 1), "A slip.")


@pytest.fixture(autouse=True)
def _local_and_still(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: NOW)
    monkeypatch.delenv("ANNALES_PUBLIC_URL", raising=False)


@pytest.fixture
def club(campaigns):
    return Club(campaigns)


def assert_in_order(text, *parts):
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


def test_the_turn_mail_opens_with_what_to_do(campaigns):
    club = Club(campaigns, turns=2)
    club.say("pontus", "time zone America/New_York")
    club.into_battle()
    club.out_of_battle()
    letter = club.compose(club.notice("pontus", Topic.ORDERS))
    assert letter.subject.startswith("[Annales] Turn 2: send your orders")
    assert letter.to == "pontus@example.org"
    assert letter.ticket.code == club.opened.campaign.reply_code("pontus")
    assert_in_order(
        letter.text,
        "by Friday 8 October, 20:00 BST (15:00 EDT for you)",
        "the last turn",
        "at Gangra, with morale 10",
        "1 MP: Ancyra",
        "► Pontus breaks Bithynia",
        "• Bithynia loses 2 morale",
        "120 VP: Pontus (Rob)",
        club.opened.campaign.seal,
        campaigns.turn_record(club.opened, 1).secret,
        "“march to Ancyra”",
    )
    assert re.findall(r'src="cid:(.*?)"', letter.html) == [*letter.pictures]
    assert len(letter.pictures) == 2
    assert sum(len(paint()) for paint in letter.pictures.values()) < 300_000


def test_only_a_roman_is_told_when_demands_close(club):
    assert "close on Monday 4 October" in club.letter("asia", Topic.ORDERS).text
    assert "demands" not in club.letter("pontus", Topic.ORDERS).text


@pytest.mark.parametrize("seat", SEATS)
def test_the_example_move_is_legal(club, seat):
    (example,) = re.findall(r"write “(march .*?)”", club.letter(seat, Topic.ORDERS).text)
    club.say(seat, example)
    assert club.opened.campaign.sent[seat].order.move


@pytest.mark.parametrize(
    ("example", "vp"), list(zip(report_examples(standard_campaign().board), [20, 12], strict=True))
)
def test_the_example_results_mean_what_they_say(club, example, vp):
    club.into_battle()
    club.say("pontus", example)
    assert club.opened.campaign.claims["Gangra"].result.vp["pontus"] == vp


def test_a_fighter_gets_his_briefing_and_a_bystander_does_not(club):
    club.into_battle()
    text = club.letter("pontus", Topic.BATTLES).text
    assert_in_order(text, "Fight Bithynia (Cy)", "480 AP", "Terrain", "HOW TO REPORT", "SO FAR")
    bystander = club.letter("asia", Topic.BATTLES).text
    assert "nothing is wanted of you" in bystander
    assert "Terrain" not in bystander


def test_the_invitation(campaigns):
    text = Club(campaigns, choose_starts=True).letter("pontus", Topic.INVITATION).text
    assert_in_order(text, "Monday 4 October", "“start at ", "Mithridatic", "Difficulty", "(Ann)")
    assert_in_order(text, "umpire also plays", "mailbox or its database")


def test_by_hand_orders_go_to_the_umpire(campaigns):
    club = Club(campaigns, by_hand=True)
    for topic in TOPICS:
        assert "eply to this" not in club.letter("pontus", topic).text
    assert "Send the umpire a note with your orders" in club.letter("pontus", Topic.ORDERS).text


def test_help_has_every_command(club):
    text = club.letter("pontus", Topic.HELP).text
    quoted = re.findall(r"“(.*?)”", text)
    commands = {name for words in quoted for name in sort([words]).commands}
    assert commands == acts._COMMANDS.keys()
    examples = language.examples(club.opened.theatre.board, club.opened.campaign.position, "pontus")
    assert all(order in quoted for order, _ in examples)


@pytest.mark.parametrize("seat", SEATS)
def test_help_shows_marches_that_its_reader_can_make(club, seat):
    marches = re.findall(r"“((?:forced )?march .*?)”", club.letter(seat, Topic.HELP).text)
    assert len(marches) > 1
    assert all(language.read(club.opened.view(seat), one).order.move for one in marches)


def test_a_message_is_escaped_and_threaded(campaigns):
    club = Club(campaigns, name="<i>Club</i>")
    club.say("asia", "tell Pontus: <script>x</script>", "& more")
    notice = club.notice("pontus", Topic.MESSAGE)
    letter = club.compose(notice)
    assert letter.ticket.thread == notice.thread
    assert_in_order(letter.text, "<script>x</script>\n& more", "is not read for orders")
    assert "&lt;script&gt;x&lt;/script&gt;<br>&amp; more" in letter.html
    assert "<i>" not in letter.html


def test_the_secrets_of_others_change_no_letter(club):
    def letters():
        topics = (Topic.ORDERS, Topic.STATUS, Topic.INVITATION)
        seen = [club.letter("cappadocia", topic) for topic in topics]
        seen.append(club.letter(UMPIRE, Topic.ORDERS))
        painted = [
            replace(one, pictures={name: paint() for name, paint in one.pictures.items()})
            for one in seen
        ]
        return painted, club.news(club.fresh(PUBLIC, Topic.ORDERS))

    club.say("bithynia", "hold", "ready")
    club.say("asia", "hold")
    before = letters()
    club.say("asia", "demand troops from Bithynia")
    club.say("bithynia", "declare independence", "tell Pontus: at dawn")
    assert letters() == before
    own = club.letter("bithynia", Topic.STATUS).text
    assert_in_order(own, "Cassius demands 100 AP", "You declare for", "from Cassius and Bithynia")


@pytest.mark.parametrize("hosted", [False, True])
def test_links_tokens_codes_and_secrets(club, monkeypatch, hosted):
    if hosted:
        monkeypatch.setenv("ANNALES_PUBLIC_URL", "https://club.example/")
    club.into_battle()
    campaign, page = club.opened.campaign, f"https://club.example/campaigns/{club.id}"
    hidden = [campaign.secret, campaign.umpire_token, *campaign.battle_secrets.values()]
    hidden += [
        one for key in SEATS for one in (campaign.reply_code(key), campaign.seats[key].token)
    ]
    club.do(claims.report, "bithynia", Result({"pontus": 14, "bithynia": 11}))
    for topic in TOPICS:
        letter = club.letter("pontus", topic)
        link = f"{page}#{campaign.seats['pontus'].token}" if topic is Topic.INVITATION else page
        whole = f"{letter.subject} {letter.text} {letter.html} {letter.calendar}"
        assert re.findall(r'https?://[^\s"]+', whole) == [link] * 2 * hosted
        assert not any(secret in whole.replace(link, "") for secret in hidden)


def test_the_umpire_has_no_reply_code(club):
    letter = club.compose(club.notice(UMPIRE, Topic.ORDERS))
    assert (letter.to, letter.ticket.code) == ("umpire@example.org", "")


def test_what_goes_stale_and_when(club):
    def current():
        return {notice.topic for notice in notices if club.compose(notice)}

    notices = [club.fresh("pontus", topic) for topic in TOPICS]
    lasting = {Topic.INVITATION, Topic.MESSAGE, Topic.STATUS, Topic.HELP}
    assert current() == TOPICS
    club.say("pontus", "hold")
    assert current() == TOPICS - {Topic.REMINDER}
    club.do(moving.make_moves)
    assert current() == lasting | {Topic.RECEIPT, Topic.REFUSAL, Topic.PIECE}
    club.do(moving.make_moves)
    assert current() == lasting
    club.do(seating.replace_player, "pontus", SeatPlan("Eve", "eve@example.org"))
    assert not current()
    assert club.compose(club.notice("pontus", Topic.INVITATION)).to == "eve@example.org"


def test_a_rollback_unsays_the_end(campaigns):
    club = Club(campaigns, turns=1)
    club.do(moving.make_moves)
    notice = club.notice("asia", Topic.OVER)
    assert_in_order(club.compose(notice).text, "Pontus wins the campaign", "FINAL STANDINGS")
    club.roll_back()
    assert club.compose(notice) is None


def test_the_calendar_entry_follows_the_deadline(club):
    def entry(topic):
        return Diary.from_ical(club.letter("asia", topic).calendar).events[0]

    first = entry(Topic.ORDERS)
    assert first.start == datetime(2027, 10, 8, 19, tzinfo=UTC)
    club.do(powers.extend, 2)
    moved = entry(Topic.ANNOUNCEMENT)
    assert (moved["uid"], moved.start) == (first["uid"], first.start + timedelta(days=2))
    assert moved["sequence"] > first["sequence"]
    club.into_battle()
    assert entry(Topic.BATTLES)["uid"] != first["uid"]
    assert club.letter("asia", Topic.RECEIPT).calendar is None


def test_a_paused_campaign_names_no_deadline(club):
    club.do(powers.pause)
    letter = club.letter("asia", Topic.ORDERS)
    assert "October" not in letter.text
    assert letter.calendar is None


def test_news(club):
    stale = club.fresh(PUBLIC, Topic.ORDERS)
    club.into_battle()
    assert club.news(stale) is None
    title, body = club.news(club.fresh(PUBLIC, Topic.BATTLES))
    assert "Turn 1" in title
    assert_in_order(body, "meets Pontus", "Bithynia (Cy) against Pontus (Rob)", "15 October")
    now = club.opened.campaign.round
    _, body = club.news(Notice(PUBLIC, Topic.ANNOUNCEMENT, 1, now, lines=("Hear ye. " * 500,)))
    assert len(body) < 1800
    assert "15 October" in body


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_letter_quoted_without_marks_asks_for_nothing(campaigns, by_hand):
    def check():
        for seat in SEATS:
            situation = situation_of(campaigns, club.opened, seat)
            for topic in (Topic.INVITATION, Topic.ORDERS, Topic.STATUS, Topic.HELP):
                lines = club.letter(seat, topic).text.splitlines()
                asked = sort(lines)
                assert (asked.commands, asked.readers) == ({}, "")
                assert interpret(situation, asked.words).verdict not in (Verdict.SURE, Verdict.YES)

    club = Club(campaigns, choose_starts=True, by_hand=by_hand, battles=Battles.CHOICE)
    check()
    club.do(powers.begin_play)
    club.say("asia", "demand troops from Bithynia")
    check()
    club.do(moving.make_moves)
    club.into_battle()
    check()
    club.out_of_battle()
    check()
