"""The risks of a move or a hold, as far as its seat can tell.

The view here has the seat on the side that he will be on once he has declared.
"""

from collections.abc import Iterator
from typing import NamedTuple

from annales.engine.english import listed
from annales.mithridates.model.battles import BattleKind
from annales.mithridates.model.board import NO_PATH, Sea
from annales.mithridates.model.orders import Order
from annales.mithridates.model.position import Side, Siege
from annales.mithridates.orders.names import name_of
from annales.mithridates.steps import s02_allegiance as allegiance, s04_movement as movement
from annales.mithridates.steps.s04_movement import VOYAGE_MP
from annales.mithridates.steps.s05_contact import INTERCEPTION_MP
from annales.mithridates.steps.s08_battle_fixing import SIEGE_ACTIONS
from annales.mithridates.steps.s10_attrition import BESIEGER_ENDURES_ON, recovery
from annales.mithridates.turn import Preview
from annales.mithridates.view import View

_ACTIONS = {
    BattleKind.SIEGE_OPEN: "an open battle",
    BattleKind.STORM: "a storm of the walls",
    BattleKind.SORTIE: "a sortie by night",
    None: "a blockade with no battle",
}
_HOW = {  # by whether he would come overland, and within an ordinary march
    (True, True): "within a march",
    (True, False): "within a forced march",
    (False, True): "by sea",
    (False, False): "by sea and a forced march",
}


class _Threat(NamedTuple):
    mp: float  # first, so that the nearest sorts first
    words: str


def move_risks(view: View, order: Order, seen: Preview) -> Iterator[str]:
    if view.position.is_pinned(view.seat):
        return
    if (end := seen.path[-1]) in view.position.carried:
        yield f"A battle is still to be fought at {end}. You cannot join it, and will fall back."
    siege = _standing_siege(view, seen)
    yield from _siege(view, order, seen, siege) if siege else _arrival(view, order, seen)
    yield from usual_risks(view, order, seen)


def usual_risks(view: View, order: Order, seen: Preview) -> Iterator[str]:
    """Who is near, and how to evade him. Nearly every order has some."""
    siege = _standing_siege(view, seen)
    if seen.path != (view.board.entry,) and not (siege and siege.besieged == view.seat):
        yield from _evasion(view, order, seen)
        if not seen.shifted:
            yield from _neighbours(view, order, seen)


def _standing_siege(view: View, seen: Preview) -> Siege | None:
    siege, side_of = view.position.siege_of(view.seat), view.position.side_of
    stands = siege and len(seen.path) == 1 and side_of(siege.besieger) != side_of(siege.besieged)
    return siege if stands else None


def _siege(view: View, order: Order, seen: Preview, siege: Siege) -> Iterator[str]:
    place, inside = seen.path[0], siege.besieged == view.seat
    enemy = name_of(view, siege.besieger if inside else siege.besieged)
    wary, bold = (
        _ACTIONS[SIEGE_ACTIONS[(his, order.cautious) if inside else (order.cautious, his)]]
        for his in (True, False)
    )
    if inside and not order.cautious:
        yield (
            "You are besieged, and an army that is not cautious comes out to fight. "
            'To stay behind the walls, write "hold, cautious".'
        )
    yield f"If the siege goes on, it is {wary} if {enemy} is cautious, and {bold} if not."
    mutiny = " At morale 1, that means mutiny." if seen.morale == 1 else ""
    if inside and not view.position.open_seas(view.board, place):
        yield f"If the siege still stands at the end of the turn, you lose 1 morale.{mutiny}"
    if not inside and order.cautious:
        yield f"A blockade costs you 1 morale on a die under {BESIEGER_ENDURES_ON}.{mutiny}"


def _arrival(view: View, order: Order, seen: Preview) -> Iterator[str]:
    position, end, still = view.position, seen.path[-1], len(seen.path) == 1
    if seen.shifted:
        yield f"Your army cannot stay at {end}, and will be moved to the nearest free place."
        return
    siege = position.siege_of(view.seat)
    if siege and siege.besieger == view.seat and not still:
        yield f"Moving lifts your siege of {seen.path[0]}."
    if position.has_hostile_garrison(end, seen.side):
        yield _garrison(view, order, seen)
    for key, player in position.players.items():
        if not still and player.at == end and key != view.seat and player.side is seen.side:
            yield f"{player.name} is at {end}. Friends cannot stack: if he stays, you fall back."
    friendly = position.in_friendly_province(view.board, end, seen.side)
    if still and friendly and (gain := recovery(view.board.house, seen.morale)):
        rest = f"your army rests and gains {gain} morale"
        yield f"Unless it is drawn into a battle or a siege, {rest}."


