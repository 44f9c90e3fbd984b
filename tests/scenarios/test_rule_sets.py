import pytest
from msgspec.structs import replace

from annales.engine.errors import UnreadableError
from annales.mithridates.soundness import check_scenario
from annales.scenarios import catalogue, description, rule_sets
from annales.scenarios.tables import export
from annales.scenarios.tables.files import from_path
from annales.scenarios.tables.mistakes import ScenarioError
from tests.scenarios.campaign_grids import edited

# The rule set, the cell that is spoilt and blamed, its text, and what is said.
SLIPS = [
    ("elements", "results", "clear", "lead_from", "3", "No row has a lead of 2"),
    ("elements", "results", "crushing", "lead_from", "3", "belongs to another row too"),
    ("elements", "results", "crushing", "lead_to", "6", "No row has a lead of 24"),
    ("elements", "results", "crushing", "lead_from", "30", "No scores give"),
    ("elements", "results", "narrow", "lead_from", "0", "Equal scores have no winner"),
    ("elements", "results", "narrow", "lead_from", "", "This is empty"),
    ("points", "results", "narrow", "effect", "withdrawl", "Did you mean withdraw?"),
    ("points", "results", "narrow", "aliases", "Major", "another result too"),
    ("points", "results", "narrow", "aliases", "4-2", "only letters"),
    ("points", "results", "narrow", "name", "won", "means something else"),
    ("points", "results", "narrow", "loser_vp", "16", "more than the winner"),
    ("points", "results", "narrow", "winner_vp", "101", "out of range"),
    ("points", "results", "drawn", "loser_vp", "9", "A draw has no loser"),
    ("points", "rule_set", "army_size", "value", "9000", "out of range"),
    ("points", "rule_set", "unit", "value", "", "This is empty"),
    ("points", "rule_set", "per_morale", "value", "40", "no troops"),
    ("elements", "rule_set", "largest_loan", "value", "10", "weakest army has 10 elements"),
    ("elements", "rule_set", "score_total", "value", "7", "from 24 to 47"),
    ("elements", "rule_set", "highest_score", "value", "", "need the highest"),
]


def tables(key, *changes):
    grids = rule_sets.with_tables(catalogue.grids_of("hannibal"), key)
    for table, name, column, text in changes:
        rows = grids[table].rows
        row = next(row for row in rows if row[0] == name)
        row += [""] * (len(rows[0]) - len(row))
        row[rows[0].index(column)] = text
    return grids


@pytest.mark.parametrize(("key", "table", "name", "column", "text", "said"), SLIPS)
def test_a_mistake_is_named_by_its_cell(key, table, name, column, text, said):
    line = [row[0] for row in tables(key)[table].rows].index(name) + 1
    with pytest.raises(ScenarioError) as refusal:
        catalogue.accept(tables(key, (table, name, column, text)))
    (mistake,) = refusal.value.mistakes
    assert (mistake.file, mistake.row, mistake.column) == (f"{table}.csv", line, column)
    assert said in mistake.problem


@pytest.mark.parametrize("missing", ["rule_set", "results"])
def test_one_table_needs_the_other(missing):
    grids = tables("points")
    del grids[missing]
    with pytest.raises(ScenarioError) as refusal:
        catalogue.accept(grids)
    assert [mistake.file for mistake in refusal.value.mistakes] == [missing]


def test_results_under_a_header_in_plain_words_need_their_rule_set_too():
    grids = tables("points")
    del grids["rule_set"]
    header = grids["results"].rows[0]
    header[header.index("winner_vp")] = "Winner VP"
    with pytest.raises(ScenarioError, match="rule_set: This table is missing"):
        catalogue.accept(grids)


def test_a_scale_with_a_fixed_total_needs_only_the_leads_that_it_can_show():
    scale = [("rule_set", name, "value", "10") for name in ("highest_score", "score_total")]
    leads = [("narrow", 2, 2), ("clear", 4, 6), ("crushing", 8, 10)]
    for name, least, most in leads:
        scale += [
            ("results", name, "lead_from", str(least)),
            ("results", name, "lead_to", str(most)),
        ]
    rules = catalogue.accept(tables("elements", *scale)).board.rule_set
    assert [rules.scores_for(grade) for grade in rules.victories] == [(6, 4), (7, 3), (9, 1)]


@pytest.mark.parametrize("file", ["ours.xlsx", "ours.zip"])
@pytest.mark.parametrize("key", rule_sets.KEYS)
def test_it_is_exported_and_read_again(tmp_path, key, file):
    export.write(tables(key), tmp_path / file)
    grids = from_path(tmp_path / file)
    assert catalogue.accept(grids) == rule_sets.under(catalogue.shipped("hannibal"), key)
    assert catalogue.not_read(grids) == []


def test_a_campaigns_file_is_held_to_the_same_checks():
    scenario = rule_sets.under(catalogue.shipped("hannibal"), "points")
    board = replace(scenario.board, rule_set=replace(scenario.board.rule_set, grades=()))
    with pytest.raises(UnreadableError, match="no victory"):
        check_scenario(replace(scenario, board=board))


@pytest.mark.parametrize(
    ("role", "seats", "said"),
    [
        ("foe", 8, "Nobody can ever fight: "),
        ("foe", 4, "Nobody can ever fight with up to "),
        ("independent", 8, "Nobody can fight until a player changes sides"),
    ],
)
def test_a_campaign_without_enemies_is_warned_of(role, seats, said):
    roles = [("seats", row, "role", role) for row in range(2, seats + 2)]
    assert description.warnings(catalogue.accept(edited(*roles)))[0].startswith(said)


@pytest.mark.parametrize("key", ["mithridates", "hannibal", "annals"])
def test_the_shipped_scenarios_have_no_warning(key):
    assert description.warnings(catalogue.shipped(key)) == []
