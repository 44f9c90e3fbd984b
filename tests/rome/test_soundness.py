"""A damaged game is either refused or fit to play."""

import json
from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from annales.atlas.annals import draw_changes
from annales.engine import codec
from annales.engine.dice import Dice
from annales.engine.errors import UnreadableError
from annales.rome import soundness, turn
from annales.rome.bots import BOTS
from annales.rome.model.decisions import DEFAULTS, Phase
from annales.rome.model.events import Conflict, HostAppeared, OfficerJoined, ScoreChanged
from annales.rome.model.game import Game
from annales.rome.model.scenario import Scenario
from annales.rome.model.state import State
from annales.rome.view import View
from annales.scenarios import standard_annals
from tests.rome.random_play import RandomPlayer, clone, questions, random_game

MUTANTS = 120
ODDITIES = {
    int: [0, 1, -1, 2, 3, 25, 84, 200, 1000, 10**5, 10**6, 10**9, 10**12, 10**15, 10**30],
    float: [0.0, 0.01, 0.05, 1.0, 2.0, 1000.0, 10_000.0, 100_000.0],
    str: ["", "A", "B", "U", "AB", "IT", "GA", "RO", "CG", "TU", "IT\n", "natives", *Phase],
}


@cache
def midgame():
    """A real game standing at each question."""
    found = {}
    for seed in range(0, 300, 3):
        game, player = random_game(seed)
        for _ in questions(game, player):
            if game.state.turn > 15 and game.state.phase not in found:
                found[game.state.phase] = clone(game)
        if len(found) == len(DEFAULTS):
            break
    return found


def mutate(tree, dice):
    """Walk down at random, then drop, repeat or alter what is there."""
    key = dice.pick(list(tree) if isinstance(tree, dict) else range(len(tree)))
    value = tree[key]
    if isinstance(value, dict | list) and value and dice.chance(0.9):
        mutate(value, dice)
    elif dice.chance(0.15):
        del tree[key]
    elif isinstance(value, list):
        value.append(dice.pick(value or ODDITIES[str]))
    elif isinstance(value, dict):
        value[dice.pick(ODDITIES[str])] = 5
    elif isinstance(value, bool):
        tree[key] = not value
    else:
        tree[key] = dice.pick([None, *ODDITIES.get(type(value), ODDITIES[str])])


def mutant(game, dice):
    scenario, state = (json.loads(codec.to_json(part)) for part in (game.scenario, game.state))
    busy = state["civil_war"] or state["regions"]
    mutate(dice.pick([scenario, state, state, busy]), dice)
    scenario = codec.from_json(json.dumps(scenario).encode(), Scenario, "{}")
    state = codec.from_json(json.dumps(state).encode(), State, "{}")
    soundness.check(scenario, state)
    return Game(scenario, state)


def play_a_while(game, seed):
    if game.state.phase is not Phase.OVER:
        for bot in (BOTS[name] for name in BOTS if name != "strategist"):
            turn.apply(View(game).imagine(Dice(seed)), bot(View(game)))
    for _ in questions(game, RandomPlayer(seed, folly=0.3), most=30):
        pass
    assert draw_changes(game.scenario, View(clone(game)).position())


@pytest.mark.parametrize("phase", DEFAULTS)
def test_a_mutant_is_refused_or_plays_on(phase):
    dice, fates = Dice(phase.value), Counter()
    for seed in range(MUTANTS):
        try:
            game = mutant(midgame()[phase], dice)
        except UnreadableError:
            fates["refused"] += 1
        else:
            play_a_while(game, seed)
            fates["played"] += 1
    assert min(fates["refused"], fates["played"]) > MUTANTS // 10


@pytest.mark.parametrize(
    ("phase", "field", "value", "cause"),
    [
        (Phase.TAX, "phase", Phase.NEW_TURN, "phase"),
        (Phase.TAX, "phase", Phase.OVER, "phase"),
        (Phase.TAX, "capital", "XX", "no region “XX”"),
        (Phase.TAX, "seed", 2**64, "too large"),
        (Phase.TAX, "year", 0, "date"),
        (Phase.TAX, "treasuries", {}, "Rome has no treasury"),
        (Phase.BRIBE, "plotters", [], "phase"),
        (Phase.MARCH, "active", None, "phase"),
        (Phase.CIVIL_WAR, "civil_war", None, "phase"),
    ],
)
def test_a_refusal_names_its_cause(phase, field, value, cause):
    game = midgame()[phase]
    with pytest.raises(UnreadableError, match=cause):
        soundness.check(game.scenario, replace(game.state, **{field: value}))


@pytest.mark.parametrize(
    ("table", "code", "change", "cause"),
    [
        ("regions", "IT", {"neighbours": ("AL", "SA", "SI")}, "roads of GR"),
        ("regions", "IT", {"code": "GA"}, "wrong code"),
        ("nations", "RO", {"leaves": 476}, "first to last"),
        ("nations", "HU", {"routes": ("XX",)}, "no region"),
        ("nations", "TU", {"enters": -273}, "more than 13"),
    ],
)
def test_an_unsound_scenario_is_refused(table, code, change, cause):
    rows = getattr(standard_annals(), table)
    scenario = replace(standard_annals(), **{table: {**rows, code: replace(rows[code], **change)}})
    with pytest.raises(UnreadableError, match=cause):
        soundness.check_scenario(scenario)


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        (Conflict, lambda _: {"battles": []}),
        (Conflict, lambda _: {"foreigners": {"XX": 10}}),
        (HostAppeared, lambda _: {"nation": "XX"}),
        (HostAppeared, lambda _: {"region": "XX"}),
        (OfficerJoined, lambda event: {"officer": replace(event.officer, region="XX")}),
        (ScoreChanged, lambda _: {"change": 10**30}),
    ],
)
def test_an_event_that_cannot_be_told_is_refused(kind, change):
    game, player = random_game(3)
    for _ in questions(game, player):
        if any(isinstance(event, kind) for event in game.events):
            break
    event = next(event for event in game.events if isinstance(event, kind))
    soundness.check_events(game.scenario, [event])
    with pytest.raises(UnreadableError):
        soundness.check_events(game.scenario, [replace(event, **change(event))])
