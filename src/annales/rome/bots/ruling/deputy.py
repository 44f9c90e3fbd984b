"""The steward under orders: they come first, then his own habits, as far as the limits allow."""

from collections.abc import Iterator, Sequence

from annales.rome.bots import steward
from annales.rome.bots.advice import Advice, Why
from annales.rome.bots.ruling import limits
from annales.rome.bots.ruling.muster import Muster, is_last_turn
from annales.rome.bots.ruling.orders import Order, Task, general_of, is_front
from annales.rome.bots.steward_marches import SMALLEST_COLUMN, ablest, column, mobile_strength
from annales.rome.model.decisions import Decision, March, Post, Postings, Stay
from annales.rome.model.officer import Officer
from annales.rome.model.troops import LEGIONARY
from annales.rome.view import View

PATIENCE = 2  # turns that an attack waits for its general or, if insisted on, for better odds

_GATHERING = (Task.CONQUER, Task.HOLD, Task.RESERVE)


def decide(view: View, orders: Sequence[Order], free: bool = False) -> Decision:
    """`free` lifts the limits, for a player who has left everything to him."""
    advice = steward.advise(view)
    if isinstance(advice.decision, Postings):
        return _post_generals(view, orders, advice.decision)
    if not view.active:
        return advice.decision
    for march in _Marches(view, orders, view.active).in_order_of_duty(advice):
        if isinstance(march, Stay):
            break
        if march.to == view.active or limits.is_given_up(orders, march.to):
            continue
        if free or not (
            limits.starts_war(view, orders, march.to)
            or limits.moves_main_army(view, orders, view.active, march)
        ):
            return march
    return Stay()


class _Marches:
    """What the active region might do."""

    def __init__(self, view: View, orders: Sequence[Order], region: str) -> None:
        self.view, self.orders, self.region = view, orders, region
        self.muster = Muster(view, orders)
        self.neighbours = view.scenario.neighbours[region]

    def in_order_of_duty(self, advice: Advice) -> Iterator[March | Stay]:
        habit = advice.decision if isinstance(advice.decision, March) else None
        if limits.is_given_up(self.orders, self.region):
            yield from self._withdrawals()
        attack = habit if habit and not self.view.is_secure(habit.to) else None
        if attack and attack.to == self.view.capital:
            yield from self._trimmed(attack)
        gatherings = [order for order in self.orders if order.task in _GATHERING]
        for order in gatherings:
            yield from self._assault(order)
        in_camp = any(
            order.task is Task.CONQUER and self.muster.camp(order) == self.region
            for order in gatherings
        )
        # A battle to be won here comes before a muster elsewhere. An ordered one awaits its odds.
        if attack and not in_camp and self.muster.tasks.get(attack.to) is not Task.CONQUER:
            yield from self._trimmed(attack)
        for order in gatherings:
            yield from self._towards(order)
        if habit and not attack:
            yield from self._trimmed(habit)
        yield from self._attacks_in_wars()
        if habit and advice.why is Why.REINFORCE:
            # A unit under the limit, so that rounding cannot make it the main army.
            half = limits.DETACHMENT * limits.field_strength(self.view, self.region)
            strength = min(half - LEGIONARY, self.muster.spare(self.region))
            yield from self._column(habit.to, strength, None)

    def _withdrawals(self) -> Iterator[March]:
        view, army = self.view, self.view.romans(self.region)
        staff = tuple(man.letter for man in view.officers_in(self.region))
        homeward = view.scenario.distance[view.capital]
        for to in sorted(filter(view.is_secure, self.neighbours), key=homeward.__getitem__):
            yield March(to, army.legionaries, army.auxiliaries, staff, abandon=not army.limitanei)

    def _trimmed(self, march: March) -> Iterator[March]:
        """His own march, less the men whom an order keeps here."""
        if self.region not in self.muster.tasks and self.region not in self.muster.goal:
            yield march
            return
        spare = self.muster.spare(self.region, march.to)
        if mobile_strength(march) <= spare + SMALLEST_COLUMN / 2:
            yield march
        elif self.view.is_secure(march.to):
            yield from self._column(march.to, spare, None)

    def _towards(self, order: Order) -> Iterator[March | Stay]:
        muster, region = self.muster, self.region
        if not (camp := muster.camp(order)):
            return
        if region == camp:
            if order.task is Task.CONQUER:
                yield Stay()  # the others are on their way
            return
        general = general_of(self.view, order)
        travelling = general if general and general.region == region else None
        strength = muster.levies(order, camp).get(region, 0.0)
        if travelling:
            strength = max(strength, min(SMALLEST_COLUMN, muster.spare(region)))
        if step := muster.roads_to(camp).get(region):
            yield from self._column(step, strength, travelling)

    def _assault(self, order: Order) -> Iterator[March]:
        view, target = self.view, order.region
        if order.task is not Task.CONQUER or target not in self.neighbours:
            return
        overdue = order.at_once or view.turn >= order.given + PATIENCE or is_last_turn(view)
        general = general_of(view, order)
        if general and general.region not in (self.region, target) and not overdue:
            return
        here = general if general and general.region == self.region else ablest(view, self.region)
        spare = self.muster.spare(self.region, target, order)
        in_camp = self.region == self.muster.camp(order)
        gathered = in_camp and (overdue or not self.muster.levies(order, self.region))
        need = self.muster.least(order, here) if gathered else self.muster.to_attack(target, here)
        if spare >= need:
            yield from self._column(target, spare, here)

    def _attacks_in_wars(self) -> Iterator[March]:
        leader = ablest(self.view, self.region)
        wars = (order for order in self.orders if order.task is Task.WAR)
        near = [code for code in self.muster.frontier.hostile if code in self.neighbours]
        for target in (code for war in wars for code in near if is_front(self.view, war, code)):
            if self.muster.frontier.worth(target) > 0:
                spare = self.muster.spare(self.region, target)
                if spare >= self.muster.to_attack(target, leader):
                    yield from self._column(target, spare, leader)

    def _column(self, to: str, strength: float, leader: Officer | None) -> Iterator[March]:
        if strength > 0:
            march = column(self.view.romans(self.region), to, strength, leader)
            if isinstance(march, March):
                yield march


def _post_generals(view: View, orders: Sequence[Order], usual: Postings) -> Postings:
    """Each named general takes command where his army gathers."""
    muster, free, camps = Muster(view, orders), view.available_officers(), dict[str, str]()
    for order in orders:
        general = general_of(view, order)
        if general and general in free and (camp := muster.camp(order)) and camp not in camps:
            camps[camp] = general.letter
            free.remove(general)
    others = (p for p in usual.posts if p.region not in camps and p.officer not in camps.values())
    return Postings((*(Post(letter, camp) for camp, letter in camps.items()), *others))
