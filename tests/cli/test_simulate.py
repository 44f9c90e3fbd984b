import json

import pytest


def test_one_line_a_game_in_seed_order(annales, tmp_path):
    result = annales("simulate rome --bot Steward --games 3 --seed 7 --jobs 1 --out games.jsonl")
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert [game["seed"] for game in games] == [7, 8, 9]
    assert set(games[0]) >= {"seed", "end_year", "fell", "score", "turns", "activations", "history"}
    opening = games[0]["history"][0]
    assert set(opening) == {"year", "regions", "troops", "legionaries", "regime"}
    assert (opening["year"], opening["regions"], opening["regime"]) == (-273, 1, "republic")
    assert "Mean error" in result.stdout
    assert "Playing" in result.stderr
    assert "Playing" not in result.stdout


@pytest.mark.parametrize("bot", ["passive", "steward"])
def test_the_same_bytes_from_any_number_of_processes(annales, tmp_path, bot):
    for jobs in (1, 2):
        annales(f"simulate rome --bot {bot} --games 19 --until -100 --jobs {jobs} --out {jobs}")
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes() != b""


def test_a_summary_needs_no_file_and_stops_at_until(annales, tmp_path):
    result = annales(f"simulate rome --games 1 --until -250 --seed {2**63 - 1}")
    assert "stands" in result.stdout
    assert "200 BC" not in result.stdout
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("mistake", "hint"),
    [
        ("--bot nero", "steward"),
        ("--games 0", "--games"),
        ("--jobs 0", "--jobs"),
        ("--seed -1", "from 0"),
        (f"--seed {2**63 - 1} --games 2", "from 0"),
        ("--until -273", "273 BC"),
        ("--out nowhere/games.jsonl", "nowhere"),
        ("--out .", "another file"),
        ("--report nowhere/page.html", "nowhere"),
        ("--set distnace=0", "distance"),
        ("--resume", "not a file of results"),
    ],
)
def test_a_mistake_is_explained_and_spoils_no_file(annales, tmp_path, mistake, hint):
    (tmp_path / "kept").write_text("earlier results")
    result = annales(f"simulate rome --out kept {mistake}")
    assert (result.returncode, result.stdout) == (2, "")
    assert hint in result.stderr
    assert "Traceback" not in result.stderr
    assert "Playing" not in result.stderr
    assert (tmp_path / "kept").read_text() == "earlier results"
