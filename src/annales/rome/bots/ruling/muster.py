"""How many men an order needs, where they gather, and who can be spared for it."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from annales.rome.bots import steward_marches
from annales.rome.bots.frontier import Frontier
from annales.rome.bots.habits import STEWARDS
from annales.rome.bots.ruling.limits import field_strength
from annales.rome.bots.ruling.orders import Order, Task, general_of
from annales.rome.model.calendar import years_between
from annales.rome.model.officer import Officer
from annales.rome.model.troops import Troops
from annales.rome.view import View

ODDS = 1.3  # at which an ordered attack goes in
MARGIN = 1.3  # gathered beyond the need, for those who will retire or stay as guards
RESERVE_SHARE = 0.25  # of the strength that can march
LEAST_FORCE = 30.0
GOALS_GUARD = 0.35  # of the worst neighbour, kept in a region that a challenge names
FAITH = 0.85  # of the strength promised, without which no gamble is made

# An order strips every frontier but the capital, a challenge's regions and those to be held.
_UNDER_ORDERS = replace(STEWARDS, guard=0.0)


def is_last_turn(view: View) -> bool:
    goal = view.scenario.goal
    return goal is not None and years_between(view.year, goal.year) <= view.years


class Muster:
    def __init__(self, view: View, orders: Sequence[Order]) -> None:
        self.view, self.orders = view, orders
        self.frontier = Frontier(view)
        self.tasks = {order.region: order.task for order in orders if not order.people}
        self.goal = view.scenario.goal.regions if view.scenario.goal else ()

    def duty(self, region: str, cause: Order | None = None) -> Task | None:
        """The region's own task, unless `cause` is a newer conquest, which outranks it."""
        if cause and cause.task is Task.CONQUER and region in self.tasks:
            newer = takewhile(lambda order: order != cause, self.orders)
            if cause not in self.orders or all(order.subject != region for order in newer):
                return None
        return self.tasks.get(region)

    def spare(self, region: str, against: str | None = None, cause: Order | None = None) -> float:
        """What the region can send, and still do its own duty."""
        view, task = self.view, self.duty(region, cause)
        threat = self.frontier.threat(region, against)
        spare = steward_marches.spare_strength(view, region, threat, _UNDER_ORDERS)
        if task is Task.HOLD:
            spare = min(spare, view.romans(region).combat - threat)
        elif task is Task.RESERVE and against not in view.held():
            spare = min(spare, view.romans(region).combat - self._reserve())
        if region in self.goal:
            spare = min(spare, view.romans(region).combat - GOALS_GUARD * threat)
        return max(0.0, spare)

    def camp(self, order: Order) -> str | None:
        """Where the troops gather: for a conquest, the strongest region beside it."""
        view = self.view
        if order.task is not Task.CONQUER:
            return order.region if view.is_secure(order.region) else None
        beside = filter(view.is_secure, view.scenario.neighbours[order.region])
        return max(beside, key=lambda code: self.spare(code, order.region, order), default=None)

    def leader(self, order: Order, camp: str) -> Officer | None:
        return general_of(self.view, order) or steward_marches.ablest(self.view, camp)

    def to_attack(self, target: str, leader: Officer | None) -> float:
        """The strength that must march in, to fight at good odds."""
        view = self.view
        led = view.scenario.leadership(view.commander(target) or leader)
        return ODDS * self.frontier.hostile.get(target, 0.0) / led - view.romans(target).combat

    def least(self, order: Order, leader: Officer | None) -> float:
        """The weakest army with which he makes an ordered attack."""
        if order.at_once or (order.region in self.goal and is_last_turn(self.view)):
            return 0.0
        need = self.to_attack(order.region, leader)
        return FAITH * order.promised * need if order.insisted else need

    def lacking(self, order: Order, camp: str) -> float:
        if order.task is Task.CONQUER:
            need = max(LEAST_FORCE, self.to_attack(order.region, self.leader(order, camp)))
            return MARGIN * need - self.spare(camp, order.region, order)
        need = self.frontier.threat(camp) if order.task is Task.HOLD else self._reserve()
        return need - self.view.romans(camp).combat

    def roads_to(self, camp: str) -> dict[str, str]:
        """Each region that can reach the camp in peace, nearest first, with its next step."""
        view, roads, reached = self.view, {}, [camp]
        for region in reached:
            for code in view.scenario.neighbours[region]:
                if code not in reached and view.is_secure(code):
                    roads[code] = region
                    reached.append(code)
        return roads

    def levies(self, order: Order, camp: str) -> dict[str, float]:
        """The strength that each region should send, nearest first, until there is enough."""
        lacking, levies = self.lacking(order, camp), {}
        for region in self.roads_to(camp):
            if lacking <= 0:
                break
            if (spare := self.spare(region, cause=order)) >= steward_marches.SMALLEST_COLUMN:
                levies[region] = min(spare, max(lacking, steward_marches.SMALLEST_COLUMN))
                lacking -= spare
        return levies

    def army_for(self, order: Order, camp: str) -> Troops:
        """All who would stand in the camp or, for a conquest, march out of it."""
        army = self.view.romans(camp)
        if order.task is Task.CONQUER:
            army = self._share(camp, self.spare(camp, order.region, order))
        for region, strength in self.levies(order, camp).items():
            army += self._share(region, strength)
        return army

    def _share(self, region: str, strength: float) -> Troops:
        army = self.view.romans(region)
        share = strength and strength / field_strength(self.view, region)
        return Troops(int(army.legionaries * share), int(army.auxiliaries * share))

    def _reserve(self) -> float:
        return RESERVE_SHARE * sum(field_strength(self.view, code) for code in self.view.held())
