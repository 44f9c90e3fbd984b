"""The server as it starts: the home page first, and everything else soon after."""

import subprocess
import sys
import threading
from pathlib import Path
from pkgutil import resolve_name

import pytest
from fastapi.testclient import TestClient
from jinja2 import DictLoader, Environment

from annales.store.database import Database
from annales.web import opening
from annales.web.rendering import HELPERS
from annales.web.template_cache import TemplateCache


def served(home):
    return TestClient(opening.Opening(Database.in_folder(Path(home))), "http://localhost")


def scheduler_runs():
    return any(thread.name == "scheduler" for thread in threading.enumerate())


def visit(home):
    opening.HEAD_START = 600
    with served(home) as http:
        assert "Annals of Rome" in http.get("/").text
        http.get("/static/home.css").raise_for_status()
        assert not {"annales.club.campaigns", "annales.web.routes"} & set(sys.modules)
        assert http.get("/api/games").json() == []
        assert scheduler_runs()
    assert not scheduler_runs()


def test_the_home_page_does_without_the_rest_and_other_requests_wait_for_it(tmp_path):
    script = f"import sys; from {__name__} import visit; visit(sys.argv[1])"
    subprocess.run(
        [sys.executable, "-c", script, tmp_path], check=True, cwd=Path(__file__).parents[2]
    )


def test_deadlines_are_kept_though_nobody_visits(tmp_path, monkeypatch):
    done = threading.Event()
    monkeypatch.setattr("annales.channels.scheduler.do_round", lambda _: done.set())
    with served(tmp_path):
        assert done.wait(60)


def test_a_campaign_made_by_the_first_request_is_backed_up_and_listed(tmp_path, monkeypatch):
    monkeypatch.setenv("ANNALES_HOME", str(tmp_path))
    with served(tmp_path) as http:
        made = http.post("/api/campaigns", json={"name": "Thursdays", "by_hand": True}).json()
    assert (tmp_path / "backups" / made["id"] / "turn-01.json").exists()
    with served(tmp_path) as http:
        assert "Thursdays" in http.get("/").text


@pytest.mark.parametrize("name", HELPERS)
def test_each_helper_of_the_templates_can_be_imported(name):
    assert resolve_name(HELPERS[name])


def shown(folder, source, escaping=True):
    cache = TemplateCache(folder, str(escaping))
    loader = DictLoader({"page": source})
    templates = Environment(loader=loader, autoescape=escaping, bytecode_cache=cache)
    return templates.get_template("page").render(name="<b>")


def test_a_kept_template_gives_way_to_a_new_source_or_new_settings(tmp_path):
    assert shown(tmp_path, "{{ name }}", escaping=False) == "<b>"
    assert shown(tmp_path, "{{ name }}") == "&lt;b&gt;"
    assert shown(tmp_path, "{{ name }}!") == "&lt;b&gt;!"


def test_a_cache_that_is_cut_short_or_cannot_be_written_spoils_no_page(tmp_path):
    shown(tmp_path / "cache", "Rome")
    (kept,) = (tmp_path / "cache").iterdir()
    whole = kept.read_bytes()
    for length in range(0, len(whole), 20):
        kept.write_bytes(whole[:length])
        assert shown(tmp_path / "cache", "Rome") == "Rome"
    assert shown(kept / "not a folder", "Rome") == "Rome"
