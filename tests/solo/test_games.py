from statistics import fmean

import pytest

from annales.engine.codec import pack
from annales.engine.errors import IllegalError, StaleError
from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import play_out
from annales.rome.model.decisions import Bribe, Phase, Post, Postings, Stay, Tax
from annales.rome.model.ledger import Ledger
from annales.solo.mandate import Alarm, Mandate, Peril, Regions, peril
from annales.solo.step import Absence
from tests.solo.playing import advised_until, follow_advice, leave


def test_a_decision_is_stored_by_the_time_it_is_answered(games, new_game):
    solo = follow_advice(games, new_game())
    assert solo.step == 1
    assert pack(games.open(solo.id).play) == pack(solo.play)


@pytest.mark.parametrize(
    ("step", "decision", "refusal"),
    [(0, Tax(2.01), IllegalError), (0, Bribe(5), IllegalError), (1, Tax(1), StaleError)],
)
def test_a_refusal_changes_nothing(games, new_game, step, decision, refusal):
    game = new_game().id
    before = games.store.read(game)
    with pytest.raises(refusal):
        games.decide(game, step, decision)
    assert games.store.read(game) == before


def test_undo_takes_back_a_decision_that_rolled_no_die(games, new_game):
    solo = advised_until(games, new_game(), lambda solo: solo.undos)
    history = games.records(solo)
    undone = games.undo(solo.id, solo.step)
    assert undone.step == solo.step + 1
    assert games.records(undone) == history[:-1]
    assert pack(follow_advice(games, undone).play) == pack(solo.play)


def test_undo_stops_at_a_die_roll(games, new_game):
    solo, _ = games.decide(new_game().id, 0, Tax(2))
    with pytest.raises(IllegalError, match="last die roll"):
        games.undo(solo.id, solo.step)


def test_no_undo_ever_gives_back_other_dice(games, new_game):
    solo, undone = new_game(seed=4), 0
    while solo.view.turn < 12:
        solo = follow_advice(games, solo)
        if solo.undos:
            earlier = games.undo(solo.id, solo.step)
            assert earlier.play.state.dice.getstate() == solo.play.state.dice.getstate()
            solo, undone = follow_advice(games, earlier), undone + 1
    assert undone > 5


def test_the_tally_tells_the_players_decisions_from_the_stewards(games, new_game):
    solo, _ = games.decide(new_game().id, 0, Tax(1.9))
    solo = leave(games, follow_advice(games, solo), turns=2)
    tally, made = solo.play.tally, sum(len(record.decisions) for record in games.records(solo))
    assert (tally.own, tally.advised, tally.delegated) == (1, 1, made - 2)


def test_the_steward_left_alone_plays_his_own_game(games, new_game):
    solo = leave(games, new_game(seed=7))
    record = play_out(solo.scenario, 7, BOTS["steward"])
    assert (solo.over, solo.view.year, solo.view.score) == (True, record.end_year, record.score)
    assert [position.year for position in games.positions(solo)] == [
        *(row.year for row in record.history),
        record.end_year,
    ]


def test_the_ledger_of_a_whole_game_adds_up(games, new_game):
    solo = leave(games, new_game(seed=2), turns=40)
    ledger, view = Ledger.of(games.events(solo)), solo.view
    assert ledger.score.total() == view.score
    assert 50 + ledger.raised - ledger.retired - ledger.fallen == view.army()
    assert 1 + len(ledger.gained) - len(ledger.lost) == len(view.held())


def test_an_absence_ends_when_it_was_meant_to(games, new_game):
    solo = leave(games, new_game(), turns=5)
    assert (solo.view.turn, solo.view.phase) == (6, Phase.TAX)
    solo = advised_until(games, solo, lambda solo: solo.view.active)
    solo, _ = games.delegate(solo.id, solo.step, None, Absence(phase=True))
    assert (solo.view.turn, solo.view.phase) == (7, Phase.TAX)


def test_by_default_a_threat_to_the_capital_calls_the_player_back(games, new_game):
    solo, perils = new_game(seed=3), set()
    while not (solo := leave(games, solo, mandate=Mandate())).over:
        assert solo.play.recalled_by is Alarm.CAPITAL
        perils.add(peril(solo.view))
    assert {Peril.THREATENED, Peril.LOST} <= perils
    assert Peril.SAFE not in perils


@pytest.mark.parametrize("alarm", Alarm)
def test_each_alarm_can_be_chosen_alone(games, new_game, alarm):
    solo = leave(games, new_game(seed=1), mandate=Mandate(alarms=frozenset({alarm})))
    assert solo.play.recalled_by is alarm


def test_a_delegated_phase_is_never_asked(games, new_game):
    solo = new_game(phases=frozenset({Phase.COMMAND, Phase.POSTINGS}), alarms=frozenset())
    solo = advised_until(games, solo, lambda solo: solo.view.turn > 10)
    assert solo.play.met >= {Phase.TAX, Phase.MARCH}
    assert not solo.play.met & solo.play.mandate.phases


def test_with_the_interior_delegated_only_frontiers_ask_for_orders(games, new_game):
    solo = new_game(seed=2, regions=Regions.INTERIOR, alarms=frozenset())
    while (view := solo.view).turn < 25:
        assert not view.active or not all(
            map(view.is_secure, view.scenario.neighbours[view.active])
        )
        solo = follow_advice(games, solo)
    assert solo.play.tally.delegated > 0


def test_a_turn_of_a_large_empire_takes_under_ten_decisions(games, new_game):
    counts = []
    for seed in (3, 4, 5):
        solo = leave(games, new_game(seed), turns=25)
        solo = leave(games, solo, turns=0, mandate=Mandate(Regions.QUIET))
        while not solo.over and solo.view.turn < 50:
            start = solo
            solo = advised_until(
                games, solo, lambda now, was=start: now.over or now.view.turn > was.view.turn
            )
            if len(start.view.held()) >= 20:
                counts.append(solo.step - start.step)
    assert len(counts) > 10
    assert fmean(counts) < 10


def test_the_hall_of_fame_ranks_fallen_games_by_date(games, new_game):
    new_game()
    years = [leave(games, new_game(seed)).view.year for seed in (1, 2, 3)]
    assert [game.summary.year for game in games.hall_of_fame()] == sorted(years, reverse=True)


def test_nothing_can_be_decided_after_the_fall(games, new_game):
    solo = leave(games, new_game())
    for decision in (Stay(), Postings((Post("A", "IT"),))):
        with pytest.raises(IllegalError, match="The game is over"):
            games.decide(solo.id, solo.step, decision)
