"""The standard tables agree with the manual, and a slip in edited ones is explained."""

import pytest
from msgspec.structs import replace

from annales.engine import codec
from annales.rome import soundness
from annales.rome.model.scenario import ROME, Scenario
from annales.scenarios import standard_annals
from tests.scenarios.annals_editing import Tables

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


def test_tables_and_parameters_that_are_left_out_are_the_standard_ones():
    tables = Tables()
    del tables.rows["nations"], tables.rows["extent"]
    tables.rows["parameters"] = [["name", "value"], ["wave", "20"]]
    assert tables.read() == replace(ANNALS, parameters=replace(ANNALS.parameters, wave=20))


def test_regions_and_nations_may_be_written_by_name():
    tables = Tables().put("regions", "IT", neighbours="alpes; Sardinia, SI graecia")
    tables.put("regions", "IT", opening_holder="Rome", opening_people="Romans: 500, Natives: 450")
    tables.put("regions", "AF", code="af", opening_holder="carthaginians")
    tables.put("nations", "HU", homeland="Pannonia", routes="Pannonia; Dacia")
    assert tables.read() == ANNALS


@pytest.mark.parametrize(
    ("table", "key", "column", "value", "said"),
    [
        ("regions", "IT", "code", "IX", "no region “IX”"),
        ("regions", "AE", "code", "AF", "Row 3 has the code AF too"),
        ("regions", "AE", "name", "Africa", "already the region in row 3"),
        ("regions", "IT", "neighbours", "AL SA SI Grecia", "Did you mean Graecia?"),
        ("regions", "IT", "neighbours", "AL SA SI", "Add GR here"),
        ("regions", "IT", "neighbours", "AL SA SI GR IT", "border on itself"),
        ("regions", "IT", "land", "0", "from 1 up to 3000"),
        ("regions", "IT", "recruits", "legionnaire", "Did you mean legionar"),
        ("regions", "IT", "opening_holder", "Romens", "Did you mean Romans?"),
        ("regions", "AF", "opening_holder", "Huns", "enter in AD 400, and play opens in 273 BC"),
        ("regions", "AF", "opening_holder", "", "belongs to nobody"),
        ("regions", "AF", "opening_army", "", "takes an army"),
        ("regions", "AF", "opening_army", "many", "not a whole number"),
        ("regions", "AF", "opening_people", "CG:700 natives:60", "Take 10 away"),
        ("regions", "AF", "opening_people", "CG 700", "cannot be read"),
        ("regions", "AF", "opening_people", "CG:1 Carthaginians:2", "twice"),
        ("regions", "AF", "opening_people", "HU:10", "Count them as natives"),
        ("nations", "HU", "code", "Hun", "two letters"),
        ("nations", "HU", "code", "CG", "Row 3 has the code CG too"),
        ("nations", "HU", "name", "Natives", "people of no nation"),
        ("nations", "HU", "homeland", "Panonia", "Did you mean Pannonia?"),
        ("nations", "CG", "leaves", "300 BC", "300 BC is not after 273 BC"),
        ("nations", "CG", "enters", "0", "no year 0"),
        ("nations", "RO", "leaves", "476", "until it falls"),
        ("nations", "TU", "enters", "200 BC", "fourteenth nation in 115 BC, beside the Carthag"),
        ("scenario", "opening_year", "value", "300 BC", "Rome enters only in 273 BC"),
        ("scenario", "opening_year", "value", "1500", "753 BC to AD 1400"),
        ("scenario", "capital", "value", "Africa", "does not hold Africa"),
        ("scenario", "ruler", "value", "Sulla", "republic has no ruler"),
        ("parameters", "fair_tax", "value", "3", "from 1 up to 2"),
        ("parameters", "wave", "name", "waves", "Did you mean wave?"),
        ("extent", "14", "year", "44 BC", "Row 6 has this year too"),
    ],
)
def test_one_slip_is_one_mistake_at_its_cell(table, key, column, value, said):
    line = Tables().line(table, key)
    [found] = Tables().put(table, key, **{column: value}).mistakes()
    assert (found.file, found.row, found.column) == (f"{table}.csv", line, column)
    assert said in found.problem


def test_mistakes_of_the_whole_map_come_at_once():
    tables = Tables().put("regions", "IT", opening_holder="GL").put("regions", "BR", neighbours="")
    tables.put("regions", "GA", neighbours="BE AL NA").put(
        "regions", "BE", neighbours="GA AL RA GE"
    )
    nothing, cut_off = tables.mistakes()
    assert "Rome holds nothing" in nothing.problem
    assert "No road leads to Britannia" in cut_off.problem


def test_a_missing_region_is_one_mistake():
    tables = Tables()
    del tables.rows["regions"][1]
    [found] = tables.mistakes()
    assert "no row for Italia (IT)" in found.problem


@pytest.mark.parametrize("table", ["scenario", "regions", "nations"])
def test_a_missing_column_is_one_mistake(table):
    tables = Tables()
    tables.rows[table] = [row[1:] for row in tables.rows[table]]
    [found] = tables.mistakes()
    assert "The header lacks" in found.problem


def test_a_misnamed_table_does_not_pass_for_one_left_out():
    tables = Tables()
    tables.rows["nation"] = tables.rows.pop("nations")
    [found] = tables.mistakes()
    assert "Did you mean nations?" in found.problem


def test_only_rome_has_limitanei():
    [found] = Tables("ad117").put("regions", "GE", opening_limitanei="5").mistakes()
    assert found.column == "opening_limitanei"
