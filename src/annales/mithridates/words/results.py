"""A battle's result in words, and how to report one, under whichever tabletop rules are played."""

from collections.abc import Mapping

from annales.engine.english import listed, with_article
from annales.mithridates.model.battles import TOTAL_VP
from annales.mithridates.model.board import Board
from annales.mithridates.model.events import BattleDecided
from annales.mithridates.model.names import capital
from annales.mithridates.model.position import Player
from annales.mithridates.model.rule_set import Grade, RuleSet, victory

# With the verb first, each would read as a result wherever it stood in a line.
_DBMM_EXAMPLES = {
    "they broke, 20–5": "The enemy's army gave way, and you scored 20 VP to his 5.",
    "nobody broke, 12–13, I lost": "Neither army gave way, and you scored 12 VP to his 13.",
}


def kind_of(event: BattleDecided) -> str:
    """Such as "a major victory", "a narrow victory" or "a draw"."""
    return (
        "a draw" if event.drawn else victory(event.grade or ("major" if event.major else "minor"))
    )


def verdict(event: BattleDecided, players: Mapping[str, Player]) -> str:
    """Such as "a major victory for Asia, 20–5"."""
    text = kind_of(event) + ("" if event.drawn else f" for {players[event.winner].name}")
    if figures := event.scores if event.grade else event.vp:
        text += f", {max(figures.values())}–{min(figures.values())}"
    return text + ", conceded" * event.conceded


def what_to_report(board: Board) -> str:
    """It follows "Reply with"."""
    return reported(board.rule_set) if board.rule_set else "which army broke, if any, and the score"


def reported(rules: RuleSet) -> str:
    if not rules.highest_score:
        return f"who won, and how: {listed((grade.name for grade in rules.grades), 'or')}"
    counts = f" ({rules.score_counts})" if rules.score_counts else ""
    total = f", which add up to {rules.score_total}" if rules.score_total else ""
    return f"who won, and both scores{counts}{total}"


def report_examples(board: Board) -> dict[str, str]:
    """What a player might write, and what it means."""
    if not (rules := board.rule_set):
        return _DBMM_EXAMPLES
    best, least = rules.victories[-1], rules.victories[0]
    if (won := rules.scores_for(best)) and (lost := rules.scores_for(least)):
        return {
            f"{won[0]}–{won[1]} to me": f"You scored {won[0]}, and he scored {won[1]}.",
            f"{lost[0]}–{lost[1]} to him": f"He scored {lost[0]}, and you scored {lost[1]}.",
        }
    return {
        f"{victory(best.name)} for me": "The day was yours.",
        f"{victory(least.name)} for him": "The day was his.",
        **({"it was a draw": "The day was nobody's."} if rules.draw else {}),
    }


def concession(board: Board) -> str:
    """What conceding comes to: "a major defeat, by 25 VP to 0"."""
    if not board.rule_set:
        return f"a major defeat, by {TOTAL_VP} VP to 0"
    worst = board.rule_set.victories[-1]
    return f"{victory(worst.name)} for the enemy, by {worst.winner_vp} VP to 0"


def stakes(rules: RuleSet) -> list[tuple[str, str]]:
    """Each result, and what comes of it."""
    grades = [*reversed(rules.victories), *filter(None, [rules.draw])]
    return [(_title(grade), f"{_lead(rules, grade)}{_effects(grade)}") for grade in grades]


def _title(grade: Grade) -> str:
    return capital("draw" if grade.drawn else victory(grade.name).partition(" ")[2])


def _lead(rules: RuleSet, grade: Grade) -> str:
    if not grade.lead:
        return ""
    least, most = grade.lead
    if most >= rules.highest_score:
        return f"A lead of {least} or more. "
    if least < most:
        return f"A lead of {least} to {most}. "
    return f"A lead of {least}. " if least else "Equal scores. "


def _effects(grade: Grade) -> str:
    won = _reward(grade.winner_vp, grade.winner_morale)
    if grade.drawn:
        return (
            f"Each {won}. The invader gives ground; if you diced for that, whoever marched "
            "farther, or else the smaller army."
        )
    fate = "is routed" if grade.routs else "withdraws, or is routed if there is nowhere to go"
    return f"The winner {won}. The loser {_reward(grade.loser_vp, grade.loser_morale)}, and {fate}."


def _reward(vp: int, morale: int) -> str:
    change = f" and {'gains' if morale > 0 else 'drops'} {abs(morale)} morale" if morale else ""
    return f"scores {vp} VP{change}"


def per_morale(board: Board) -> str:
    """What a point of morale adds to an army."""
    return _step(board.rule_set) if board.rule_set else board.amount(board.house.ap_per_morale)


def _step(rules: RuleSet) -> str:
    if rules.per_morale == 0.5:
        return f"half {with_article(rules.unit)}"
    return f"{rules.per_morale:g} {rules.unit if rules.per_morale == 1 else rules.units}"


def armies(rules: RuleSet) -> str:
    step = _step(rules)
    morale = f", and {step} more or less for each point above or below" * bool(rules.per_morale)
    home = f" Home ground adds {rules.amount(rules.home_ground)}." * bool(rules.home_ground)
    return (
        f"An army has {rules.amount(rules.army_size)} at morale 5{morale}.{home} "
        f"A loan is of {rules.amount(rules.largest_loan)} at most."
    )
