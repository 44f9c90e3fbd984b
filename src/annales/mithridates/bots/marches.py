"""The soldier's search for a few promising moves, out of the thousands that are legal."""

from typing import NamedTuple

from annales.engine.dice import Dice
from annales.mithridates.bots.outlook import Outlook
from annales.mithridates.model.board import Kind
from annales.mithridates.steps import s04_movement as movement

BEAM = 7  # paths followed further, at each distance
WHIM = 0.3  # chance's part in a path's promise, which varies his play
HASTE = 1.2  # held against a forced march, whose prize could often be had for nothing next turn


class March(NamedTuple):
    promise: float
    path: tuple[str, ...]  # with the start
    sailed: bool
    forced: bool = False


class Search(NamedTuple):
    shortlist: int = 6
    fresh: int = 4  # the morale at which he will make a forced march


NARROW = Search()


def promising(outlook: Outlook, dice: Dice, search: Search) -> list[March]:
    """Each is within its MP and ends where a move may, but its cost in morale is not checked."""
    house = outlook.house
    reach = house.forced_allowance if outlook.morale >= search.fresh else house.allowance
    by_mp = _first_steps(outlook, dice, reach)
    best: dict[str, March] = {}
    for mp, ends in enumerate(by_mp):
        for march in sorted(ends.values(), reverse=True)[:BEAM]:
            _extend(outlook, dice, march, by_mp[mp:])
        for stop, march in ends.items():
            if mp and outlook.board.places[stop].kind is not Kind.TRANSIT:
                halted = _halt(outlook, march, forced=mp > house.allowance)
                best[stop] = max(halted, best.get(stop, halted))
    return sorted(best.values(), reverse=True)[: search.shortlist]


def _first_steps(outlook: Outlook, dice: Dice, reach: int) -> list[dict[str, March]]:
    """For each number of MP spent, the best path so far to each place."""
    board, position, start = outlook.board, outlook.position, outlook.start
    by_mp: list[dict[str, March]] = [{} for _ in range(reach + 1)]
    if not movement.is_shut_in(position, outlook.seat, outlook.side):
        by_mp[0][start] = March(0.0, (start,), sailed=False)
    for port in movement.voyages(board, position, outlook.seat, outlook.side):
        promise = _in_passing(outlook, port) + WHIM * dice.random()
        by_mp[movement.VOYAGE_MP][port] = March(promise, (start, port), sailed=True)
    return by_mp


def _extend(outlook: Outlook, dice: Dice, march: March, ahead: list[dict[str, March]]) -> None:
    promise, path, sailed, _ = march
    here = path[-1]
    if len(path) > 1:
        if here in outlook.enemies:
            return
        promise -= movement.charges_toll(outlook.board, outlook.position, here, outlook.side)
    for place, mp in outlook.board.links[here].items():
        if mp < len(ahead) and place not in path:
            gain = promise + _in_passing(outlook, place) + WHIM * (dice.random() - 0.5)
            rival = ahead[mp].get(place)
            if rival is None or gain > rival.promise:
                ahead[mp][place] = March(gain, (*path, place), sailed)


def _in_passing(outlook: Outlook, place: str) -> float:
    return 0.0 if place in outlook.position.garrisons else outlook.worth(place)


def _halt(outlook: Outlook, march: March, forced: bool) -> March:
    stop = march.path[-1]
    haste = (outlook.house.forced_march_cost + HASTE) * forced
    promise = march.promise + outlook.lure(stop) - outlook.exile(stop) - haste
    if stop in outlook.position.garrisons:
        promise += outlook.worth(stop) / 2
    return March(promise, march.path, march.sailed, forced)
