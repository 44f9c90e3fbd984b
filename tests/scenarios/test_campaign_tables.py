import subprocess
import sys

import msgspec
import pytest

from annales.mithridates.model.board import Kind, Sea
from annales.mithridates.model.house import HouseRules
from annales.mithridates.model.names import Names
from annales.mithridates.model.scenario import Scenario
from annales.scenarios import standard_campaign
from annales.scenarios.catalogue import grids_of

SCENARIO = standard_campaign()
BOARD = SCENARIO.board


def test_the_tables_are_read_whole():
    sizes = len(BOARD.provinces), len(BOARD.places), len(BOARD.routes), len(SCENARIO.seats)
    assert sizes == (23, 109, 175, 11)
    assert BOARD.places["Cyzicus"].seas == (Sea.INTERNUM, Sea.EUXINUS)
    assert "Titus" in BOARD.places["Tius"].aliases
    assert BOARD.distances("Sinope")["Athens"] == 16


def test_the_special_names_come_from_the_tables():
    assert (BOARD.rhodes, BOARD.pontus_player, BOARD.pontus_province) == (
        "Rhodes",
        "pontus",
        "Pontus",
    )
    assert BOARD.generals == ("Sulla", "Lucullus", "Pompey")
    box = BOARD.places["Illyricum"]
    assert (box.kind, box.province) == (Kind.ENTRY, None)


def test_allies_come_from_two_provinces_and_from_homes_that_are_not_roman():
    provinces = BOARD.provinces
    assert {name for name in provinces if provinces[name].local_list} == {"Paphlagonia", "Galatia"}
    assert provinces["Cimmerian Bosporus"].home_list == "Bosporan"
    assert provinces["Asia"].home_list is None


@pytest.mark.parametrize("key", ["mithridates", "hannibal"])
def test_a_download_lists_every_house_rule(key):
    names = [row[0] for row in grids_of(key)["house_rules"].rows[1:]]
    assert names == list(HouseRules.__struct_fields__)


def test_the_standard_tables_are_the_source_as_written():
    assert (BOARD.house, BOARD.names) == (HouseRules(), Names())


def test_the_scenario_survives_storage():
    assert msgspec.json.decode(msgspec.json.encode(SCENARIO), type=Scenario) == SCENARIO


def test_reading_it_loads_no_geometry():
    script = (
        "import sys, annales.scenarios as s; s.standard_campaign(); "
        "sys.exit('annales.atlas' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
