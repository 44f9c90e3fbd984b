"""The steward's orders for a region: attack, move towards the frontier, or stay."""

from math import trunc

from annales.rome.bots.advice import Advice, Why
from annales.rome.bots.frontier import Frontier
from annales.rome.bots.habits import STEWARDS, Habits
from annales.rome.model.decisions import March, Stay
from annales.rome.model.officer import BEST, Officer
from annales.rome.model.scenario import ROME
from annales.rome.model.troops import AUXILIARY, LEGIONARY, LIMITANEUS, Troops
from annales.rome.view import View

SMALLEST_COLUMN = 20.0  # two units of legionaries
CAPITALS_PULL = 1.5

_STAY = Stay()
_TOO_FEW = Advice(_STAY, Why.TOO_FEW)
_ON_GUARD = Advice(_STAY, Why.GUARD)
_WELL_PLACED = Advice(_STAY, Why.WELL_PLACED)


def orders(view: View, region: str, habits: Habits = STEWARDS) -> Advice:
    army = view.romans(region)
    small = mobile_strength(army) < SMALLEST_COLUMN
    if small and army.men == 1:
        return _TOO_FEW
    fronts = view.hostile_beside(region)
    if small and not fronts and region != view.capital:
        return _TOO_FEW  # the map need not be read
    frontier = Frontier(view, habits)
    if fronts:
        if advice := _attack(view, frontier, region, fronts):
            return advice
        if not small and (advice := _mass(view, frontier, region, fronts)):
            return advice
    return _redeploy(view, frontier, region)


def mobile_strength(army: Troops | March) -> float:
    """Of the men who can march, or who do."""
    return LEGIONARY * army.legionaries + AUXILIARY * army.auxiliaries


def ablest(view: View, region: str) -> Officer | None:
    best = view.commander(region)
    for officer in view.officers.values():
        if officer.region == region and (best is None or officer.ability > best.ability):
            best = officer
    return best


def column(army: Troops, to: str, strength: float, leader: Officer | None) -> March | Stay:
    """A march of about that strength, which leaves at least one unit behind."""
    share = strength / mobile_strength(army)
    legionaries = trunc(share * army.legionaries + 0.5)
    auxiliaries = trunc(share * army.auxiliaries + 0.5)
    if legionaries + auxiliaries == army.men:
        if auxiliaries:
            auxiliaries -= 1
        else:
            legionaries -= 1
    if not legionaries + auxiliaries:
        return _STAY
    return March(to, legionaries, auxiliaries, (leader.letter,) if leader else ())


def all_out(view: View, region: str, to: str) -> March | Stay:
    """Everyone who can march, under the ablest man there."""
    everything = spare_strength(view, region, threat=0.0)
    return column(view.romans(region), to, everything, ablest(view, region))


def spare_strength(view: View, region: str, threat: float, habits: Habits = STEWARDS) -> float:
    """The mobile strength that the region can do without."""
    army = view.romans(region)
    walls = LIMITANEUS * army.limitanei
    guard = threat * (habits.capital_guard if region == view.capital else habits.guard)
    return army.combat - (guard if guard > walls else walls)


def _attack(view: View, frontier: Frontier, region: str, fronts: list[str]) -> Advice | None:
    """Rich, weak and near regions come first."""
    scenario, hostile, habits = view.scenario, frontier.hostile, frontier.habits
    best, choice, leader, led = 0.0, None, None, 0.0
    utmost = mobile_strength(view.romans(region)) * scenario.generalship(BEST)
    for target in fronts:
        foe, lacking = hostile[target], 0.0
        if foe:
            odds = habits.relief_odds if view.holder(target) == ROME else habits.odds
            lacking = odds * foe - view.romans(target).combat
            if lacking > utmost:
                continue
        spare = spare_strength(view, region, frontier.threat(region, target), habits)
        if spare <= 0.0:
            continue
        if not led:
            leader = ablest(view, region)
            led = scenario.leadership(leader)
        if spare * led < lacking:
            continue
        beyond = frontier.threat(target)
        links = scenario.distance[target][view.capital]
        worth = frontier.worth(target) / (100.0 + foe + beyond / 2.0) / (1 + links)
        if worth > best:
            # A region that recruits nothing swallows an army: send only what it takes.
            enough = spare if scenario.regions[target].recruits else max(3 * foe, beyond, 50.0)
            best, choice = worth, (target, spare if spare < enough else enough)
    if choice is None:
        return None
    target, strength = choice
    march = column(view.romans(region), target, strength, leader)
    if march is _STAY:
        return _TOO_FEW
    return Advice(march, _why_attack(view, target), target)


def _why_attack(view: View, target: str) -> Why:
    holder = view.holder(target)
    if holder != ROME and target == view.capital:
        return Why.RETAKE_CAPITAL
    if holder == ROME or view.romans(target).men:
        return Why.RELIEVE
    if holder and view.scenario.nations[holder].homeland == target:
        return Why.RAID_HOMELAND
    return Why.CONQUER


def _mass(view: View, frontier: Frontier, region: str, fronts: list[str]) -> Advice | None:
    """Two armies before a great prize that neither can take: the smaller joins the larger."""
    hostile, neighbours, habits = frontier.hostile, frontier.neighbours, frontier.habits
    for target in fronts:
        if not hostile[target] or frontier.worth(target) < habits.great_prize:
            continue
        spare = spare_strength(view, region, frontier.threat(region, target), habits)
        if spare < SMALLEST_COLUMN:
            continue
        for camp in neighbours[target]:
            if camp in hostile or camp not in neighbours[region]:
                continue
            if spare_strength(view, camp, frontier.threat(camp, target), habits) >= spare:
                leader = None if view.commander(camp) else ablest(view, region)
                march = column(view.romans(region), camp, spare, leader)
                return Advice(march, Why.REINFORCE, camp)
    return None


def _redeploy(view: View, frontier: Frontier, region: str) -> Advice:
    threat = frontier.threat(region)
    spare = spare_strength(view, region, threat, frontier.habits)
    if spare < SMALLEST_COLUMN:
        return _ON_GUARD if threat else _TOO_FEW
    road = _most_pressing(view, frontier, region, threat)
    if road is None:
        return _WELL_PLACED
    step, goal = road
    leader = None if threat or view.commander(step) else ablest(view, region)
    return Advice(column(view.romans(region), step, spare, leader), Why.REINFORCE, goal)


def _most_pressing(
    view: View, frontier: Frontier, region: str, threat: float
) -> tuple[str, str] | None:
    """The first step towards the frontier that pulls harder than this one, and that frontier."""
    border = frontier.border()
    away, steps = view.scenario.distance[region], view.scenario.steps[region]
    prize_here, _ = border.pop(region, (0.0, 0.0))
    best, road = threat + prize_here, None
    capital, odds = view.capital, frontier.habits.odds
    for goal, (prize, menace) in border.items():
        weight = (CAPITALS_PULL if goal == capital else 1.0) / (away[goal] * away[goal])
        wanted = menace * odds
        if (prize + wanted) * weight <= best:
            continue  # too faint, even if it stood empty
        need = wanted - view.romans(goal).combat
        pull = (prize + need if need > 0.0 else prize) * weight
        if pull > best:
            for step in steps[goal]:
                if step not in frontier.hostile:
                    best, road = pull, (step, goal)
                    break
    return road
