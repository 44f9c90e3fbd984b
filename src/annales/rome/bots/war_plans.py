"""The two courses in a civil war: to destroy the rebels, or to avoid them (A100).

Each gives one round's moves, and is asked again in the next.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from annales.engine.graph import distances
from annales.rome.model.decisions import Manoeuvres, Move
from annales.rome.model.position import Rebel
from annales.rome.view import View

Plan = Callable[[View], Manoeuvres]

AMPLE = 2.0  # times a rebel's strength; more would only strip the frontier


class _Army(NamedTuple):
    region: str
    men: int
    leadership: float
    led: bool
    steps: list[str]


class _Muster(NamedTuple):
    """A place to fight one rebel, and who will be there."""

    odds: float  # their strength against his
    place: str
    armies: list[_Army]
    links: dict[str, int]  # from each region to the place
    hold_off: bool  # they gather next door, to fall on him together when he has come


def stop_him(view: View) -> Manoeuvres:
    """Meet each rebel, the nearest first, at the earliest place where the odds are ample.

    Failing that, where they are best. Other legions without a leader keep out of his way.
    """
    free = _armies(view)
    moves: list[Move] = []
    for rebel in sorted(view.rebels(), key=lambda rebel: len(rebel.road)):
        musters = _musters(view, rebel, free)
        if best := max(musters, key=lambda muster: min(AMPLE, muster.odds), default=None):
            moves += _converge(view, best)
            free = [army for army in free if army not in best.armies]
    moves += _step_aside(view, [army for army in free if not army.led])
    return Manoeuvres(tuple(moves))


def let_him_pass(view: View) -> Manoeuvres:
    """Clear the road of all who would fight. Legions without a leader join him, and live."""
    return Manoeuvres(tuple(_step_aside(view, [army for army in _armies(view) if army.led])))


def _armies(view: View) -> list[_Army]:
    """Those that can move. The best led come first, since the first to arrive takes command."""
    armies = []
    for region, steps in view.open_roads().items():
        leader = view.loyal_leader(region)
        men, leadership = view.romans(region).legionaries, view.scenario.leadership(leader)
        armies.append(_Army(region, men, leadership, bool(leader), steps))
    return sorted(armies, key=lambda army: (-army.leadership, not army.led))


def _musters(view: View, rebel: Rebel, armies: list[_Army]) -> Iterator[_Muster]:
    """At each stop on his road, they can await him or attack him a move later."""
    passable = {step for army in armies for step in army.steps}.union(view.secure())
    links = {
        code: [step for step in steps if step in passable]
        for code, steps in view.scenario.neighbours.items()
    }
    his = max(1, rebel.legionaries) * view.scenario.leadership(view.officers[rebel.letter])
    for rounds, place in enumerate([rebel.region, *rebel.road]):
        if place not in passable:
            continue
        away = distances(links, place)
        near = [army for army in armies if away.get(army.region, rounds + 2) <= rounds + 1]
        in_time = [army for army in near if away[army.region] <= rounds]
        if rounds and (led := [army for army in in_time if army.led]):  # or they would desert
            waiting = _enough(in_time, away, his, [min(led, key=partial(_order_of_call, away))])
            yield _Muster(_strength(waiting, away) / his, place, waiting, away, hold_off=False)
        if near and rounds < len(rebel.road):
            attacking = _enough(near, away, his, [])
            yield _Muster(_strength(attacking, away) / his, place, attacking, away, rounds > 0)


def _enough(
    armies: list[_Army], away: dict[str, int], his: float, chosen: list[_Army]
) -> list[_Army]:
    """More join those `chosen`, until the odds are ample."""
    for army in sorted(armies, key=partial(_order_of_call, away)):
        if army not in chosen and not (chosen and _strength(chosen, away) >= AMPLE * his):
            chosen = [*chosen, army]
    return [army for army in armies if army in chosen]


def _order_of_call(away: dict[str, int], army: _Army) -> tuple[bool, float]:
    """Whoever is on the spot, and then the strongest."""
    return away[army.region] > 0, -army.men * army.leadership


def _strength(armies: list[_Army], away: dict[str, int]) -> float:
    """Of the armies as one, under the Commander on the spot or else the ablest."""
    on_the_spot = [army for army in armies if army.led and not away[army.region]]
    return sum(army.men for army in armies) * max(a.leadership for a in on_the_spot or armies)


def _converge(view: View, muster: _Muster) -> Iterator[Move]:
    """No army meets a rebel by itself on the way."""
    avoid = under_threat(view) - {muster.place}
    goal = int(muster.hold_off)
    for army in muster.armies:
        ways = [code for code in (army.region, *army.steps) if code in muster.links]
        to = min(ways, key=lambda code: (code in avoid, abs(muster.links[code] - goal)))
        if to != army.region:
            yield Move(army.region, to)


def _step_aside(view: View, armies: list[_Army]) -> Iterator[Move]:
    """Off the rebels' road if possible, and onto Roman land."""
    threatened = under_threat(view)
    road = {code for rebel in view.rebels() for code in rebel.road}
    for army in armies:
        ways = [step for step in army.steps if step not in threatened]
        if ways and army.region in threatened:
            yield Move(army.region, min(ways, key=lambda s: (s in road, not view.is_secure(s))))


def under_threat(view: View) -> set[str]:
    """Where the rebels are, and where they go next."""
    return {code for rebel in view.rebels() for code in (rebel.region, rebel.road[0])}
