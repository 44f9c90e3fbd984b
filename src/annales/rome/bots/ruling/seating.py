"""Which courses a council hears, and which officer urges each."""

from collections.abc import Iterable
from functools import partial
from itertools import chain
from math import inf

from msgspec.structs import replace

from annales.rome.bots.ruling.council import DARING, Aim, Council, Course, Matter
from annales.rome.bots.ruling.orders import ATTACKS
from annales.rome.model.officer import Officer
from annales.rome.view import View

_BOLD = (*DARING, Aim.HARSH_TAX)
_CIVIL = (Aim.LIGHT_TAX, Aim.GIVE_UP, Aim.NEW_CAPITAL)
_SLY = (Aim.LAVISH, Aim.CONNIVE)


def seat(
    view: View, matter: Matter, region: str | None, *offers: Iterable[Course]
) -> Council | None:
    """One course from each offer, and then more from any, until there are three."""
    sources, courses = [iter(offer) for offer in offers], list[Course]()
    for source in [*sources, chain(*sources), chain(*sources)]:
        fresh = (new for new in source if not any(_alike(new, old) for old in courses))
        if len(courses) < 3 and (course := next(fresh, None)):
            courses.append(course)
    if not 2 <= len(courses) <= len(view.officers):
        return None
    courses[0] = replace(courses[0], preferred=True)
    seated = _with_speakers(view, courses)
    # The steward's course has no fixed place, or one key would play the game.
    first = (view.turn * 7 + view.activated() + view.years) % len(seated)
    return Council(matter, region, (*seated[first:], *seated[:first]))


def _with_speakers(view: View, courses: list[Course]) -> list[Course]:
    """A man with a stake in a course speaks for it; otherwise, the man whom it best suits."""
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
        tasks = one.orders[0].task, other.orders[0].task
        if all(task in ATTACKS for task in tasks) or tasks[0] is tasks[1]:
            return one.region == other.region
        return one.orders[-1] == other.orders[-1]
    return one.decision is not None and one.decision == other.decision
