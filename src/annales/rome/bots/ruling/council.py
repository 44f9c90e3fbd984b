"""A council: a matter, and the courses that officers urge."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from annales.rome.bots.ruling.orders import Order
from annales.rome.model.decisions import Decision, Few, Key


class Matter(StrEnum):
    AMBITION = "ambition"  # where Rome should turn next
    WAR = "war"
    INVASION = "invasion"
    MAIN_ARMY = "main_army"
    SETBACK = "setback"  # an order has failed, or become foolish
    TAX = "tax"
    PLOT = "plot"
    COUP = "coup"
    CAPITAL = "capital"


class Aim(StrEnum):
    WAR = "war"
    CONQUER = "conquer"
    RELIEVE = "relieve"
    PRESS_ON = "press_on"
    HOLD = "hold"
    RESERVE = "reserve"
    GIVE_UP = "give_up"
    LIGHT_TAX = "light_tax"
    FIRM_TAX = "firm_tax"
    HARSH_TAX = "harsh_tax"
    DEFY = "defy"
    PAY = "pay"
    LAVISH = "lavish"
    TRUST = "trust"  # give the capital to a loyal man
    TALENT = "talent"  # or to an able one
    CONNIVE = "connive"  # or to one who will seize power
    KEEP_FAITH = "keep_faith"
    NEW_CAPITAL = "new_capital"


DARING = (Aim.WAR, Aim.CONQUER, Aim.RELIEVE, Aim.PRESS_ON)


class Course(Struct, frozen=True):
    aim: Aim
    officer: Key  # who urges it
    region: Key | None = None
    orders: Annotated[tuple[Order, ...], Few] = ()
    decision: Decision | None = None  # None leaves the present question to the steward
    preferred: bool = False  # by the steward


class Council(Struct, frozen=True):
    matter: Matter
    region: Key | None
    courses: Annotated[tuple[Course, ...], Meta(min_length=2, max_length=3)]
