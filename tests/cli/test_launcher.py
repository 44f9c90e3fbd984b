"""The launcher's decisions, with the installer stubbed. CI runs the real thing."""

import os
import shutil
import subprocess
import sysconfig
import tomllib
import venv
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
    monkeypatch.setattr(run, "SOURCE", tmp_path / "src")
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


def test_the_pointer_to_the_source_holds_no_letter_of_the_users_folder(installer, tmp_path):
    installer.steps_for("play")
    pointer = tmp_path / ".venv/Lib/site-packages/_editable_impl_annales.pth"
    pointer.parent.mkdir(parents=True)
    pointer.write_text("C:/Users/Jörg/annales/src", encoding="utf-8")
    installer.steps_for("play", "test")
    assert (pointer.parent / pointer.read_text(encoding="ascii")).resolve() == tmp_path / "src"


@pytest.mark.skipif(run.WINDOWS, reason="makes symbolic links")
def test_it_runs_with_no_pth_file_and_gives_advice_that_can_be_pasted(tmp_path):
    clone = tmp_path / "Jörg"
    shutil.copytree(REPOSITORY / "requirements", clone / "requirements")
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(REPOSITORY / name, clone)
    (clone / "src").symlink_to(REPOSITORY / "src")
    venv.create(clone / ".venv", symlinks=True)
    # Our libraries are lent to it. Python reads no .pth file in a folder that is added so.
    (packages,) = clone.glob(".venv/lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    env["PATH"] = os.pathsep.join([str(clone / ".venv/bin"), env["PATH"]])

    def typed(line):
        return subprocess.check_output(line, shell=True, cwd=clone, env=env, text=True)

    stamp = "import run; print(run.fingerprint(run.ROOT / 'requirements/play.txt'), end='')"
    (clone / ".venv/play.txt").write_text(typed(f'python3 -c "{stamp}"'))
    advice = typed("python3 run.py scenario new hannibal war.xlsx").partition("run: ")[2]
    assert advice == "python3 run.py scenario check war.xlsx\n"
    assert "ready to play" in typed(advice)  # a child process reads the workbook
