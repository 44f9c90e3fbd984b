"""Walks over a map, given as each place's neighbours."""

from collections.abc import Iterable, Mapping
from heapq import heappop, heappush


def distances(links: Mapping[str, Iterable[str]], start: str) -> dict[str, int]:
    """The number of links from `start` to every place that can be reached, nearest first."""
    found = {start: 0}
    queue = [start]
    for place in queue:
        for neighbour in links[place]:
            if neighbour not in found:
                found[neighbour] = found[place] + 1
                queue.append(neighbour)
    return found


def cheapest(links: Mapping[str, Mapping[str, int]], start: str) -> dict[str, int]:
    """The least cost from `start` to every place that can be reached, cheapest first."""
    found: dict[str, int] = {}
    queue = [(0, start)]
    while queue:
        cost, place = heappop(queue)
        if place not in found:
            found[place] = cost
            for neighbour, step in links[place].items():
                if neighbour not in found:
                    heappush(queue, (cost + step, neighbour))
    return found
