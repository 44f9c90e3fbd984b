import json
import random

import pytest
from hypothesis import given, settings, strategies as st

from annales.engine.errors import IllegalError, UnreadableError
from annales.rome import turn
from annales.rome.bots import steward
from annales.rome.bots.ruling import agenda, odds
from annales.rome.bots.ruling.council import Matter
from annales.rome.bots.ruling.orders import Task, draw_up, tasks_for
from annales.rome.bots.ruling.progress import Ending
from annales.rome.bots.ruling.reign import Reign
from annales.rome.model.decisions import March, Phase
from annales.rome.model.events import Marched
from annales.rome.model.scenario import ROME
from annales.rome.model.troops import Troops
from annales.rome.view import View
from annales.rome.words.decisions import orders as order_words
from annales.rome.words.decisions.council import sitting
from annales.scenarios import standard_annals
from annales.solo.branches import branch
from annales.solo.mandate import Mandate
from annales.solo.saves import Saves
from annales.solo.step import Absence
from tests.solo.playing import follow_advice


def answer(games, solo, luck=None):
    """By the steward's course, or else by any."""
    if not (council := solo.play.reign.council):
        return follow_advice(games, solo)
    numbers = [n for n, course in enumerate(council.courses, 1) if luck or course.preferred]
    return games.follow(solo.id, solo.step, luck.choice(numbers) if luck else numbers[0])[0]


def named_by(view, order):
    if order.task is not Task.WAR:
        return {order.region}
    theirs = (code for code in view.scenario.regions if order.people in view.foreigners(code))
    return {*theirs, *(c for c in view.scenario.regions if view.holder(c) == order.people)}


def assert_bidden(view, orders, march):
    attacks = [order for order in orders if order.task in (Task.CONQUER, Task.WAR)]
    if view.holder(march.to) not in (ROME, None) and not view.romans(march.to).men:
        assert any(march.to in named_by(view, order) for order in attacks)
    armies = {code: view.romans(code) for code in view.scenario.regions}
    field = {code: Troops(a.legionaries, a.auxiliaries).combat for code, a in armies.items()}
    here, others = field.pop(view.active), field.values()
    sent = Troops(march.legionaries, march.auxiliaries).combat
    if here > max(others) and 2 * here > sum(others) and 2 * sent > here:
        away = view.scenario.distance
        goals = [goal for order in orders for goal in named_by(view, order)]
        leaving = any(o.task is Task.GIVE_UP and o.region == view.active for o in orders)
        assert leaving or any(away[march.to][goal] < away[view.active][goal] for goal in goals)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.integers(0, 25), st.sampled_from([0, 0.05, 0.3]))
def test_he_starts_no_war_and_moves_no_main_army_unbidden(seed, head_start, meddling):
    """Whatever he is ordered, too, each of his answers is legal."""
    game, reign, luck = turn.start(standard_annals(), seed), Reign(), random.Random(seed)
    while (view := View(game)).phase is not Phase.OVER and view.turn < head_start + 12:
        if view.turn < head_start:
            turn.apply(game, steward.advise(view).decision)
            continue
        reign.review(view)
        region = luck.choice(list(view.scenario.regions))
        if luck.random() < meddling and (tasks := tasks_for(view, region)):
            task = luck.choice(tasks)
            general = luck.choice([None, *view.officers]) if task is Task.CONQUER else None
            reign.give(draw_up(view, task, region, general))
        if isinstance(decision := agenda.routine(view, reign), March):
            assert_bidden(view, reign.orders, decision)
            reign.note_march(decision)
        turn.apply(game, decision)


def test_a_conquest_is_led_by_its_general_and_reported(games, new_game):
    solo = new_game(ruling=True)
    general = max(solo.view.officers.values(), key=lambda man: (man.ability, -man.age))
    solo = games.order(solo.id, solo.step, Task.CONQUER, "sa", general.letter)
    assert solo.view.turn == 1
    while solo.play.reign.orders:
        solo, _ = games.follow(solo.id, solo.step, None)
    marches = [e for e in games.events(solo) if isinstance(e, Marched) and e.nation == ROME]
    assert (marches[0].to, marches[0].leader.serial) == ("SA", general.serial)
    [report] = solo.play.reign.reports
    assert report.ending is (Ending.DONE if solo.view.holder("SA") == ROME else Ending.FAILED)
    assert "Sardinia" in order_words.reported(solo.view, report)


