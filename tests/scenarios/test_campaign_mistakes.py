import pytest
from msgspec.structs import replace

from annales.atlas.campaign import draw, survey
from annales.engine.errors import UnreadableError
from annales.mithridates import setup
from annales.mithridates.model.board import Route
from annales.mithridates.soundness import check_scenario
from annales.scenarios.catalogue import read, shipped
from annales.scenarios.tables.mistakes import ScenarioError
from tests.scenarios.campaign_grids import edited, grids

HANNIBAL = shipped("hannibal")

# The cell that is spoilt is the one that is blamed.
SLIPS = [
    ("routes", 5, "to", "Malacca", "Did you mean Malaca?"),
    ("routes", 7, "to", "Xxxxxx", "There is no place"),
    ("routes", 8, "cost", "4", "Write 1 to 3"),
    ("routes", 9, "to", "Malaca", "to itself"),
    ("routes", 11, "via", "over the hills", "not a bend"),
    ("places", "Capua", "province", "Latum", "Did you mean Latium?"),
    ("places", "Zama", "aliases", "Cárthage", "already means Carthage"),
    ("places", "Cirta", "aliases", "Hold", "word of the orders"),
    ("places", "Siga", "aliases", "???", "could not name"),
    ("places", "Pella", "seas", "Eastern See", "Did you mean Eastern Sea?"),
    ("places", "Libya", "kind", "entyr", "Did you mean entry?"),
    ("places", "Narbo", "longitude", "100", "off the map"),
    ("places", "Tolosa", "latitude", "north", "not a number"),
    ("places", "Melita", "seas", "", "on no sea"),
    ("seats", 3, "start_place", "Pisae", "Write Rome, Fregellae"),
    ("seats", 4, "home_province", "", "empty"),
    ("seats", 5, "order", "1", "number 1 too"),
    ("seats", 6, "extra_places", "Numantia", "stronghold"),
    ("seats", 7, "bonus_provinces", "Etruria", "already held by Rome"),
    ("seats", 8, "role", "ally", "There is no role"),
    ("generals", 3, "name", "HASDRUBAL", "Row 2"),
    ("scenario", "sea_king", "value", "Roma", "Did you mean Rome?"),
    ("scenario", "rivals_adjective", "value", "Carthaginian", "both sides"),
    ("house_rules", "base_ap", "value", "5", "from 100"),
]


def mistakes(tables):
    with pytest.raises(ScenarioError) as refusal:
        read(tables)
    return refusal.value.mistakes


@pytest.mark.parametrize("slip", SLIPS, ids=lambda slip: f"{slip[2]}={slip[3]}")
def test_a_slip_is_one_mistake_in_its_own_cell(slip):
    table, name, column, _, words = slip
    tables = edited(slip[:4])
    [found] = mistakes(tables)
    assert (found.file, found.column) == (f"{table}.csv", column)
    assert name in (found.row, tables[table].rows[found.row - 1][0])
    assert words in found.problem


def test_every_mistake_is_told_at_once():
    assert len(mistakes(edited(*(slip[:4] for slip in SLIPS)))) == len(SLIPS)


def changed(table, name, key="hannibal", **cells):
    return edited(*((table, name, column, text) for column, text in cells.items()), key=key)


def with_rows(table, keep):
    tables = edited()
    tables[table].rows[1:] = keep(tables[table].rows[1:])
    return tables


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        (changed("places", "Rome", longitude="41.89", latitude="12.49"), "swapped"),
        (changed("places", "Sardis", "mithridates", longitude="38.5", latitude="28"), "swapped"),
        (changed("places", 1, latitude="x", longitude="latitude"), "lacks “longitude”"),
        (changed("places", "Zama", longitude="6.61", latitude="36.37"), "same spot as Zama"),
        (changed("places", "Zama", kind="port"), "port on no sea"),
        (changed("places", "Libya", kind="city", province="Africa"), "nowhere to arrive"),
        (changed("seats", 9, home_province="Melita", start_place=""), "has no home"),
        (changed("seats", 9, home_province="Latium", start_place=""), "already the home of Rome"),
        (changed("places", "Abydus", "mithridates", small_board="no"), "on the small board"),
        (with_rows("routes", lambda rows: [r for r in rows if "Pella" not in r]), "Pella is cut"),
        (with_rows("seats", lambda rows: rows[:3]), "4 to 16 seats, and this has 3"),
        (with_rows("places", lambda rows: rows * 5), "4 to 300 places"),
    ],
)
def test_a_fault_of_the_whole_has_no_echoes(tables, words):
    [found] = mistakes(tables)
    assert words in found.problem


def test_house_rules_may_not_contradict_each_other():
    rules = [("allowance", "5"), ("forced_allowance", "4")]
    [found] = mistakes(edited(*(("house_rules", name, "value", value) for name, value in rules)))
    assert "Raise forced_allowance" in found.problem


def test_swapped_headings_are_one_mistake():
    tables = edited()
    tables["places"].rows[0][5:7] = "latitude", "longitude"
    [found] = mistakes(tables)
    assert "throughout" in found.problem


@pytest.mark.parametrize("table", ["places", "routes", "seats"])
def test_a_missing_table_is_one_mistake(table):
    tables = edited()
    del tables[table]
    [found] = mistakes(tables)
    assert found.file == table


def fewest(*changes):
    towns = [("Londinium", -0.1, 51.5), ("Isca", -3.5, 50.7), ("Deva", -2.9, 53.2)]
    towns.append(("Eboracum", -1.1, 54))
    places = [[name, f"Land of {name}", x, y, *(changes or ("", ""))] for name, x, y in towns]
    return grids(
        places=[["name", "province", "longitude", "latitude", "heartland", "seas"], *places],
        routes=[["from", "to"], *(["Londinium", name] for name, *_ in towns[1:])],
        seats=[["state", "home_province"], *(place[:2] for place in places)],
    )


def test_three_small_tables_are_enough():
    scenario = read(fewest())
    assert setup.opening(scenario, 4).players["isca"].at == "Isca"


def test_a_campaign_may_not_be_won_before_it_begins():
    [found] = mistakes(fewest("no", ""))
    assert "must start there" in found.problem


def test_a_sea_needs_two_ports():
    tables = fewest()
    tables["places"].rows[1][-1] = "mare internum"
    [found] = mistakes(tables)
    assert (found.row, found.column) == (2, "seas")


def test_a_seat_is_never_filed_under_the_name_of_a_side():
    assert HANNIBAL.seats["latium"].name == "Rome"


def test_the_board_bears_the_scenarios_names():
    svg = draw(HANNIBAL.board, survey(HANNIBAL.board), setup.opening(HANNIBAL, 6))
    assert ">Eastern Sea<" in svg
    assert "the Romans are supreme" in svg
    assert "Euxinus" not in svg


@pytest.mark.parametrize(
    "change",
    [
        {"routes": (Route("Rome", "Atlantis"),)},
        {"routes": HANNIBAL.board.routes[:9]},
        {"rhodes": "Atlantis"},
        {"pontus_player": "nobody"},
        {"generals": ("Mago\nBcc: x",)},
    ],
)
def test_a_scenario_from_a_file_gets_the_same_checks(change):
    check_scenario(HANNIBAL)
    with pytest.raises(UnreadableError):
        check_scenario(replace(HANNIBAL, board=replace(HANNIBAL.board, **change)))
