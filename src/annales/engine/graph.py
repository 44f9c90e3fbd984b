"""Walks over a map, given as each place's neighbours."""

from collections.abc import Iterable, Mapping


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
