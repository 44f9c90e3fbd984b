"""The shipped challenges, the rows that give a scenario a goal, and the tool that sets medals."""

import pytest

from annales.rome import soundness
from annales.rome.model.goal import Aim, Goal, Medal
from annales.scenarios import catalogue, description
from annales.web.challenges import cards
from tests.scenarios.annals_editing import Tables
from tools import medals


@pytest.mark.parametrize("card", cards({}), ids=lambda card: card.key)
def test_each_challenge_can_be_won_and_lost_and_its_card_is_true(card):
    scenario = catalogue.shipped(card.key)
    goal = scenario.goal
    soundness.check_scenario(scenario)
    assert set(goal.marks) == {Medal.SILVER, Medal.GOLD}
    assert set(card.goal) == set(goal.regions)
    assert set(card.roman) == {c for c, r in scenario.regions.items() if r.opening_holder == "RO"}
    assert medals.play(scenario, goal, "steward", range(25)).results
    assert medals.play(scenario, goal, "passive", range(6)).share < 0.5


@pytest.mark.parametrize(
    ("key", "row", "value", "told"),
    [
        ("carthage", "goal", "", "There is no goal. Write take"),
        ("carthage", "goal", "tak", "Did you mean take?"),
        ("carthage", "goal", "hold", "Rome does not hold Sicilia"),
        ("carthage", "goal_year", "300 BC", "Write a year from 263 BC"),
        ("carthage", "goal_regions", "", "Name the regions that Rome must take"),
        ("carthage", "goal_regions", "Afrika", "Did you mean Africa?"),
        ("carthage", "goal_regions", "Italia", "Rome holds all of these already"),
        ("carthage", "gold", "146 BC", "Gold must be harder than silver"),
        ("rhine", "silver", "lots", "not a whole number"),
    ],
)
def test_a_slip_in_the_goal_is_explained(key, row, value, told):
    mistakes = Tables(key).put("scenario", row, value=value).mistakes()
    assert told in mistakes[0].problem


def test_the_summary_tells_the_goal_and_the_medals():
    tables = Tables("carthage").put("scenario", "silver", value="-200")
    *_, task, terms = description.summary(tables.put("scenario", "gold", value="").read())
    assert task.startswith("Take Sicilia, Hispania and Africa by 146 BC.")
    assert terms == "Bronze: meet the goal. Silver: win by 200 BC."


def showings(passive, steward, strategist):
    results = {"passive": passive, "steward": steward, "strategist": strategist}
    return {bot: medals.Showing(20, won, 10) for bot, won in results.items()}


def test_medals_follow_the_bots_and_are_written_to_the_table(tmp_path):
    fared = showings([], [905, 800, 707, 600, 500], [999, 990, 980, 970, 965, 100])
    goal = medals.with_marks(Goal(Aim.LAST, 500), fared)
    assert (goal.silver, goal.gold, medals.warnings(fared)) == (700, 960, [])
    table = tmp_path / "scenario.csv"
    table.write_text('name,value\nabout,"a, b"\nsilver,1\ngold,\n')
    medals.write(table, goal)
    assert table.read_text() == 'name,value\nabout,"a, b"\nsilver,700\ngold,960\n'


def test_the_tool_warns_of_a_challenge_that_is_impossible_or_trivial():
    assert "impossible" in medals.warnings(showings([], [], []))[0]
    assert "trivial" in medals.warnings(showings([1] * 10, [1] * 10, []))[0]
