import pytest

from tests.site.hosting import built_site, serving
from tests.web import other_browsers
from tests.web.other_browsers import ENTER

PAGE = "frames[0].document"
STEP = f"{PAGE}.querySelector('[data-step]')?.dataset.step"


def decide(browser, step):
    browser.wait_for(f"{STEP} == {step} && {PAGE}.activeElement.matches('h2')")
    browser.press(ENTER)
    browser.wait_for(f"{STEP} == {step + 1}")


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_game_is_begun_online_and_goes_on_offline(name, tmp_path):
    with getattr(other_browsers, name)(tmp_path) as browser:
        with serving(built_site()) as address:
            browser.goto(address)
            browser.wait_for("document.body.dataset.offline")
            browser.evaluate(f"{PAGE}.querySelector('[name=way][value=quiet]').click()")
            browser.press("n")
            decide(browser, 0)
        game = browser.evaluate("location.href")
        browser.goto("about:blank")
        browser.goto(game)
        decide(browser, 1)
        browser.evaluate(f"{PAGE}.querySelector('nav [href$=rules]').click()")
        browser.wait_for(f"!!{PAGE}.querySelector('.cite')")  # by a package that came later
        browser.evaluate("history.back()")
        decide(browser, 2)
