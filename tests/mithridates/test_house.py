"""Each house rule changes what it says, and a campaign can be played under any of them."""

import json
from collections import Counter
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random

import pytest
from msgspec import inspect
from msgspec.structs import replace

from annales.engine.codec import to_json
from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates import sandbox, setup
from annales.mithridates.bots import BOTS
from annales.mithridates.bots.autoplay import play_out
from annales.mithridates.model import house
from annales.mithridates.model.events import MoraleChanged
from annales.mithridates.model.house import PRESETS, HouseRules
from annales.mithridates.model.names import Names
from annales.mithridates.view import Options
from annales.scenarios import standard_campaign
from tests.mithridates.bots.test_play import HASTY, checked
from tests.mithridates.random_files import play, read

LOANS, REFUGE = "loan-several-and-minor-defeat", "result-refuge-in-a-city"
FORCED = "move-forced-march"

# A setting and its value; a worked example; a part of its output, as written and then as changed.
IN_PLAY = [
    ("base_ap", 200, LOANS, "0.battles.0.ap.Sulla", 530, 430),
    ("ap_per_morale", 10, LOANS, "0.battles.0.ap.Sulla", 530, 480),
    (
        "home_ground_ap",
        50,
        "battle-ap-and-concession-right",
        "0.battles.0.ap.Mithridates",
        500,
        530,
    ),
    ("largest_loan", 50, LOANS, "0.battles.0.ap.Sulla", 530, 430),
    ("loan_range", 1, LOANS, "0.battles.0.ap.Sulla", 530, 400),
    ("allowance", 2, "move-three-mp", "0.Sulla.at", "C", "A"),
    ("forced_allowance", 4, FORCED, "0.Sulla.at", "D", "A"),
    ("evades_on", 1, "evasion-fails", "0.waiting", ["A"], []),
    ("intercepts_on", 2, "interception-of-a-cautious-army", "0.Sulla.at", "B", "A"),
    (
        "rhodes_falls_on",
        1,
        "rhodes-needs-a-six",
        "0.position.control.Rhodes",
        "neutral",
        "Mithridates",
    ),
    ("forced_march_cost", 2, FORCED, "0.Sulla.morale", 4, 3),
    ("evasion_cost", 0, "evasion-fails", "0.battles.0.ap.Mithridates", 380, 400),
    ("joining_cost", 2, "allegiance-joining-rome-costs-one", "1.Nicomedes.morale", 4, 3),
    ("minor_defeat_cost", 2, LOANS, "0.Sulla.morale", 4, 3),
    ("vp_per_morale_lost", 5, REFUGE, "0.Mithridates.morale", 4, 2),
    ("victory_morale", 3, REFUGE, "0.Sulla.morale", 6, 8),
    ("rest_morale", 4, "rest-to-five", "0.Nicomedes.morale", 3, 5),
    ("province_morale", 1, "province-roman-loses-nothing", "0.Mithridates.morale", 7, 6),
    ("cities_give_refuge", False, REFUGE, "0.Mithridates.at", "B", None),
    ("lender_pays_for_any_defeat", False, LOANS, "0.Pompey.morale", 4, 5),
    ("turns_to_return", 3, "retire", "1.Deiotarus.at", "Illyricum", None),
]
# A setting and its value; a seat of eight, and its score as written and then as changed.
AT_THE_OPENING = [
    ("opening_province_morale", 1, "pontus", 90, 70),
    ("client_morale", 2, "galatia", 50, 70),
    ("client_vp", 15, "galatia", 50, 65),
    ("independent_vp", 15, "commagene", 50, 65),
    ("foe_vp", 15, "pontus", 90, 105),
    ("outsider_vp", 15, "armenia", 90, 105),
    ("outsider_vp", 15, "pontus", 90, 90),
    ("roman_vp", 15, "asia", 50, 65),
]


def example(name, **changes):
    return json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_bytes()) | changes


def outcome(document, path):
    turns = [played.record() for played in play(document)]
    turns = [turn | (turn["position"] or {}).get("players", {}) for turn in turns]
    return reduce(getitem, [int(key) if key.isdigit() else key for key in path.split(".")], turns)


def under(rules):
    scenario = standard_campaign()
    return replace(scenario, board=replace(scenario.board, house=rules))


def random_rules(dice):
    """The ends of each range come up more often than not."""
    values = {}
    for field in inspect.type_info(HouseRules).fields:
        if isinstance(field.type, inspect.BoolType):
            values[field.name] = dice.random() < 0.5
        else:
            low, high = field.type.ge, field.type.le
            values[field.name] = dice.choice([low, high, dice.randint(low, high)])
    values["forced_allowance"] = max(values["forced_allowance"], values["allowance"])
    return HouseRules(**values)


