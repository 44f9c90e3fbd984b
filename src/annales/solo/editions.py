"""Which scenario a game began from, so that the hall of fame ranks like against like."""

from hashlib import sha256

from annales.engine.codec import pack
from annales.rome.scenario import Scenario
from annales.scenarios import catalogue
from annales.solo.records import Edition


def edition_of(scenario: Scenario) -> Edition | None:
    """None for the standard scenario. A home-made one may share a name, but not a fingerprint."""
    if scenario == catalogue.standard_annals():
        return None
    for listing in catalogue.listed():
        if listing.name == scenario.name and catalogue.shipped(listing.key) == scenario:
            return Edition(scenario.name)
    return Edition(scenario.name, sha256(pack(scenario)).hexdigest()[:6])
