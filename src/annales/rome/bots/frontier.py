"""The steward's reading of the map: where the danger is, and where the prizes are."""

from annales.rome.bots.habits import STEWARDS, Habits
from annales.rome.model.scenario import ROME
from annales.rome.view import View

SECOND_RING = 0.25  # weight of an army two links from the capital
BARREN = 0.2  # worth of a region where Rome recruits nothing
OUR_OWN = 3.0  # worth of an invaded province, or of the lost capital
LEAST_PRIZE = 1.0
GOAL = 5000.0  # worth of a region that a challenge names


class Frontier:
    def __init__(self, view: View, habits: Habits = STEWARDS) -> None:
        self.view = view
        self.habits = habits
        self.capital = view.capital
        self.scenario = view.scenario
        self.hostile = view.hostile()
        self.neighbours = view.scenario.neighbours

    def threat(self, region: str, ignoring: str | None = None) -> float:
        """The strength of the worst army that could march in."""
        hostile, worst = self.hostile, 0.0
        for code in self.neighbours[region]:
            if code in hostile and hostile[code] > worst and code != ignoring:
                worst = hostile[code]
        if region == self.capital:
            away = self.scenario.distance[region]
            for code, strength in hostile.items():
                if away[code] == 2 and strength * SECOND_RING > worst:
                    worst = strength * SECOND_RING
        return worst

    def worth(self, region: str) -> float:
        """What taking or relieving a region would gain."""
        if (goal := self.scenario.goal) and region in goal.regions:
            return GOAL
        holder, row = self.view.holder(region), self.scenario.regions[region]
        worth = row.income if row.recruits else row.income * BARREN
        if row.recruits == "legionaries":
            worth *= self.habits.legion_land
        if holder == ROME or region == self.capital:
            return worth * OUR_OWN
        if holder and (nation := self.scenario.nations[holder]).homeland == region:
            hosts = nation.host * self.scenario.might[holder] if nation.routes else 0.0
            return (
                worth * (1 + self.habits.nemesis * nation.combat**2) - self.habits.wariness * hosts
            )
        return worth

    def prizes(self) -> dict[str, float]:
        """Each secure region on the frontier, with the best that lies beside it."""
        hostile, neighbours = self.hostile, self.neighbours
        prizes: dict[str, float] = {}
        for target in hostile:
            worth = 0.0
            for code in neighbours[target]:
                if code not in hostile:
                    if not worth and (worth := self.worth(target)) < LEAST_PRIZE:
                        worth = LEAST_PRIZE
                    if code not in prizes or worth > prizes[code]:
                        prizes[code] = worth
        return prizes

    def capital_in_danger(self) -> bool:
        """The capital is invaded, or an army at hand is twice as strong as its garrison."""
        view, capital = self.view, self.capital
        commander = view.commander(capital)
        led = self.scenario.generalship(commander.ability if commander else 0)
        return self.threat(capital) > 2 * view.romans(capital).combat * led
