import struct
from io import BytesIO
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from annales.atlas.campaign import (
    Survey,
    colour,
    draw,
    draw_changes,
    legend,
    letter_maps,
    picture,
    survey,
)
from annales.atlas.campaign.armies import station
from annales.atlas.campaign.initials import initials
from annales.atlas.campaign.labels import clear_of
from annales.atlas.campaign.layout import footprint
from annales.atlas.campaign.shipped import FOLDER
from annales.engine.errors import NotFoundError
from annales.mithridates import setup
from annales.mithridates.model.board import Board, Place, Province
from annales.mithridates.model.position import NEUTRAL, Side
from annales.scenarios import standard_campaign
from tests.atlas.boards import AWKWARD, at_war, lattice, lone_army, sandbox, surveyed
from tools.boards import layouts


def collisions(plan):
    boxes = [footprint(spot.kind, spot.at) for spot in plan.spots]
    boxes += [thing.label.box for thing in plan.spots + plan.lands if thing.label]
    boxes += [box for _, box in plan.seas]
    return [(a, b) for a, b in combinations(boxes, 2) if overlap(a, b)]


def overlap(a, b):
    return all(a[n] < b[n] + b[n + 2] and b[n] < a[n] + a[n + 2] for n in (0, 1))


def captions(svg):
    places = ElementTree.fromstring(svg).iterfind(".//*[@data-place]")
    return {place.get("data-place"): place[0].text for place in places}


def test_each_players_places_bear_initials_of_his_own():
    board, plan = surveyed(11)
    position = setup.opening(standard_campaign(), 11)
    marks = initials(position)
    assert [marks[key] for key in ("pontus", "asia", "cappadocia")] == ["P", "Cs", "Cp"]
    sinope = ElementTree.fromstring(draw(board, plan, position)).find(".//*[@data-place='Sinope']")
    assert sinope.find(".//*[@class='initials']").text == "P"
    for player in position.players.values():
        player.name = "Al"
    assert len(set(marks.values())) == len(set(initials(position).values())) == 11


@pytest.mark.parametrize("players", [4, 11])
def test_every_province_is_outlined_and_named_and_no_names_collide(players):
    board, plan = surveyed(players)
    assert [land.province for land in plan.lands if land.outline] == list(board.provinces)
    assert [land.province for land in plan.lands if not land.label] == ["Rhodes"]
    assert collisions(plan) == []
    assert bool(plan.limit) == (players > 4)


@pytest.mark.parametrize("players", [4, 11])
def test_each_sea_is_named_in_its_own_water(players):
    board, plan = surveyed(players)
    ports = [spot for spot in plan.spots if spot.anchors]
    assert len(plan.seas) == 2
    for sea, box in plan.seas:
        nearest = min(ports, key=lambda spot: dist(spot.at, box[:2]))
        assert board.places[nearest.name].seas == (sea,)


@pytest.mark.parametrize(("west", "north"), [(-4, 55), (48, 37)])
def test_a_board_may_lie_in_britain_or_persia(west, north):
    plan = survey(lattice(6, 6, west, north, step=0.6))
    assert all(land.outline for land in plan.lands)
    assert collisions(plan) == []


def test_a_board_without_coordinates_is_schematic():
    board = sandbox()
    plan = survey(board)
    assert (plan.scale, collisions(plan)) == (None, [])
    assert plan == survey(board)
    assert 'class="land"' not in draw(board, plan, lone_army(board))


@pytest.mark.parametrize(
    "sites", [[None], [(30, 39)], [(30, 39)] * 3, [(30, 39), None], [(18, 35), (19, 35)], [(0, 0)]]
)
@pytest.mark.parametrize("province", [None, "Land"])
def test_scanty_boards_are_drawn(sites, province):
    places = {f"P{n}": Place(f"P{n}", province=province, site=at) for n, at in enumerate(sites)}
    board = Board(places, {"Land": Province("Land")}, ())
    plan = survey(board)
    assert captions(draw(board, plan, lone_army(board))).keys() == places.keys()
    assert collisions(plan) == []


