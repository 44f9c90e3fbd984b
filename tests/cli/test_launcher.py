"""The launcher's decisions, with the installer stubbed. CI runs the real thing."""

import shutil
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import run

REPOSITORY = run.ROOT


class Installer:
    def __init__(self):
        self.ran, self.failing = [], None

    def __call__(self, _python, _flag, module, *_options):
        self.ran.append(module)
        run.VENV.mkdir(exist_ok=True)
        Path(run.PYTHON).touch()
        return module != self.failing

    def steps_for(self, *groups):
        self.ran = []
        run.install(*groups)
        return self.ran


@pytest.fixture
def installer(tmp_path, monkeypatch):
    shutil.copytree(REPOSITORY / "requirements", tmp_path / "requirements")
    shutil.copy(REPOSITORY / "pyproject.toml", tmp_path)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "PYTHON", str(tmp_path / ".venv" / "python"))
    monkeypatch.setattr(run, "succeeds", Installer())
    return run.succeeds


def test_installs_only_what_has_changed(installer, tmp_path):
    assert installer.steps_for("play") == ["venv", "pip"]
    assert installer.steps_for("play") == []
    assert installer.steps_for("play", "test") == ["pip"]
    assert installer.steps_for("play") == []
    (tmp_path / "requirements" / "play.txt").write_text("rich==1")
    assert installer.steps_for("play") == ["pip"]


@pytest.mark.parametrize(("step", "hint"), [("venv", "python3-venv"), ("pip", "connection")])
def test_a_broken_install_is_explained_then_begun_afresh(installer, step, hint):
    installer.failing = step
    with pytest.raises(SystemExit, match=hint):
        run.install("play")
    installer.failing = None
    assert installer.steps_for("play") == ["venv", "pip"]


@pytest.mark.parametrize("group", ["play", "test", "lint"])
def test_the_pins_satisfy_pyproject(group):
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (REPOSITORY / "requirements" / f"{group}.txt").read_text().splitlines()
    pins = dict(line.split()[0].split("==") for line in lines)
    for wanted in project["dependencies"] + project["optional-dependencies"].get(group, []):
        requirement = Requirement(wanted)
        assert pins[requirement.name] in requirement.specifier
