"""House rules: the figures and rulings on which a club may differ, set as in the source."""

from typing import Annotated

from msgspec import Meta, Struct

Points = Annotated[int, Meta(ge=0, le=200)]
Morale = Annotated[int, Meta(ge=0, le=5)]
Face = Annotated[int, Meta(ge=1, le=6)]


class HouseRules(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    base_ap: Annotated[int, Meta(ge=100, le=1000)] = 300  # M126
    ap_per_morale: Points = 20
    home_ground_ap: Points = 20  # M127
    largest_loan: Annotated[int, Meta(ge=1, le=100)] = 100  # AP (M83)
    loan_range: Annotated[int, Meta(ge=1, le=30)] = 6  # MP (M84)
    allowance: Annotated[int, Meta(ge=2, le=6)] = 3  # MP (M89)
    forced_allowance: Annotated[int, Meta(ge=2, le=9)] = 6  # M90
    province_morale: Morale = 2  # M49, M53
    opening_province_morale: Morale = 2  # MQ10
    vp_per_morale_lost: Annotated[int, Meta(ge=5, le=26)] = 10  # M145
    evades_on: Face = 3  # or more (M108)
    intercepts_on: Face = 3  # or less (M114)
    rhodes_falls_on: Face = 6  # M178
