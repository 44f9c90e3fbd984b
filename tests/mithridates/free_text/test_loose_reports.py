"""Loose reports by Pete of Pontus, who fought Ken of Galatia. None may come out turned round."""

import re
from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from annales.mithridates.free_text import Verdict, interpret
from annales.scenarios import rule_sets

REPORTS = {
    (None, "won"): """Nailed it, 18-7, nobody broke
        Absolutely battered them 22-3, army broke
        Get in! 16-9 and no breaks
        Destroyed. 23-2. His lot ran away
        Lost my general but still 15-10, nobody broke
        Ken smashed my left wing but it ended 14-11, neither broke
        Hard luck Ken, you lost 19-6 and you broke
        Walloped the Gauls 21-4, they broke
        Thought I was beaten, ended 13-12, nobody broke
        Ken got mullered 20-5, he broke
        Took it 17-8, both armies intact
        Ken should have won really. 14-11, no one broke
        Steamrollered! 24-1, broke them by turn four
        A sad defeat, Ken. 18-7, nobody broke
        that's 16-9 to yours truly, nobody broke""",
    (None, "lost"): """Well played Ken, great win, 20-5, army broke
        Hammered. 4-21, I broke
        You won 17-8, nobody broke
        Got absolutely stuffed 19-6, nobody broke
        The Gauls won 18-7, nobody broke
        Won the toss and nothing else, 6-19, my army broke
        I smashed his chariots but it ended 10-15, nobody broke
        Kenny wins 16-9, no breaks
        ugh. 7-18, neither broke
        Ken crushed it, 21-4, I broke
        Should have won. 12-13, nobody broke
        Taken to the cleaners 22-3, we broke
        Congrats on the victory mate, 15-10, nobody broke
        Thrashed again 20-5, army broke
        you beat me fair and square 14-11, nobody broke""",
    ("elements", "won"): """Smashed it 4-1
        Crushed! 4-0
        Lost my camp but 4-3 in the end
        Ken got hammered 4-0
        unlucky Ken, you lost 4-2
        Tonked him 4-1
        scraped home 4-3
        Ken destroyed my knights, still 4-2 to me""",
    ("elements", "lost"): """Nice win Ken, 4-2
        Slaughtered 0-4
        got wrecked 4-1
        You win, 4-3
        The Celts won 4-2
        I killed his general and still went down 3-4
        He smashed it, 4-0""",
    ("points", "won"): """Smashed it, decisive
        Crushed them, a decisive one
        narrow win for the good guys
        Ken was thrashed, decisive
        you lost Ken, narrow
        Lost my baggage but a narrow victory
        Flattened. Decisive to me""",
    ("points", "lost"): """Well done Ken, a decisive victory
        Battered, decisive
        you won, narrow
        Got smashed. Decisive.
        Barbarians won, decisive
        Ken nicked it, narrow
        I beat his cavalry but it was a narrow defeat
        Ouch. Decisive win
        Ken smashed it, decisive""",
}
CASES = [(*key, text.strip()) for key, texts in REPORTS.items() for text in texts.splitlines()]


@pytest.fixture
def report(situation):
    def report(text, rules=None):
        usual = situation("battle pontus")
        board = changed(usual.view.board, rule_set=rules and rule_sets.shipped(rules))
        return interpret(replace(usual, view=changed(usual.view, board=board)), [text])

    return report


def suggestions(found):
    return re.findall('[“"]((?:won|lost|drew)[ ,].*?)[”"]', found.text)


@pytest.mark.parametrize(("rules", "truth", "text"), CASES)
def test_it_is_read_rightly_or_not_at_all(report, rules, truth, text):
    found = report(text, rules)
    if found.verdict in (Verdict.SURE, Verdict.LIKELY):
        assert found.text.startswith(truth)
    for one in suggestions(found):
        assert (report(one, rules).verdict, report(one, rules).text) == (Verdict.SURE, one)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Smashed it! 17-8, nobody broke", "won 17-8, nobody broke"),
        ("Crushed it 17-8 nobody broke", "won 17-8, nobody broke"),
        ("Smashed it, 20-5, army broke", "won 20-5, Galatia broke"),
        ("Got thrashed 5-20, I broke", "lost 5-20, I broke"),
        ("Unlucky Ken, you broke, 19-6", "won 19-6, Galatia broke"),
    ],
)
def test_a_winner_who_is_not_said_outright_is_a_guess(report, text, meaning):
    found = report(text)
    assert (found.verdict, found.guessed, found.text) == (Verdict.LIKELY, True, meaning)


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Great win for Ken 20-5, they broke", ["won 20-5, Galatia broke", "lost 5-20, I broke"]),
        ("Got thrashed 20-5, army broke", ["won 20-5, Galatia broke", "lost 5-20, I broke"]),
        ("Got thrashed 14-11, both broke", ["won 14-11, both broke", "lost 11-14, both broke"]),
        ("Ken crushed it, 20-5, I broke", ["lost 5-20, I broke"]),
        ("Smashed it, army broke", ["won 20-5, Galatia broke"]),
        ("Took it on the chin 17-8, army broke", ["won 17-8, Galatia broke", "lost 8-17, I broke"]),
    ],
)
def test_suggestions_keep_what_he_said(report, text, offered):
    found = report(text)
    assert (found.verdict, suggestions(found)) == (Verdict.UNCLEAR, offered)


@pytest.mark.parametrize("text", ["I'll have 50 of Ken's lads please", "I want 50 of Ken's men"])
def test_troops_that_he_asks_for_are_not_lent(reply, text):
    assert "demand 50 from Galatia" in reply("asia", text).text
    assert "lend" not in reply("pontus", text).text
