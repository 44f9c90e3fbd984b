"""The standard tables agree with what the manual says of them."""

from annales.engine import codec
from annales.rome import soundness
from annales.rome.scenario import ROME, Scenario
from annales.scenarios import standard_annals

ANNALS = standard_annals()


def test_the_scenario_is_sound_and_survives_a_save_file():
    soundness.check_scenario(ANNALS)
    assert codec.from_json(codec.to_json(ANNALS), Scenario, "{}") == ANNALS


def test_there_are_28_regions_and_53_links():
    assert len(ANNALS.regions) == 28
    assert sum(map(len, ANNALS.neighbours.values())) == 2 * 53


def test_there_is_no_direct_road_from_illyricum_to_italia():
    assert ANNALS.steps["IL"]["IT"] == ("GR",)


def test_36_nations_come_and_go_13_at_most_at_once():
    foreign = [nation for code, nation in ANNALS.nations.items() if code != ROME]
    assert len(foreign) == 36
    assert max(sum(nation.lives_in(year) for nation in foreign) for year in range(-273, 1100)) == 13


def test_the_homelands_that_the_manual_names():
    homelands = [ANNALS.nations[code].homeland for code in (ROME, "CG", "MC", "GL")]
    assert homelands == ["IT", "AF", "GR", "GA"]


def test_every_latecomer_has_a_way_in():
    late = [nation for nation in ANNALS.nations.values() if nation.enters > ANNALS.opening_year]
    assert all(nation.routes and nation.host for nation in late)
