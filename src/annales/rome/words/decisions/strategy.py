"""The strategist's advice: his choice, his reason, and the other choices that he weighed."""

from math import exp

from msgspec import Struct

from annales.engine.progress import Tell
from annales.rome.bots.strategist import HABITS_EDGE, Weighing, advise
from annales.rome.bots.trial import Outcome
from annales.rome.model.decisions import Decision
from annales.rome.view import View
from annales.rome.words import phrases as say
from annales.rome.words.decisions.questions import describe


class Weighed(Struct, frozen=True):
    decision: Decision
    words: str
    outlook: str


class Strategy(Struct, frozen=True):
    decision: Decision
    reason: str
    options: list[Weighed]  # best first


def strategy(view: View, tell: Tell) -> Strategy:
    return explain(view, advise(view, tell))


def explain(view: View, weighing: Weighing) -> Strategy:
    best = weighing.options[0]
    options = [
        Weighed(each.decision, describe(view, each.decision), _outlook(each.outcome, best.outcome))
        for each in weighing.options
    ]
    return Strategy(best.decision, _reason(weighing), options)


def _reason(weighing: Weighing) -> str:
    if len(weighing.options) == 1:
        return "He sees no other answer worth weighing."
    best, second = (option.outcome for option in weighing.options[:2])
    method = f"He played each answer {weighing.trials} times, to the end of the next turn."
    if best.merit - second.merit < HABITS_EDGE:
        return f"{method} There is little to choose between the first two."
    return f"{method} Against the next best, the first {_advantage(best, second)}."


def _advantage(best: Outcome, second: Outcome) -> str:
    gains = []
    if best.capital_held - second.capital_held >= 0.03:
        gains.append("keeps the capital more often")
    if (regions := best.regions - second.regions) >= 0.1:
        gains.append(f"holds {regions:.1f} more regions")
    if (men := round(best.army - second.army)) >= 2:
        gains.append(f"leaves {say.men(men)} more men under arms")
    return say.listed(gains) if gains else "leaves Rome better off in money, citizens and legions"


def _outlook(outcome: Outcome, best: Outcome) -> str:
    parts = [f"{outcome.regions:.1f} regions", f"{say.men(round(outcome.army))} men"]
    if outcome.capital_held <= 0.99:
        parts.append(f"{1 - outcome.capital_held:.0%} risk to the capital")
    if (loss := 1 - exp(outcome.merit - best.merit)) >= 0.01:
        parts.append(f"{loss:.0%} weaker overall")
    return ", ".join(parts)
