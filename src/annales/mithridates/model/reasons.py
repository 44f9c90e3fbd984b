"""The causes that events give, each with the number of its rule."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from msgspec import Struct


class Ruled(StrEnum):
    """A cause that knows the number of its rule."""

    rule: str

    def __new__(cls, value: str, rule: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.rule = rule
        return member


class Reason(Ruled):
    """Why morale moved. The comments say what `Change.about` then names."""

    JOINED_ROME = "joined_rome", "M47"
    GARRISONS = "garrisons", "M36"  # the province
    FORCED_MARCH = "forced_march", "M35"
    SEA_ESCAPE = "sea_escape", "M43"  # the port left
    EVASION = "evasion", "M37"  # the enemy
    TOLL = "toll", "M46"  # the stronghold
    MAJOR_VICTORY = "major_victory", "M50"  # the site, as for the next four
    MAJOR_DEFEAT = "major_defeat", "M40"
    MINOR_DEFEAT = "minor_defeat", "M39"
    TRAPPED = "trapped", "MQ44"
    FORAGE = "forage", "M48"
    VICTORY = "victory", "M50"  # these three are by the table of another rule set
    DEFEAT = "defeat", "M39"
    DRAW = "draw", "M39"
    LOAN_DEFEATED = "loan_defeated", "M87"  # the recipient
    BESIEGED = "besieged", "M44"  # the place, as for the next two
    BESIEGING = "besieging", "M45"
    STORMED_GARRISON = "stormed_garrison", "M42"
    REST = "rest", "M51"
    PROVINCE_GAINED = "province_gained", "M53"  # the province
    PROVINCE_LOST = "province_lost", "M49"  # the province
    DISBANDED = "disbanded", "MQ76"  # the army left the map, by retirement or for want of a place
    NEW_ARMY = "new_army", "MQ71"


class Part(StrEnum):
    """The parts of an order, each accepted or refused by itself (MQ11)."""

    ALL = "all"
    DEMAND = "demand"
    GARRISON = "garrison"
    LEND = "lend"
    MOVE = "move"
    RETIRE = "retire"
    SIDE = "side"


class Pick(Ruled):
    """What was left to chance. Those marked are picks of a place; the others are of players."""

    SHIFT_ORDER = "shift_order", "MQ41"
    FREE_PLACE = "free_place", "MQ39"  # place
    FIRST_CHECKED = "first_checked", "M100"
    NEAREST_ENEMY = "nearest_enemy", "M102"
    SITE = "site", "M111"  # place
    INTERCEPTION_ORDER = "interception_order", "M112"
    TARGET = "target", "MQ37"
    LEADER = "leader", "MQ40"
    FALL_BACK_ORDER = "fall_back_order", "M120"
    WITHDRAWAL = "withdrawal", "M152"  # place
    REFUGE = "refuge", "MQ46"  # place
    RETURN_ORDER = "return_order", "MQ72"


class Contact(Ruled):
    """How two armies came to meet."""

    TOGETHER = "together", "M110"  # they finished in the same place
    CROSSED = "crossed", "M111"  # their paths shared a place
    INTERCEPTED = "intercepted", "M115"


class Miss(Ruled):
    """Why two armies whose paths overlapped did not meet, with no die rolled."""

    BOTH_CAUTIOUS = "both_cautious", "M106"
    NO_ROOM = "no_room", "MQ35"  # every shared place had a battle or a siege already


class SiegeEnd(Ruled):
    FRIENDS = "friends", "MQ24"
    LIFTED = "lifted", "MQ55"
    ESCAPED = "escaped", "MQ57"
    BATTLE = "battle", "M172"
    ARMY_GONE = "army_gone", "MQ59"  # one of the two was eliminated or retired


class Taking(Ruled):
    """How a place changed hands."""

    OCCUPIED = "occupied", "M174"
    PASSED = "passed", "M174"
    CONTESTED = "contested", "M175"
    SAT_OUT = "sat_out", "M176"
    STORMED = "stormed", "M177"
    WON_IN_BATTLE = "won_in_battle", "MQ59"
    FORFEITED = "forfeited", "MQ74"
    BEQUEATHED = "bequeathed", "MQ75"


class Fate(Ruled):
    MUTINY = "mutiny", "M33"
    NO_FREE_PLACE = "no_free_place", "MQ39"
    NO_REFUGE = "no_refuge", "M147"


class Ending(Ruled):
    SOLE_GENERAL = "sole_general", "M12"
    ONLY_ROMANS = "only_romans", "M18"
    TIME = "time", "M16"


class Change(Struct, frozen=True):
    amount: int
    reason: Reason
    about: str | None = None


def net(changes: Iterable[Change]) -> int:
    total = 0
    for change in changes:
        total += change.amount
    return total
