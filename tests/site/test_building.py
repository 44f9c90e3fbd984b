import os
import subprocess
import sys
from pathlib import Path

import pytest

from annales.engine.errors import RefusalError
from annales.site.building.files import read_folder
from annales.site.building.pins import pins
from annales.site.building.site import build
from tests.site.hosting import built_site


def refusal_of_a_first_build(tmp_path, programs):
    settings = {"PATH": str(programs), "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    command = [sys.executable, "-m", "annales", "site", tmp_path / "site"]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert done.returncode == 2
    assert not (tmp_path / "site").exists()
    return done.stderr


def test_both_editions_have_the_same_libraries():
    installed = (Path(__file__).parents[2] / "requirements/play.txt").read_text().split()
    assert {*pins().wheels, *pins().without_native_code} <= set(installed)


def test_a_missing_npm_is_explained(tmp_path):
    assert "needs npm" in refusal_of_a_first_build(tmp_path, programs=tmp_path)


def test_a_failed_fetch_is_explained(tmp_path):
    (tmp_path / "npm").write_text("#!/bin/sh\necho no route >&2\nexit 1\n")
    (tmp_path / "npm").chmod(0o755)
    refusal = refusal_of_a_first_build(tmp_path, programs=tmp_path)
    assert "npm could not fetch pyodide" in refusal
    assert "no route" in refusal


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Our club")
    with pytest.raises(RefusalError, match="left alone"):
        build(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Our club"]


def test_an_earlier_site_is_replaced_but_not_what_its_owner_added(tmp_path):
    (tmp_path / "annales-site.json").write_text('["index.html", "outdated.js"]')
    for name in ("index.html", "outdated.js", "CNAME"):
        (tmp_path / name).write_text("earlier")
    fresh = built_site()
    build(tmp_path)
    assert read_folder(tmp_path) == read_folder(fresh) | {"CNAME": b"earlier"}
