"""A great change in Rome's figures, with its chief cause."""

from collections import Counter
from collections.abc import Sequence

from annales.rome.model import events as ev
from annales.rome.model.ledger import Ledger
from annales.rome.model.scenario import ROME, Scenario
from annales.rome.model.state import POINT
from annales.rome.words import phrases as say

# What it takes to be a great change.
POPULARITY = 3 * POINT
ARMY_SHARE = 1 / 3  # of the larger of the army before and after
ARMY_UNITS = 30
REGIONS = 3

_MOODS = {
    ev.Reason.TAX: "the tax rate",
    ev.Reason.RULERS_AGE: "the ruler's age",
    ev.Reason.REGION_GAINED: "conquests",
    ev.Reason.REGION_LOST: "regions lost",
    ev.Reason.OFFICER_KILLED: "officers killed",
    ev.Reason.MEN_LOST: "men lost in battle",
    ev.Reason.USURPATION: "a usurper's fresh start",
    ev.Reason.SUCCESSION: "a new Emperor's fresh start",
}


def upheavals(scenario: Scenario, events: Sequence[ev.Event], army: int) -> list[str]:
    """A sentence for each. `army` is what Rome has after these events, rebels included."""
    ledger = Ledger.of(events)
    found = (
        _popularity(ledger),
        _army(scenario, events, ledger, army),
        _regions(scenario, events, ledger),
        _losses(scenario, events),
    )
    return [say.sentence(words) for words in found if words]


def _losses(scenario: Scenario, events: Sequence[ev.Event]) -> str:
    """Every region lost is named, however small the change."""
    passages = [event for event in events if isinstance(event, ev.RegionPassed)]
    notes = {each.region: " (since won back)" * (each.winner == ROME) for each in passages}
    lost = dict.fromkeys(each.region for each in passages if each.loser == ROME)
    names = [say.place(scenario, code) + notes[code] for code in lost]
    return f"Rome lost {say.listed(names)}" if names else ""


def _popularity(ledger: Ledger) -> str:
    change = ledger.popularity.total()
    if abs(change) < POPULARITY:
        return ""
    reason = max(ledger.popularity, key=lambda why: ledger.popularity[why] * change)
    moved = f"{'rose' if change > 0 else 'fell'} by {abs(change) / POINT:.2f}"
    return f"popularity {moved}, chiefly through {_MOODS[reason]}"


def _army(scenario: Scenario, events: Sequence[ev.Event], ledger: Ledger, army: int) -> str:
    fields, civil = Counter[str](), 0
    # The ledger counts a civil war's dead only when it ends, which may be steps later.
    for event in events:
        if isinstance(event, ev.Conflict):
            fields[event.region] += sum(battle.lost for battle in event.battles)
        elif isinstance(event, ev.CivilBattle):
            civil += sum(side.before - side.after for side in (event.attacker, event.defender))
    fallen = fields.total()
    change = ledger.raised - ledger.retired - fallen - civil
    if abs(change) < max(ARMY_UNITS, ARMY_SHARE * max(army, army - change)):
        return ""
    if change > 0:
        return f"the army grew by {say.men(change)}: {say.men(ledger.raised)} enlisted"
    if fallen > max(civil, ledger.retired - ledger.raised):
        ((worst, dead),) = fields.most_common(1)
        share = "" if dead == fallen else f", {say.men(dead)} of them"
        cause = f"{say.men(fallen)} fell{share} in {say.place(scenario, worst)}"
    elif civil > ledger.retired - ledger.raised:
        cause = f"{say.men(civil)} fell in civil war"
    else:
        enlisted = f"only {say.men(ledger.raised)}" if ledger.raised else "nobody"
        cause = f"{say.men(ledger.retired)} retired, and {enlisted} enlisted"
    return f"the army shrank by {say.men(-change)}: {cause}"


def _regions(scenario: Scenario, events: Sequence[ev.Event], ledger: Ledger) -> str:
    change = len(ledger.gained) - len(ledger.lost)
    if abs(change) < REGIONS:
        return ""
    passages = [event for event in events if isinstance(event, ev.RegionPassed)]
    if change > 0:
        foes = Counter(each.loser for each in passages if each.winner == ROME)
    else:
        foes = Counter(each.winner for each in passages if each.loser == ROME)
    ((foe, _),) = foes.most_common(1)
    words = f"Rome has {say.number(abs(change))} {'more' if change > 0 else 'fewer'} regions"
    if not foe:
        return f"{words}, chiefly {'empty land' if change > 0 else 'left without a garrison'}"
    return f"{words}: {say.people(scenario, foe)} {'lost' if change > 0 else 'took'} the most"
