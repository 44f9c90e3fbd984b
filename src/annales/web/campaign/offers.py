"""What both of the campaign's set-up pages offer with a scenario."""

from dataclasses import dataclass

from annales.mithridates.model import house
from annales.mithridates.model.rule_set import RuleSet
from annales.mithridates.model.scenario import Scenario
from annales.scenarios import rule_sets, standard_campaign
from annales.scenarios.mithridates.seat_wins import seat_wins


@dataclass
class Offer:
    key: str
    scenario: Scenario

    @property
    def standard(self) -> bool:
        return self.scenario == standard_campaign()

    @property
    def house_rules(self) -> dict[str, list[house.Change]]:
        """What each choice changes, the usual one first. The scenario's own have no key."""
        own = house.changes(self.scenario.board.house)
        presets = {key: house.changes(rules) for key, rules in house.PRESETS.items()}
        return {"": own, **presets} if own else presets

    @property
    def rule_sets(self) -> dict[str, RuleSet | None]:
        """The usual one first. The scenario's own has no key, and DBMM is None."""
        own = self.scenario.board.rule_set
        shipped = {key: rule_sets.shipped(key) for key in rule_sets.KEYS}
        return {"": own, **shipped} if own else shipped

    def wins(self, players: int) -> dict[str, dict[str, float]]:
        """By preset of house rules. Only the standard campaign has been measured."""
        return {key: seat_wins(key, players) for key in house.PRESETS if self.standard}
