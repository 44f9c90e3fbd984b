"""What an author is told of a scenario that has been read."""

from annales.engine.english import listed
from annales.mithridates.model.rule_set import RuleSet
from annales.mithridates.words import results
from annales.rome.model import scenario as rome
from annales.rome.model.calendar import date
from annales.rome.words import goals
from annales.scenarios.catalogue import Annals, Campaign


def summary(scenario: Annals | Campaign) -> list[str]:
    if isinstance(scenario, Campaign):
        board = scenario.board
        seats = [
            seat.state if seat.name == seat.state else f"{seat.state} ({seat.name})"
            for seat in scenario.seats.values()
        ]
        return [
            f"A campaign for up to {len(seats)} players: {listed(seats)}.",
            f"{len(board.places)} places in {len(board.provinces)} provinces, "
            f"joined by {len(board.routes)} routes.",
            *_rule_set(board.rule_set),
        ]
    held = [region for region in scenario.regions.values() if region.opening_holder == rome.ROME]
    alive = [n for n in scenario.nations.values() if n.lives_in(scenario.opening_year)]
    return [
        f"Annals of Rome, from {date(scenario.opening_year)}.",
        f"Rome holds {len(held)} of the {len(scenario.regions)} regions.",
        f"It faces {len(alive) - 1} nations at first, and {len(scenario.nations) - 1} in all.",
        *_challenge(scenario),
    ]


def warnings(scenario: Annals | Campaign) -> list[str]:
    """What is probably a slip, though it can be played."""
    from annales.mithridates.soundness import warnings

    return warnings.warnings(scenario) if isinstance(scenario, Campaign) else []


def _rule_set(rules: RuleSet | None) -> list[str]:
    if not rules:
        return []
    stakes = [f"{title}: {text}" for title, text in results.stakes(rules)]
    return [f"On the table: {rules.name}. {results.armies(rules)}", *stakes]


def _challenge(scenario: Annals) -> list[str]:
    if not (goal := scenario.goal):
        return []
    medals = [f"{medal.name.title()}: {need}." for medal, need in goals.terms(goal).items()]
    return [f"{goals.task(scenario, goal)}. {goals.small_print(goal)}", " ".join(medals)]
