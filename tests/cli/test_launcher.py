"""The launcher's decisions, with the installer stubbed. CI runs the real thing."""

import shutil
import tomllib
from pathlib import Path
from subprocess import CalledProcessError

import pytest
from packaging.requirements import Requirement

import run

REPOSITORY = run.ROOT


class Installer:
    def __init__(self):
        self.ran, self.failing = [], None

    def venv(self, folder, **_options):
        self.ran.append("venv")
        folder.mkdir(exist_ok=True)
        Path(run.PYTHON).touch()
        if self.failing == "venv":
            raise CalledProcessError(1, "ensurepip")

    def pip(self, *_command):
        self.ran.append("pip")
        return self.failing != "pip"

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
    stub = Installer()
    monkeypatch.setattr(run.venv, "create", stub.venv)
    monkeypatch.setattr(run, "succeeds", stub.pip)
    return stub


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