def _garrison(view: View, order: Order, seen: Preview) -> str:
    place, luck = seen.path[-1], ""
    if place == view.board.rhodes:
        if view.position.seas[Sea.INTERNUM] != seen.side:
            sea = view.board.names.internum
            return f"{place} cannot be taken unless your side commands the {sea}."
        face = view.board.house.rhodes_falls_on
        luck = f" It falls only on a die of {face}{' or more' * (face < 6)}." if face > 1 else ""
    if place == seen.path[0]:
        return f"If your army ends the turn at {place}, it takes the garrison at no cost.{luck}"
    if order.cautious or seen.morale == 1:
        why = "A cautious army" if order.cautious else "At morale 1, an army"
        return f"{place} has a hostile garrison. {why} does not storm it, but waits outside."
    return f"{place} has a hostile garrison, which your army will storm for 1 morale.{luck}"


def _evasion(view: View, order: Order, seen: Preview) -> list[str]:
    if not order.cautious or seen.morale > view.board.house.evasion_cost:
        return []
    if seen.tolls:
        return [f"Evading, and then passing {listed(seen.tolls)}, means mutiny."]
    return [f"At morale {seen.morale}, evading means mutiny."]


def _neighbours(view: View, order: Order, seen: Preview) -> Iterator[str]:
    """Enemies within a move of the path, and friends as near who are free to become enemies."""
    turncoats, threats = [], []
    for key, player in view.position.players.items():
        if key == view.seat or player.at is None or _in_my_siege(view, key):
            continue
        if view.position.is_pinned(key):
            continue
        if player.side is not seen.side:
            if threat := _threat(view, key, player.side, seen.path):
                threats.append(threat)
        elif not allegiance.objection(player, view.board):
            turncoats += [player.name] if _threat(view, key, player.side.other, seen.path) else []
    yield from (threat.words for threat in sorted(threats))
    if turncoats:
        yield f"{listed(turncoats)} could change sides, and would be within reach of your army."
    if threats and order.cautious:
        house = view.board.house
        cost = f"{house.evasion_cost} morale" if house.evasion_cost else "nothing"
        yield (
            f"Evading an enemy who is not cautious costs {cost}. Where paths cross, it succeeds "
            f"on a die of {house.evades_on} or more, but never if you both finish in one place."
        )


def _in_my_siege(view: View, key: str) -> bool:
    return view.position.players[key].at == view.me.at and view.me.at in view.position.sieges


def _threat(view: View, key: str, side: Side, path: tuple[str, ...]) -> _Threat | None:
    board, position, player = view.board, view.position, view.position.players[key]
    origins = dict.fromkeys(movement.voyages(board, position, key, side), VOYAGE_MP)
    if player.at and not movement.is_shut_in(position, key, side):
        origins[player.at] = 0

    def away(place: str) -> float:
        land = ((mp, board.distances(origin).get(place)) for origin, mp in origins.items())
        return min([mp + more for mp, more in land if more is not None], default=NO_PATH)

    house = board.house
    furthest = (
        house.forced_allowance if player.morale > house.forced_march_cost else house.allowance
    )
    mp, place = min((away(place), place) for place in path if place != board.entry)
    beside = [place for place, cost in board.links[path[-1]].items() if cost == INTERCEPTION_MP]
    if mp == 0:
        words = f"{player.name} starts the turn at {place}, so your paths are sure to cross."
    elif mp <= furthest:
        overland = player.at in origins and board.distances(player.at).get(place) == mp
        how = _HOW[overland, mp <= house.allowance]
        near = f"your army's path at {place}" if len(path) > 1 else f"your army at {place}"
        words = f"{player.name} is {mp} MP from {near}, {how}."
    elif mp == furthest + INTERCEPTION_MP and any(away(place) <= furthest for place in beside):
        words = f"{player.name} could come near enough to {path[-1]} to intercept your army."
    else:
        return None
    return _Threat(mp, words)
