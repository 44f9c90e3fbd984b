"""What holds of every reply."""

import random
import re
from pathlib import Path

import pytest

from annales.engine.errors import RefusalError
from annales.mithridates.free_text import Verdict
from annales.mithridates.free_text.text.word_lists import vocabulary
from annales.mithridates.orders import read, read_result, write
from annales.mithridates.orders.parser import words as strict_words

MANUAL = (Path(__file__).parents[3] / "docs" / "orders.md").read_text(encoding="utf-8")
SEATS = ("pontus", "asia", "later armenia", "siege galatia", "siege pontus", "hannibal latium")
MARKS = [",", ".", "\n", "-", ":", "?", "(", '"', "20", "5", "50", "\0", "²", "9" * 30]


def test_the_manuals_orders_are_sure(reply):
    rows = re.findall(r"^\| (\w+) \| `(.+?)` \| `(.+?)` \|$", MANUAL, re.MULTILINE)
    assert rows
    for player, text, meaning in rows:
        assert reply(player.lower(), text).text == meaning


@pytest.mark.parametrize("who", SEATS)
def test_a_strict_order_keeps_its_meaning_among_chat(situation, reply, who):
    view, dice, tried = situation(who).view, random.Random(1), 0
    verbs = [" ".join(phrase) for phrase in strict_words(view.board.names).meanings]
    names = [*view.board.links[view.me.at], view.me.home, "Rome", "50", ","]
    for _ in range(600):
        text = " ".join(
            dice.choice(dice.choice((verbs, verbs, names))) for _ in range(dice.randint(1, 4))
        )
        try:
            meaning = write(view, read(view, text))
        except RefusalError:
            continue
        tried += 1
        for whole in (text, f"Hi Rob,\n\n{text}\n\nSee you on Thursday.\nCheers, Quentin"):
            found = reply(who, whole)
            assert (found.verdict, found.text) == (Verdict.SURE, meaning), whole
    assert tried > 20


@pytest.mark.parametrize("who", [*SEATS, "starts pontus", "battle pontus", "claim galatia"])
def test_any_reading_is_accepted_by_the_strict_reader(situation, reply, who):
    here, dice = situation(who), random.Random(2)
    known = [word.text for word in vocabulary("battles" if here.battle else "orders").values()]
    names = [*here.view.board.links[here.view.me.at], *here.view.position.players, "me", "Rome"]
    for _ in range(300):
        pools = dice.choices((known, names, MARKS), k=dice.randint(0, 9))
        found = reply(who, " ".join(dice.choice(pool) for pool in pools))
        if found.verdict not in (Verdict.SURE, Verdict.LIKELY):
            continue
        if here.starts:
            assert found.text.removeprefix("start at ") in here.starts
        elif not here.battle:
            assert write(here.view, read(here.view, found.text)) == found.text
        elif found.text not in ("confirm", "dispute", "quick battle"):
            assert read_result(here.view, here.battle, found.text)


@pytest.mark.parametrize("piece", ["Gangra, ", "a", "not ", "20-5 broke ", "hold\n", "if ", "x: "])
@pytest.mark.parametrize("who", ["pontus", "battle pontus"])
def test_a_huge_reply_is_never_sure(reply, who, piece):
    assert reply(who, piece * (200_000 // len(piece))).verdict is not Verdict.SURE
