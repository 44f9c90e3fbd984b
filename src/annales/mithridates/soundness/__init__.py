"""Whether a scenario can be played to the end, whether it came from tables or a campaign's file."""

from collections.abc import Iterator

from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates.model import house
from annales.mithridates.model.scenario import Scenario
from annales.mithridates.soundness import geography, outline, rule_sets, seating, sites, spelling
from annales.mithridates.soundness.fault import Fault

__all__ = ["Fault", "check_scenario", "faults"]


def check_scenario(scenario: Scenario) -> None:
    """Refuses a scenario for the first of its faults."""
    sizes = outline.size_faults(outline.sizes(scenario))
    for found in (sizes, outline.broken_references(scenario), faults(scenario)):
        for fault in found:
            raise UnreadableError(f"Its scenario cannot be played. {fault.problem}")


def faults(scenario: Scenario) -> Iterator[Fault]:
    """Of a scenario that is within the limits of size."""
    yield from spelling.faults(scenario)
    yield from sites.faults(scenario.board)
    yield from geography.faults(scenario)
    yield from seating.faults(scenario)
    if scenario.board.rule_set:
        yield from rule_sets.faults(scenario.board.rule_set)
    try:
        house.check(scenario.board.house)
    except IllegalError as clash:
        yield Fault("house_rules", None, "forced_allowance", str(clash), ("house_rules.value",))
