"""A bare page that serves the maps' scripts and fonts."""

from importlib.resources import files

import pytest

DESKTOP, PHONE = (1060, 836), (390, 380)
STATIC = files("annales") / "web" / "static"
FONTS = files("fontpkg_eb_garamond") / "files"
FILES = {
    **{file.name: file for file in STATIC.iterdir() if file.name.endswith(".js")},
    "roman.ttf": FONTS / "EBGaramond[wght].ttf",
    "italic.ttf": FONTS / "EBGaramond-Italic[wght].ttf",
}
HEAD = """<!doctype html><meta charset="utf-8"><style>body { margin: 0 }
@font-face { font-family: "EB Garamond"; font-weight: 400 800; src: url(roman.ttf) }
@font-face { font-family: "EB Garamond"; font-weight: 400 800; src: url(italic.ttf);
  font-style: italic }</style>"""


@pytest.fixture
def show(chromium):
    context = chromium.new_context(has_touch=True)

    def show(body, size=DESKTOP):
        def serve(route):
            if file := FILES.get(route.request.url.rpartition("/")[2]):
                return route.fulfill(path=str(file))
            policy = {"Content-Security-Policy": "default-src 'self'; style-src 'unsafe-inline'"}
            return route.fulfill(body=HEAD + body, content_type="text/html", headers=policy)

        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.route("**/*", serve)
        page.goto("http://localhost/")
        return page

    yield show
    context.close()
