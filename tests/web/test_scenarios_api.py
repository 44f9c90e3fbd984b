"""The library of scenarios, through the API."""

from base64 import b64encode

import pytest

from annales.scenarios import catalogue
from annales.scenarios.tables import export
from annales.scenarios.tables.files import from_files
from annales.scenarios.tables.grids import LARGEST_UPLOAD
from tests.spreadsheets import edited, renamed

ODD_NAME = '<b>Guerre</b> "à" l’est\\'


def upload(http, grids, method="POST", url="/api/scenarios"):
    files = {"mine.zip": b64encode(export.archive(grids)).decode()}
    return http.request(method, url, json={"files": files})


@pytest.mark.parametrize("key", catalogue.SHIPPED)
def test_each_shipped_scenario_downloads_whole_and_has_a_preview(http, key):
    for form, file in (("workbook", "it.xlsx"), ("tables", "it.zip")):
        content = http.get(f"/api/scenarios/{key}/{form}").content
        assert catalogue.read(from_files({file: content})) == catalogue.shipped(key)
    assert "<svg" in http.get(f"/scenarios/{key}").text


def test_a_game_outlives_the_replacing_and_deleting_of_its_scenario(http):
    key = upload(http, renamed("annals", "First")).json()["key"]
    game = http.post("/api/games", json={"scenario": key}).json()["id"]
    before, url = http.get(f"/api/games/{game}/file").json(), f"/api/scenarios/{key}"
    assert upload(http, renamed("ad117", "Second"), "PUT", url).json()["name"] == "Second"
    assert http.delete(url).status_code == 200
    assert http.post("/api/games", json={"scenario": key}).status_code == 404
    assert http.get(f"/api/games/{game}/file").json() == before
    assert before["scenario"]["name"] == "First"
    assert http.post("/api/imports", json=before).status_code == 200


def test_a_refusal_lists_every_mistake_and_stores_nothing(http):
    grids, before = catalogue.grids_of("mithridates"), http.get("/api/scenarios").json()
    grids = edited(edited(grids, "seats", 2, "role", "pirate"), "places", 3, "kind", "citty")
    refusal = upload(http, grids)
    found = {(m["row"], m["column"]) for m in refusal.json()["mistakes"]}
    assert refusal.status_code == 422
    assert found >= {(2, "role"), (3, "kind")}
    assert http.get("/api/scenarios").json() == before


def test_names_stay_text_in_pages_and_headers(http):
    key = upload(http, renamed("mithridates", ODD_NAME)).json()["key"]
    for path in ("/scenarios", f"/scenarios/{key}", "/campaigns/new", "/campaigns/new/club"):
        text = http.get(path, params={"scenario": key}).text
        assert "&lt;b&gt;Guerre" in text
        assert "<b>Guerre" not in text
        assert "Difficulty" not in text
    header = http.get(f"/api/scenarios/{key}/tables").headers["content-disposition"]
    assert header == "attachment; filename*=UTF-8''b%20Guerre%20b%20%C3%A0%20l%20est.zip"


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "/api/games", {"scenario": "mithridates"}, 422),
        ("POST", "/api/campaigns", {"scenario": "annals"}, 422),
        ("POST", "/api/campaigns", {"scenario": "atlantis"}, 404),
        ("POST", "/api/campaigns", {"house_rules": "lenient"}, 422),
        ("DELETE", "/api/scenarios/annals", None, 422),
        ("POST", "/api/scenarios", {"files": {"notes.xlsx": "AAAA"}}, 422),
        ("POST", "/api/scenarios", {"files": {"a.csv": "AAAA" * (LARGEST_UPLOAD // 3 + 9)}}, 413),
    ],
    ids=range(7),
)
def test_a_wrong_request_is_explained(http, method, path, body, status):
    answer = http.request(method, path, json=body)
    assert (answer.status_code, list(answer.json())) == (status, ["detail"])
