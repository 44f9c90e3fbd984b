"""What the steward would keep at home, for a player who marches somewhere else."""

from annales.rome.bots import steward_marches
from annales.rome.bots.frontier import Frontier
from annales.rome.model.decisions import March
from annales.rome.view import View


def prudent_march(view: View, origin: str, to: str) -> March:
    """All that can be spared or, if nothing can, half of those who could march."""
    army, leader = view.romans(origin), steward_marches.ablest(view, origin)
    spare = steward_marches.spare_strength(view, origin, Frontier(view).threat(origin, to))
    half = steward_marches.spare_strength(view, origin, threat=0.0) / 2
    for strength in (max(0.0, spare), half):
        if isinstance(march := steward_marches.column(army, to, strength, leader), March):
            return march
    return March(to, army.legionaries, army.auxiliaries, (leader.letter,) if leader else ())


def menace(view: View, origin: str, order: March) -> str | None:
    """The neighbour that this march leaves too thinly watched, if there is one."""
    frontier, to = Frontier(view), order.to.upper()
    beside = [c for c in view.scenario.neighbours[origin] if c != to and frontier.hostile.get(c)]
    if not beside:
        return None
    worst = max(beside, key=frontier.hostile.__getitem__)
    spare = steward_marches.spare_strength(view, origin, frontier.hostile[worst])
    sent = steward_marches.mobile_strength(order)
    return worst if sent > spare + steward_marches.SMALLEST_COLUMN else None


def capitals_foe(view: View) -> str | None:
    """The region whose army most endangers the capital: it may be the capital itself."""
    away = view.scenario.distance[view.capital]
    near = {code: foe for code, foe in view.hostile().items() if foe and away[code] <= 2}
    if view.capital in near:
        return view.capital
    return max(near, key=lambda code: near[code] / away[code] ** 2, default=None)
