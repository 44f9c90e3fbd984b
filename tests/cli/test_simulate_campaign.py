import json

import pytest


def test_one_line_a_campaign_and_a_summary(annales, tmp_path):
    result = annales(
        "simulate mithridates --players 4 --bot Random --seat Asia=Soldier --turns 3 "
        "--games 3 --seed 7 --jobs 1 --out games.jsonl"
    )
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert [game["seed"] for game in games] == [7, 8, 9]
    assert set(games[0]) >= {"seed", "turns", "orders", "battles", "winners", "scores"}
    assert list(games[0]["scores"]) == ["asia", "pontus", "bithynia", "cappadocia"]
    rows = [line.split()[:2] for line in result.stdout.splitlines()]
    assert ["asia", "soldier"] in rows
    assert ["pontus", "random"] in rows
    assert "Battles per turn" in result.stdout
    assert "Playing" in result.stderr


def test_the_same_bytes_from_any_processes_and_hashes(annales, tmp_path, monkeypatch):
    for jobs in (1, 2):
        monkeypatch.setenv("PYTHONHASHSEED", str(jobs))
        seats = "--players 9 --seat syria=random --seat asia=random"
        annales(f"simulate mithridates {seats} --games 19 --jobs {jobs} --out {jobs}")
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes() != b""


@pytest.mark.parametrize(
    ("mistake", "hint"),
    [
        ("--players 3", "4 to 11"),
        ("--bot nero", "soldier"),
        ("--seat pontus=nero", "soldier"),
        ("--seat syria=random", "galatia"),
        ("--seat pontus", "SEAT=BOT"),
        ("--seat asia=random --seat asia=soldier", "two bots"),
        ("--turns 0", "--turns"),
        ("--seed -1", "from 0"),
    ],
)
def test_a_mistake_is_explained_and_the_earlier_file_kept(annales, tmp_path, mistake, hint):
    kept = tmp_path / "kept"
    kept.write_text("earlier results")
    result = annales(f"simulate mithridates --out kept {mistake}")
    assert (result.returncode, result.stdout, kept.read_text()) == (2, "", "earlier results")
    assert hint in result.stderr