def test_every_setting_is_explained_documented_and_tried_here():
    settings = list(HouseRules.__struct_fields__)
    manual = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text(encoding="utf-8")
    assert list(house.MEANINGS) == settings
    assert {row[0] for row in IN_PLAY + AT_THE_OPENING} == set(settings)
    assert [name for name in settings if f"| `{name}` |" not in manual] == []


@pytest.mark.parametrize("row", IN_PLAY, ids=lambda row: row[0])
def test_a_setting_changes_a_worked_example(row):
    setting, value, case, path, *expected = row
    both = example(case), example(case, house={setting: value})
    assert [outcome(document, path) for document in both] == expected


@pytest.mark.parametrize("row", AT_THE_OPENING, ids=lambda row: row[0])
def test_a_setting_changes_the_opening(row):
    setting, value, seat, *expected = row
    both = HouseRules(), HouseRules(**{setting: value})
    assert [setup.opening(under(rules), 8).players[seat].score for rules in both] == expected


def test_a_lender_always_pays_for_a_major_defeat():
    document = example(LOANS, house={"lender_pays_for_any_defeat": False})
    document["turns"][0]["results"][0]["broke"] = ["Sulla"]
    assert outcome(document, "0.Pompey.morale") == 4


def test_a_waived_cost_is_not_reported():
    played = play(example(FORCED, house={"forced_march_cost": 0}))[0]
    assert played.after.players["Sulla"].at == "D"
    assert [event for event in played.events if isinstance(event, MoraleChanged)] == []


def test_only_altered_settings_are_listed():
    assert house.changes(PRESETS["as_written"]) == []
    assert house.changes(HouseRules(allowance=4)) == [
        house.Change("allowance", house.MEANINGS["allowance"], 4, 3)
    ]


def test_a_forced_march_cannot_be_shorter_than_a_march():
    house.check(HouseRules(allowance=6))
    with pytest.raises(IllegalError, match="Raise forced_allowance"):
        house.check(HouseRules(allowance=5, forced_allowance=4))


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"allowance": 5, "forced_allowance": 4}, "Raise forced_allowance"),
        ({"allowance": 7}, "allowance"),
        ({"alowance": 4}, "alowance"),
    ],
)
def test_a_sandbox_file_with_bad_house_rules_is_refused(rules, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(example(FORCED, house=rules))


def test_a_written_sandbox_file_keeps_house_rules_names_and_generals():
    scenario = under(PRESETS["balanced"])
    board = replace(scenario.board, names=Names(power="Egypt"), generals=("Ptolemy",))
    file = sandbox.write(board, Options(), setup.opening(scenario, 6))
    again, _, _ = sandbox.load(sandbox.read(to_json(file)))
    assert (again.house, again.names, again.generals) == (board.house, board.names, board.generals)


def test_refusals_use_the_campaigns_names():
    names = {"power": "Egypt", "power_adjective": "Egyptian", "rivals_adjective": "Seleucid"}
    cases = "allegiance-refused", "demand-refused", "demand-only-roman-of-client", "retire"
    turns = [played.record() for case in cases for played in play(example(case, names=names))]
    causes = " ".join(refusal["reason"] for turn in turns for refusal in turn["refused"])
    assert "is an Egyptian, and is always on Egypt's side" in causes
    assert [word for word in ("Rome", "Roman", "independen") if word in causes] == []


@pytest.mark.parametrize(("name", "games"), [("random", 80), ("soldier", 40), ("strategist", 3)])
def test_bots_finish_a_campaign_unrefused_under_any_house_rules(name, games):
    kinds = Counter()
    for seed in range(games):
        scenario = under(random_rules(Random(seed)))
        bots = dict.fromkeys(scenario.seats, checked(HASTY[name], kinds))
        record = play_out(scenario, 4 + seed % 8, seed, bots, turns=8)
        assert record.winners
        assert min(record.scores.values()) >= 0
    assert kinds["move"] > games


@pytest.mark.parametrize("players", [6, 8])
def test_the_balanced_preset_gives_every_seat_a_chance(players):
    """The margins are wide, for so few games; as written, Pontus breaks the upper one."""
    scenario, games = under(PRESETS["balanced"]), 120
    bots = dict.fromkeys(scenario.seats, BOTS["soldier"])
    records = [play_out(scenario, players, seed, bots, turns=8) for seed in range(games)]
    wins = Counter(seat for record in records for seat in record.winners)
    fair_shares = [wins[seat] * players / games for seat in setup.seated(scenario, players)]
    assert 0.3 < min(fair_shares) <= max(fair_shares) < 2.4
    assert sum(record.battles for record in records) > 3 * games
