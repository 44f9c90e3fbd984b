"""A sandbox file's map, read into a board."""

from itertools import pairwise

from msgspec.structs import replace

from annales.engine.english import listed
from annales.engine.errors import UnreadableError
from annales.mithridates.model.board import Board, Kind, Place, Province, Route, Sea
from annales.mithridates.sandbox.file import MOST_PLACES, MapEntry, PlaceEntry
from annales.mithridates.sandbox.mistakes import require_at_most, require_known


def board_from(entry: MapEntry) -> Board:
    """A place exists if the provinces, the places or the routes name it."""
    province_of = _province_of_each_place(entry)
    routes = tuple(route for chain in entry.routes for route in _links(chain))
    ends = (end for route in routes for end in (route.one, route.other))
    names = dict.fromkeys([*entry.places, *province_of, *ends])
    require_at_most(names, MOST_PLACES, "places")
    places = {
        name: _place(name, entry.places.get(name, PlaceEntry()), province_of.get(name))
        for name in names
    }
    boxes = [place.name for place in places.values() if place.kind is Kind.ENTRY]
    if len(boxes) > 1:
        raise UnreadableError(f"A map has at most one entry box, but this has {listed(boxes)}.")
    require_known([entry.rhodes], places, "place", "map.rhodes")
    require_known([entry.pontus_province], entry.provinces, "province", "map.pontus_province")
    provinces = {name: Province(name) for name in entry.provinces}
    board = Board(
        places, provinces, routes, entry.rhodes, entry.pontus_player, entry.pontus_province
    )
    return replace(
        board,
        generals=board.generals if entry.generals is None else entry.generals,
        generals_list=entry.generals_list or board.generals_list,
    )


def _province_of_each_place(entry: MapEntry) -> dict[str, str]:
    found: dict[str, str] = {}
    for province, places in entry.provinces.items():
        for place in places:
            if found.setdefault(place, province) != province:
                raise UnreadableError(
                    f"{place} is in both {found[place]} and {province}. Keep it in one province."
                )
    return found


def _links(chain: list[str | int]) -> list[Route]:
    *stops, cost = chain if chain and isinstance(chain[-1], int) else [*chain, 1]
    places = [stop for stop in stops if isinstance(stop, str)]
    if len(places) < max(2, len(stops)):
        raise UnreadableError(
            f"The route [{', '.join(map(str, chain))}] should be two or more places, "
            "and then, if it is not 1, the MP cost of each link."
        )
    for one, other in pairwise(places):
        if one == other:
            raise UnreadableError(f"A route leads from {one} to itself. Name {one} once.")
    return [Route(one, other, int(cost)) for one, other in pairwise(places)]


def _place(name: str, entry: PlaceEntry, province: str | None) -> Place:
    is_box = entry.kind is Kind.ENTRY
    if is_box and (province or entry.seas):
        raise UnreadableError(f"{name} is the entry box, so it can have no province and no sea.")
    seas = tuple(sea for sea in Sea if sea in entry.seas)
    anatolia = entry.anatolia and not is_box
    return Place(name, entry.kind, province, seas, anatolia, tuple(entry.aliases), entry.site)
