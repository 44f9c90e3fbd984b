"""Step 14: generals leave the game, find refuge, and return as Romans (M146, M191 to M194)."""

from annales.mithridates.model.board import Board, Kind
from annales.mithridates.model.events import (
    BecameRoman,
    MoraleChanged,
    PlaceChanged,
    Retired,
    Returned,
    TookRefuge,
)
from annales.mithridates.model.position import NEUTRAL, NORMAL_MORALE, Position, Role, Side
from annales.mithridates.model.reasons import Change, Fate, Part, Pick, Reason, Taking
from annales.mithridates.steps import s12_control as control
from annales.mithridates.steps.resolution import Ledger, Resolution, pinned


def declare_retirement(turn: Ledger, key: str, heir: Side) -> None:
    """It is declared with the orders, and only by a non-Roman (MQ75)."""
    player = turn.players[key]
    if player.role is Role.ROMAN:
        cause = f"{player.name} is {turn.board.names.a_roman}, and cannot retire."
        turn.refuse(key, Part.RETIRE, ("MQ75", cause))
    elif found := pinned(turn.position, key, "retire"):
        turn.refuse(key, Part.RETIRE, found)
    else:
        turn.armies[key].retires = heir


def depart(turn: Ledger) -> None:
    """The retired and the eliminated give up their lands, and become Romans due to return."""
    for key, army in turn.armies.items():
        if army.eliminated:
            _forfeit(turn, key)
        elif army.retires:
            turn.tell(Retired(key, army.retires))
            turn.disband(key)
            _give_up_lands(turn, key, army.retires.value, Taking.BEQUEATHED)
            _become_roman(turn, key)


def _forfeit(turn: Ledger, key: str) -> None:
    """A Roman's lands go to Rome's markers, and anyone else's become neutral (MQ74)."""
    heir = Side.ROME.value if turn.players[key].role is Role.ROMAN else NEUTRAL
    _give_up_lands(turn, key, heir, Taking.FORFEITED)
    _become_roman(turn, key)


def _give_up_lands(turn: Ledger, key: str, heir: str, how: Taking) -> None:
    """Strongholds always become neutral (M181), and a transit point never does (MQ74)."""
    changes = []
    for place in sorted([p for p, holder in turn.position.control.items() if holder == key]):
        kind = turn.board.places[place].kind
        new: str | None = heir
        if kind is Kind.STRONGHOLD:
            new = NEUTRAL
        elif kind is Kind.TRANSIT and heir == NEUTRAL:
            new = None
        garrisoned = new == NEUTRAL or place in turn.position.garrisons
        changes.append(PlaceChanged(place, key, new, how, garrisoned))
    control.hand_over(turn, changes)


def _become_roman(turn: Ledger, key: str) -> None:
    """On a map with no entry box, nobody returns (MQ73)."""
    player = turn.players[key]
    player.role, player.side, player.roman_battles, player.home = Role.ROMAN, Side.ROME, 0, None
    player.returns = turn.position.turn + turn.house.turns_to_return if turn.board.entry else None
    turn.tell(BecameRoman(key, player.returns))


def find_refuges(turn: Resolution) -> None:
    """In the order of their results. An army with no refuge is eliminated (M147, MQ46)."""
    for key in turn.state.routed:
        army = turn.armies[key]
        if army.eliminated or army.retires:
            continue
        refuges = _refuges(turn, key, Kind.CAPITAL)
        if not refuges and turn.house.cities_give_refuge:  # MQ5
            refuges = _refuges(turn, key, Kind.CITY)
        if refuges:
            refuge = turn.players[key].at = turn.pick(Pick.REFUGE, key, refuges)
            turn.tell(TookRefuge(key, army.place, refuge))
        else:
            turn.eliminate(key, Fate.NO_REFUGE)
            _forfeit(turn, key)


def _refuges(turn: Ledger, key: str, kind: Kind) -> list[str]:
    """The nearest friendly places of that kind with no army in them, other than the site."""
    position, side = turn.position, turn.players[key].side

    def suits(place: str) -> bool:
        return (
            turn.board.places[place].kind is kind
            and position.is_friendly(place, side)
            and not position.has_army(place)
        )

    return turn.board.nearest(turn.armies[key].place, suits)


def bring_back_generals(turn: Resolution) -> None:
    """Those who move next turn enter the box at normal morale (M194, MQ71)."""
    box, next_turn = turn.board.entry, turn.position.turn + 1
    if box is None:
        return
    due = [key for key, p in turn.players.items() if p.returns and p.returns <= next_turn]
    for key in turn.picked_order(Pick.RETURN_ORDER, due):
        player = turn.players[key]
        player.name, player.army_list = (
            next_general(turn.board, turn.position),
            turn.board.generals_list,
        )
        player.at, player.returns, player.morale = box, None, NORMAL_MORALE
        turn.position.generals_entered += 1
        turn.tell(Returned(key, player.name, box))
        turn.tell(MoraleChanged(key, (Change(NORMAL_MORALE, Reason.NEW_ARMY),), 0, NORMAL_MORALE))


def next_general(board: Board, position: Position) -> str:
    """The names in order, skipping any already in play, and then numbers (M193, MQ72)."""
    entered = position.generals_entered
    in_play = {player.name for player in position.players.values()}
    unused = [name for name in board.generals[entered:] if name not in in_play]
    return unused[0] if unused else f"General {entered + 1}"
