"""All that ruling remembers: the standing orders, how they ended, and what councils decided."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from annales.rome.bots.ruling.council import Council, Matter
from annales.rome.bots.ruling.orders import Order, Task, enemy_in, with_orders
from annales.rome.bots.ruling.progress import Ending, Report, ending_of
from annales.rome.model.decisions import Decision, Few, March, Tax
from annales.rome.model.scenario import ROME, Year
from annales.rome.model.state import Count
from annales.rome.view import View

MOST_REPORTS = 6
REFUSAL_STANDS = 6  # turns
REGRET_LASTS = 12  # turns


class Refusal(Struct, frozen=True):
    turn: Count
    strength: float  # of that people, as it was then

    def stands(self, view: View, people: str) -> bool:
        """Until they have halved or doubled, or some generations have passed."""
        alike = self.strength / 2 <= _strength_of(view, people) <= self.strength * 2
        return alike and view.turn < self.turn + REFUSAL_STANDS


def _strength_of(view: View, people: str) -> float:
    return sum(might for code, might in view.hostile().items() if enemy_in(view, code) == people)


class Reign(Struct):
    orders: Annotated[list[Order], Few] = []
    reports: Annotated[list[Report], Few] = []  # of orders that have ended since the last answer
    council: Council | None = None  # the one now sitting
    heard: dict[str, Count] = {}  # the turn in which each topic was last raised
    answers: Count = 0
    last_asked: Year = 0  # when that turn began
    highest_tax: Annotated[float, Meta(ge=1, le=2)] = 1.0  # that the steward may set
    refused: dict[str, Refusal] = {}  # the wars that the player would not have, by people
    abandoned: dict[str, Count] = {}  # the turn in which a council last gave each region up

    def give(self, *orders: Order) -> None:
        self.orders = with_orders(self.orders, orders)
        self.abandoned |= {o.region: o.given for o in orders if o.task is Task.GIVE_UP and o.until}

    def shunned(self, view: View) -> set[str]:
        """Regions lately given up in council, which nobody urges Rome to take again."""
        lately = (code for code, turn in self.abandoned.items() if view.turn < turn + REGRET_LASTS)
        return {code for code in lately if view.holder(code) != ROME}

    def note_answer(self, view: View, decision: Decision) -> None:
        """The player has heard the council, and has answered it one way or another."""
        if self.council and self.council.matter is Matter.TAX and isinstance(decision, Tax):
            self.highest_tax = round(decision.rate, 2)
        if self.council and self.council.matter is Matter.WAR:
            self._note_war(view, self.council)
        self.council, self.reports, self.last_asked = None, [], view.year
        self.answers += 1

    def _note_war(self, view: View, council: Council) -> None:
        """A war that the steward himself put second to a challenge's goal has not been refused."""
        urged = any(course.preferred and course.decision for course in council.courses)
        if urged and council.region and (people := enemy_in(view, council.region)):
            self.refused.pop(people, None)
            if all(order.people != people for order in self.orders):
                self.refused[people] = Refusal(view.turn, _strength_of(view, people))

    def spared(self, view: View) -> set[str]:
        return {people for people, refusal in self.refused.items() if refusal.stands(view, people)}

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
