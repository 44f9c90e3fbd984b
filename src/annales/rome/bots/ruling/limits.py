"""The two things that the steward never does without an order.

He starts no war: he enters no region that a foreign people holds, unless Romans are fighting
there already. He does not move the main army: no more than half of it leaves its region.
"""

from collections.abc import Sequence

from annales.rome.bots.ruling.orders import ATTACKS, Order, Task, regions_of
from annales.rome.bots.steward_marches import mobile_strength
from annales.rome.model.decisions import March
from annales.rome.model.scenario import ROME
from annales.rome.view import View

MAIN_SHARE = 1 / 3  # of the strength that can march
DETACHMENT = 0.5  # of the main army


def field_strength(view: View, region: str) -> float:
    return mobile_strength(view.romans(region))


def main_army(view: View) -> str | None:
    """The region of the strongest field army, if it is at least a third of them all."""
    armies = {code: field_strength(view, code) for code in view.scenario.regions}
    greatest = max(armies, key=armies.__getitem__)
    return greatest if armies[greatest] >= MAIN_SHARE * sum(armies.values()) > 0 else None


def starts_war(view: View, orders: Sequence[Order], to: str) -> bool:
    if view.holder(to) in (ROME, None) or view.romans(to).men:
        return False
    attacks = (order for order in orders if order.task in ATTACKS)
    return not any(to in regions_of(view, order) for order in attacks)


def moves_main_army(view: View, orders: Sequence[Order], origin: str, march: March) -> bool:
    """Unbidden, that is. An order lets it draw nearer to a region named, or leave one given up."""
    detachment = mobile_strength(march) <= DETACHMENT * field_strength(view, origin)
    if detachment or origin != main_army(view):
        return False
    return not any(_calls_for(view, order, origin, march.to) for order in orders)


def _calls_for(view: View, order: Order, origin: str, to: str) -> bool:
    if order.task is Task.GIVE_UP:
        return order.region == origin
    away = view.scenario.distance
    return any(away[to][goal] < away[origin][goal] for goal in regions_of(view, order))


def is_given_up(orders: Sequence[Order], region: str) -> bool:
    return any(order.task is Task.GIVE_UP and order.region == region for order in orders)
