"""The short history is short, does not repeat itself, and agrees with the game."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from annales.rome import turn
from annales.rome.bots import BOTS
from annales.rome.model import events as ev
from annales.rome.model.decisions import Phase
from annales.rome.model.scenario import ROME
from annales.rome.view import View
from annales.rome.words.history import MOST_WORDS, short_history
from annales.rome.words.history.past import Past
from annales.scenarios import catalogue

FLAW = re.compile(r"None|  |[{}]| [,.;]|\.\.|(^|\. )[a-z0-9]|one region were|\bno years")
GAMES = [("annals", 1, 9999), ("annals", 2, 9999), ("ad117", 3, 9999), ("ad395", 4, 9999)]
GAMES += [("annals", 5, -273), ("annals", 6, -200)]


@pytest.fixture(scope="module", params=GAMES, ids=str)
def told(request):
    key, seed, until = request.param
    game = turn.start(catalogue.shipped(key), seed)
    while game.state.phase is not Phase.OVER and game.state.year < until:
        turn.apply(game, BOTS["steward"](View(game)))
    events = game.take_events()
    return game, events, short_history(game.scenario, events, game.state.year, seed)


def paragraphs(history):
    return [paragraph for part in history.parts for paragraph in part.paragraphs]


def test_it_is_short_and_well_formed(told):
    *_, history = told
    assert 0 < len(" ".join(paragraphs(history)).split()) < MOST_WORDS
    assert [text for text in paragraphs(history) if FLAW.search(text)] == []


def test_no_phrase_drums(told):
    *_, history = told
    words = " ".join(paragraphs(history)).split()
    phrases = Counter(zip(words, words[1:], words[2:], words[3:], strict=False))
    assert max(phrases.values()) <= 3


def test_the_ages_have_their_own_names_and_leave_no_gap(told):
    game, _, history = told
    parts = history.parts
    assert len({part.title for part in parts if part.title}) == len(parts)
    assert (parts[0].first, parts[-1].last) == (game.scenario.opening_year, game.state.year)
    assert all(one.last == other.first for one, other in pairwise(parts))


def test_its_regions_are_those_of_the_map(told):
    game, events, history = told
    held = {region.code for region in game.roman_regions()}
    assert set(Past(game.scenario, events, game.state.year).held(game.state.year)) == held
    assert history.extent[-1][1] == len(held)
    assert len(history.widest) == max(count for _, count in history.extent)


def test_only_a_fallen_rome_has_an_ending_and_it_names_the_last_loss(told):
    game, events, history = told
    assert (history.ending is not None) == (game.state.phase is Phase.OVER)
    if history.ending:
        last = [e for e in events if isinstance(e, ev.RegionPassed) and e.loser == ROME][-1]
        assert history.ending.region == game.scenario.regions[last.region].name
        assert history.ending.king.nation == last.winner
        assert history.ending.king.name in history.ending.blow
