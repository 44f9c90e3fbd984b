"""Moments, kings and epitaphs, in whole seeded games."""

import pytest
from msgspec.structs import replace

from annales.rome import turn
from annales.rome.bots import steward
from annales.rome.model import events as ev
from annales.rome.model.calendar import years_between
from annales.rome.model.decisions import Phase
from annales.rome.view import View
from annales.rome.words.kings import LONGEST_REIGN, king
from annales.rome.words.lore import Lore
from annales.rome.words.moments.choosing import MOST_AT_ONCE, moments
from annales.rome.words.news.report import report
from annales.rome.words.officers.careers import careers, epitaphs_of_the_great, houses
from tests.rome.words.test_whole_games import SCENARIO, check


class Played:
    def __init__(self, seed):
        game = turn.start(SCENARIO, seed)
        self.turns = [game.take_events()]
        while game.state.phase is not Phase.OVER and game.state.year < 1200:
            if game.state.phase is Phase.TAX:
                self.turns.append([])
            turn.apply(game, steward.advise(View(game)).decision)
            self.turns[-1] += game.take_events()
        self.events = [event for events in self.turns for event in events]
        self.lives = careers(SCENARIO, self.events)
        self.lore = Lore(seed, epitaphs_of_the_great(self.lives.values()))
        self.moments = [m for events in self.turns for m in moments(SCENARIO, events, self.lore)]
        self.news = " ".join(line.text for line in report(SCENARIO, self.events, self.lore))

    def each(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


@pytest.fixture(scope="module")
def games():
    return [Played(seed) for seed in range(6)]


def test_there_are_a_handful_of_moments_a_century(games):
    years = sum(years_between(game.events[0].year, game.events[-1].year) for game in games)
    assert 3 <= 100 * sum(len(game.moments) for game in games) / years <= 7


def test_moments_and_the_news_of_kings_read_as_english(games):
    for game in games:
        check(game.news)
        for moment in game.moments:
            check(moment.text)
            assert moment.officer or moment.king


def test_a_long_absence_keeps_a_few_moments_in_order(games):
    for game in games:
        years = [moment.year for moment in moments(SCENARIO, game.events, game.lore)]
        assert len(years) == min(MOST_AT_ONCE, len(game.moments))
        assert years == sorted(years)


def test_every_sack_is_a_moment_that_names_the_king(games):
    sacks = [(game, sack) for game in games for sack in game.each(ev.Sacked)]
    assert sacks
    for game, sack in sacks:
        name = game.lore.king(SCENARIO, sack.nation, sack.year).name
        scene = next(one for one in game.moments if "sack" in one.title and name in one.text)
        assert scene.figures["Points lost"] == "5,000"


def test_a_name_earned_is_a_moment_and_news_and_part_of_a_life(games):
    assert any(game.each(ev.Triumph) for game in games)
    for game in games:
        for triumph in game.each(ev.Triumph):
            man = triumph.officer
            events = next(events for events in game.turns if triumph in events)
            titles = [moment.title for moment in moments(SCENARIO, events, game.lore)]
            assert f"{man.family} {man.honour}" in titles or len(titles) == MOST_AT_ONCE
            assert f"{man.family} is hailed as {man.honour}" in game.news
            assert f"the name {man.honour}" in game.lives[man.serial].story


def test_only_the_dead_have_epitaphs_and_the_news_gives_those_of_the_great(games):
    assert any(game.lore.epitaphs for game in games)
    for game in games:
        assert all(epitaph[:-1] in game.news for epitaph in game.lore.epitaphs.values())
        for life in game.lives.values():
            assert bool(life.epitaph) == bool(life.died is not None and life.claim)


def test_families_recur(games):
    longest = max(games, key=lambda game: len(game.turns))
    recurring = [men for men in houses(longest.lives.values()).values() if len(men) > 1]
    assert len(recurring) >= 5
    assert all(len({man.officer.gens for man in men}) == 1 for men in recurring)


@pytest.mark.parametrize("name", ["Gauls", "Eastern Goths", "Atlanteans"])
def test_kings_of_any_people_reign_grow_old_and_do_not_return(name):
    nation = replace(SCENARIO.nations["GL"], name=name, enters=1)
    reigns = {}
    for year in range(1, 1500):
        ruler = king(7, nation, year)
        reigns.setdefault(ruler.name, []).append(ruler.age)
    for ages in reigns.values():
        assert ages == list(range(ages[0], ages[-1] + 1))
        assert len(ages) <= LONGEST_REIGN
    assert len({king(seed, nation, 1).name for seed in range(10)}) > 5
