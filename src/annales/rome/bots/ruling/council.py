"""A council: a matter, and the courses that officers urge. `Reign` is all that ruling remembers."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from annales.rome.bots.ruling.orders import Order, Task, with_orders
from annales.rome.bots.ruling.progress import Ending, Report, ending_of
from annales.rome.model.decisions import Decision, Few, Key, March, Tax
from annales.rome.model.scenario import Year
from annales.rome.model.state import Count
from annales.rome.view import View

MOST_REPORTS = 6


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


class Reign(Struct):
    orders: Annotated[list[Order], Few] = []
    reports: Annotated[list[Report], Few] = []  # of orders that have ended since the last answer
    council: Council | None = None  # the one now sitting
    heard: dict[str, Count] = {}  # the turn in which each topic was last raised
    answers: Count = 0
    last_asked: Year = 0  # when that turn began
    highest_tax: Annotated[float, Meta(ge=1, le=2)] = 1.0  # that the steward may set

    def give(self, *orders: Order) -> None:
        self.orders = with_orders(self.orders, orders)

    def note_answer(self, view: View, decision: Decision) -> None:
        """The player has heard the council, and has answered it one way or another."""
        if self.council and self.council.matter is Matter.TAX and isinstance(decision, Tax):
            self.highest_tax = round(decision.rate, 2)
        self.council, self.reports, self.last_asked = None, [], view.year
        self.answers += 1

    def note_march(self, march: March) -> None:
        self.orders = [
            replace(order, begun=True)
            if order.task is Task.CONQUER and order.region == march.to.upper()
            else order
            for order in self.orders
        ]

    def review(self, view: View) -> None:
        """Takes the orders that have ended off the list."""
        for order in self.orders[:]:
            if ending := ending_of(view, order, self.orders):
                self.orders.remove(order)
                if ending is not Ending.LAPSED:
                    self.reports = [*self.reports, Report(order, ending)][-MOST_REPORTS:]
