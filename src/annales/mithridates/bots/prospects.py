"""How the strategist judges a position that a trial has reached. Every value is in VP."""

from math import exp, sqrt

from annales.mithridates.model.events import GameOver
from annales.mithridates.model.position import NORMAL_MORALE, VP_PER_MORALE, Player, Position, Role
from annales.mithridates.view import View

HORIZON = 7  # turns; he plays a longer campaign as if it had so many left
PRIZE = 16.0  # for a province that he could win next turn
EXPOSURE = 9.0  # for one of his own that an enemy could
FADING = 0.75  # what is left of either for each MP beyond easy reach
EASY_REACH = 2  # MP
WALLS = 2  # a garrison delays an army as much as so many MP
FAR = 20  # MP
MOMENTUM = 0.5  # for each point of morale and each turn left: a larger army wins more
EDGE = 1.5  # for each point of morale that he has over an enemy close by
LUCK = 14.0  # how far a turn's fortunes move a score
LAST_LUCK = 4.0  # even with no turn left, so that of two sure results he prefers the larger


def chance_of_winning(view: View, position: Position, over: GameOver | None) -> float:
    """A rough one, from his likely final score beside each rival's."""
    left = 0 if over else _turns_left(view, position)
    scores = {key: _likely_score(view, player, left) for key, player in position.players.items()}
    if over:
        best = max(scores.values())
        scores |= {key: max(scores[key], best + LUCK) for key in over.winners}
    elif position.players[view.seat].at:
        scores[view.seat] += _placing(view, position)
    spread, top = LAST_LUCK + LUCK * sqrt(left), max(scores.values())
    weights = {key: exp((score - top) / spread) for key, score in scores.items()}
    return weights[view.seat] / sum(weights.values())


def returns_in_time(view: View, turn: int) -> bool:
    """Whether a general who is due back in that turn will have a new army before the end."""
    last = view.options.last_turn
    return view.board.entry is not None and (last is None or turn <= last)


def _turns_left(view: View, position: Position) -> int:
    last = view.options.last_turn
    return HORIZON if last is None else min(HORIZON, last - position.turn + 1)


def _likely_score(view: View, player: Player, left: int) -> float:
    if left and player.returns and returns_in_time(view, player.returns):
        return player.vp + VP_PER_MORALE * NORMAL_MORALE
    return player.score + MOMENTUM * left * player.morale


def _placing(view: View, position: Position) -> float:
    """What his army's place on the board promises, and what it leaves open."""
    me = position.players[view.seat]
    enemies = [p for p in position.players.values() if p.at and p.side is not me.side]
    value, prize = 0.0, 0.0
    for cities in view.board.cities.values():
        own = [city for city in cities if position.control[city] == view.seat]
        wanting = len(cities) // 2 + 1 - len(own)
        if wanting > 0:
            targets = [city for city in cities if not position.is_friendly(city, me.side)]
            prize = max(prize, _ease(view, position, me, targets, wanting))
        elif enemies and me.role is not Role.ROMAN:
            value -= EXPOSURE * max([_ease(view, position, e, own, 1 - wanting) for e in enemies])
    for enemy in enemies:
        mp = view.board.distances(me.at or "").get(enemy.at or "", FAR)
        value += EDGE * (me.morale - enemy.morale) * _nearness(mp)
    return value + PRIZE * prize


def _ease(view: View, position: Position, army: Player, cities: list[str], needed: int) -> float:
    """From 1, if the army could take so many of these cities at once, down to 0."""
    distances, rhodes = view.board.distances(army.at or ""), view.board.rhodes
    nearest = sorted([(distances.get(c, FAR), c) for c in cities if c != rhodes])[:needed]
    if len(nearest) < needed:
        return 0.0
    march = max(nearest[-1][0], nearest[0][0] + needed - 1)
    return _nearness(march + WALLS * sum([city in position.garrisons for _, city in nearest]))


def _nearness(mp: int) -> float:
    return FADING ** max(0, mp - EASY_REACH)
