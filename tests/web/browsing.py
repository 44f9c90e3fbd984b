"""Steps that browser tests share."""

from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe

SEED = 49  # a game in which the steward meets every question, and moves the capital


def game_at(http, reached, seed=SEED, **options):
    """A game played by the steward's advice, through the API, until `reached(view)`."""
    view = http.post("/api/games", json={"seed": seed, **options}).json()
    while not reached(view):
        body = {"step": view["step"], "decision": view["advice"]}
        view = http.post(f"/api/games/{view['id']}/decisions", json=body).raise_for_status().json()
    return view


def open_at(page, http, reached, **options):
    view = game_at(http, reached, **options)
    page.goto(f"/games/{view['id']}")
    page.wait_for_selector("h2:focus")
    return view


def begin(app, way):
    """From the home page to the first question. `way` is "rule", "quiet" or "1986"."""
    app.locator(f"#new-game [name=way][value='{way}']").check()
    app.locator("#new-game button").click()
    app.locator("h2:focus").wait_for()


def asked(phase):
    return lambda view: view["phase"] == phase


def afresh(page):
    """Tests are faster than people. After another key, the next press is no doubled one."""
    page.keyboard.press("Shift")


def stop_the_clock(page):
    """On pages opened from now on, time passes only by `wait`."""
    page.add_init_script("""
        window.clock = 0;
        performance.now = () => clock;
        Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });
    """)


def wait(page, ms):
    page.evaluate(f"clock += {ms}")


@contextmanager
def step(page):
    """Waits for the next question, or the fall. Gives a list that then holds what was sent."""
    was, sent = page.get_attribute("[data-step]", "data-step"), []
    afresh(page)
    with page.expect_request(lambda request: "/api/" in request.url) as request:
        yield sent
    sent.append(request.value.post_data_json)
    page.wait_for_selector(f'[data-step]:not([data-step="{was}"]), .invitation')


def faults_of(page):
    """Whatever axe objects to, and the page's width if it is wider than the screen."""
    objections = Axe().run(page).response["violations"]
    faults = [(fault["id"], fault["nodes"][0]["html"]) for fault in objections]
    width = page.evaluate("document.documentElement.scrollWidth")
    return faults + [("overflow", width)] * (width > page.viewport_size["width"])


def assert_usable(page):
    """For what a page shows only after some use. test_every_page.py checks them as they open."""
    assert faults_of(page) == []
