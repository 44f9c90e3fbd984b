"""A player's steps at the site."""

import shutil
from pathlib import Path

import pytest

from tests.web.browsing import SEED, afresh, begin

PATIENCE = 90_000  # milliseconds; it only keeps a broken test from hanging
ASK = """async ([method, path, body, token]) => {
    const { ask } = await import(new URL("app/static/api.js", parent.location));
    return ask(method, path, body ?? undefined, token);
}"""


def standing(view):
    """Where a game stands, whichever copy of it this is."""
    return [view[part] for part in ("year", "phase", "treasury", "regions", "officers", "choices")]


def launch(chromium, profile):
    """A browser that keeps its data on the disk. Other contexts are like private windows."""
    program = shutil.which("chromium") or chromium.browser_type.executable_path
    return chromium.browser_type.launch_persistent_context(
        profile, executable_path=program, reduced_motion="reduce"
    )


def visit(context, address):
    page = context.new_page()
    page.goto(address, timeout=PATIENCE)
    return Tab(page)


class Tab:
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(PATIENCE)
        self.wait_until_started()

    def wait_until_started(self):
        self.page.wait_for_selector("#loading", state="hidden")
        if failure := self.page.query_selector("#failure"):
            pytest.fail(failure.inner_text())
        self.app.wait_for_selector("html:not(.loading) .masthead")

    @property
    def app(self):
        """The frame with the app's page."""
        return self.page.wait_for_selector("iframe").content_frame()

    @property
    def step(self):
        return int(self.app.get_attribute("[data-step]", "data-step"))

    def ask(self, method, path, body=None, token=None):
        return self.app.evaluate(ASK, [method, path, body, token])

    def new_game(self, way="quiet"):
        """Returns its path."""
        self.app.click("summary:has-text('Name the new game')")
        self.app.fill("[name=seed]", str(SEED))
        begin(self.app, way)
        self.page.wait_for_url("**#/games/*")
        return self.page.url.partition("#")[2]

    def decide(self, times=1):
        """Gives the answer that is filled in."""
        for _ in range(times):
            self.app.wait_for_selector("body:not([aria-busy=true]) h2:focus")
            was = self.step
            afresh(self.page)
            self.page.keyboard.press("Enter")
            self.app.wait_for_selector(f'[data-step]:not([data-step="{was}"])')

    def refusal_of_a_decision(self):
        afresh(self.page)
        self.page.keyboard.press("Enter")
        return self.app.wait_for_selector("#problem:not(:empty)").inner_text()

    def reload(self):
        self.page.reload()
        self.wait_until_started()

    def downloaded(self, button):
        with self.page.expect_download() as download:
            button.click()
        return Path(download.value.path()).read_bytes()
