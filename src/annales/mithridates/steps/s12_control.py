"""Steps 12 and 13: places change hands, and provinces with them (M173 to M181)."""

from collections import defaultdict

from annales.mithridates.model.board import Sea
from annales.mithridates.model.events import (
    GarrisonHeld,
    PlaceChanged,
    ProvinceChanged,
    RhodesTried,
)
from annales.mithridates.model.position import Role
from annales.mithridates.model.reasons import Change, Reason, Taking
from annales.mithridates.steps.resolution import Ledger, Resolution


def settle_places(turn: Resolution) -> list[PlaceChanged]:
    """Only a place on an enemy's path can change, and not one under siege or still fought over."""
    position, standing = turn.position, turn.position.standing()
    visitors: dict[str, set[str]] = {}
    invaded = set()
    for key, army in turn.armies.items():
        if not army.eliminated:  # a routed army's path counts (MQ63)
            side = turn.players[key].side
            for place in army.path:
                visitors.setdefault(place, set()).add(key)
                if not position.is_friendly(place, side):
                    invaded.add(place)
    changes = []
    for place in sorted(invaded - {*position.sieges, *position.carried, turn.board.entry}):
        change = (
            _occupy(turn, place, standing[place][0])
            if place in standing
            else _pass_through(turn, place, visitors[place])
        )
        if change:
            changes.append(change)
    return changes


def _occupy(turn: Resolution, place: str, key: str) -> PlaceChanged | None:
    """An army never takes a friendly place (MQ62). Only a stronghold stays garrisoned (MQ65)."""
    position = turn.position
    if position.is_friendly(place, turn.players[key].side):
        return None
    how = _capture(turn, place, key) if place in position.garrisons else Taking.OCCUPIED
    if how is None:
        return None
    garrisoned = place in turn.board.strongholds
    return PlaceChanged(place, position.control[place], key, how, garrisoned)


def _capture(turn: Resolution, place: str, key: str) -> Taking | None:
    """M176 to M178. A storm at Rhodes is paid for even if it fails (MQ66)."""
    how = _way_in(turn, place, key)
    at_rhodes = place == turn.board.rhodes
    lacks_supremacy = at_rhodes and turn.position.seas[Sea.INTERNUM] != turn.players[key].side
    if how is None or lacks_supremacy:
        turn.tell(GarrisonHeld(key, place, lacks_supremacy))
        return None
    if how is Taking.STORMED:
        turn.change_morale(key, Change(-1, Reason.STORMED_GARRISON, place))
    if at_rhodes:
        die, needed = turn.chance.die(("rhodes",)), turn.house.rhodes_falls_on
        turn.tell(RhodesTried(key, place, die, needed, die >= needed))
        return how if die >= needed else None
    return how


def _way_in(turn: Ledger, place: str, key: str) -> Taking | None:
    army = turn.armies[key]
    if army.won_storm:
        return Taking.WON_IN_BATTLE
    if army.start == place:
        return Taking.SAT_OUT
    return Taking.STORMED if not army.cautious and turn.players[key].morale > 1 else None


def _pass_through(turn: Ledger, place: str, keys: set[str]) -> PlaceChanged | None:
    """One army takes it, and two or more leave it unowned (M174, M175, MQ62, MQ63)."""
    position, old = turn.position, turn.position.control[place]
    if place in position.garrisons:
        return None
    if len(keys) == 1:
        return PlaceChanged(place, old, min(keys), Taking.PASSED, garrisoned=False)
    return None if old is None else PlaceChanged(place, old, None, Taking.CONTESTED, False)


def hand_over(turn: Ledger, changes: list[PlaceChanged]) -> list[ProvinceChanged]:
    """Make the changes. Returns the provinces whose control they alter."""
    board, position = turn.board, turn.position
    touched = {board.counts_towards[c.place] for c in changes if c.place in board.counts_towards}
    before = {province: position.controller(board, province) for province in sorted(touched)}
    for change in changes:
        position.control[change.place] = change.new
        if change.garrisoned:
            position.garrisons.add(change.place)
        else:
            position.garrisons.discard(change.place)
    provinces = [
        ProvinceChanged(province, old, new)
        for province, old in before.items()
        if (new := position.controller(board, province)) != old
    ]
    turn.events += changes
    turn.events += provinces
    return provinces


def count_provinces(turn: Ledger, provinces: list[ProvinceChanged]) -> None:
    """Morale for each gained and, unless he is a Roman, each lost, netted (MQ18)."""
    changes, morale = defaultdict(list), turn.house.province_morale
    for change in provinces:
        name = change.province
        if change.new in turn.armies:
            changes[change.new].append(Change(+morale, Reason.PROVINCE_GAINED, name))
        if change.old in turn.armies and turn.players[change.old].role is not Role.ROMAN:
            changes[change.old].append(Change(-morale, Reason.PROVINCE_LOST, name))
    for key in sorted(changes):
        if not turn.armies[key].eliminated:
            turn.change_morale(key, *changes[key])
