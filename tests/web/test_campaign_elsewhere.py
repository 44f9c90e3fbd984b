"""A whole campaign under other names and house rules: all its letters, and all its pages."""

import re
from html import unescape

import pytest
from fastapi.testclient import TestClient

from annales.channels.envelopes import Words
from annales.channels.letters.chat_news import news
from annales.channels.letters.composing import compose
from annales.channels.replies import acts
from annales.channels.replies.situations import situation_of
from annales.club.acts import powers
from annales.club.campaigns import Campaigns
from annales.club.founding import Plan, SeatPlan
from annales.club.records import Stage
from annales.club.records.notices import PUBLIC, Notice
from annales.engine.codec import unpack
from annales.engine.dice import Dice
from annales.mithridates import orders as language
from annales.mithridates.bots import BOTS
from annales.mithridates.model.event_queries import battles_in
from annales.store.database import Database
from annales.store.post import Fate
from annales.web.app import create_app
from tests.mithridates.words.elsewhere import MARKUP, NAMES, elsewhere, survivors

PEOPLE = ("seat-a", "seat-c")  # a general and his client
TURNS = 3


class Season:
    def __init__(self, database):
        self.campaigns = Campaigns(database)
        self.http = TestClient(create_app(database), "http://localhost")
        seats = {key: SeatPlan(bot="soldier") for key in list(elsewhere().seats)[:6]}
        seats |= {key: SeatPlan("Ann", f"{key}@example.org") for key in PEOPLE}
        plan = Plan(6, seats=seats, turns=TURNS, by_hand=True, choose_starts=True)
        self.id = self.campaigns.create(plan, elsewhere()).id
        self.letters, self.news, self.pages = [], [], []
        for token in self.opened.campaign.umpire_token, self.opened.campaign.seats["seat-c"].token:
            self.http.post(
                f"/campaigns/{self.id}/enter", headers={"authorization": f"Bearer {token}"}
            )

    @property
    def opened(self):
        return self.campaigns.open(self.id)

    def do(self, act, *arguments):
        self.campaigns.change(self.id, lambda _, step: act(step, *arguments))
        opened, post = self.opened, self.campaigns.post
        for parcel in post.parcels(self.id, Fate.WAITING, Fate.BY_HAND):
            post.settle(parcel, Fate.SENT)
            notice = unpack(parcel.body, Notice)
            if notice.to == PUBLIC:
                self.news.append(news(self.campaigns, opened, notice))
            elif letter := compose(self.campaigns, opened, notice):
                self.letters.append(letter)

    def say(self, seat, line):
        situation = situation_of(self.campaigns, self.opened, seat)
        self.do(lambda step: acts.obey(step, situation, Words([line]), step.now))

    def look(self, *paths):
        for path in paths:
            self.pages.append(self.http.get(f"/campaigns/{self.id}{path}").raise_for_status().text)

    def play_turn(self):
        turn = self.opened.campaign.position.turn
        for seat in self.opened.campaign.awaited():
            view = self.opened.view(seat)
            order = BOTS["soldier"].order(view, Dice(turn))
            self.say(seat, language.write(view, language.Reading(order, None)))
        self.look("")
        self.do(powers.close_orders)
        while (campaign := self.opened.campaign).stage is Stage.BATTLES:
            self.do(powers.decide_battle, campaign.turn.waiting[0].site, None)
        battles = battles_in(self.campaigns.turn_record(self.opened, turn).events)
        self.look(
            f"/turns/{turn}", *(f"/turns/{turn}/battles/{n + 1}" for n in range(len(battles)))
        )


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    database = Database.in_folder(tmp_path_factory.mktemp("elsewhere"))
    season = Season(database)
    season.say("seat-c", "help")
    season.look("", "/desk", "/rules")
    season.do(powers.begin_play)
    season.say("seat-a", f"demand troops from {season.opened.view('seat-c').me.name}")
    season.say("seat-c", "status")
    season.look("/desk")
    while not season.opened.campaign.outcome:
        season.play_turn()
    season.look("", "/standings", "/log", "/what-if")
    yield season
    database.engine.dispose()


def readable(page):
    """What is shown or spoken. The rules' own text is the source's, under a key to its names."""
    page = re.sub(r'(?s)<style>.*?</style>|<section class="card variant".*</article>', "", page)
    page = unescape(re.sub(r'data-trial="[^"]*"', "", page))
    return re.sub(r'"independent\\?"', "", page)  # the side's key, in a form or in JSON


def test_no_letter_has_a_standard_name(season):
    text = "\n".join(f"{letter.subject}\n{letter.text}" for letter in season.letters)
    assert "The campaign is over" in text
    assert NAMES.declare_independence in " ".join(text.split())
    assert survivors(text + str(season.news)) == []


def test_no_page_has_a_standard_name(season):
    assert survivors("\n".join(map(readable, season.pages))) == []


def test_names_stay_text(season):
    for page in [*season.pages, *(letter.html for letter in season.letters)]:
        assert MARKUP not in page
        assert MARKUP in unescape(page)


def test_players_are_told_of_the_house_rules_and_the_names(season):
    invitation = next(letter for letter in season.letters if "You play" in letter.subject)
    assert "MP in an ordinary march: 4 (as written, 3)." in invitation.text
    start, _, rules, _, orders = map(unescape, season.pages[:5])
    assert all("/rules#in-this-campaign" in page for page in (start, orders))
    assert "Over 4 is a forced march" in orders
    assert 'id="in-this-campaign"' in rules
    assert f"Read {NAMES.power} for Rome;" in rules
