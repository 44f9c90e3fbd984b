import copy
import json

import pytest

from annales.engine.codec import to_json
from annales.engine.errors import UnreadableError
from annales.mithridates import sandbox
from tests.mithridates.random_files import play, read

FILE = {
    "map": {
        "provinces": {"Asia": ["Pergamum"], "Pontus": ["Amasia", "Sinope"]},
        "places": {"Illyricum": {"kind": "entry"}, "Ancyra": {"kind": "transit"}},
        "routes": [["Illyricum", "Pergamum", "Ancyra", "Amasia", "Sinope"]],
    },
    "position": {
        "players": {
            "Sulla": {"role": "roman", "home": "Asia", "at": "Pergamum"},
            "King": {"role": "foe", "home": "Pontus", "at": "Amasia"},
        }
    },
    "turns": [{"orders": {"Sulla": {"move": ["Ancyra", "Amasia"]}}}],
}


def changed(where, value):
    document = part = copy.deepcopy(FILE)
    *outer, last = [int(key) if key.isdigit() else key for key in where.split(".")]
    for key in outer:
        part = part[key]
    part[last] = value
    return document


@pytest.mark.parametrize(
    ("where", "value", "cause"),
    [
        ("turn", [], "unknown field `turn`"),
        ("turns.0.orders.Sulla.moev", [], "unknown field `moev`"),
        ("turns.0.orders.Sula", {}, 'Did you mean "Sulla"'),
        ("turns.0.demands", [{"by": "Marius", "of": "King"}], "no such player"),
        ("turns.0.dice", {"intercept": {"Sulla": 7}}, "<= 6"),
        ("turns.0.dice", {"evade": {"King": {"Sula": 1}}}, "no such player"),
        ("turns.0.prefer", ["Sinop"], 'Did you mean "Sinope"'),
        ("turns", [{}] * 1001, "at most 1,000 turns"),
        ("map.routes", [["Pergamum"]], "two or more places"),
        ("map.routes", [["Pergamum", 2, "Amasia"]], "two or more places"),
        ("map.routes", [["Pergamum", "Amasia", 0]], ">= 1"),
        ("map.routes", [["Pergamum", "Amasia", 10**30]], "<= 1000000000"),
        ("map.routes", [["Amasia", "Amasia"]], "to itself"),
        ("map.routes", [[f"p{n}" for n in range(5000)]], "at most 5,000 places"),
        ("map.provinces.Asia", ["Sinope"], "in both Asia and Pontus"),
        ("map.places.Ancyra.kind", "entry", "at most one entry box"),
        ("map.places.Illyricum.seas", ["internum"], "no province and no sea"),
        ("map.rhodes", "Rhodes", "no such place"),
        ("map.pontus_player", "Mithridates", "no such player"),
        ("map.pontus_province", "pontus", 'Did you mean "Pontus"'),
        ("position.players", {}, "at least one player"),
        ("position.players.rome", {"at": "Sinope"}, 'cannot be called "rome"'),
        ("position.players.King.at", "Amaseia", 'Did you mean "Amasia"'),
        ("position.players.King.at", None, "lacks the role roman"),
        ("position.players.King.at", "Illyricum", "lacks the role roman"),
        ("position.players.King.at", "Pergamum", "share Pergamum"),
        ("position.players.King.home", "Asia", "each hold Asia"),
        ("position.players.King.side", "rome", "must be independent"),
        ("position.players.King.morale", 0, "at least 1"),
        ("position.players.Sulla.side", "independent", "must be rome"),
        ("position.players.Sulla.returns", 3, "must be null"),
        ("position.players.Sulla", {"role": "roman", "morale": 5}, "morale must be 0"),
        ("position.control", {"Sinope": "Queen"}, "no such holder"),
        ("position.control", {"Illyricum": "Sulla"}, "Nobody controls"),
        ("position.garrisons", ["Zela"], "no such place"),
        ("position.sieges", [{"at": "Amasia", "besieger": "Sulla", "besieged": "King"}], "both"),
    ],
)
def test_a_mistake_names_its_cause(where, value, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(changed(where, value))


@pytest.mark.parametrize("data", [b"", b"[]", b"\xff\x00\x01", b"[" * 100_000, b" " * 5_000_001])
def test_what_is_no_sandbox_file_is_unreadable(data):
    with pytest.raises(UnreadableError, match="sandbox file"):
        sandbox.read(data)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows(encoding):
    assert sandbox.read(json.dumps(FILE).encode(encoding)) == read(FILE)


@pytest.mark.parametrize(
    ("order", "part"),
    [
        ({"move": ["Atlantis"]}, "move"),
        ({"sail": ""}, "move"),
        ({"garrison": ["Atlantis"]}, "garrison"),
        ({"lend": {"to": "Marius"}}, "lend"),
        ({"lend": {"to": "King", "ap": 50.5}}, "lend"),
    ],
)
def test_an_illegal_order_is_refused_and_is_no_mistake(order, part):
    (played,) = play(changed("turns.0.orders.Sulla", order))
    assert [refusal["order"] for refusal in played.record()["refused"]] == [part]


def test_scores_are_whole_numbers_however_they_are_written():
    results = [{"vp": {"Sulla": 12.5, "King": 12.5}}, {"vp": {"Sulla": 13.0, "King": 12}}]
    (played,) = play(changed("turns.0.results", results))
    assert list(played.rejected) == [1]
    assert to_json(played.after.players["Sulla"].vp) == b"13"


def test_the_dice_that_were_asked_for_are_kept():
    orders = {"Sulla": {"move": ["Ancyra", "Amasia", "Sinope"]}, "King": {"cautious": True}}
    (played,) = play(changed("turns.0", {"orders": orders, "dice": {"intercept": {"Sulla": 6}}}))
    assert played.dice == {("evade", "King", "Sulla"): 4, ("intercept", "Sulla"): 6}


def test_sites_aliases_names_and_lists_are_read_and_written():
    document = changed("map.places.Sinope", {"site": [35.15, 42.03], "aliases": ["Sinop"]})
    document["position"]["players"]["King"] |= {"name": "Pontus", "army_list": "Mithridatic"}
    board, _, position = sandbox.load(sandbox.write(*sandbox.load(read(document))))
    sinope, king = board.places["Sinope"], position.players["King"]
    assert (sinope.site, sinope.aliases) == ((35.15, 42.03), ("Sinop",))
    assert (king.name, king.army_list) == ("Pontus", "Mithridatic")
