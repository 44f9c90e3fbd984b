"""A campaign with no mail: its pages are all that the players have."""

from playwright.sync_api import expect

from tests.web.test_club_in_browser import unfold


def found(http, **plan):
    keys = http.post("/api/campaigns", json={"players": 4, **plan}).json()

    def call(bearer, method, path, **body):
        headers = {"authorization": f"Bearer {(keys['seats'] | keys)[bearer]['token']}"}
        url = f"/api/campaigns/{keys['id']}{path}"
        return http.request(method, url, json=body or None, headers=headers)

    return keys, call


def test_once_play_has_begun_a_link_is_seen_only_in_public(http, chromium):
    keys, call = found(http)
    desk, token = f"/campaigns/{keys['id']}/desk", keys["seats"]["asia"]["token"]
    assert token in http.get(desk).text
    call("asia", "PUT", "/orders", turn=1, text="hold")
    assert token not in http.get(desk).text
    assert call("pontus", "POST", "/seats/asia/link").status_code == 403
    with chromium.new_page() as page:
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(str(http.base_url.join(desk)))
        unfold(page.get_by_text("Links", exact=True))
        page.get_by_role("button", name="Show his link").click()
        expect(page.locator("#shown-link")).to_have_value(keys["seats"]["asia"]["link"])
    assert "private link of Cassius" in call("pontus", "GET", "/log").text


def test_a_message_and_an_act_of_the_umpire_are_marked_until_seen(http, chromium):
    keys, call = found(http)
    call("pontus", "POST", "/messages", to=["asia"], text="Peace?")
    call("umpire", "POST", "/extensions", days=1)
    with chromium.new_page() as page:
        page.goto(keys["seats"]["asia"]["link"])
        expect(page.locator("nav .unread")).to_have_count(2)
        page.get_by_role("link", name="Messages").click()
        expect(page.locator("main")).to_contain_text("Peace?")
        expect(page.locator("main")).not_to_contain_text("mail")
        page.get_by_role("link", name="Board").click()
        expect(page.locator("nav a:has(.unread)")).to_have_text(["Lognew"])


def test_opening_his_link_again_does_not_reload_the_page_under_a_player(http, chromium):
    link, loads = found(http)[0]["seats"]["asia"]["link"], []
    with chromium.new_page() as page:
        page.goto(link)
        page.wait_for_selector("[aria-label=Morale]")
        page.goto("about:blank")
        page.on("request", lambda request: loads.append(request.is_navigation_request()))
        page.goto(link)
        page.wait_for_function("!location.hash")
        page.wait_for_load_state("networkidle")
    assert sum(loads) == 1


def test_the_desk_moves_a_campaign(http, chromium):
    keys, call = found(http, umpire_plays=False)
    with chromium.new_page() as page:
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(str(http.base_url.join(f"/campaigns/{keys['id']}/desk")))
        unfold(page.get_by_text("Export or move"))
        with page.expect_download() as saved:
            page.get_by_role("button", name="Move the campaign").click()
        expect(page.locator("main")).to_contain_text("has moved to another computer")
        assert call("asia", "PUT", "/orders", turn=1, text="hold").status_code == 409
        http.post("/api/campaign-imports", content=saved.value.path().read_bytes())
    assert call("asia", "PUT", "/orders", turn=1, text="hold").is_success
