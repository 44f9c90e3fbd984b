import json
import re
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "sandbox.md"


def write_example(folder):
    example = re.search(r"```json\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    (folder / "example.json").write_text(example[1], encoding="utf-8")


def test_the_manuals_example(annales, tmp_path):
    write_example(tmp_path)
    result = annales("adjudicate ./example.json")
    answer = json.loads(result.stdout)
    beaten = answer["turns"][0]["position"]["players"]["Mithridates"]
    assert (result.returncode, result.stderr, answer["file"]) == (0, "", "./example.json")
    assert (beaten["at"], beaten["morale"]) == ("Sinope", 3)


def test_a_bad_file_does_not_stop_the_others(annales, tmp_path):
    write_example(tmp_path)
    (tmp_path / "bad.json").write_text("{")
    result = annales("adjudicate bad.json missing.json . example.json")
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [list(answer) for answer in answers] == [["file", "error"]] * 3 + [["file", "turns"]]
    assert result.returncode == 2
    assert "missing.json: The file cannot be opened" in result.stderr
