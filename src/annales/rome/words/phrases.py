"""Numbers, names and lists as a reader wants them."""

from collections.abc import Iterable

# The aliases export these, so that writers and templates find every phrase in one place.
from annales.engine.english import (
    counted as counted,
    listed as listed,
    number as number,
    sentence as sentence,
    times as times,
)
from annales.rome.model.events import Reason
from annales.rome.model.officer import Officer
from annales.rome.model.position import rumoured
from annales.rome.model.scenario import ROME, Scenario
from annales.rome.model.state import POINT, Regime
from annales.rome.model.troops import Troops

GREAT_AGE = 90

_REASONS = {  # any other is called by its own name
    Reason.RULERS_AGE: "The ruler's age",
    Reason.REGION_GAINED: "Regions gained",
    Reason.REGION_LOST: "Regions lost",
    Reason.OFFICER_KILLED: "Officers killed",
    Reason.USURPATION: "Seizure of power",
    Reason.WORLD_RULE: "Rule of the world",
    Reason.SACK: "Sack of the capital",
    Reason.BRIBE: "Bribes",
    Reason.PLUNDER: "Seized by rebels",
}


def men(units: int) -> str:
    return f"{units * 1000:,}"


def rumour(units: int) -> str:
    """A foreign army, which is known only to the ten thousand (A152)."""
    known = rumoured(units)
    return f"some {men(known)}" if known else "a few thousand"


def talents(amount: int) -> str:
    return f"{amount:,} {'talent' if abs(amount) == 1 else 'talents'}".replace("-", "−")


def popularity(hundredths: int) -> str:
    return f"{hundredths / POINT:+.2f}".replace("-", "−") if hundredths else "0.00"


def troops(army: Troops) -> str:
    kinds = {
        "legionaries": army.legionaries,
        "auxiliaries": army.auxiliaries,
        "limitanei": army.limitanei,
    }
    return listed(f"{men(units)} {kind}" for kind, units in kinds.items() if units) or "no troops"


def folk(scenario: Scenario, code: str) -> str:
    """A people without the article, to follow a number: "Gauls"."""
    name = scenario.nations[code].name
    return f"later {name.removesuffix(' (late)')}" if name.endswith(" (late)") else name


def people(scenario: Scenario, code: str) -> str:
    return "Rome" if code == ROME else f"the {folk(scenario, code)}"


def peoples(scenario: Scenario, codes: Iterable[str]) -> str:
    return listed(people(scenario, code) for code in codes)


def hosts(scenario: Scenario, armies: dict[str, int]) -> str:
    """Foreign armies by nation: "some 40,000 Gauls and a few thousand Celts"."""
    return listed(f"{rumour(units)} {folk(scenario, code)}" for code, units in armies.items())


def place(scenario: Scenario, region: str) -> str:
    return scenario.regions[region].name


def places(scenario: Scenario, regions: Iterable[str]) -> str:
    return listed(place(scenario, region) for region in regions)


def years(count: int) -> str:
    return counted(count, "year")


def tenure(length: int) -> str:
    """How long a man ruled."""
    return years(length) if length else "less than a year"


def aged(age: int) -> str:
    """Men die only at the end of a turn, so the oldest ages overstate the truth."""
    return f"at the age of {age}" if age <= GREAT_AGE else "in extreme old age"


def reason(why: Reason) -> str:
    """A label for the itemised tables of score, popularity and treasury."""
    return _REASONS.get(why) or why.replace("_", " ").capitalize()


def title(officer: Officer, ruled_as: Regime | None = None) -> str:
    held = ruled_as if ruled_as in (Regime.DICTATOR, Regime.EMPEROR) else None
    return (held or officer.rank).name.capitalize()


def styled(officer: Officer, ruled_as: Regime | None = None) -> str:
    """A man with his title, as it stands within a sentence: "the legate Gaius Cato"."""
    rank = title(officer, ruled_as)
    return f"the {rank if ruled_as else rank.lower()} {officer.name}"


def told(*clauses: str) -> str:
    """Each as a sentence."""
    return " ".join(map(sentence, clauses))


def varied(year: int, about: str, *wordings: str) -> str:
    """One of several wordings, always the same for the same year and subject."""
    return wordings[(year + sum(map(ord, about))) % len(wordings)]
