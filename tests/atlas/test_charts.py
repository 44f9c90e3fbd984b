import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

from annales.atlas.charts import Line, by_year

POINTS = [(-273, 1.0), (117, 0.8), (900, 0.1)]
BANDED = Line("Rome", POINTS, [(year, y - 0.1, y + 0.1) for year, y in POINTS], stepped=True)


def chart(lines=(BANDED,), **options):
    return by_year("A chart", lines, "Standing", **options)


def labels(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_a_chart_fits_any_page_and_shares_nothing_with_it():
    svg = ElementTree.fromstring(drawn := chart())
    assert (svg.get("role"), svg.get("aria-label"), svg.get("width")) == ("img", "A chart", None)
    assert svg.get("viewBox")
    assert not re.search(r"\bid=|href|url\(|<style", drawn)


def test_threads_all_draw_the_same_bytes():
    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(lambda _: chart(), range(3)))) == 1


@pytest.mark.filterwarnings("ignore:Glyph")  # pytest sets the module's own filter aside
def test_labels_stay_text():
    names = [r"$\nonsense$ <b>&", "_羅馬"]
    drawn = chart([Line(name, POINTS) for name in [*names, "a\0b"]], marks=[(476, "$x$")])
    assert {*names, "a b", "$x$"} <= set(labels(drawn))


def test_lines_differ_in_dash_as_well_as_colour():
    svg = ElementTree.fromstring(chart([Line(name, POINTS) for name in "abcdefg"]))
    styles = [path.get("style") for path in svg.findall(".//*[@class='series']/{*}path")]
    for feature in ("stroke-dasharray", "stroke"):
        assert len({str(re.findall(f"{feature}: [^;]+", style)) for style in styles}) == 7


def test_the_scale_reads_as_shares_or_as_years():
    assert {"0%", "100%"} <= set(labels(chart(y_as="percent", y_range=(0, 1))))
    assert "AD 1500" in labels(chart([Line("Fall", [(1, -200), (9, 2000)])], y_as="year"))


def test_a_mark_beyond_the_lines_is_left_out():
    drawn = labels(chart(marks=[(476, "West"), (1453, "East")]))
    assert ("West" in drawn, "East" in drawn) == (True, False)


def test_matplotlib_waits_until_a_chart_is_drawn():
    code = "import sys, annales.cli, annales.web.app; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
