"""What an order would win if no other army were on the map, by playing out just such a turn."""

from collections.abc import Iterable

from annales.engine.english import listed
from annales.mithridates import turn
from annales.mithridates.model.chance import Purpose
from annales.mithridates.model.events import PlaceChanged
from annales.mithridates.model.orders import Order
from annales.mithridates.model.position import Position
from annales.mithridates.view import View


class _Unlucky:
    """Promises nothing that depends on a die."""

    def die(self, purpose: Purpose) -> int:
        return 1

    def order(self, purpose: Purpose, candidates: Iterable[str]) -> list[str]:
        return sorted(candidates)


def gains(view: View, order: Order) -> list[str]:
    if (
        view.me.at is None
        or view.position.siege_of(view.seat)
        or view.position.is_pinned(view.seat)
        or order.retire
    ):
        return []
    alone, dice = view.position.copy(), _Unlucky()
    alone.sieges.clear()
    alone.carried.clear()
    for key, player in alone.players.items():
        player.at = player.at if key == view.seat else None
    begun, _ = turn.begin(view.board, alone, [], {view.seat: order}, dice)
    after, _, events = turn.close(view.board, view.options, begun, dice)
    taken = [e.place for e in events if isinstance(e, PlaceChanged) and e.new == view.seat]
    return [
        _progress(view, after, province, cities)
        for province, counted in view.board.cities.items()
        if (cities := [place for place in taken if place in counted])
    ]


def _progress(view: View, after: Position, province: str, taken: list[str]) -> str:
    cities = view.board.cities[province]
    held = sum(after.control[city] == view.seat for city in cities)
    said = f"Unopposed, you take {listed(taken)}"
    if view.position.controller(view.board, province) == view.seat:
        return f"{said}."
    if after.controller(view.board, province) == view.seat:
        morale = view.board.house.province_morale
        return f"{said} and win {province}{f', for {morale} morale' if morale else ''}."
    needed = len(cities) // 2 + 1
    return f"{said}, and hold {held} of the {needed} cities needed to win {province}."
