"""No library's words reach a player."""

import pytest


@pytest.mark.parametrize(
    ("plan", "said"),
    [
        ({"turns": 0}, "“turns” must be at least 1"),
        ({"turns": None}, "“turns” must be a whole number"),
        ({"name": "x" * 81}, "“name” must have at most 80 characters"),
        ({"battles": "duel"}, "“battles” cannot be “duel”"),
        ({"colour": 1}, "it has no place for “colour”"),
        ({"calendar": {"end": "soon"}}, "“calendar.end” is not valid"),
        ({"umpire_address": "rob@example"}, "is not a mail address"),
        ({"seats": {"asia": {"address": "rob@example."}}}, "is not a mail address"),
    ],
)
def test_a_wrong_plan(http, plan, said):
    assert said in http.post("/api/campaigns", json=plan).json()["detail"]


@pytest.mark.parametrize(
    ("file", "said"),
    [(b"\x89PNG\r\n\xff", "not a sandbox"), (b'{"a', "JSON is broken"), (b"[]", "must be a set")],
)
def test_a_wrong_file(http, file, said):
    assert said in http.post("/what-if/files", content=file).json()["detail"]


def test_a_wrong_link(http):
    assert "“players” must be a whole number" in http.get("/campaigns/new?players=x").text
    assert "Check the link" in http.get("/nowhere").text
