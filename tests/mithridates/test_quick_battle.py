from collections import Counter

import pytest

from annales.engine.dice import Dice
from annales.mithridates.model.battles import Battle, BattleKind, Force, Result
from annales.mithridates.model.chance import Sealed, Seeded
from annales.mithridates.quick_battle import fight, modifiers, odds


def battle(asia=400, pontus=400, kind=BattleKind.OPEN, besieged=None, site="Sinope"):
    forces = {"asia": Force(5, asia, 0, {}, 0, 0), "pontus": Force(5, pontus, 0, {}, 0, 0)}
    return Battle(site, kind, forces, besieged, besieged, False, None, None)


class Loaded:
    def __init__(self, *rolls):
        self.rolls, self.purposes = iter(rolls), []

    def die(self, purpose):
        self.purposes.append(purpose)
        return next(self.rolls)


def test_even_armies_have_even_chances_and_one_breaks_about_half_the_time():
    asia, pontus = odds(battle()).values()
    assert asia == pontus
    assert asia.major + asia.minor == pytest.approx(0.5)
    assert 0.45 < 2 * asia.major < 0.55


def test_a_hundred_ap_more_wins_about_three_times_in_four():
    asia = odds(battle(asia=500))["asia"]
    assert 0.72 < asia.major + asia.minor < 0.78


@pytest.mark.parametrize(
    ("kind", "besieged_adds"),
    [
        (BattleKind.STORM, [("walls", 2)]),
        (BattleKind.SORTIE, [("night attack", 1)]),
        (BattleKind.SIEGE_OPEN, []),
    ],
)
def test_every_modifier_has_its_reason(kind, besieged_adds):
    added = modifiers(battle(489, 400, kind, "pontus"))
    assert added == {"asia": [("89 AP more", 2)], "pontus": besieged_adds}


@pytest.mark.parametrize(
    ("asia_rolls", "result"),
    [
        ((1, 1, 2), Result({"asia": 13, "pontus": 12})),
        ((2, 2, 2), Result({"asia": 17, "pontus": 8})),
        ((2, 2, 3), Result({"asia": 19, "pontus": 6}, ("pontus",))),
        ((6, 6, 6), Result({"asia": 25, "pontus": 0}, ("pontus",))),
    ],
)
def test_the_margin_gives_the_score(asia_rolls, result):
    assert fight(battle(), Loaded(*asia_rolls, 1, 1, 1)).result == result


def test_a_tie_is_rolled_again_and_no_purpose_is_used_twice():
    chance = Loaded(*[3, 3, 3, 3, 3, 3, 1, 2, 3, 4, 5, 6] * 2)
    for site in ("Sinope", "Amisus"):
        assert fight(battle(site=site), chance).dice == {"asia": (1, 2, 3), "pontus": (4, 5, 6)}
    assert len(set(chance.purposes)) == 24


def test_anyone_with_the_secret_can_repeat_the_battle():
    assert fight(battle(), Sealed("secret")) == fight(battle(), Sealed("secret"))


@pytest.mark.parametrize("asia", [220, 400, 520, 1500])
def test_battles_end_as_the_odds_say_and_obey_mq2(asia):
    storm, chance, wins = battle(asia, 400, BattleKind.STORM, "pontus"), Seeded(Dice(1)), Counter()
    for _ in range(2000):
        result = fight(storm, chance).result
        loser, winner = sorted(result.vp, key=result.vp.get)
        assert 0 <= result.vp[loser] == 25 - result.vp[winner]
        assert result.broke in ((), (loser,))
        wins[winner, bool(result.broke)] += 1 / 2000
    for player, chances in odds(storm).items():
        assert wins[player, True] == pytest.approx(chances.major, abs=0.035)
        assert wins[player, False] == pytest.approx(chances.minor, abs=0.035)
