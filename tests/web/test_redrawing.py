"""The game screen redraws only what a step changed."""

from tests.web.browsing import open_at, step

LAYERS = "[...document.querySelectorAll('[data-layer]')].map((layer) => layer.outerHTML)"


def test_a_patched_map_is_the_map_drawn_afresh(page, http):
    open_at(page, http, lambda view: view["turn"] == 8)
    opening, far_land = page.evaluate(LAYERS), page.query_selector("[data-region=BR]")
    for _ in range(8):
        with step(page):
            page.keyboard.press("=")
    patched = page.evaluate(LAYERS)
    assert far_land.evaluate("(land) => land.isConnected")
    page.reload()
    assert opening != patched == page.evaluate(LAYERS)
