"""What holds throughout any legal game."""

import os
import subprocess
import sys
from collections import Counter
from functools import cache
from hashlib import sha256
from typing import get_args

import pytest

from annales.engine import codec
from annales.rome import soundness, turn
from annales.rome.model.decisions import Decision, Manoeuvres, March, Phase
from annales.rome.model.events import (
    Conflict,
    Event,
    HostAppeared,
    InPower,
    Marched,
    PopularityChanged,
    ScoreChanged,
    TreasuryChanged,
    Uprising,
)
from annales.rome.model.game import Game
from annales.rome.model.scenario import OPENING_TREASURY, ROME
from annales.rome.model.state import MOST_POPULAR, State
from annales.rome.view import View
from tests.rome.positions import told, total
from tests.rome.random_play import clone, questions, random_game

SEEDS = (*range(9), 27)  # the last has a march along the rebels' trail


def kinds_of(game, decision):
    yield type(decision)
    if isinstance(decision, March) and decision.abandon:
        yield "abandonment"
    if isinstance(decision, Manoeuvres):
        trail = game.state.civil_war.trail
        yield from ("along the trail" for move in decision.moves if move.to in trail)


@cache
def finished(seed):
    """A whole game, checked at every question, and the kinds of decision made in it."""
    game, player = random_game(seed)
    kinds = Counter()
    for decision in questions(game, player):
        kinds.update(kinds_of(game, decision))
        soundness.check(game.scenario, clone(game).state)  # unpacking refuses a negative army
    return game, kinds


def fingerprint(seed):
    game, player = random_game(seed)
    list(questions(game, player))
    return sha256(codec.pack([game.state, game.events])).hexdigest()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_stays_sound_until_rome_falls(seed):
    game, _ = finished(seed)
    assert game.state.phase is Phase.OVER
    soundness.check(game.scenario, game.state)
    assert codec.unpack(codec.pack(game.events), list[Event]) == game.events
    soundness.check_events(game.scenario, game.events[::5])


def test_these_games_use_every_kind_of_decision_and_event():
    games, kinds = zip(*map(finished, SEEDS), strict=True)
    assert set(sum(kinds, Counter())) == {*get_args(Decision), "abandonment", "along the trail"}
    happened = {type(event) for game in games for event in game.events}
    assert happened == set(get_args(Event)) - {InPower}  # the standard game opens with no ruler


@pytest.mark.parametrize("seed", SEEDS)
def test_every_change_is_accounted_for(seed):
    game, _ = finished(seed)
    assert game.state.popularity == MOST_POPULAR + total(game, PopularityChanged)
    assert game.state.score == total(game, ScoreChanged)
    assert game.state.treasuries[ROME] == OPENING_TREASURY + total(game, TreasuryChanged)
    years = [event.year for event in game.events]
    assert years == sorted(years)
    assert 0 not in years


@pytest.mark.parametrize("seed", SEEDS)
def test_events_give_foreign_armies_only_to_the_ten_thousand(seed):
    game, _ = finished(seed)
    armies = [e.men for e in told(game, HostAppeared | Uprising | Marched) if e.nation != ROME]
    for conflict in told(game, Conflict):
        for report in (conflict, *conflict.battles):
            armies += report.foreigners.values()
    assert {men % 10 for men in armies} == {0}


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_a_game_stored_at_every_question_plays_on_identically(seed):
    game, player = random_game(seed)
    events = game.take_events()
    while game.state.phase is not Phase.OVER:
        game = Game(game.scenario, codec.from_json(codec.to_json(clone(game).state), State, "{}"))
        turn.apply(game, codec.from_json(codec.to_json(player(View(game))), Decision, "{}"))
        events += game.events
    unbroken, _ = finished(seed)
    assert events == unbroken.events
    assert codec.pack(game.state) == codec.pack(unbroken.state)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_game_in_another_process(hash_seed, pytestconfig):
    script = "from tests.rome.test_random_play import fingerprint; print(fingerprint(0))"
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=pytestconfig.rootpath,
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert printed.strip() == fingerprint(0) != fingerprint(2)
