"""The courses open in each matter, the steward's first, and the officer whom each would suit."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from math import inf

from msgspec.structs import replace

from annales.rome.bots import steward
from annales.rome.bots.frontier import Frontier
from annales.rome.bots.habits import STEWARDS, STRATEGISTS, Habits
from annales.rome.bots.ruling.council import Aim, Council, Course, Matter
from annales.rome.bots.ruling.muster import Muster
from annales.rome.bots.ruling.orders import Order, Task, enemy_in, within_reach
from annales.rome.model.decisions import Bribe, Command, March, Tax, Transfer
from annales.rome.model.officer import Officer
from annales.rome.model.scenario import ROME
from annales.rome.phases.p4_loyalty import LARGEST_BRIBE
from annales.rome.view import View

TERMS = {Task.WAR: 5, Task.HOLD: 1, Task.RESERVE: 1, Task.GIVE_UP: 1}  # turns after the present
GOALS_WORTH = 10  # of a region that a challenge names, against its income
LONG_SHOT = 0.8  # of the strength needed: with less in hand, nobody urges a conquest
DESPERATE = 0.5  # the same, for a relief or a second try

_BOLD = (Aim.WAR, Aim.CONQUER, Aim.RELIEVE, Aim.PRESS_ON, Aim.HARSH_TAX)
_CIVIL = (Aim.LIGHT_TAX, Aim.GIVE_UP, Aim.NEW_CAPITAL)
_SLY = (Aim.LAVISH, Aim.CONNIVE)


class Proposals:
    """Each method yields courses, the best first. A council hears the first that differ."""

    def __init__(self, view: View, orders: Sequence[Order]) -> None:
        self.view, self.orders = view, orders
        self.muster = Muster(view, orders)
        self.frontier = self.muster.frontier
        self.goal = view.scenario.goal.regions if view.scenario.goal else ()

    def council(
        self, matter: Matter, region: str | None, *offers: Iterable[Course]
    ) -> Council | None:
        """One course from each offer, and then more from any, until there are three."""
        sources, courses = [iter(offer) for offer in offers], list[Course]()
        for source in [*sources, chain(*sources), chain(*sources)]:
            fresh = (new for new in source if not any(_alike(new, old) for old in courses))
            if len(courses) < 3 and (course := next(fresh, None)):
                courses.append(course)
        if not 2 <= len(courses) <= len(self.view.officers):
            return None
        courses[0] = replace(courses[0], preferred=True)
        seated = self._with_speakers(courses)
        # The steward's course has no fixed place, or one key would play the game.
        first = (self.view.turn * 7 + self.view.activated() + self.view.years) % len(seated)
        return Council(matter, region, (*seated[first:], *seated[:first]))

    def attack(self, march: March) -> Iterator[Course]:
        """The steward's own attack, and leave to follow it up."""
        view, leader = self.view, march.officers[0] if march.officers else ""
        people = enemy_in(view, march.to)
        order = self._order(Task.WAR if people else Task.CONQUER, march.to)
        aim = Aim.RELIEVE if view.holder(march.to) == ROME else Aim(order.task)
        yield Course(aim, leader, march.to, (replace(order, people=people),), march)

    def conquests(self, habits: Habits = STEWARDS) -> Iterator[Course]:
        view, frontier = self.view, Frontier(self.view, habits)
        ordered = {o.region for o in self.orders if not o.people}
        away = view.scenario.distance[view.capital]

        def appeal(code: str) -> float:
            return frontier.worth(code) / (100 + frontier.hostile[code]) / (1 + away[code])

        targets = (c for c in frontier.hostile if c not in ordered and within_reach(view, c))
        for target in sorted(targets, key=appeal, reverse=True):
            if self.is_feasible(target):
                yield from self.conquest(target)

    def wars(self) -> Iterator[Course]:
        """Leave to fall on a neighbour whenever the chance comes, with no army set aside."""
        enemies = {order.people for order in self.orders}
        for course in self.conquests():
            people = enemy_in(self.view, region := course.orders[0].region)
            if people and people not in enemies:
                order = replace(self._order(Task.WAR, region), people=people)
                yield Course(Aim.WAR, "", region, (order,))

    def other_conquests(self) -> Iterator[Course]:
        """By the strategist's lights: lands that raise legions, and bring down no hosts."""
        return chain(self._for_the_goal(), self.conquests(STRATEGISTS))

    def _for_the_goal(self) -> Iterator[Course]:
        """In a challenge, what is still wanted, or else the next region on the road to it."""
        view, away = self.view, self.view.scenario.distance
        reachable = [code for code in self.frontier.hostile if within_reach(view, code)]
        for wanted in self.goal:
            if reachable and not view.is_secure(wanted):
                target = min(reachable, key=lambda c: (away[wanted][c], self.frontier.hostile[c]))
                if self.muster.tasks.get(target) is not Task.CONQUER:
                    yield from self.conquest(target)

    def is_feasible(self, target: str, share: float = LONG_SHOT) -> bool:
        order = self._order(Task.CONQUER, target)
        if not (camp := self.muster.camp(order)):
            return False
        need = self.muster.to_attack(target, self.muster.leader(order, camp))
        return self.muster.army_for(order, camp).combat > max(0.0, share * need)

    def conquest(self, target: str, aim: Aim = Aim.CONQUER) -> Iterator[Course]:
        order = self._order(Task.CONQUER, target)
        if camp := self.muster.camp(order):
            leader = self.muster.leader(order, camp)
            if aim is Aim.CONQUER and self.view.holder(target) == ROME:
                aim = Aim.RELIEVE
            order = replace(order, insisted=not self.is_feasible(target))
            yield Course(aim, leader.letter if leader else "", target, (order,))

    def gamble(self, target: str, aim: Aim) -> Iterator[Course]:
        """An attack at poor odds is a choice; one with no hope is not."""
        if not self.view.is_secure(target) and self.is_feasible(target, DESPERATE):
            yield from self.conquest(target, aim)

    def hold(self, region: str, march: March | None = None) -> Iterator[Course]:
        threatened = self.frontier.threat(region) > 0
        order = self._order(Task.HOLD if threatened else Task.RESERVE, region)
        yield Course(Aim(order.task), self._commander(region), region, (order,), march)

    def defences(self, among: Iterable[str] | None = None) -> Iterator[Course]:
        """The frontiers with most to lose come first, and last those that would get no men."""
        view, frontier = self.view, self.frontier

        def danger(code: str) -> float:
            stake = view.scenario.regions[code].income * (2 if code == view.capital else 1)
            stake *= GOALS_WORTH if code in self.goal else 1
            return stake * frontier.threat(code) / (view.romans(code).combat + 50)

        def is_idle(code: str) -> bool:
            return code == view.active or view.romans(code).combat >= frontier.threat(code)

        secure = filter(view.is_secure, view.scenario.regions if among is None else among)
        for region in sorted(secure, key=lambda code: (is_idle(code), -danger(code))):
            if danger(region) and region not in self.muster.tasks and self._is_tenable(region):
                yield from self.hold(region)

    def _is_tenable(self, region: str) -> bool:
        order = self._order(Task.HOLD, region)
        leader = self.muster.leader(order, region)
        led = self.view.scenario.generalship(leader.ability if leader else 0)
        guard = self.muster.army_for(order, region).combat
        return guard * led >= self.frontier.threat(region)

    def retreat(self, region: str) -> Iterator[Course]:
        """Leave the region to its fate, and stand behind it."""
        if region != self.view.capital and region not in self.goal:
            line = next(self.defences(self.view.scenario.neighbours[region]), None)
            orders = (self._order(Task.GIVE_UP, region), *(line.orders if line else ()))
            yield Course(Aim.GIVE_UP, "", region, orders)

    def taxes(self, wanted: Tax) -> Iterator[Course]:
        aims = {1.0: Aim.LIGHT_TAX, 1.5: Aim.FIRM_TAX, 2.0: Aim.HARSH_TAX}
        nearest = min(aims, key=lambda rate: abs(rate - wanted.rate) + (rate == 1 < wanted.rate))
        yield Course(aims.pop(nearest), "", decision=wanted)
        yield from (Course(aim, "", decision=Tax(rate)) for rate, aim in aims.items())

    def bribes(self, wanted: Bribe) -> Iterator[Course]:
        fair = wanted.talents or min(LARGEST_BRIBE, max(1, round(self.view.even_bribe())))
        plotter = max(self.view.plotters, key=lambda letter: self.view.officers[letter].ability)
        courses = [
            Course(Aim.PAY, "", decision=Bribe(fair)),
            Course(Aim.DEFY, "", None, (), Bribe()),
        ]
        yield from courses if wanted.talents else reversed(courses)
        if (lavish := min(LARGEST_BRIBE, 3 * fair)) >= 2 * fair:
            yield Course(Aim.LAVISH, plotter, decision=Bribe(lavish))

    def commands(self, wanted: Command) -> Iterator[Course]:
        view, present = self.view, self.view.commander(self.view.capital)
        men = view.candidates_for_capital()
        picks = [view.officers[wanted.officer] if wanted.officer else present]
        picks.append(max(men, key=lambda man: (man.loyalty, man.ability), default=None))
        picks.append(present if present and present.letter in view.plotters else None)
        picks.append(max(men, key=lambda man: (man.ability, man.loyalty), default=None))
        aims = set[Aim]()
        for man in filter(None, picks):
            doubtful = man.letter in view.plotters if man is present else man.loyalty <= 1
            aim = (
                Aim.CONNIVE if doubtful else Aim.TALENT if man.ability > man.loyalty else Aim.TRUST
            )
            if aim not in aims:
                aims.add(aim)
                command = Command(None if man is present else man.letter)
                yield Course(aim, man.letter, view.capital, decision=command)

    def capitals(self, wanted: Transfer) -> Iterator[Course]:
        view = self.view
        sites = sorted(view.secure(), key=lambda site: -steward.fitness_as_capital(view, site))
        retake = next(self.conquest(view.capital), None)
        faith = Course(
            Aim.KEEP_FAITH, "", view.capital, retake.orders if retake else (), Transfer()
        )
        for site in dict.fromkeys([wanted.region, None, *sites]):
            if site:
                yield Course(Aim.NEW_CAPITAL, self._commander(site), site, (), Transfer(site))
            else:
                yield faith

    def _order(self, task: Task, region: str) -> Order:
        turn = self.view.turn
        return Order(task, region, turn, turn + TERMS[task] if task in TERMS else None)

    def _commander(self, region: str) -> str:
        commander = self.view.commander(region)
        return commander.letter if commander else ""

    def _with_speakers(self, courses: list[Course]) -> list[Course]:
        """A man with a stake in a course speaks for it; otherwise, the man whom it best suits."""
        view = self.view
        free = dict(view.officers)
        staked = [free.pop(course.officer, None) for course in courses]
        seated = []
        for course, man in zip(courses, staked, strict=True):
            if man is None:
                man = max(free.values(), key=partial(_keenness, view, course.aim))
                del free[man.letter]
            seated.append(replace(course, officer=man.letter))
        return seated


def _keenness(view: View, aim: Aim, man: Officer) -> float:
    if man.letter == view.ruler or man.letter in view.plotters:
        return -inf
    if aim in _BOLD:
        return 2 * man.ability - man.age / 20
    if aim in _CIVIL:
        return man.age / 20 - 2 * man.rank
    return man.ability / 2 - man.loyalty if aim in _SLY else man.loyalty + man.age / 15


def _alike(one: Course, other: Course) -> bool:
    """Two ways of attacking one region, or of standing on guard, are not a choice."""
    if one.orders and other.orders:
        attacks = (Task.WAR, Task.CONQUER)
        tasks = one.orders[0].task, other.orders[0].task
        if all(task in attacks for task in tasks) or tasks[0] is tasks[1]:
            return one.region == other.region
        return one.orders[-1] == other.orders[-1]
    return one.decision is not None and one.decision == other.decision
