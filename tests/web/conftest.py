import pytest

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def _page(chromium, server, device):
    """A page that fails its test if a script breaks or the internet is asked for anything."""
    context = chromium.new_context(base_url=server.url, reduced_motion="reduce", **device)
    faults = []
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("request", lambda r: r.url.startswith((server.url, "file:")) or faults.append(r.url))
    yield context.new_page()
    context.close()
    assert faults == []


@pytest.fixture
def page(chromium, server):
    yield from _page(chromium, server, DESKTOP)


@pytest.fixture
def phone(chromium, server):
    yield from _page(chromium, server, PHONE)
