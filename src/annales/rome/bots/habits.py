"""The thresholds and weights by which each bot chooses a march without looking ahead."""

from math import inf

from msgspec import Struct


class Habits(Struct, frozen=True, cache_hash=True):
    guard: float  # the share of the worst neighbour's strength that a region keeps at home
    capital_guard: float
    odds: float  # the least at which to attack
    relief_odds: float  # the same, for an invaded province
    legion_land: float  # the worth of a region that raises legionaries, against any other
    nemesis: float  # extra worth of a homeland, per square of its nation's combat value
    wariness: float  # worth lost by a homeland whose conquest brings hosts, per point of theirs
    great_prize: float  # the worth for which two armies join, such as Carthage's


STEWARDS = Habits(
    guard=0.35,
    capital_guard=0.7,
    odds=0.9,
    relief_odds=1.1,
    legion_land=2.5,
    nemesis=0.08,
    wariness=0.0,
    great_prize=2000.0,
)

# He guards only the capital, relieves only at good odds, and avoids conquests that bring hosts.
STRATEGISTS = Habits(
    guard=0.0,
    capital_guard=0.7,
    odds=0.75,
    relief_odds=2.0,
    legion_land=6.0,
    nemesis=0.0,
    wariness=3.0,
    great_prize=inf,
)
