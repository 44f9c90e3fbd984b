"""Identifies a game's scenario, so that the hall of fame ranks each scenario apart."""

from annales.rome.model.scenario import Scenario
from annales.scenarios import catalogue
from annales.solo.records import Edition


def exact_edition(scenario: Scenario) -> Edition:
    """Two scenarios may share a name, but not a fingerprint."""
    return Edition(scenario.name, scenario.fingerprint)


def as_shown(exact: Edition) -> Edition | None:
    """None for the standard scenario, and no fingerprint for another that is shipped.

    This is worked out afresh, since a later version may ship other figures under the same name.
    """
    if exact == exact_edition(catalogue.standard_annals()):
        return None
    for listing in catalogue.listed():
        shipped = catalogue.shipped(listing.key) if listing.name == exact.name else None
        if isinstance(shipped, Scenario) and exact == exact_edition(shipped):
            return Edition(exact.name)
    return exact


def edition_of(scenario: Scenario) -> Edition | None:
    return as_shown(exact_edition(scenario))
