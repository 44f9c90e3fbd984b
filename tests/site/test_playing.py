"""The static edition is the same game, and behaves as a web site should."""

import gzip
from urllib.parse import unquote

from playwright.sync_api import expect

from annales.scenarios import standard_campaign
from annales.site.building.files import write_folder
from tests.site.hosting import built_site, serving
from tests.site.visiting import PATIENCE, launch, standing, visit
from tests.web.browsing import SEED, begin, game_at

SEATS = {key: {"person": key} for key in list(standard_campaign().seats)[:4]}
BY_HAND = {"players": 4, "seats": SEATS, "by_hand": True}
WHOLE_GAME = """async (seed) => {
    const { ask } = await import(new URL("app/static/api.js", parent.location));
    let view = await ask("POST", "/api/games", { seed });
    while (view.advice) {
        const answer = { step: view.step, decision: view.advice };
        view = await ask("POST", `/api/games/${view.id}/decisions`, answer);
    }
    return view;
}"""


def test_a_seed_gives_the_same_game_and_its_file_passes_both_ways(visitor, site, http):
    tab = visit(visitor, site)
    here, there = tab.app.evaluate(WHOLE_GAME, SEED), game_at(http, lambda v: not v["advice"])
    assert here["step"] > 40
    assert here | {"id": ""} == there | {"id": ""}

    unfinished = game_at(http, lambda view: view["step"] == 20)
    file = http.get(f"/api/games/{unfinished['id']}/file").content
    tab.app.set_input_files("#import", {"name": "a.json", "mimeType": "text/plain", "buffer": file})
    tab.decide()
    played = tab.ask("GET", "/api" + tab.page.url.partition("#")[2])
    tab.app.click("nav >> text=Games")
    file = tab.downloaded(tab.app.locator("a:text-is('Export')").first)
    returned = http.post("/api/imports", content=file).raise_for_status().json()
    assert standing(returned) == standing(played) != standing(unfinished)


def test_the_address_the_title_and_the_back_button_follow_the_page(visitor, site):
    tab = visit(visitor, site)
    game = tab.new_game()
    tab.app.click("nav >> text=Officers")
    expect(tab.page).to_have_url(f"{site}#{game}/officers", timeout=PATIENCE)
    tab.reload()
    expect(tab.page).to_have_title("Officers · Annales")
    tab.page.evaluate("history.back()")
    tab.decide()
    expect(tab.page).to_have_url(f"{site}#{game}")
    tab.page.evaluate("history.back()")
    tab.app.wait_for_selector("#continue:focus")

    tab.page.goto(f"{site}app{game}/nations")  # as when a link is opened in a new tab
    expect(tab.page).to_have_title("Nations · Annales", timeout=PATIENCE)


def test_cookies_of_scripts_and_of_replies_reach_the_app(visitor, site):
    tab = visit(visitor, site)
    tab.new_game()
    tab.app.eval_on_selector("[name=classic]", "box => box.click()")
    tab.reload()
    assert tab.app.is_checked("[name=classic]")

    links = tab.ask("POST", "/api/campaigns", BY_HAND)
    tab.page.goto(links["seats"][next(iter(SEATS))]["link"])  # its token is traded for a cookie
    tab.app.wait_for_selector("[name=text]")


def test_a_first_visit_is_small_and_then_everything_works_offline(visitor):
    asked = []
    with serving(built_site(), "/", asked=asked) as address:
        tab = visit(visitor, address)
        game = tab.new_game()
        first = [name for name in asked if not name.startswith("later/")]
        tab.page.wait_for_selector("[data-offline]")
    files = [built_site() / unquote(name or "index.html") for name in set(first)]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 12e6

    tab.page.close()
    tab = visit(visitor, f"{address}#{game}")
    tab.decide()
    tab.app.click("nav >> text=Rules")  # Markdown is one of the packages that come later
    tab.app.wait_for_selector(".cite")


def test_it_plays_in_a_frame_of_another_site(chromium, site, tmp_path):
    """As on itch.io, in a browser that lets such frames store data."""
    settings = b'{"profile": {"cookie_controls_mode": 0, "block_third_party_cookies": false}}'
    write_folder(tmp_path, {"profile/Default/Preferences": settings})
    (tmp_path / "index.html").write_text(f'<iframe src="{site}index.html?v=1" height=700>')
    with serving(tmp_path) as portal, launch(chromium, tmp_path / "profile") as browser:
        page = browser.new_page()
        page.set_default_timeout(PATIENCE)
        page.goto(portal.replace("127.0.0.1", "localhost"))
        app = page.frame_locator("iframe").frame_locator("iframe:not([inert])")
        begin(app, "quiet")
        page.keyboard.press("Enter")
        app.locator('[data-step="1"]').wait_for()
        page.reload()
        app.locator("#continue, [data-step='1']").wait_for()


def test_each_visit_has_secrets_of_its_own(visitor, site):
    tab = visit(visitor, site)
    tab.page.wait_for_selector("[data-offline]")  # by now the snapshot is kept
    seals = set()
    for _ in range(2):
        tab.reload()
        links = tab.ask("POST", "/api/campaigns", BY_HAND)
        seals.add(
            tab.ask("GET", f"/api/campaigns/{links['id']}", token=links["umpire"]["token"])["seal"]
        )
    assert len(seals) == 2
