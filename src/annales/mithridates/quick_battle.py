"""A house rule that settles a battle with dice instead of on the tabletop.

Each side rolls three dice, and the larger army adds 1 for every full 30 AP of its lead.
The besieged adds 2 for his walls in a storm, or 1 for surprise in a night sortie.
The higher total wins, and a tie is rolled again.
A margin of 1 scores 13 of the 25 VP and each further point 2 more; at 4 the loser breaks.
Under another rule set the lead is in proportion, and the margin picks a grade of victory.
"""

from collections import Counter
from functools import lru_cache
from itertools import product

from msgspec import Struct

from annales.mithridates.model.battles import TOTAL_VP, Battle, BattleKind, Result
from annales.mithridates.model.chance import Chance
from annales.mithridates.model.rule_set import RuleSet

DICE = 3
AP_PER_POINT = 30
USUAL_AP = 400  # of an army at normal morale
BREAKING_MARGIN = 4
FOR_THE_BESIEGED = {BattleKind.STORM: ("walls", 2), BattleKind.SORTIE: ("night attack", 1)}

_TOTALS = Counter(map(sum, product(range(1, 7), repeat=DICE)))


class Odds(Struct, frozen=True):
    """One side's chance of each kind of victory."""

    major: float
    minor: float


class Fought(Struct, frozen=True):
    result: Result
    dice: dict[str, tuple[int, ...]]  # the roll that decided it
    modifiers: dict[str, list[tuple[str, int]]]


def modifiers(battle: Battle, rules: RuleSet | None = None) -> dict[str, list[tuple[str, int]]]:
    """What each side adds to its dice, and why."""
    weakest = min(force.ap for force in battle.forces.values())
    added: dict[str, list[tuple[str, int]]] = {player: [] for player in battle.forces}
    for player, force in battle.forces.items():
        lead = force.ap - weakest
        if points := points_for(lead, rules):
            added[player].append((f"{rules.amount(lead) if rules else f'{lead} AP'} more", points))
    if battle.besieged and battle.kind in FOR_THE_BESIEGED:
        added[battle.besieged].append(FOR_THE_BESIEGED[battle.kind])
    return added


def odds(battle: Battle, rules: RuleSet | None = None) -> dict[str, Odds]:
    (one, his), (other, theirs) = _bonuses(modifiers(battle, rules)).items()
    return {one: odds_at(his - theirs), other: odds_at(theirs - his)}


def fight(battle: Battle, chance: Chance, rules: RuleSet | None = None) -> Fought:
    added, attempt = modifiers(battle, rules), 1
    while True:
        dice = {player: _roll(chance, battle.site, player, attempt) for player in battle.forces}
        totals = {player: sum(dice[player]) + bonus for player, bonus in _bonuses(added).items()}
        if len(set(totals.values())) > 1:
            return Fought(_graded(totals, rules) if rules else _result(totals), dice, added)
        attempt += 1


def points_for(lead: int, rules: RuleSet | None = None) -> int:
    """What a lead in AP is worth on the dice. Negative for the smaller army."""
    if lead < 0:
        return -points_for(-lead, rules)
    return lead * USUAL_AP // (AP_PER_POINT * (rules.army_size if rules else USUAL_AP))


@lru_cache(maxsize=64)
def odds_at(advantage: int) -> Odds:
    """For a side that adds this much more than its enemy."""
    margins = Counter[int]()
    for (his, ways), (theirs, their_ways) in product(_TOTALS.items(), repeat=2):
        margins[his + advantage - theirs] += ways * their_ways
    decisive = margins.total() - margins[0]
    major = sum(ways for margin, ways in margins.items() if margin >= BREAKING_MARGIN)
    minor = sum(margins[margin] for margin in range(1, BREAKING_MARGIN))
    return Odds(major / decisive, minor / decisive)


def _bonuses(added: dict[str, list[tuple[str, int]]]) -> dict[str, int]:
    return {player: sum(points for _, points in reasons) for player, reasons in added.items()}


def _roll(chance: Chance, site: str, player: str, attempt: int) -> tuple[int, ...]:
    purpose = ("quick_battle", site, player, str(attempt))
    return tuple(chance.die((*purpose, str(die))) for die in range(1, DICE + 1))


def _graded(totals: dict[str, int], rules: RuleSet) -> Result:
    """A breaking margin gives a grade that routs, and a smaller one a grade that does not."""
    loser, winner = sorted(totals, key=totals.__getitem__)
    breaks, beyond = divmod(totals[winner] - totals[loser] - 1, BREAKING_MARGIN - 1)
    grades = [g for g in rules.victories if g.routs == bool(breaks)] or rules.victories
    index = -1 if breaks > 1 else beyond * len(grades) // (BREAKING_MARGIN - 1)
    return Result(grade=grades[index].name, winner=winner)


def _result(totals: dict[str, int]) -> Result:
    loser, winner = sorted(totals, key=totals.__getitem__)
    margin = totals[winner] - totals[loser]
    won = min(TOTAL_VP, 13 + 2 * (margin - 1))
    vp = {player: won if player == winner else TOTAL_VP - won for player in totals}
    return Result(vp, broke=(loser,) if margin >= BREAKING_MARGIN else ())
