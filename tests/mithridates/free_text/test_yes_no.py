import pytest

from annales.mithridates.free_text import Verdict


@pytest.mark.parametrize(
    "text",
    ["yes", "Yep", "that's right, thanks Rob", "👍🏽", "yes please\nPete", "Yes Quentin", "yesss!"],
)
def test_yes(reply, text):
    assert reply("pontus", text).verdict is Verdict.YES


@pytest.mark.parametrize("text", ["no", "Nope, sorry", "that's not right"])
def test_no(reply, text):
    assert reply("pontus", text).verdict is Verdict.NO


@pytest.mark.parametrize(
    "text", ["yes but cautious", "yes if Ken agrees", "yes?", "yeah right", "Hi Rob, good game"]
)
def test_more_or_less_than_yes_is_no_yes(reply, text):
    assert reply("pontus", text).verdict is not Verdict.YES


@pytest.mark.parametrize(("text", "ready"), [("hold\nready", True), ("hold\nnot ready", False)])
def test_readiness(reply, text, ready):
    found = reply("pontus", text)
    assert (found.verdict, found.ready) == (Verdict.SURE, ready)
