"""The static edition in Chromium, served from loopback."""

import gzip
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from benchmarks import screen
from benchmarks.server import EARLY, ms_to_first_page
from benchmarks.table import Row
from benchmarks.timing import in_turns, wall_ms
from tests.site.hosting import built_site, serving
from tests.site.visiting import Tab, visit

MB = 1e6


def download() -> Row:
    asked: list[str] = []
    with _first_question(asked):
        files = {built_site() / (path.partition("?")[0] or "index.html") for path in asked}
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())
    measure = "The static edition's download before the first question, gzipped"
    return Row(measure, size / MB, "the limit", 12, "{:.1f} MB", at_most=1)


def return_visit() -> Row:
    with _first_question() as tab, TemporaryDirectory() as home:
        tab.page.wait_for_selector("[data-offline=ready]")
        ms_to_first_page(home)
        ours, theirs = in_turns(lambda: wall_ms(tab.reload), lambda: ms_to_first_page(home), 5)
    measure = "The static edition, on a return visit, until the question"
    return Row(
        measure, ours, "`annales serve` until the first page", theirs, "{:.0f} ms", at_most=3
    )


def key() -> Row:
    installed = screen.early_median().value
    with _first_question() as tab:
        game = tab.page.url.partition("#")[2]
        tab.ask(
            "POST",
            f"/api{game}/steward",
            {"step": tab.step, "mandate": {"alarms": []}, "absence": {"turns": EARLY}},
        )
        tab.page.wait_for_selector("[data-offline=ready]")
        tab.reload()
        ours = median(screen.key_waits(tab.page, tab.app))
    measure = "The static edition, from a key to the next question painted"
    return Row(measure, ours, "the installed app", installed, "{:.0f} ms", at_most=3)


def key_when_ruling() -> Row:
    """The same games in both editions."""
    installed, waits = screen.ruling_median().value, list[float]()
    with _first_question() as tab:
        tab.page.wait_for_selector("[data-offline=ready]")
        for new in screen.REIGNS:
            game = tab.ask("POST", "/api/games", new)["id"]
            tab.page.goto(f"{tab.page.url.partition('#')[0]}#/games/{game}")
            tab.reload()
            waits += screen.key_waits(tab.page, tab.app)
    measure = "The static edition, ruling, from a key to the next council painted"
    return Row(measure, median(waits), "the installed app", installed, "{:.0f} ms", at_most=3)


def memory() -> Row:
    """The private memory of the tab's process, workers and all."""
    with _first_question() as tab:
        app, peak = tab.app, _tab_memory()
        while app.locator("[data-phase]").count():  # a handle would keep each old question alive
            was = int(app.get_attribute("[data-step]", "data-step") or 0)
            peak = max(peak, _tab_memory()) if was % 10 == 0 else peak
            tab.page.keyboard.press("Shift")  # so that the next is no doubled key
            tab.page.keyboard.press("=")
            app.locator(f'[data-step]:not([data-step="{was}"]), .invitation').first.wait_for()
        peak = max(peak, _tab_memory())
    measure = "The static edition's peak memory through a whole game"
    return Row(measure, peak / MB, "the limit", 400, "{:.0f} MB", at_most=1)


def _tab_memory() -> int:
    children = psutil.Process().children(recursive=True)
    renderers = [one for one in children if "--type=renderer" in " ".join(one.cmdline())]
    return max(one.memory_full_info().uss for one in renderers)


@contextmanager
def _first_question(asked: list[str] | None = None) -> Iterator[Tab]:
    """In a profile on disk, as a player's is: a private window keeps its storage in memory."""
    with (
        serving(built_site(), asked=asked) as address,
        sync_playwright() as playwright,
        TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile,
            executable_path=shutil.which("chromium"),
            viewport={"width": 1440, "height": 900},
        ) as browser,
    ):
        tab = visit(browser, address)
        tab.new_game()
        yield tab
