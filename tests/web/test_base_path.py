"""A hosted server may live under a path."""

import re
from pathlib import Path

from playwright.sync_api import expect

import annales.web
from tests.server import free_port, running_server
from tests.web.browsing import begin, step

WEB = Path(annales.web.__file__).parent


def test_no_template_or_script_writes_an_address_without_the_base():
    bare = re.compile(
        r"""(href|src|action)="/|url\("/|location\.(assign|replace)\(["`]/|fetch\(["`]/"""
    )
    files = [*WEB.glob("templates/**/*.html"), *WEB.glob("static/**/*.*s")]
    assert [file.name for file in files if bare.search(file.read_text(encoding="utf-8"))] == []


def test_both_games_are_played_under_a_path(chromium, tmp_path):
    port, owner = free_port(), "o" * 40
    url = f"http://127.0.0.1:{port}/our/club"
    with (
        running_server(tmp_path, port, public_url=url, owner_token=owner),
        chromium.new_context() as context,
    ):
        page, asked = context.new_page(), []
        context.on("request", lambda request: asked.append(request.url))
        page.goto(f"{url}/owner#{owner}")
        begin(page, "rule")
        page.keyboard.type("SI")
        with step(page):
            page.click("[data-task=conquer]")
        page.goto(f"{url}/campaigns/new")
        page.locator("button.primary").click()
        page.get_by_role("button", name="Send the orders").click()
        expect(page.locator("h1")).to_have_text("The report of turn 1")
    assert [address for address in asked if not address.startswith(f"{url}/")] == []
