"""Whatever passes the checks can be drawn, ordered about and played to the end."""

from xml.etree import ElementTree

from hypothesis import assume, given, settings, strategies as st

from annales.atlas.campaign import draw, survey
from annales.mithridates import setup
from annales.mithridates.bots import BOTS
from annales.mithridates.bots.autoplay import play_out
from annales.mithridates.soundness import check_scenario
from annales.scenarios.catalogue import read
from annales.scenarios.tables.mistakes import ScenarioError
from tests.scenarios.campaign_grids import generated

TURNS = 6
campaigns = st.tuples(st.integers(0, 10**6), st.sampled_from([4, 5, 6, 8, 16]), st.integers(6, 30))


def passed(campaign):
    try:
        return read(generated(*campaign))
    except ScenarioError:
        assume(False)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(campaigns)
def test_it_is_played_to_the_end_at_every_table(campaign):
    scenario = passed(campaign)
    check_scenario(scenario)
    for players in range(setup.FEWEST, len(scenario.seats) + 1):
        kinds = [BOTS["random"], BOTS["soldier"]]
        bots = {key: kinds[(n + players) % 2] for n, key in enumerate(scenario.seats)}
        record = play_out(scenario, players, campaign[0], bots, TURNS)
        assert record.turns <= TURNS
        assert set(record.winners) <= record.scores.keys()
        assert record.winners


@settings(max_examples=10, derandomize=True, deadline=None)
@given(campaigns)
def test_every_place_is_drawn(campaign):
    scenario = passed(campaign)
    board = setup.board_for(scenario, setup.FEWEST)
    svg = ElementTree.fromstring(draw(board, survey(board), setup.opening(scenario, setup.FEWEST)))
    assert {part.get("data-place") for part in svg.iter()} == {*board.places, None}
