import re
from xml.etree import ElementTree

import pytest

from annales.atlas.charts import PLOT_HEIGHT, Line, by_year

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


def test_labels_stay_text():
    names = [r"$\nonsense$ <b>&", "_羅馬"]
    drawn = chart([Line(name, POINTS) for name in [*names, "a\0b"]], marks=[(476, "$x$")])
    assert {*names, "a b", "$x$"} <= set(labels(drawn))


def test_lines_differ_in_dash_as_well_as_colour():
    svg = ElementTree.fromstring(chart([Line(name, POINTS) for name in "abcdefg"]))
    paths = svg.findall(".//*[@class='series']/{*}path")
    for feature in ("stroke-dasharray", "stroke"):
        assert len({path.get(feature) for path in paths}) == 7


def test_the_scale_reads_as_shares_or_as_years():
    assert {"0%", "100%"} <= set(labels(chart(y_as="percent", y_range=(0, 1))))
    assert "AD 1500" in labels(chart([Line("Fall", [(1, -200), (9, 2000)])], y_as="year"))


def test_a_mark_beyond_the_lines_is_left_out():
    drawn = labels(chart(marks=[(476, "West"), (1453, "East")]))
    assert ("West" in drawn, "East" in drawn) == (True, False)


def corners(line, **options):
    """Of the line, in hundredths of its width and height."""
    path = ElementTree.fromstring(chart([line], **options)).find(".//*[@class='series']/{*}path")
    xs, ys = zip(*(map(float, pair.split(",")) for pair in path.get("d")[1:].split()), strict=True)
    return [
        (round(100 * (x - xs[0]) / (xs[-1] - xs[0])), round(100 * (max(ys) - y) / PLOT_HEIGHT))
        for x, y in zip(xs, ys, strict=True)
    ]


def test_a_stepped_line_holds_each_value_until_the_next():
    line = Line("Rome", [(400, 0), (0, 10), (100, 5)], stepped=True)
    assert corners(line) == [(0, 100), (25, 100), (25, 50), (100, 50), (100, 0)]


def test_a_value_off_the_scale_runs_along_its_edge():
    line = Line("Rome", [(0, -3), (1, 1), (2, 9)])
    assert corners(line, y_range=(0, 4)) == [(0, 0), (50, 25), (100, 100)]


@pytest.mark.parametrize(
    ("most", "levels"),
    [(0, "0 1"), (3, "0 1 2 3"), (28, "0 5 10 15 20 25 30"), (0.25, "0 0.05 0.1 0.15 0.2 0.25")],
)
def test_the_scale_is_in_round_numbers_that_cover_the_values(most, levels):
    drawn = labels(chart([Line("Rome", [(1, 0), (2, most)])]))
    assert [label for label in drawn if label[0].isdigit()] == levels.split()
