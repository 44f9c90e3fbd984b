"""The site, dressed as a server, so that the tests of tests/web run against it unchanged."""

import httpx

PATIENCE = 60_000  # milliseconds; it only keeps a broken test from hanging
OF_THE_TAB = {
    "close", "context", "expect_download", "expect_request", "keyboard", "mouse", "on", "once",
    "screenshot", "set_viewport_size", "viewport_size",
}  # fmt: skip
FETCH = """async ([method, address, headers, body]) => {
    const reply = await fetch(address, { method, headers, body: body || undefined });
    return [reply.status, await reply.text()];
}"""


class FramedPage:
    """Like Playwright's page. What concerns the document goes to the frame that holds the app."""

    def __init__(self, tab, site):
        self.tab, self.site = tab, site
        tab.set_default_timeout(PATIENCE)
        tab.goto(site)
        tab.wait_for_selector("#loading", state="hidden")
        tab.frame_locator("iframe").locator("html:not(.loading) .masthead").wait_for()

    @property
    def frame(self):
        return self.tab.frames[-1]

    def __getattr__(self, name):
        return getattr(self.tab if name in OF_THE_TAB else self.frame, name)

    def goto(self, address):
        if address.startswith("file:"):
            return self.tab.goto(address)
        return self.frame.goto(f"{self.site}app{address}" if address[0] == "/" else address)

    def go_back(self):
        self.tab.evaluate("history.back()")


def client_of(page):
    """Calls the API from within the page, as a script must."""

    def send(request):
        address = page.site + request.url.raw_path.decode()[1:]
        headers = {
            name: value for name, value in request.headers.items() if name == "authorization"
        }
        status, text = page.evaluate(
            FETCH, [request.method, address, headers, request.read().decode()]
        )
        return httpx.Response(status, text=text)

    return httpx.Client(base_url="http://site", transport=httpx.MockTransport(send))
