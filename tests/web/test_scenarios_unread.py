"""Nothing in an upload is passed over in silence."""

from base64 import b64encode

import pytest

from annales.engine.errors import UnreadableError
from annales.scenarios import catalogue
from annales.scenarios.library import Library
from annales.scenarios.tables import export
from annales.scenarios.tables.files import from_files, from_path
from annales.scenarios.tables.grids import Grid
from tests.scenarios.test_file_forms import zipped
from tests.spreadsheets import edited


def upload(http, tables, key=None):
    body = {"files": {"ours.zip": b64encode(export.archive(tables)).decode()}}
    if key:
        return http.put(f"/api/scenarios/{key}", json=body)
    return http.post("/api/scenarios", json=body)


def with_table_renamed(key, table, name):
    tables = catalogue.grids_of(key)
    tables[name] = tables.pop(table)
    return tables


@pytest.mark.parametrize(
    ("key", "table"),
    [
        *(("hannibal", table) for table in ("house_rules", "scenario", "provinces", "generals")),
        *(("annals", table) for table in ("nations", "parameters", "extent")),
    ],
)
def test_an_optional_table_under_another_name_is_a_mistake(http, key, table):
    refusal = upload(http, with_table_renamed(key, table, "ours"))
    assert refusal.status_code == 422
    (problem,) = (m["problem"] for m in refusal.json()["mistakes"] if m["file"] == "ours.csv")
    assert f"If it is {table}," in problem


def test_a_table_may_be_set_aside_as_notes(http):
    kept = upload(http, with_table_renamed("hannibal", "house_rules", "notes_on_rules")).json()
    assert (kept["house_rules"], kept["unread"]) == ([], ["notes_on_rules.csv"])


def test_the_preview_lists_all_that_was_not_read(http):
    tables = catalogue.grids_of("hannibal") | {"ideas": Grid("ideas", [["More elephants"]])}
    tables = edited(tables, "seats", 1, "army_list", "Troops")
    tables = edited(tables, "routes", 1, "via", "")
    tables["routes"].rows[0] += ["note"]
    tables["places"].rows.insert(0, ["Olbia", "", "Sicily"])
    kept = upload(http, tables).json()
    assert kept["unread"] == [
        "ideas.csv",
        "places.csv: row 1, above the header",
        "routes.csv: column 4, which has no heading",
        "seats.csv: column “Troops”",
    ]
    assert "column “Troops”" in http.get(f"/scenarios/{kept['key']}").text


def test_a_new_version_must_be_for_the_same_game(http):
    before = upload(http, catalogue.grids_of("hannibal")).json()
    refusal = upload(http, catalogue.grids_of("annals"), before["key"])
    assert refusal.status_code == 422
    assert "Annals of Rome" in refusal.json()["detail"]
    assert http.get(f"/api/scenarios/{before['key']}").json() == before


def test_a_seat_that_is_known_by_another_name_shows_both(http):
    tables = edited(catalogue.grids_of("hannibal"), "seats", 2, "state", "Iberia")
    assert "Iberia (Hannibal)" in upload(http, tables).json()["summary"][0]


def test_a_spreadsheet_that_cannot_be_read_is_not_skipped(tmp_path):
    (tmp_path / "house_rules.xls").write_bytes(b"?")
    with pytest.raises(UnreadableError, match=r"house_rules\.xls.*Save it"):
        from_path(tmp_path)
    with pytest.raises(UnreadableError, match=r"house_rules\.numbers.*Save it"):
        from_files({"war.zip": zipped("house_rules.numbers", b"?")})


def test_a_scenario_stored_with_a_misnamed_table_still_opens(database):
    library = Library(database)
    key = library.add(with_table_renamed("hannibal", "house_rules", "Our rules"))
    assert library.campaign(key).name == catalogue.shipped("hannibal").name


@pytest.mark.parametrize("key", catalogue.SHIPPED)
def test_a_download_has_nothing_to_remark_on(key):
    assert catalogue.not_read(catalogue.grids_of(key)) == []
