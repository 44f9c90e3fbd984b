import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

import annales
from annales.solo.games import STALE
from annales.store.tables import REVISION
from tests.site.hosting import built_site, serving
from tests.site.visiting import Tab, launch, standing, visit

MIGRATION = f"""
from alembic import op
revision, down_revision = "9999", "{REVISION}"
def upgrade():
    op.execute("CREATE TABLE newer (id INTEGER)")
"""
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((done) => (installing.onstatechange = done));
    return installing.state;
}"""
BOTH_AT_ONCE = """async () => {
    const start = (tab) => tab.fetch("app/api/games", { method: "POST" });
    const replies = await Promise.all([window, other, window, other, window, other].map(start));
    return replies.map((reply) => reply.status);
}"""


def kill(profile):
    ours = psutil.Process().children(recursive=True)
    browser = next(one for one in ours if f"--user-data-dir={profile}" in " ".join(one.cmdline()))
    processes = [browser, *browser.children(recursive=True)]
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def test_an_answered_decision_outlives_a_killed_browser(chromium, site, tmp_path):
    tab = visit(launch(chromium, tmp_path), site)
    game = tab.new_game()
    for _ in range(2):
        view = tab.ask("GET", f"/api{game}")
        answer = {"step": view["step"], "decision": view["advice"]}
        answered = tab.ask("POST", f"/api{game}/decisions", answer)
        kill(tmp_path)
        tab = visit(launch(chromium, tmp_path), f"{site}#{game}")
        assert tab.step == answered["step"] > view["step"]
    tab.page.context.close()


def test_two_tabs_share_the_games_and_lose_none(visitor, site):
    first = visit(visitor, site)
    game = first.new_game()
    with visitor.expect_page() as opened:
        first.page.evaluate("void (window.other = open(location.href))")
    second = Tab(opened.value)
    second.decide(2)
    first.page.bring_to_front()
    assert first.refusal_of_a_decision() == STALE
    first.decide()

    statuses = first.page.evaluate(BOTH_AT_ONCE)
    assert {200} <= set(statuses) <= {200, 409}
    second.reload()
    assert len(second.ask("GET", "/api/games")) == 1 + statuses.count(200)
    assert second.ask("GET", f"/api{game}")["step"] == 3


def test_a_full_store_refuses_the_decision_and_offers_an_export(visitor, site, http):
    tab = visit(visitor, site)
    game = tab.new_game()
    tab.page.wait_for_selector("#lasting")  # a browser under test promises nothing
    tab.decide(3)
    before = tab.ask("GET", f"/api{game}")
    tools, origin = visitor.new_cdp_session(tab.page), tab.page.evaluate("origin")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab.page.wait_for_timeout(31_000)  # so long does Chromium go by the room that it last saw

    assert "no room" in tab.refusal_of_a_decision()
    assert tab.ask("GET", f"/api{game}") == before
    file = tab.downloaded(tab.page.get_by_text("Export this game"))
    assert standing(http.post("/api/imports", content=file).json()) == standing(before)

    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    tab.decide()
    tab.reload()
    assert tab.step == 4


@pytest.fixture
def newer_site(tmp_path):
    """Built from a copy of Annales with another heading, and one more migration."""
    package = shutil.copytree(Path(annales.__file__).parent, tmp_path / "annales")
    (package / "store/migrations/versions/r9999_newer.py").write_text(MIGRATION)
    for name, old, new in [
        ("store/tables.py", f'"{REVISION}"', '"9999"'),
        ("web/templates/base.html", "· Annales", "· Newer"),
    ]:
        (package / name).write_text((package / name).read_text().replace(old, new))
    built_site()  # which skips this test where there is no npm
    command = [sys.executable, "-m", "annales", "site", "newer"]
    subprocess.run(command, cwd=tmp_path, check=True)
    return tmp_path / "newer"


def test_a_new_version_arrives_whole_at_a_reload_and_keeps_the_games(visitor, newer_site, tmp_path):
    hosted = shutil.copytree(built_site(), tmp_path / "hosted")
    with serving(hosted) as address:
        tab = visit(visitor, address)
        tab.new_game()
        tab.page.wait_for_selector("[data-offline]")
        shutil.copy(newer_site / "service_worker.js", hosted)  # an upload that was cut off
        assert tab.page.evaluate(UPDATE) == "redundant"
        shutil.copytree(newer_site, hosted, dirs_exist_ok=True)
        assert tab.page.evaluate(UPDATE) == "installed"

    tab.decide(2)
    assert tab.page.title().endswith("Annales")
    with tab.page.expect_event("load"):
        tab.page.click("#update button:text('Reload')")
    tab.page.wait_for_function("document.title.endsWith('Newer')")
    tab.decide()
    tab.reload()
    assert tab.step == 3


def test_games_outlast_a_move_to_another_path(visitor, tmp_path):
    for upload in ("1", "2"):
        (tmp_path / upload).symlink_to(built_site())
    with serving(tmp_path) as address:
        tab = visit(visitor, f"{address}1/")
        tab.new_game()
        tab.page.close()
        visit(visitor, f"{address}2/").app.wait_for_selector("#continue")
