from xml.etree import ElementTree

import pytest

from annales.atlas.charts import extent_chart

RISE_AND_FALL = [(-273, 1), (117, 25), (476, 11)]


def labels(chart):
    return [text.text for text in ElementTree.fromstring(chart).findall(".//{*}text")]


def test_years_are_labelled_bc_and_ad_with_no_year_zero():
    dates = labels(extent_chart({"Rome": RISE_AND_FALL}))[:4]
    assert dates == ["200 BC", "AD 1", "AD 200", "AD 400"]


def test_the_chart_is_summed_up_for_screen_readers():
    chart = ElementTree.fromstring(extent_chart({'<"Rome">': RISE_AND_FALL}))
    assert chart.get("aria-label").endswith('<"Rome">: at most 25, in AD 117; 11 in AD 476.')


@pytest.mark.parametrize("points", [[(-273, 1)], [(-273, 0), (-260, 0)]])
def test_a_game_just_begun_still_has_a_chart(points):
    assert "273 BC" in ElementTree.fromstring(extent_chart({"Rome": points})).get("aria-label")


def test_no_points_give_no_chart():
    assert extent_chart({"Rome": []}) == ""
