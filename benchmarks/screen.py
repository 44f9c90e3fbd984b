"""The game screen in Chromium, timed inside the page from a key to the painted next question."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from statistics import median, quantiles

from playwright.sync_api import Frame, Page, sync_playwright

from benchmarks.client import Client, serving
from benchmarks.server import ANNALES, EARLY, LATE
from benchmarks.table import Row

INSTANT = 100  # ms
SEEDS = range(1, 4)
REIGNS = [{"seed": seed, "mandate": {"ruling": True}} for seed in SEEDS]
DECISIONS = 20  # in each game
THINKING = 300  # ms before the next key: it is no doubled one, but the marches are still playing
READING = 700  # ms: a moment does not heed a key that comes sooner

# A task queued from an animation frame runs once that frame has been painted.
STOPWATCH = """() => {
  let pressed;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  window.answered = new Promise((done) => {
    const painted = () => done(performance.now() - pressed);
    const watch = new MutationObserver(() => {
      watch.disconnect();
      requestAnimationFrame(() => scheduler.postTask(painted, { priority: "user-blocking" }));
    });
    watch.observe(document.getElementById("question"), { childList: true });
  });
}"""
STEWARDS_KEY = """async () => {
  const address = location.pathname.replace("/games/", "/api/games/");
  const { council } = await (await fetch(address)).json();
  return council ? String(council.courses.findIndex(({ course }) => course.preferred) + 1) : "=";
}"""


def early_median() -> Row:
    return _row("median", EARLY, median(_waits(EARLY)))


def early_slow() -> Row:
    return _row("95th percentile", EARLY, quantiles(_waits(EARLY), n=20)[-1])


def late_median() -> Row:
    return _row("median", LATE, median(_waits(LATE)))


def late_slow() -> Row:
    return _row("95th percentile", LATE, quantiles(_waits(LATE), n=20)[-1])


def ruling_median() -> Row:
    return _ruling_row("median", median(_ruling_waits()))


def ruling_slow() -> Row:
    return _ruling_row("95th percentile", quantiles(_ruling_waits(), n=20)[-1])


def _ruling_row(figure: str, wait: float) -> Row:
    measure = f"Ruling, from a key to the next council painted, {figure}"
    return Row(measure, wait, "what feels instant", INSTANT, "{:.0f} ms")


def _row(figure: str, turn: int, wait: float) -> Row:
    measure = f"From a key to the next question painted, from turn {turn}, {figure}"
    return Row(measure, wait, "what feels instant", INSTANT, "{:.0f} ms", at_most=1)


@cache
def _waits(turn: int) -> list[float]:
    with serving(*ANNALES) as annales:
        games = [_game_at(annales, seed, turn) for seed in SEEDS]
        with _page() as page:
            return [wait for game in games for wait in _follow_advice(page, game)]


@cache
def _ruling_waits() -> list[float]:
    with serving(*ANNALES) as annales:
        games = [_address(annales, annales.post("/api/games", new)[0]["id"]) for new in REIGNS]
        with _page() as page:
            return [wait for game in games for wait in _follow_advice(page, game)]


@contextmanager
def _page() -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page(viewport={"width": 1440, "height": 900})


def _game_at(annales: Client, seed: int, turn: int) -> str:
    """The address of a game that the steward has played until that turn."""
    view, _ = annales.post("/api/games", {"seed": seed})
    while view["turn"] < turn:
        decision = {"step": view["step"], "decision": view["advice"]}
        view, _ = annales.post(f"/api/games/{view['id']}/decisions", decision)
    return _address(annales, view["id"])


def _address(annales: Client, game: str) -> str:
    return f"http://127.0.0.1:{annales.connection.port}/games/{game}"


def _follow_advice(page: Page, address: str) -> Iterator[float]:
    page.goto(address)
    yield from key_waits(page, page.main_frame)


def key_waits(page: Page, app: Frame) -> Iterator[float]:
    """Takes the steward's advice, or the course that he prefers."""
    app.wait_for_selector("h2:focus")
    for _ in range(DECISIONS):
        key = app.evaluate(STEWARDS_KEY)
        page.wait_for_timeout(THINKING)
        while app.locator("#moments dialog[open]").count():
            page.wait_for_timeout(READING)
            page.keyboard.press("Escape")
            page.wait_for_timeout(READING)
        app.evaluate(STOPWATCH)
        page.keyboard.press(key)
        yield app.evaluate("answered")