def test_a_region_given_up_is_left():
    game, reign = turn.start(standard_annals(), 1), Reign()

    def can_leave(view):
        here = view.active
        return (
            here not in (None, view.capital)
            and not view.romans(here).limitanei
            and view.capital in view.scenario.neighbours[here]
            and view.is_secure(view.capital)
        )

    while not can_leave(view := View(game)):
        turn.apply(game, steward.advise(view).decision)
    reign.give(draw_up(view, Task.GIVE_UP, view.active))
    turn.answer(game, agenda.routine(view, reign))
    assert View(game).holder(view.active) is None


@pytest.mark.parametrize(("seed", "luck"), [(3, None), (4, random.Random(4))])
def test_a_whole_reign_is_a_few_councils_of_different_courses(
    games, new_game, monkeypatch, seed, luck
):
    monkeypatch.setattr(odds, "REHEARSALS", 1)
    solo, matters = new_game(seed, ruling=True), []
    while not solo.over:
        if heard := sitting(solo.view, solo.play.reign):
            matters.append(heard.matter)
            for part in ("title", "speech", "officer"):
                assert len({getattr(urged, part) for urged in heard.courses}) == len(heard.courses)
        year, solo = solo.view.year, answer(games, solo, luck)
        assert solo.view.year - year < 60
    assert solo.step < 250
    assert {Matter.AMBITION, Matter.WAR} < set(matters)


def test_orders_survive_reopening_undo_export_and_a_branch(games, new_game, database):
    solo = new_game(ruling=True)
    solo = games.order(solo.id, solo.step, Task.RESERVE, "IT", None)
    [reserve], council = solo.play.reign.orders, solo.play.reign.council
    solo = games.cancel(solo.id, solo.step, 1)
    assert games.open(solo.id).play.reign.orders == []
    solo = games.undo(solo.id, solo.step)
    saves = Saves(database, games)
    copy = saves.restore(saves.export(solo))
    assert (copy.play.reign.orders, copy.play.reign.council) == ([reserve], council)
    while solo.view.turn < 2:
        solo, _ = games.follow(solo.id, solo.step, None)
    solo = games.cancel(solo.id, solo.step, 1)
    solo, _ = games.delegate(solo.id, solo.step, None, Absence(turns=1))
    twig = branch(games, solo, 1, 1, "")
    assert twig.play.reign.orders == [reserve]
    assert twig.play.reign.council


def test_the_way_may_be_changed_in_mid_game(games, new_game):
    solo = follow_advice(games, new_game())
    phase = solo.view.phase
    solo, _ = games.delegate(solo.id, solo.step, Mandate(ruling=True), Absence())
    assert solo.play.reign.council
    solo, _ = games.delegate(solo.id, solo.step, Mandate(), Absence())
    assert (solo.play.reign.council, solo.view.phase) == (None, phase)


@pytest.mark.parametrize(
    ("task", "region", "general", "complaint"),
    [
        (Task.CONQUER, "XX", None, "No region has the code"),
        (Task.CONQUER, "AR", None, "No Roman army can reach Armenia"),
        (Task.GIVE_UP, "IT", None, "does not suit Italia"),
        (Task.CONQUER, "SI", "Z", "No officer has the letter"),
        (Task.HOLD, "IT", "A", "Only a conquest"),
    ],
)
def test_a_bad_order_is_refused(games, new_game, task, region, general, complaint):
    solo = new_game(ruling=True)
    with pytest.raises(IllegalError, match=complaint):
        games.order(solo.id, solo.step, task, region, general)


@pytest.mark.parametrize(
    "damage",
    [{"officer": "?"}, {"region": "XX"}, {"orders": []}, {"decision": {"type": "stay"}}],
)
def test_a_file_with_an_impossible_council_is_refused(games, new_game, database, damage):
    saves = Saves(database, games)
    file = json.loads(saves.export(new_game(ruling=True)))
    file["play"]["reign"]["council"]["courses"][0].update(damage)
    with pytest.raises(UnreadableError, match="council"):
        saves.restore(json.dumps(file).encode())
