"""Step 9 under a club's own tabletop rules: a score or a grade is looked up in their table."""

from annales.engine.english import listed
from annales.engine.errors import IllegalError
from annales.mithridates.model.battles import Battle, BattleKind, Result
from annales.mithridates.model.events import BattleDecided
from annales.mithridates.model.rule_set import Grade, RuleSet
from annales.mithridates.steps.resolution import Ledger


def decided(turn: Ledger, rules: RuleSet, battle: Battle, result: Result) -> BattleDecided:
    grade = grade_of(rules, result)
    if grade.drawn:
        loser = _gives_ground(turn, battle)
        (winner,) = battle.forces.keys() - {loser}
    else:
        winner = result.winner or max(result.scores, key=result.scores.__getitem__)
        (loser,) = battle.forces.keys() - {winner}
    return BattleDecided(
        battle.site,
        winner,
        loser,
        vp={key: grade.winner_vp if key == winner else grade.loser_vp for key in battle.forces},
        broke=(),
        major=grade.routs,
        conceded=False,
        grade=grade.name,
        scores={key: result.scores[key] for key in battle.forces if result.scores},
        drawn=grade.drawn,
    )


def grade_of(rules: RuleSet, result: Result) -> Grade:
    """Raises IllegalError if these rules have no such result."""
    if result.vp or result.broke or bool(result.scores) == bool(result.grade):
        wanted = "the two scores" if rules.highest_score else "its grade, and who won"
        raise IllegalError(f"This campaign is not played with DBMM. For a result, give {wanted}.")
    if result.scores:
        return _by_score(rules, result)
    if not (grade := rules.named(result.grade)):
        names = listed((grade.name for grade in rules.grades), "or")
        raise IllegalError(f"There is no result “{result.grade[:40]}”. Choose {names}.")
    if (len(set(result.drew)), bool(result.winner)) != ((2, False) if grade.drawn else (0, True)):
        raise IllegalError("A victory names its winner, and a draw the two who drew.")
    return grade


def _by_score(rules: RuleSet, result: Result) -> Grade:
    if not rules.highest_score:
        raise IllegalError("This campaign's results have no score. Give the grade, and who won.")
    if len(result.scores) != 2 or result.winner or result.drew:
        raise IllegalError("Give the scores of both armies, and nothing else.")
    low, high = sorted(result.scores.values())
    if low < 0 or high > rules.highest_score:
        raise IllegalError(f"A score is a whole number from 0 to {rules.highest_score}.")
    if rules.score_total not in (0, low + high):
        raise IllegalError(f"The two scores must add up to {rules.score_total}, not {low + high}.")
    if not (grade := rules.for_lead(high - low)):
        raise IllegalError("This campaign has no drawn battles. Play on until one side leads.")
    return grade


def _gives_ground(turn: Ledger, battle: Battle) -> str:
    """Enemies cannot share a place, so even a draw sends one of them back."""
    if battle.besieged:
        return battle.besieged
    relief = battle.kind is BattleKind.RELIEF
    siege = turn.position.sieges.get(battle.site) if relief else None
    stays = siege.besieger if siege else battle.defender
    return max(
        battle.forces,
        key=lambda key: (key != stays, len(turn.armies[key].path), -battle.forces[key].ap),
    )
