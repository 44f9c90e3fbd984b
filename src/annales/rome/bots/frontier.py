"""The steward's reading of the map: where the danger is, and where the prizes are."""

from annales.rome.bots.habits import STEWARDS, Habits
from annales.rome.model.scenario import ROME, Scenario
from annales.rome.view import View

SECOND_RING = 0.25  # weight of an army two links from the capital
BARREN = 0.2  # worth of a region where Rome recruits nothing
OUR_OWN = 3.0  # worth of an invaded province, or of the lost capital
LEAST_PRIZE = 1.0
GOAL = 5000.0  # worth of a region that a challenge names

_Worths = dict[str, dict[str | None, float]]  # by region and holder, each worked out when needed


def _worth(
    scenario: Scenario, habits: Habits, region: str, capital: str, holder: str | None
) -> float:
    if (goal := scenario.goal) and region in goal.regions:
        return GOAL
    row = scenario.regions[region]
    worth = row.income if row.recruits else row.income * BARREN
    if row.recruits == "legionaries":
        worth *= habits.legion_land
    if holder == ROME or region == capital:
        return worth * OUR_OWN
    if holder and (nation := scenario.nations[holder]).homeland == region:
        hosts = nation.host * scenario.might[holder] if nation.routes else 0.0
        return worth * (1 + habits.nemesis * nation.combat**2) - habits.wariness * hosts
    return float(worth)


class Frontier:
    __slots__ = ("_worths", "capital", "habits", "hostile", "neighbours", "scenario", "view")

    def __init__(self, view: View, habits: Habits = STEWARDS) -> None:
        self.view = view
        self.habits = habits
        self.capital = capital = view.capital
        self.scenario = scenario = view.scenario
        self.hostile = view.hostile()
        self.neighbours = scenario.neighbours
        if not (worths := scenario.tables.get((habits, capital))):
            worths = scenario.tables[habits, capital] = {code: {} for code in scenario.regions}
        self._worths: _Worths = worths

    def threat(self, region: str, ignoring: str | None = None) -> float:
        """The strength of the worst army that could march in."""
        hostile, worst = self.hostile, 0.0
        for code in self.neighbours[region]:
            if code in hostile and hostile[code] > worst and code != ignoring:
                worst = hostile[code]
        if region == self.capital:
            for code in self.scenario.second_ring[region]:
                if code in hostile and hostile[code] * SECOND_RING > worst:
                    worst = hostile[code] * SECOND_RING
        return worst

    def worth(self, region: str) -> float:
        """What taking or relieving a region would gain."""
        known, holder = self._worths[region], self.view.holder(region)
        if holder not in known:
            known[holder] = _worth(self.scenario, self.habits, region, self.capital, holder)
        return known[holder]

    def border(self) -> dict[str, tuple[float, float]]:
        """Each secure region on the frontier, with the best prize beside it, and its threat."""
        hostile, neighbours = self.hostile, self.neighbours
        found: dict[str, tuple[float, float]] = {}
        for target in hostile:
            beside = None
            for code in neighbours[target]:
                if code in hostile:
                    continue
                if beside is None:
                    worth, foe = self.worth(target), hostile[target]
                    if worth < LEAST_PRIZE:
                        worth = LEAST_PRIZE
                    beside = worth, foe
                if code in found:
                    prize, threat = found[code]
                    found[code] = worth if worth > prize else prize, foe if foe > threat else threat
                else:
                    found[code] = beside
        if (capital := self.capital) in found:  # which fears armies farther off too
            found[capital] = found[capital][0], self.threat(capital)
        return found

    def capital_in_danger(self) -> bool:
        """The capital is invaded, or an army at hand is twice as strong as its garrison."""
        view, capital = self.view, self.capital
        led = self.scenario.leadership(view.commander(capital))
        return self.threat(capital) > 2 * view.romans(capital).combat * led
