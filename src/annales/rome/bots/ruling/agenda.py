"""When the player is asked: at a real choice, not twice about one thing, and never too seldom."""

from functools import cached_property
from itertools import chain

from annales.rome.bots import steward
from annales.rome.bots.advice import Advice, Why
from annales.rome.bots.ruling import deputy, limits, policies
from annales.rome.bots.ruling.campaigns import Campaigns
from annales.rome.bots.ruling.council import Aim, Council, Matter
from annales.rome.bots.ruling.orders import Task, enemy_in
from annales.rome.bots.ruling.progress import Ending, Report
from annales.rome.bots.ruling.reign import Reign
from annales.rome.bots.ruling.seating import seat
from annales.rome.model.decisions import Bribe, Command, Decision, March, Tax, Transfer
from annales.rome.model.scenario import ROME
from annales.rome.view import View

LONGEST_SILENCE = 25  # years, after which a new turn begins with a council
SILENCE_IN_A_CHALLENGE = 1  # it has few turns, and each begins with a council
TAX_REVIEW = 12  # turns, after which even a rate that was granted is put to the player again
FIGHTING_CHANCE = 0.5  # of a rebel's legionaries
GRAVE_PLOT = 0.1  # of the army
GRAVE_INVASION = 0.3  # of the strength that can march
SURE_RELIEF = 1.3  # of the strength needed, for the garrison will dwindle while help gathers

# The turns that pass before a topic is raised again.
_REST = {
    Matter.WAR: 2,
    Matter.INVASION: 4,
    Matter.MAIN_ARMY: 1,
    Matter.SETBACK: 1,
    Matter.TAX: 4,
    Matter.PLOT: 3,
    Matter.COUP: 6,
    Matter.CAPITAL: 2,
}


def routine(view: View, reign: Reign, free: bool = False) -> Decision:
    """The steward's answer, when nobody is asked. `free` lifts the limits on him."""
    decision = deputy.decide(view, reign.orders, free)
    if isinstance(decision, Tax) and not free:
        return Tax(min(decision.rate, reign.highest_tax))
    return Transfer() if isinstance(decision, Transfer) and not free else decision


def civil_war_is_a_choice(view: View) -> bool:
    """A loyal army with a leader is on a rebel's road, or a march from it, and might stop him."""
    roads = view.open_roads()
    return any(
        view.loyal_leader(region)
        and view.romans(region).legionaries >= FIGHTING_CHANCE * rebel.legionaries
        and not {region, *steps}.isdisjoint(rebel.road)
        for rebel in view.rebels()
        for region, steps in roads.items()
    )


