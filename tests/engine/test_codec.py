import json
from base64 import b64encode
from string import ascii_lowercase

import pytest
from msgspec import Struct

from annales.engine import codec
from annales.engine.dice import Dice
from annales.engine.errors import UnreadableError


def as_json(stored):
    return b'"' + b64encode(stored) + b'"'


def test_dice_survive_both_formats():
    packed = codec.unpack(codec.pack(Dice(3)), Dice)
    written = codec.from_json(codec.to_json(Dice(3)), Dice, "{}")
    assert packed.random() == written.random() == Dice(3).random()


DAMAGED = {
    "empty": b"",
    "not text": b'"\xff"',
    "not a string": b"7",
    "not base64": b'"???"',
    "nested without end": b"[" * 100_000,
    "too short": as_json(b"short"),
    "all zeros": as_json(bytes(2500)),
    "pointing past their end": as_json(b"\xff" * 2500),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_damaged_dice_are_refused_in_the_callers_words(damage):
    with pytest.raises(UnreadableError, match=r"^Not dice: .+"):
        codec.from_json(DAMAGED[damage], Dice, "Not dice: {}")


class Branch(Struct, frozen=True):
    leaves: frozenset[str]
    twigs: "dict[str, tuple[Branch | None, ...]]" = {}


def test_json_lists_every_set_in_order_and_leaves_mappings_in_theirs():
    twig = Branch(frozenset(ascii_lowercase))
    written = json.loads(codec.to_json({"z": [Branch(twig.leaves, {"y": (twig,), "x": (None,)})]}))
    (branch,) = written["z"]
    assert branch["leaves"] == branch["twigs"]["y"][0]["leaves"] == list(ascii_lowercase)
    assert list(branch["twigs"]) == ["y", "x"]
