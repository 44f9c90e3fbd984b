from random import Random

import pytest

from annales.atlas.campaign.borders import borders
from annales.atlas.campaign.regions import Grid, simplified

GRID = Grid((-300, -300, 600, 600), 2)


def square(side, centre=0):
    return [centre + side / 2 * corner for corner in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j, -1 - 1j)]


def test_a_ring_inside_another_is_a_hole_and_one_inside_that_an_island():
    region = GRID.fill([square(200), square(100), square(40)])
    assert [piece.area for piece in region.pieces()] == [200**2 - 100**2, 40**2]
    assert [point in region for point in (0, 30, 70, 150, -999)] == [True, False] * 2 + [False]
    assert region.touches((40, 0, 20, 5))
    assert not region.touches((25, 0, 20, 5))


def test_growing_rounds_the_corners_and_shrinking_keeps_them():
    region = GRID.fill([square(100)])
    assert region.grown(50).area == pytest.approx(100**2 + 4 * 5000 + 3.14 * 50**2, rel=0.02)
    assert region.shrunk(20).area == 60**2


@pytest.mark.parametrize("seed", range(5))
def test_outlines_enclose_exactly_the_region(seed):
    dice = Random(seed)
    region = GRID.dots(complex(dice.randrange(40), dice.randrange(40)) for _ in range(300))
    assert GRID.fill(region.rings(smoothing=0)).rows == region.rows


@pytest.mark.parametrize("jitter", [0, 1, 60])
def test_borders_leave_no_gap_and_no_overlap(jitter):
    dice, steps = Random(jitter), range(-200, 201, 100)
    places = [complex(x + dice.randint(0, jitter), y) for x in steps for y in steps]
    owners = {place: dice.randrange(4) for place in places}
    shares = {k: GRID.fill(lines) for k, lines in borders(owners, (-400, -400, 800, 800)).items()}
    assert sum(share.area for share in shares.values()) == 600**2
    assert GRID.union(shares.values()).area == 600**2
    assert all(place in shares[owner] for place, owner in owners.items())


def test_simplifying_keeps_only_the_real_bends():
    assert simplified([0, 5 + 0.5j, 10, 10 + 5j, 10 + 10j], 1) == [0, 10, 10 + 10j]
