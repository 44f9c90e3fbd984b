import pytest

from tests.site.hosting import built_site, serving


@pytest.fixture
def site():
    with serving(built_site()) as address:
        yield address


@pytest.fixture
def visitor(chromium):
    """A browser that has never been to the site. A broken script or another host fails the test."""
    context = chromium.new_context(reduced_motion="reduce")
    faults, ours = [], ("http://127.0.0.1:", "http://localhost:", "blob:")
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("request", lambda asked: asked.url.startswith(ours) or faults.append(asked.url))
    yield context
    context.close()
    assert faults == []
