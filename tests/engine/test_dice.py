import pytest

from annales.engine.dice import Dice


def test_a_seed_gives_the_same_rolls_in_every_version_of_python():
    dice = Dice(1)
    assert [dice.between(1, 25) for _ in range(5)] == [4, 22, 20, 7, 13]


def test_between_reaches_both_ends():
    dice = Dice(0)
    assert {dice.between(-2, 2) for _ in range(200)} == {-2, -1, 0, 1, 2}


def test_rounding_by_chance_is_fair():
    dice = Dice(0)
    rolls = [dice.whole(2.3) for _ in range(5000)]
    assert set(rolls) == {2, 3}
    assert sum(rolls) / len(rolls) == pytest.approx(2.3, abs=0.02)


def test_a_shuffle_reaches_every_order():
    dice = Dice(0)
    assert len({"".join(dice.shuffled("abc")) for _ in range(100)}) == 6


def test_stored_dice_roll_on_from_where_they_were():
    dice = Dice(7)
    dice.random()
    assert Dice.from_bytes(dice.to_bytes()).random() == dice.random()
