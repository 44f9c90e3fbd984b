import pytest

from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates.model.battles import Result
from annales.mithridates.orders import AmbiguousError, looks_like_result, read_result
from tests.mithridates.orders.seats import BATTLE, seat

PONTUS = seat("pontus")


@pytest.mark.parametrize(
    ("text", "mine", "broke"),
    [
        ("won 20-5, they broke", 20, ("asia",)),
        ("Result: I won 20–5 and broke them.", 20, ("asia",)),
        ("result Pontus 20, Asia 5, Asia broke", 20, ("asia",)),
        ("Pontus beat Cassius 20 to 5 at Gangra; his army broke", 20, ("asia",)),
        ("20-5, they broke", 20, ("asia",)),
        ("I lost 8-17, I broke", 8, ("pontus",)),
        ("lost to Asia 17:8, my army was broken", 8, ("pontus",)),
        ("Asia won 13-12, nobody broke", 12, ()),
        ("Pontus v Asia 12-13, neither side broke", 12, ()),
        ("12 Pontus, 13 Asia\nno one broke", 12, ()),
        ("Asia 11 - 14 Pontus, both broke", 14, ("asia", "pontus")),
        ("won 14-11, Asia and Pontus broke", 14, ("asia", "pontus")),
    ],
)
def test_a_result_is_read(text, mine, broke):
    assert read_result(PONTUS, BATTLE, text) == Result({"asia": 25 - mine, "pontus": mine}, broke)
    assert all(map(looks_like_result, text.splitlines()))


@pytest.mark.parametrize("text", ["concede", "I concede the battle.", "Pontus concedes"])
def test_a_concession_is_read(text):
    assert read_result(PONTUS, BATTLE, text) == Result(concedes="pontus")
    assert looks_like_result(text)


@pytest.mark.parametrize(
    ("text", "kind", "says"),
    [
        ("I lost 8-17", AmbiguousError, "Who broke"),
        ("won 20-5, broke", AmbiguousError, "Who broke"),
        ("won 20-5, I didn't break", AmbiguousError, "Who broke"),
        ("both broke", AmbiguousError, "score"),
        ("13-12, nobody broke", AmbiguousError, "Whose score"),
        ("won 5-20, nobody broke", AmbiguousError, "Whose score"),
        ("I won, Pontus 5, Asia 20, nobody broke", AmbiguousError, "Whose score"),
        ("won 20-6, they broke", IllegalError, "add up to 25"),
        ("won 20-5, I broke", IllegalError, "lower score"),
        ("they concede", IllegalError, "fewer AP"),
        ("Armenia won 20-5", UnreadableError, "not in it"),
        ("won 20-5, nobody broke, they broke", UnreadableError, "contradicts"),
        ("I do not concede", UnreadableError, "no use"),
        ("Pontsu won 20-5", UnreadableError, "Did you mean Pontus"),
    ],
)
def test_a_doubtful_result_is_sent_back(text, kind, says):
    with pytest.raises(kind, match=says) as caught:
        read_result(PONTUS, BATTLE, text)
    assert type(caught.value) is kind


@pytest.mark.parametrize(
    "line",
    [
        "Best, Rob", "I won't be there", "I lost my dice", "lend 80 to Pontus", "Tel 0123-456789",
        "My car broke down", "Results to follow", "See you at 7-8 on Friday", "hold",
    ],
)  # fmt: skip
def test_chat_does_not_look_like_a_result(line):
    assert not looks_like_result(line)
