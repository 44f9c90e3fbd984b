import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from annales.atlas.annals import colour, draw, draw_changes, palette, time_lapse
from annales.atlas.annals.board import board, pair
from annales.atlas.projection import project
from annales.rome.model.scenario import ROME
from tests.atlas.positions import (
    SCENARIO,
    changed,
    civil_war,
    crowded,
    empire,
    held,
    invasions,
    opening,
)

LINKS = {pair(code, other) for code, others in SCENARIO.neighbours.items() for other in others}


def marked(svg, attribute):
    return set(re.findall(f'{attribute}="([A-Z-]+)"', svg))


def title(svg, code):
    return ElementTree.fromstring(svg).find(f".//*[@data-region='{code}']/{{*}}title").text


def figures(svg, kind):
    counters = ElementTree.fromstring(svg).findall(f".//*[@class='counter {kind}']/{{*}}text")
    return [counter.text for counter in counters]


def only(**regions):
    empty = replace(opening(), regions=dict.fromkeys(SCENARIO.regions, held(None)))
    return changed(empty, **regions)


def test_every_link_is_a_shared_border_or_a_charted_sea_lane():
    lanes = marked(draw(SCENARIO, opening()), "data-lane")
    assert lanes == LINKS - board().frontiers.keys() == board().lanes.keys()


def test_regions_that_touch_without_a_link_are_parted_by_mountains():
    mountains = marked(draw(SCENARIO, opening()), "data-impassable")
    assert mountains == board().frontiers.keys() - LINKS == {"AL-IL", "AL-PA", "DA-GE", "GA-HI"}


def test_a_scenario_with_other_links_gets_other_lanes_and_mountains():
    regions = dict(SCENARIO.regions)
    regions["BR"] = replace(regions["BR"], neighbours=("HI",))
    regions["HI"] = replace(regions["HI"], neighbours=("BR", "GA", "NA"))
    svg = draw(replace(SCENARIO, regions=regions), opening())
    assert "BR-HI" in marked(svg, "data-lane")
    assert "GA-HI" not in marked(svg, "data-impassable")


@pytest.mark.parametrize(
    ("frontier", "town"),
    [("BE-GE", (6.96, 50.94)), ("DA-TH", (25.95, 43.85)), ("ME-SY", (40.14, 35.34))],
    ids=["Rhine at Cologne", "Danube at Ruse", "Euphrates at Deir ez-Zor"],
)
def test_borders_follow_the_great_rivers(frontier, town):
    x, y = project(*town)
    assert min(abs(complex(px - x, py - y)) for px, py in board().frontiers[frontier]) < 25


def test_each_region_says_who_holds_it_with_what():
    svg = draw(SCENARIO, opening())
    assert marked(svg, "data-region") == SCENARIO.regions.keys()
    assert title(svg, "IT") == (
        "Italia, the capital: held by the Romans. "
        "50,000 Romans under Gaius Cato (ability 0). Awaits orders."
    )
    assert title(svg, "CP") == "Cyprus: held by the Egyptians. Under 10,000 Egyptians."
    assert title(svg, "GE") == "Germania: held by nobody."


@pytest.mark.parametrize(
    ("classic", "romans", "foreigners"),
    [(False, ["58", "4"], ["40+", "<10"]), (True, ["11", "RO"], ["4", "HU"])],
)
def test_counters_show_what_the_player_knows(classic, romans, foreigners):
    position = only(IT=held(ROME, 58), AF=held("CG", 4, CG=40), PA=held("HU", HU=0))
    svg = draw(SCENARIO, position, classic)
    assert (figures(svg, "roman"), figures(svg, "foreign")) == (romans, foreigners)


def test_a_contested_region_is_hatched_and_shows_every_side():
    svg = draw_changes(SCENARIO, only(GA=held(ROME, 22, FR=60, VA=110), IT=held(ROME, 5)))
    assert svg.count('class="hatch"') == 1
    assert figures(svg, "foreign") == ["60+", "110+"]
    assert "contested" in title(svg, "GA")
    assert re.findall(r"<tspan[^>]*>([^<]+)", svg) == ["Franks", "Vandals"]


def test_of_too_many_peoples_to_name_the_strongest_is_named():
    svg = draw_changes(SCENARIO, only(GA=held("FR", FR=60, OS=120, VA=110)))
    assert re.findall(r"<tspan[^>]*>([^<]+)", svg) == ["Ostrogoths &amp; others"]


def test_a_civil_war_shows_plotters_rebels_and_their_roads():
    svg = draw_changes(SCENARIO, civil_war())
    assert svg.count('class="road"') == svg.count("#dagger") == 3
    assert sorted(figures(svg, "rebel")) == ["†112", "†30", "†48"]
    assert "rebels with 48,000 legionaries, marching on Italia" in title(svg, "GA")


def test_names_from_a_scenario_file_are_escaped():
    name = '<b id="x">&'
    scenario = replace(
        SCENARIO,
        regions={code: replace(region, name=name) for code, region in SCENARIO.regions.items()},
        nations={code: replace(nation, name=name) for code, nation in SCENARIO.nations.items()},
    )
    war = civil_war()
    war = replace(war, officers={k: replace(o, family=name) for k, o in war.officers.items()})
    assert title(draw(scenario, war), "GE").startswith(f"{name}: held by the {name}")
    assert "<b " not in draw(scenario, war) + time_lapse(scenario, [war])


def home_made():
    """Five new nations, and Gauls who live to meet the Franks, whose colour they share."""
    gauls = replace(SCENARIO.nations["GL"], leaves=None)
    new = {f"Z{letter}": replace(gauls, code=f"Z{letter}") for letter in "ABCDE"}
    return replace(SCENARIO, nations=new | SCENARIO.nations | {"GL": gauls})


def test_the_usual_nations_keep_their_colours():
    assert palette(SCENARIO) == {code: colour(code) for code in SCENARIO.nations}


def test_each_foreign_nation_on_the_map_has_a_pattern_of_its_own():
    position = opening()
    svg, holders = draw(SCENARIO, position), {region.holder for region in position.regions.values()}
    motifs = dict(re.findall(r'<pattern id="([\w-]+)"[^>]*><path d="([^"]+)"', svg))
    used = {motifs[name] for name in re.findall(r"url\(#(grain-\w+)\)", svg)}
    assert len(used) == len(holders - {ROME, None}) > 5


def test_a_home_made_nation_is_drawn_in_its_own_colour():
    hue = palette(home_made())["ZC"]
    assert hue not in draw(home_made(), only(GE=held("ZA", ZA=10)))
    assert hue in draw(home_made(), only(GE=held("ZC", ZC=10)))


@pytest.mark.parametrize("scenario", [SCENARIO, home_made()], ids=["standard", "home-made"])
def test_contemporaries_differ_in_colour(scenario):
    def meet(one, other):
        year = max(one.enters, other.enters)
        return one.lives_in(year) and other.lives_in(year)

    rivals = [(a.code, b.code) for a, b in combinations(scenario.nations.values(), 2) if meet(a, b)]
    colours = palette(scenario)
    assert [(a, b) for a, b in rivals if colours[a] == colours[b]] == []


@pytest.mark.parametrize("position", [opening, invasions, crowded])
def test_the_map_stays_light(position):
    assert len(draw(SCENARIO, position()).encode()) < 200_000
    assert len(draw_changes(SCENARIO, position()).encode()) < 45_000


def test_a_time_lapse_costs_little_for_each_turn():
    short, long = (len(time_lapse(SCENARIO, [empire()] * turns).encode()) for turns in (1, 101))
    assert long - short < 100 * 150
