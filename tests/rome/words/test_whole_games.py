"""Everything that is said in whole seeded games reads as English and keeps the secrets."""

import re
from typing import get_args

import pytest

from annales.rome import turn
from annales.rome.bots import BOTS, steward
from annales.rome.bots.advice import Why
from annales.rome.model import events as ev
from annales.rome.model.decisions import DEFAULTS, Phase
from annales.rome.model.scenario import ROME
from annales.rome.view import View
from annales.rome.words import phrases
from annales.rome.words.decisions.questions import QUESTIONS, explain_advice
from annales.rome.words.news.chronicle import chapters
from annales.rome.words.news.report import Weight, headlines, report
from annales.rome.words.officers.careers import careers
from annales.scenarios import standard_annals

SCENARIO = standard_annals()
FOREIGNERS = "|".join(phrases.folk(SCENARIO, code) for code in SCENARIO.nations if code != ROME)
FLAW = re.compile(
    rf"None|  |[{{}}]| [,.;]|\.\.|\b0 (men|Romans|legionaries)|\. [a-z]|[1-9],000 ({FOREIGNERS})"
)
FEWEST_GAMES, MOST_GAMES = 9, 150


def play(seed, bot):
    """The events of each decision, and the steward's words for each of his reasons."""
    game, advised = turn.start(SCENARIO, seed), {}
    steps = [game.take_events()]
    while game.state.phase is not Phase.OVER and game.state.year < 1200:
        view = View(game)
        advice = steward.advise(view)
        advised.setdefault(advice.why, set()).add(explain_advice(view, advice))
        turn.apply(game, bot(view))
        steps.append(game.take_events())
    return steps, advised


@pytest.fixture(scope="module")
def games():
    """Games are played until every kind of event and advice has come up."""
    played, unseen = [], {*get_args(ev.Event), *Why} - {ev.InPower}  # only in later starts
    bots = [BOTS[name] for name in ("steward", "reckless", "steward", "passive")]
    while len(played) < FEWEST_GAMES or (unseen and len(played) < MOST_GAMES):
        steps, advised = play(len(played), bots[len(played) % len(bots)])
        events = [event for step in steps for event in step]
        unseen -= {*map(type, events), *advised}
        played.append((steps, events, advised))
    assert not unseen
    return played


def check(text):
    assert not FLAW.search(text), text
    assert text.endswith("."), text
    assert not text[0].islower(), text


def test_headlines_leave_out_no_overthrow(games):
    overthrows = 0
    for _, events, _ in games:
        lines = report(SCENARIO, events)
        told = headlines(lines, 6)
        assert told == [line for line in lines if line in told]
        for death in events:
            if isinstance(death, ev.OfficerDied) and death.death is ev.Death.DEPOSED:
                overthrows += 1
                assert any(
                    one.year == death.year and death.officer.name in one.text for one in told
                )
    assert overthrows


def test_reports(games):
    for _, events, _ in games:
        lines = report(SCENARIO, events)
        assert [line.year for line in lines] == sorted(line.year for line in lines)
        for line in lines:
            check(line.text)
            assert not FLAW.search(" ".join(line.details))


def test_each_conflict_is_one_line_whenever_it_is_told(games):
    def battles(lines):
        return [line for line in lines if line.details and line.details[0].startswith("Year 1:")]

    for steps, events, _ in games:
        whole = battles(report(SCENARIO, events))
        assert len(whole) == sum(isinstance(event, ev.Conflict) for event in events)
        assert whole == battles(line for step in steps for line in report(SCENARIO, step))


def test_any_event_can_be_told_alone(games):
    for event in games[0][1]:
        for line in report(SCENARIO, [event]):
            check(line.text)


def test_chronicles(games):
    for _, events, _ in games:
        found = chapters(SCENARIO, events)
        assert found[0].title == "The Republic"
        assert [each.last for each in found[:-1]] == [each.first for each in found[1:]]
        for chapter in found:
            for line in chapter.lines:
                check(line.text)
                assert line.weight is Weight.HISTORY
                assert chapter.first <= line.year <= chapter.last


def test_careers(games):
    for _, events, _ in games:
        found = careers(SCENARIO, events)
        deaths = {e.officer.serial: e.year for e in events if isinstance(e, ev.OfficerDied)}
        assert {serial: career.died for serial, career in found.items() if career.died} == deaths
        for career in found.values():
            check(career.story)


def test_advice(games):
    for *_, advised in games:
        for text in set().union(*advised.values()):
            check(text)


def test_each_question_has_a_lesson_of_two_sentences():
    assert QUESTIONS.keys() == DEFAULTS.keys()
    assert {question.lesson.count(".") for question in QUESTIONS.values()} == {2}
