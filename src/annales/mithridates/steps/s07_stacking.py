"""Step 7: armies that crowd one place fall back, and tolls are paid (M46, M118 to M120)."""

from annales.mithridates.model.events import FellBack, Travelled
from annales.mithridates.model.reasons import Change, Fate, Pick, Reason
from annales.mithridates.steps.resolution import Resolution
from annales.mithridates.steps.s04_movement import tolls
from annales.mithridates.steps.s05_contact import Meetings


def unstack(turn: Resolution, meetings: Meetings) -> None:
    """Lift every group that must fall back, then put them back one at a time (MQ39, MQ40)."""
    groups = _crowded_groups(turn, meetings)
    for leader, enemy in groups.items():
        turn.players[leader].at = None
        if enemy is not None:
            turn.players[enemy].at = None
            del meetings[turn.armies[leader].place]
    for leader in turn.romans_first(Pick.FALL_BACK_ORDER, groups):
        enemy = groups[leader]
        fall_back(turn, leader, enemy)
        if enemy is not None and not turn.armies[leader].eliminated:
            meetings[turn.armies[leader].place] = (leader, enemy)


def _crowded_groups(turn: Resolution, meetings: Meetings) -> dict[str, str | None]:
    """The groups made up only of movers that share a place: each leader, with his enemy if any."""
    groups: dict[str, str | None] = {}
    for place, keys in turn.position.standing().items():
        if len(keys) < 2:
            continue
        pair = meetings.get(place, ())
        alone = [key for key in keys if key not in pair]
        if len(alone) + bool(pair) < 2:
            continue
        groups.update((key, None) for key in alone if turn.armies[key].mover)
        if pair and all(turn.armies[key].mover for key in pair):
            with_friends = [k for k in pair if any(not turn.are_enemies(k, a) for a in alone)]
            leader = turn.romans_first(Pick.LEADER, with_friends)[0]
            groups[leader] = next(key for key in pair if key != leader)
    return groups


def fall_back(turn: Resolution, leader: str, enemy: str | None = None) -> None:
    """Back along the leader's path or, failing that, to the nearest place free for him."""
    army = turn.armies[leader]
    origin = army.place
    step = _latest_stop(turn, army.path, alone=enemy is None)
    if step is not None:
        turn.cut_path(leader, step)
    elif place := turn.nearest_free_place(leader):
        turn.step_to(leader, place)
    else:
        for key in (leader,) if enemy is None else (leader, enemy):
            turn.eliminate(key, Fate.NO_FREE_PLACE)
        return
    if enemy is not None:
        turn.step_to(enemy, army.place)
    turn.tell(FellBack(leader, enemy, origin, army.place, retraced=step is not None))


def _latest_stop(turn: Resolution, path: list[str], alone: bool) -> int | None:
    """A hostile garrison is no bar. Only a lone army can go back into the entry box."""
    for step in reversed(range(len(path) - 1)):
        place = path[step]
        if place == turn.board.entry:
            return step if alone else None
        is_transit = place in turn.board.transit_points
        if place != path[-1] and not is_transit and not turn.position.has_army(place):
            return step
    return None


def pay_tolls(turn: Resolution) -> None:
    """On the path really travelled, which is now known (MQ19)."""
    for key, army in turn.armies.items():
        if army.mover or army.shifted:
            turn.tell(Travelled(key, tuple(army.path), army.sailed))
        if army.mover and not army.eliminated:
            passed = tolls(turn.board, turn.position, army.path, turn.players[key].side)
            if passed:
                turn.change_morale(key, *[Change(-1, Reason.TOLL, place) for place in passed])
