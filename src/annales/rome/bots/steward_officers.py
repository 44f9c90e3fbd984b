"""The steward's postings, and his choice of the capital's Commander."""

from annales.rome.bots.advice import Advice, Why
from annales.rome.bots.frontier import Frontier
from annales.rome.model.decisions import Command, Post, Postings
from annales.rome.model.officer import BEST, COMMANDER, Officer
from annales.rome.model.position import LEGION
from annales.rome.model.state import POINT
from annales.rome.view import View

BACKWATER = 0.2  # weight of an army with no enemy near
WORTH_A_COMMANDER = 50.0  # five units of legionaries
INCUMBENCY = 1.5  # in points of ability


def postings(view: View) -> Advice:
    """The ablest go to the largest frontier armies; loyalty counts more as revolt threatens."""
    frontier, free = Frontier(view), view.available_officers()
    posts = []
    for region in sorted(view.secure(), key=lambda code: -_importance(view, frontier, code)):
        if not free:
            break
        incumbent = view.commander(region)
        if view.romans(region).combat >= WORTH_A_COMMANDER or (incumbent and incumbent in free):
            chosen = free.pop(_fittest(view, region, free, incumbent))
            if chosen is not incumbent:
                posts.append(Post(chosen.letter, region))
    return Advice(Postings(tuple(posts)), Why.ABLEST_TO_THE_FRONT if posts else Why.WELL_POSTED)


def _importance(view: View, frontier: Frontier, region: str) -> float:
    return view.romans(region).combat * (1.0 if frontier.threat(region) else BACKWATER)


def _fittest(view: View, region: str, free: list[Officer], incumbent: Officer | None) -> int:
    """His place in `free`."""
    legionaries, ruler = view.romans(region).legionaries, view.ruler
    risk = 0.0
    if legionaries:
        risk = max(0.0, min(1.0, (3 - view.popularity / POINT + legionaries / 15) / 6))
    best, fittest = -1.0, 0
    for place, man in enumerate(free):
        merit = risk * (BEST if man.letter == ruler else man.loyalty) + man.ability
        if man is incumbent:
            merit += INCUMBENCY
        if merit > best:
            best, fittest = merit, place
    return fittest


def capital_command(view: View) -> Advice:
    """An able, loyal man; but a hated regime is best ended by a coup, if a small one (A95)."""
    commander = view.commander(view.capital)
    plotting = commander is not None and commander.letter in view.plotters
    cheap = view.is_secure(view.capital) and view.romans(view.capital).legionaries <= LEGION
    coup = cheap and view.popularity < -POINT
    if coup and plotting:
        return Advice(Command(), Why.LET_COUP_HAPPEN)
    pool = [man for man in view.candidates_for_capital() if man.rank is not COMMANDER]
    if not pool:
        return Advice(Command(), Why.CAPITAL_WELL_LED)
    loyalty = -2 if coup else 1
    best = max(pool, key=lambda man: man.ability + loyalty * man.loyalty)
    if coup or plotting:
        return Advice(Command(best.letter), Why.INVITE_COUP if coup else Why.REMOVE_PLOTTER)
    if commander is None:
        return Advice(Command(best.letter), Why.CAPITAL_UNLED)
    if best.ability > commander.ability + 1:
        return Advice(Command(best.letter), Why.ABLER_MAN)
    return Advice(Command(), Why.CAPITAL_WELL_LED)