def test_a_stored_survey_draws_the_same_board():
    board, plan = surveyed(4)
    stored = msgspec.json.decode(msgspec.json.encode(plan), type=Survey)
    assert stored == plan
    assert draw(board, stored, at_war(4)) == draw(board, plan, at_war(4))


def test_captions_tell_all_that_the_signs_do():
    told = captions(draw_changes(*surveyed(11), at_war(11), ["Zela"]))
    assert "Army of Pontus, independent, morale 12" in told["Nicomedia"]
    assert "Pontus besieges Bithynia" in told["Nicomedia"]
    assert "Held by neutrals, with a garrison" in told["Rhodes"]
    assert told["Zela"].endswith("Battle here.")
    assert told["Illyricum"].count("Army of") == 2


def test_names_are_only_ever_text():
    board = sandbox(AWKWARD)
    plan, position = survey(board), lone_army(board, AWKWARD[0])
    svg = draw(board, plan, position)
    assert list(captions(svg)) == [*AWKWARD, "Box"]
    assert "<b>" not in svg
    assert picture(board, plan, position, width=200)


def test_every_holder_has_a_colour_of_his_own():
    position = at_war(11)
    position.players |= {f"extra {n}": position.players["asia"] for n in range(30)}
    holders = [*position.players, *Side, NEUTRAL, None]
    assert len({colour(position, holder) for holder in holders}) == len(holders)
    assert colour(position, "pontus") == colour(at_war(4), "pontus")


def test_a_picture_is_a_png_of_the_width_asked_for():
    png = picture(*surveyed(4), at_war(4), ["Zela"], around="Zela", width=390)
    assert (png[1:4], struct.unpack(">II", png[16:24])[0]) == (b"PNG", 390)
    with pytest.raises(NotFoundError, match="no place called Rome"):
        picture(*surveyed(4), at_war(4), around="Rome")


def test_the_key_explains_each_kind_of_place():
    assert all(kind in legend() for kind in ("Capital", "City", "Stronghold", "Transit point"))


def test_the_shipped_layouts_are_up_to_date():
    shipped = {file.name: file.read_bytes() for file in FOLDER.iterdir()}
    assert shipped == layouts(), "Run python -m tools.boards"


def test_a_shipped_board_with_one_place_moved_is_laid_out_afresh():
    board, plan = surveyed(4)
    moved = replace(board.places["Ancyra"], site=(33.2, 39.6))
    edited = survey(replace(board, places=board.places | {"Ancyra": moved}))
    assert {s.name: s.at for s in edited.spots}["Ancyra"] not in [s.at for s in plan.spots]


@pytest.mark.parametrize("players", [4, 11])
def test_names_make_way_for_an_army_at_any_place(players):
    board, plan = surveyed(players)
    opening = setup.opening(standard_campaign(), players)
    for place in board.places:
        opening.players["pontus"].at = place
        boxes = [stack.box for stack in station(plan, opening)]
        names = clear_of(plan, boxes)
        lettered = [label.box for label in (*names.places, *names.provinces) if label]
        assert not any(overlap(a, b) for a in boxes for b in lettered), place


def test_a_close_up_cut_from_the_large_painting_shows_what_its_own_would():
    board, plan = surveyed(11)
    position = setup.opening(standard_campaign(), 11)
    cut = letter_maps.close_up(board, plan, position, "Ancyra")

    def unlikeness(place):
        painting = picture(board, plan, position, around=place, width=letter_maps.CLOSE_UP_WIDTH)
        small = [Image.open(BytesIO(png)).convert("L").resize((80, 64)) for png in (cut, painting)]
        return ImageStat.Stat(ImageChops.difference(*small)).mean[0]

    assert unlikeness("Ancyra") < 3 < unlikeness("Gangra")
