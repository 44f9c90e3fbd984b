from collections import Counter

import pytest

from annales.rome import turn
from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import play_from, play_out
from annales.rome.bots.fixed_answers import Always, with_fixed_answers
from annales.rome.model.calendar import years_between
from annales.rome.model.decisions import Bribe, Phase, Tax
from annales.rome.model.events import RegionPassed, Revolted, TurnBegan
from annales.rome.model.scenario import ROME
from annales.rome.phases.p4_loyalty import LARGEST_BRIBE, bribe
from annales.rome.view import View
from annales.scenarios import standard_annals

SCENARIO, STEWARD = standard_annals(), BOTS["steward"]


@pytest.mark.parametrize("decisions", [0, 1, 7, 20])
def test_playing_on_from_any_question_ends_as_the_whole_game_does(decisions):
    game, whole = turn.start(SCENARIO, 3), play_out(SCENARIO, 3, STEWARD)
    for _ in range(decisions):
        turn.apply(game, STEWARD(View(game)))
    rest = play_from(game, STEWARD)
    assert (rest.end_year, rest.score) == (whole.end_year, whole.score)
    assert rest.history == whole.history[whole.turns - rest.turns :]


@pytest.mark.parametrize("seed", range(3))
def test_the_record_agrees_with_the_events(seed):
    record, game = play_out(SCENARIO, seed, STEWARD), turn.start(SCENARIO, seed)
    while game.state.phase is not Phase.OVER and game.state.turn <= record.turns:
        turn.apply(game, STEWARD(View(game)))
    turns, revolts = 0, set()
    for event in game.events:
        turns += isinstance(event, TurnBegan)
        revolts |= {turns} if isinstance(event, Revolted) else set()
    assert record.civil_wars == len(revolts)
    years, passes = Counter(), [event for event in game.events if isinstance(event, RegionPassed)]
    years["IT"] = years_between(SCENARIO.opening_year, record.end_year)
    for passed in passes:
        gained = (passed.winner == ROME) - (passed.loser == ROME)
        years[passed.region] += gained * years_between(passed.year, record.end_year)
    assert Counter(record.years_held) == years
    assert record.held_all >= any(row.regions == 28 for row in record.history)
    if record.fell:
        assert record.last_region == [p.region for p in passes if p.loser == ROME][-1]
        gains = {p.region: p.year for p in reversed(passes) if p.winner == ROME}
        assert record.first_held == gains | {"IT": -273}
        assert record.conqueror == [p.winner for p in passes if p.loser == ROME][-1]


def test_a_fixed_answer_leaves_the_other_questions_to_the_bot():
    game = turn.start(SCENARIO, 1)
    assert with_fixed_answers(STEWARD, Always(tax=1.37))(View(game)) == Tax(1.37)
    assert with_fixed_answers(STEWARD, Always(bribe=0))(View(game)) == STEWARD(View(game))
    game.state.phase = Phase.BRIBE
    assert with_fixed_answers(STEWARD, Always(bribe=0))(View(game)) == Bribe(0)


def test_a_fair_bribe_buys_an_even_chance_of_calm():
    game = turn.start(SCENARIO, 1)
    game.state.phase, game.state.inflation = Phase.BRIBE, 0.5
    talents = with_fixed_answers(STEWARD, Always(bribe="fair"))(View(game)).talents
    bribe(game, talents)
    assert talents == LARGEST_BRIBE or game.state.calm == pytest.approx(0.5, abs=0.02)