class Agenda:
    def __init__(self, view: View, reign: Reign) -> None:
        self.view, self.reign = view, reign

    @cached_property
    def propose(self) -> Campaigns:
        view, reign = self.view, self.reign
        return Campaigns(view, reign.orders, reign.spared(view), reign.shunned(view))

    def pressing(self) -> Council | None:
        """The council that must sit before the present question is answered, if any."""
        advice = steward.advise(self.view)
        match advice.decision:
            case Tax() as tax:
                return self._setback() or self._tax(tax) or self._when_idle(tax)
            case Bribe() as bribe:
                return self._plot(bribe)
            case Command() as command:
                return self._coup(command, advice.why)
            case Transfer() as transfer:
                return self._capital(transfer)
        return self._campaign(self.view.active, advice) if self.view.active else None

    def ambition(self) -> Council | None:
        propose = self.propose
        offers = [propose.goal_first(propose.wars()), propose.other_conquests(), propose.defences()]
        if propose.frontier.capital_in_danger():
            offers.insert(0, offers.pop())
        return seat(self.view, Matter.AMBITION, None, *offers)

    def _is_due(self, matter: Matter, about: str | None = None, rest: int = 0) -> bool:
        """Asking counts as raising it."""
        topic, turn = f"{matter} {about}" if about else matter.value, self.view.turn
        if topic in self.reign.heard and turn < self.reign.heard[topic] + (rest or _REST[matter]):
            return False
        self.reign.heard[topic] = turn
        return True

    def _when_idle(self, tax: Tax) -> Council | None:
        view, reign = self.view, self.reign
        done = any(r.ending is Ending.DONE and r.order.until is None for r in reign.reports)
        silence = SILENCE_IN_A_CHALLENGE if view.scenario.goal else LONGEST_SILENCE
        if not done and view.year - reign.last_asked < silence:
            return None
        return self.ambition() or seat(self.view, Matter.TAX, None, policies.taxes(tax))

    def _setback(self) -> Council | None:
        report = next(filter(_is_setback, reversed(self.reign.reports)), None)
        if report is None or not self._is_due(Matter.SETBACK):
            return None
        propose, region = self.propose, report.order.region
        again = propose.gamble(region, Aim.PRESS_ON)
        if report.ending is Ending.FOOLISH:
            again = chain(propose.storm(region), again)
        others = (course for course in propose.other_conquests() if course.region != region)
        offers = [propose.defences(), others]
        place = 0 if propose.is_feasible(region) else 2
        return seat(self.view, Matter.SETBACK, region, *offers[:place], again, *offers[place:])

    def _tax(self, tax: Tax) -> Council | None:
        """The rate chosen is the most that he may ask, until he needs more and asks again."""
        if tax.rate == 1:
            return None
        more = tax.rate > self.reign.highest_tax and self._is_due(Matter.TAX, f"{tax.rate:.0f}")
        if not (self._is_due(Matter.TAX, rest=TAX_REVIEW) or more):
            return None
        return seat(self.view, Matter.TAX, None, policies.taxes(tax))

    def _plot(self, bribe: Bribe) -> Council | None:
        view = self.view
        grave = steward.legionaries_at_stake(view) > GRAVE_PLOT * view.army()
        if not (grave and self._is_due(Matter.PLOT)):
            return None
        where = (view.officers[letter].region for letter in view.plotters)
        region = max(where, key=lambda code: view.romans(code).legionaries)
        return seat(self.view, Matter.PLOT, region, policies.bribes(view, bribe))

    def _coup(self, command: Command, why: Why | None) -> Council | None:
        brewing = why in (Why.INVITE_COUP, Why.LET_COUP_HAPPEN, Why.REMOVE_PLOTTER)
        if not (brewing and self._is_due(Matter.COUP)):
            return None
        return seat(
            self.view, Matter.COUP, self.view.capital, policies.commands(self.view, command)
        )

    def _capital(self, transfer: Transfer) -> Council | None:
        capital = self.view.capital
        if not self._is_due(Matter.CAPITAL, f"{capital} {bool(transfer.region)}"):
            return None
        retake = next(self.propose.gamble(capital, Aim.CONQUER), None)
        sites = policies.capitals(self.view, transfer, retake)
        return seat(self.view, Matter.CAPITAL, capital, sites)

    def _campaign(self, origin: str, advice: Advice) -> Council | None:
        """He asks leave for a march that he wants and may not make, if no order needs the men."""
        view, orders, march = self.view, self.reign.orders, advice.decision
        if not isinstance(march, March) or limits.is_given_up(orders, march.to):
            return self._invasion_beside(origin)
        war = limits.starts_war(view, orders, march.to)
        if not (war or limits.moves_main_army(view, orders, origin, march)):
            return self._invasion_beside(origin)
        if deputy.decide(view, orders, free=True) != march:
            return None
        if view.is_secure(march.to):
            return self._main_army(origin, march, advice.region or march.to)
        propose, target = self.propose, march.to
        spared = view.holder(target) != ROME and enemy_in(view, target) in propose.spared
        if spared or target in propose.shunned:
            return self._invasion_beside(origin)
        if not self._is_due(Matter.WAR, enemy_in(view, target) or target):
            return None
        if view.holder(target) == ROME:
            self._is_due(Matter.INVASION, enemy_in(view, target))
            others = (propose.retreat(target), propose.other_conquests(), propose.defences())
            return seat(self.view, Matter.INVASION, target, propose.attack(march), *others)
        others = (propose.other_conquests(), propose.defences(), propose.hold(origin))
        attacks = propose.goal_first(propose.attack(march))  # his attack is heard, first or second
        return seat(view, Matter.WAR, target, attacks, attacks, *others)

    def _main_army(self, origin: str, march: March, goal: str) -> Council | None:
        propose = self.propose
        if limits.is_given_up(self.reign.orders, goal) or not self._is_due(Matter.MAIN_ARMY):
            return None
        others = (propose.other_conquests(), propose.conquests(), propose.hold(origin))
        return seat(self.view, Matter.MAIN_ARMY, origin, propose.hold(goal, march), *others)

    def _invasion_beside(self, origin: str) -> Council | None:
        """A great host is on Roman soil next door, and no order deals with it."""
        view, propose = self.view, self.propose
        for region in view.scenario.neighbours[origin]:
            if view.holder(region) != ROME or region in propose.muster.tasks:
                continue
            if (host := propose.frontier.hostile.get(region)) and self._is_grave(region, host):
                relief, retreat = propose.gamble(region, Aim.RELIEVE), propose.retreat(region)
                sound = propose.is_feasible(region, SURE_RELIEF) or region == view.capital
                offers = (relief, retreat) if sound else (retreat, relief)
                others = (propose.defences(), propose.other_conquests())
                return seat(self.view, Matter.INVASION, region, *offers, *others)
        return None

    def _is_grave(self, region: str, host: float) -> bool:
        view = self.view
        ours = sum(limits.field_strength(view, code) for code in view.held())
        if host < max(GRAVE_INVASION * ours, view.romans(region).combat):
            return False
        return self._is_due(Matter.INVASION, enemy_in(view, region))


def _is_setback(report: Report) -> bool:
    """A guard that a council set for a turn or two is not missed as the player's own order is."""
    order = report.order
    return report.ending is not Ending.DONE and order.until is None and order.task != Task.GIVE_UP
