"""What the soldier stands to win or lose. Every value is in points of morale, worth 10 VP each."""

from functools import lru_cache

from annales.mithridates.model.battles import TOTAL_VP
from annales.mithridates.model.house import HouseRules
from annales.mithridates.model.position import VP_PER_MORALE
from annales.mithridates.quick_battle import odds_at

FEAR_OF_MUTINY = {0: 4.0, 1: 1.6, 2: 0.7, 3: 0.25}  # by morale
MAJOR_VP, MINOR_VP = 22, 15  # what the winner usually scores
ENVY = 0.3  # how much he grudges an enemy's VP
LOST_MARCH = 0.4  # a defeat also spoils his plans


def change(morale: int, amount: int) -> float:
    """The last few points count for more, since they stand between him and mutiny."""
    after = max(0, morale + amount)
    return after - morale - FEAR_OF_MUTINY.get(after, 0) + FEAR_OF_MUTINY.get(morale, 0)


@lru_cache(maxsize=1024)
def battle(house: HouseRules, morale: int, advantage: int) -> float:
    """The mean value of a quick battle in which he adds that much more than his enemy."""
    his, theirs = odds_at(advantage), odds_at(-advantage)
    minor_loss, major_loss = house.minor_defeat_cost, MAJOR_VP // house.vp_per_morale_lost
    return (
        his.major * (_scoring(MAJOR_VP) + change(morale, house.victory_morale))
        + his.minor * _scoring(MINOR_VP)
        + theirs.minor * (_scoring(TOTAL_VP - MINOR_VP) + change(morale, -minor_loss) - LOST_MARCH)
        + theirs.major * (_scoring(TOTAL_VP - MAJOR_VP) + change(morale, -major_loss) - LOST_MARCH)
    )


def _scoring(vp: int) -> float:
    return (vp - ENVY * (TOTAL_VP - vp)) / VP_PER_MORALE
