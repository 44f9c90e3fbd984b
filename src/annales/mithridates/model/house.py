"""House rules: the figures and rulings on which a club may differ, set as in the source."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from annales.engine.errors import IllegalError

Points = Annotated[int, Meta(ge=0, le=200)]
Morale = Annotated[int, Meta(ge=0, le=5)]
Cost = Annotated[int, Meta(ge=0, le=3)]  # a rested army can always pay it
Face = Annotated[int, Meta(ge=1, le=6)]


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    base_ap: Annotated[int, Meta(ge=100, le=1000)] = 300  # M126
    ap_per_morale: Points = 20
    home_ground_ap: Points = 20  # M127
    largest_loan: Annotated[int, Meta(ge=1, le=100)] = 100  # M83
    loan_range: Annotated[int, Meta(ge=1, le=30)] = 6  # M84

    allowance: Annotated[int, Meta(ge=2, le=6)] = 3  # M89
    forced_allowance: Annotated[int, Meta(ge=3, le=9)] = 6  # M90
    evades_on: Face = 3  # M108
    intercepts_on: Face = 3  # M114
    rhodes_falls_on: Face = 6  # M178

    forced_march_cost: Cost = 1  # M35
    evasion_cost: Cost = 1  # M37
    joining_cost: Cost = 1  # M47
    minor_defeat_cost: Cost = 1  # M39
    vp_per_morale_lost: Annotated[int, Meta(ge=5, le=26)] = 10  # M145
    victory_morale: Morale = 1  # M50
    rest_morale: Morale = 1  # M51
    province_morale: Morale = 2  # M49, M53

    cities_give_refuge: bool = True  # MQ5
    lender_pays_for_any_defeat: bool = True  # MQ17
    turns_to_return: Annotated[int, Meta(ge=1, le=5)] = 2  # MQ71

    opening_province_morale: Morale = 2  # MQ10
    client_morale: Morale = 0
    client_vp: Points = 0
    independent_vp: Points = 0
    foe_vp: Points = 0
    roman_vp: Points = 0
    outsider_vp: Points = 0


class Change(Struct, frozen=True):
    """A setting that a game has altered."""

    name: str
    meaning: str
    value: int | bool
    source_value: int | bool


AS_WRITTEN = HouseRules()

PRESETS: dict[str, HouseRules] = {
    "as_written": AS_WRITTEN,
    "balanced": HouseRules(
        province_morale=1,
        opening_province_morale=0,
        client_vp=60,
        independent_vp=45,
        foe_vp=45,
        outsider_vp=15,
    ),
}

# They name no side or place, so that they are true of any campaign.
MEANINGS: dict[str, str] = {
    "base_ap": "AP of every army, before morale is counted",
    "ap_per_morale": "AP for each point of morale",
    "home_ground_ap": "AP for fighting in a friendly province",
    "largest_loan": "Most AP that may be lent or demanded",
    "loan_range": "Most MP between a lender and the army that he helps",
    "allowance": "MP in an ordinary march",
    "forced_allowance": "MP in a forced march",
    "evades_on": "Lowest die on which a cautious army evades",
    "intercepts_on": "Highest die on which an army intercepts",
    "rhodes_falls_on": "Lowest die on which the sea fortress falls",
    "forced_march_cost": "Morale paid for a forced march",
    "evasion_cost": "Morale paid for trying to evade",
    "joining_cost": "Morale paid for going over to the great power",
    "minor_defeat_cost": "Morale lost in a minor defeat",
    "vp_per_morale_lost": "Winner's VP for each point of morale lost in a major defeat",
    "victory_morale": "Morale gained by a major victory",
    "rest_morale": "Morale regained in a turn of rest, up to 5",
    "province_morale": "Morale gained or lost with a province",
    "cities_give_refuge": "A routed army with no capital to go to may rally in a city",
    "lender_pays_for_any_defeat": "A lender loses morale for a minor defeat as well as a major one",
    "turns_to_return": "Turns from losing an army to moving with a new one",
    "opening_province_morale": "Morale for each extra province held at the opening",
    "client_morale": "Extra morale with which each client opens",
    "client_vp": "VP with which each client opens",
    "independent_vp": "VP with which each ruler opens who is neither a client nor a sworn foe",
    "foe_vp": "VP with which each sworn foe of the great power opens",
    "roman_vp": "VP with which each governor of the great power opens",
    "outsider_vp": "Extra opening VP for each seat that usually starts outside the heartland",
}


def changes(house: HouseRules) -> list[Change]:
    source = asdict(AS_WRITTEN)
    return [
        Change(name, MEANINGS[name], value, source[name])
        for name, value in asdict(house).items()
        if value != source[name]
    ]


def check(house: HouseRules) -> None:
    """Refuse settings that are each in range but contradict one another."""
    if house.forced_allowance < house.allowance:
        raise IllegalError(
            f"A forced march of {house.forced_allowance} MP is shorter than an ordinary march "
            f"of {house.allowance}. Raise forced_allowance or lower allowance."
        )
