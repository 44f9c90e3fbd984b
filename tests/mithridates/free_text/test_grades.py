"""Replies in a campaign that is played with other tabletop rules than DBMM."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from annales.mithridates.free_text import Verdict, interpret
from annales.mithridates.model.battles import Result
from annales.mithridates.orders import read_result
from annales.mithridates.words.results import report_examples
from annales.scenarios import rule_sets

SURE, LIKELY, UNCLEAR, NOTHING = Verdict.SURE, Verdict.LIKELY, Verdict.UNCLEAR, Verdict.NOTHING


@pytest.fixture
def under(situation):
    def under(key, who="battle pontus", **changes):
        usual = situation(who)
        board = changed(usual.view.board, rule_set=rule_sets.shipped(key))
        return replace(usual, view=changed(usual.view, board=board), **changes)

    return under


@pytest.mark.parametrize(
    ("rules", "text", "verdict", "meaning"),
    [
        ("elements", "4-2 to me", SURE, "won 4-2"),
        ("elements", "4-2 to him", SURE, "lost 2-4"),
        ("elements", "2-4 to Ken", SURE, "lost 2-4"),
        ("elements", "Lost 4-1, sorry", SURE, "lost 1-4"),
        ("elements", "Ken beat me 4-3", SURE, "lost 3-4"),
        ("elements", "Hi Rob,\nI beat Ken four nil.\nCheers", SURE, "won 4-0"),
        ("elements", "Pontus 1, Galatia 4", SURE, "lost 1-4"),
        ("elements", "I won that one 4-3", SURE, "won 4-3"),
        ("elements", "we drew 3-3", SURE, "drew 3-3"),
        ("elements", "a draw, 2 all", SURE, "drew 2-2"),
        ("elements", "3-3", LIKELY, "drew 3-3"),
        ("elements", "He conceded at 3-0", LIKELY, "won 3-0"),
        ("points", "Smashed him 💪 decisive win for Pontus", SURE, "won, decisive"),
        ("points", "a decisive defeat for Ken", SURE, "won, decisive"),
        ("points", "decisive defeat of Ken", SURE, "won, decisive"),
        ("points", "I won. Major game", LIKELY, "won, decisive"),
        ("points", "Ken beat me. It was a narrow one", SURE, "lost, narrow"),
        ("elements", "won 3-3", LIKELY, "drew 3-3"),
        ("elements", "a narrow win, 4-0", LIKELY, "won 4-0"),
        ("elements", "won 4-2\nsorry, 4-3", LIKELY, "won 4-3"),
        ("elements", "quick battle please", SURE, "quick battle"),
        ("points", "I won a narrow one", SURE, "won, narrow"),
        ("points", "Decisive victory for Ken", SURE, "lost, decisive"),
        ("points", "lost narrowly", SURE, "lost, narrow"),
        ("points", "Ken won decisively", SURE, "lost, decisive"),
        ("points", "a major defeat", SURE, "lost, decisive"),
        ("points", "It was a draw", SURE, "drawn"),
        ("points", "honours even", SURE, "drawn"),
        ("points", "decisive to me", LIKELY, "won, decisive"),
        ("points", "I won, decisive. Well, narrow", LIKELY, "won, narrow"),
    ],
)
def test_a_result_in_his_own_words(under, rules, text, verdict, meaning):
    situation = under(rules)
    found = interpret(situation, text.splitlines())
    assert (found.verdict, found.text) == (verdict, meaning)
    again = interpret(situation, [meaning])
    assert (again.verdict, again.text) == (SURE, meaning)


@pytest.mark.parametrize(
    ("rules", "text", "question"),
    [
        ("elements", "4-2", "Who won?"),
        ("elements", "won 2-4", "does not fit"),
        ("elements", "I lost 2 to his 4", "Who won?"),
        ("elements", "He folded at 3-0", "Who won?"),
        ("points", "I inflicted a decisive defeat", "Who won?"),
        ("points", "I conceded a narrow victory", "Who won?"),
        ("points", "I denied him a decisive win", "Who won?"),
        ("points", "Ken turned my flank, and won decisively", "Who won?"),
        ("points", "I beat Ken. A narrow win for Ken", "Who won?"),
        ("elements", "I won", "What was the score?"),
        ("elements", "I won a narrow one", "What was the score?"),
        ("elements", "won 40-2", "from 0 to 24"),
        ("points", "I won", "“won, narrow” or “won, decisive”"),
        ("points", "I won, but not decisively", "How great"),
        ("points", "won 20-5, they broke", "How great"),
        ("points", "a winning draw for me", "Was it drawn?"),
    ],
)
def test_what_is_missing_is_asked_for(under, rules, text, question):
    found = interpret(under(rules), [text])
    assert found.verdict is UNCLEAR
    assert question in found.text


@pytest.mark.parametrize("rules", ["elements", "points"])
@pytest.mark.parametrize(
    "text",
    [
        "Last year I won 4-2",
        "The hall is booked 7-10 on Tuesday",
        "Was it a draw?",
        "If I win a narrow one I am happy",
        "The road to the club is narrow",
        "I will draw the map",
        "All clear",
    ],
)
def test_other_talk_is_no_result(under, rules, text):
    assert interpret(under(rules), [text]).verdict is NOTHING


@pytest.mark.parametrize("rules", ["elements", "points"])
def test_the_examples_in_letters_are_understood(under, rules):
    situation = under(rules)
    found = [interpret(situation, [text]) for text in report_examples(situation.view.board)]
    assert {one.verdict for one in found} == {SURE}
    assert [one.text[:3] for one in found[:2]] == ["won", "los"]
    for one in found:
        read_result(situation.view, situation.battle, one.text)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [("Agreed", "confirm"), ("yes, he won 4-2", "confirm"), ("no, I lost 3-4", "lost 3-4")],
)
def test_an_answer_is_weighed_against_the_report(under, text, meaning):
    reported = Result(scores={"galatia": 2, "pontus": 4})
    assert interpret(under("elements", "claim galatia", reported=reported), [text]).text == meaning


@pytest.mark.parametrize("text", ["lend 2 elements to Galatia", "I'll send Galatia two elements"])
def test_a_loan_is_counted_in_the_rule_sets_unit(under, text):
    found = interpret(under("elements", "pontus"), [text])
    assert (found.verdict, found.text) == (SURE, "hold; lend 2 to Galatia")
