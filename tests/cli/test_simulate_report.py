from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe

ROME = "rome --games 5 --against without=Huns --chart chart.svg"
CAMPAIGN = "mithridates --games 5 --turns 3 --against pontus=random"


@pytest.mark.parametrize(
    ("line", "pictures", "words"),
    [
        (ROME, 3, ["AD 1453", "Paired difference", "Mean years held", "First to take the city"]),
        (CAMPAIGN, 0, ["random in pontus", "Change in wins", "Club nights", "Time ran out"]),
    ],
)
def test_a_report_stands_alone_and_fits_a_phone(annales, chromium, tmp_path, line, pictures, words):
    command = f"simulate {line} --jobs 1 --report a&amp;b.html"
    assert "Paired difference" in annales(command).stdout
    fetched, report = [], (tmp_path / "a&amp;b.html").as_uri()
    with chromium.new_page(viewport={"width": 390, "height": 800}) as page:
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(report)
        assert len([url for url in fetched if not url.startswith("data:")]) == 1
        assert page.inner_text("code").replace("'", "").endswith(f" -m annales {command}")
        assert [word for word in words if word not in page.inner_text("main")] == []
        assert page.get_by_role("img").count() == pictures
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert Axe().run(page).response["violations"] == []
    if pictures:
        chart = ElementTree.parse(tmp_path / "chart.svg")
        assert {"steward", "without Huns"} <= {text.text for text in chart.findall(".//{*}text")}
