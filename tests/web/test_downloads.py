import pytest

from annales.web.downloads import download

NAME_IN = "async (header) => (await import('/static/dom.js')).attachedName(header)"


@pytest.mark.parametrize("name", ["Annals of Rome, 273 BC.json", 'Guerre à "l\'est"\r\n.xlsx'])
def test_the_pages_read_back_the_name_of_any_download(page, name):
    page.goto("/")
    header = download(b"", name, "text/plain").headers["content-disposition"]
    assert page.evaluate(NAME_IN, header) == name
