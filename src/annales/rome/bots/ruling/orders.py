"""Standing orders: what the player has told the steward to bring about."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from annales.engine.errors import IllegalError
from annales.rome.model.decisions import Key
from annales.rome.model.officer import Officer
from annales.rome.model.scenario import ROME
from annales.rome.model.state import Count
from annales.rome.view import View


class Task(StrEnum):
    CONQUER = "conquer"  # take the region or, if it is Rome's and invaded, relieve it
    WAR = "war"  # attack its people wherever the odds are good
    HOLD = "hold"  # gather and keep a match for the worst neighbour
    RESERVE = "reserve"  # gather and keep an army, which marches only to relieve a neighbour
    GIVE_UP = "give_up"  # bring the troops out, and send no more


ATTACKS = (Task.CONQUER, Task.WAR)


class Order(Struct, frozen=True, omit_defaults=True):
    task: Task
    region: Key
    given: Count  # the turn
    until: Count | None = None  # its last turn; None if it stands until it is cancelled
    people: Key | None = None  # the enemy, in a war
    general: Count | None = None  # his serial
    insisted: bool = False  # to be tried at poor odds
    begun: bool = False  # an army has gone in
    promised: float = 0.0  # if insisted on: the share of the strength needed that was then in hand
    at_once: bool = False  # a conquest that waits for nobody, whatever the odds

    @property
    def subject(self) -> str:
        """A region has one order, and so has a people."""
        return f"war on {self.people}" if self.people else self.region


def with_orders(standing: Iterable[Order], new: Iterable[Order]) -> list[Order]:
    """The newest come first, and have the first call on troops."""
    fresh = {order.subject: order for order in new}
    return [*fresh.values(), *(order for order in standing if order.subject not in fresh)]


def general_of(view: View, order: Order) -> Officer | None:
    return next((man for man in view.officers.values() if man.serial == order.general), None)


def enemy_in(view: View, region: str) -> str | None:
    """The people that holds the region or, failing that, its strongest invader."""
    holder, armies = view.holder(region), view.foreigners(region)
    if holder and holder != ROME:
        return holder
    return max(armies, key=armies.__getitem__, default=None)


def within_reach(view: View, region: str) -> bool:
    return any(map(view.is_secure, view.scenario.neighbours[region]))


def regions_of(view: View, order: Order) -> list[str]:
    """Where the order sends troops. In a war, that is wherever its enemy can be reached."""
    if order.task is not Task.WAR:
        return [order.region]
    return [code for code in view.hostile() if is_front(view, order, code)]


def is_front(view: View, war: Order, region: str) -> bool:
    return enemy_in(view, region) == war.people and within_reach(view, region)


def tasks_for(view: View, region: str) -> list[Task]:
    """What may be ordered there now."""
    leave = [Task.GIVE_UP] * (region != view.capital)
    if view.is_secure(region):
        frontier = bool(view.hostile_beside(region))
        return [*[Task.HOLD] * frontier, Task.RESERVE, *leave]
    if not within_reach(view, region):
        return []
    return [Task.CONQUER, *[Task.WAR] * bool(enemy_in(view, region)), *leave]


def draw_up(
    view: View, task: Task, region: str, general: str | None = None, at_once: bool = False
) -> Order:
    """The order that the player asks for, if it can be given. `general` is an officer's letter."""
    region, regions = region.upper(), view.scenario.regions
    if region not in regions:
        raise IllegalError(f"No region has the code “{region}”. Choose from {', '.join(regions)}.")
    name, tasks = regions[region].name, tasks_for(view, region)
    if not tasks:
        raise IllegalError(f"No Roman army can reach {name}. Win one of its neighbours first.")
    if task not in tasks:
        raise IllegalError(f"That order does not suit {name}. Choose from {', '.join(tasks)}.")
    if general and task is not Task.CONQUER:
        raise IllegalError("Only a conquest is given to a general. Leave him out.")
    if at_once and (general or task is not Task.CONQUER):
        raise IllegalError("Only a conquest with no general can be made at once. Leave one out.")
    if general and general.upper() not in view.officers:
        raise IllegalError(f"No officer has the letter “{general}”. Choose another, or none.")
    serial = view.officers[general.upper()].serial if general else None
    people = enemy_in(view, region) if task is Task.WAR else None
    return Order(task, region, view.turn, people=people, general=serial, at_once=at_once)
