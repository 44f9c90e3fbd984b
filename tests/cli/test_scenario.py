import json

import pytest


def edit(table, old, new):
    text = table.read_text(encoding="utf-8")
    assert old in text
    table.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.mark.parametrize(("game", "options"), [("rome", "--until -100"), ("mithridates", "")])
def test_new_tables_play_as_the_standard_scenario(annales, tmp_path, game, options):
    assert annales(f"scenario new {game} ours").returncode == 0
    assert "is ready to play" in annales("scenario check ours").stdout
    play = f"simulate {game} --games 2 --jobs 1 {options}"
    annales(f"{play} --out standard")
    annales(f"{play} --out edited --scenario ours")
    lines = (tmp_path / "edited").read_text().splitlines()
    assert [json.loads(line)["seed"] for line in lines] == [1, 2]
    assert lines == (tmp_path / "standard").read_text().splitlines()


def test_every_mistake_is_reported_at_once(annales, tmp_path):
    annales("scenario new mithridates ours")
    edit(tmp_path / "ours" / "routes.csv", "Lyncestis,Thessalonica,1", "Lyncestis,Thesalonica,far")
    edit(tmp_path / "ours" / "seats.csv", "Pontus,Sinope", "Pontus,Sinoppe")
    run = annales("scenario check ours")
    assert (run.returncode, run.stdout) == (2, "")
    assert "routes.csv, row 4, column to: There is no place “Thesalonica”" in run.stderr
    assert "routes.csv, row 4, column cost" in run.stderr
    assert "Did you mean Sinope?" in run.stderr


def test_edited_tables_are_never_overwritten(annales, tmp_path):
    annales("scenario new rome ours")
    edit(tmp_path / "ours" / "nations.csv", "Gauls", "Galli")
    assert annales("scenario new rome ours").returncode == 2
    assert "Galli" in (tmp_path / "ours" / "nations.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("scenario new greece ours", "Choose"),
        ("scenario check nowhere", "cannot be read"),
        ("simulate rome --scenario hannibal", "a campaign"),
        ("simulate mithridates --house-rules fair", "balanced"),
    ],
)
def test_a_mistake_is_explained(annales, line, says):
    run = annales(line)
    assert run.returncode == 2
    assert says in run.stderr
