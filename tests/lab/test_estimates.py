import pytest

from annales.lab.estimates import Difference, share


def gaps(*values):
    difference = Difference()
    for value in values:
        difference.add(value)
    return difference


def test_wilsons_interval():
    assert share(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert share(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert share(10, 10) == pytest.approx((1, 0.7225, 1), abs=1e-4)


@pytest.mark.parametrize(("values", "margin"), [(range(1, 6), 1.963), (range(1, 31), 3.287)])
def test_students_interval(values, margin):
    difference = gaps(*values)
    low, high = difference.interval()
    assert (difference.mean - low, high - difference.mean) == pytest.approx([margin] * 2, rel=0.003)


def test_too_few_pairs_give_no_interval_and_equal_ones_no_doubt():
    assert gaps(1, 2).interval() is None
    assert gaps(*[3] * 5).interval() == (3, 3)
