"""The strategist's advice: the order that he would give, why, and what else he weighed."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from annales.engine.dice import Dice
from annales.engine.english import listed, signed
from annales.engine.progress import Tell, part_of, unwatched
from annales.mithridates import orders as language
from annales.mithridates.bots import strategist
from annales.mithridates.bots.strategist import Weighed
from annales.mithridates.bots.trials import Trial
from annales.mithridates.model.events import BattleDecided, Eliminated, ProvinceChanged, SiegeBegan
from annales.mithridates.model.orders import Demand
from annales.mithridates.model.position import NORMAL_MORALE, Role, Side
from annales.mithridates.view import View

NOTABLE = 0.2  # the share of trials in which a thing must happen to be mentioned
CLOSE = 0.95  # of the best order's chance: the trials cannot tell such orders apart
ON_DEMANDS = 0.3  # the share of his time that goes on them, if he may make one


class Course(Struct, frozen=True):
    text: str  # the order, as a player would write it
    gain: float  # the mean change in his VP total this turn
    chance: float  # of winning the campaign, by the strategist's rough reckoning
    outcome: str  # how it fared


class Advice(Struct, frozen=True):
    best: Course
    reason: str
    alternatives: list[Course]  # the better first
    trials: int  # of each


def advise(view: View, may_demand: bool = True, tell: Tell = unwatched) -> Advice:
    """His dice follow from the turn's number alone, so the same view gets the same advice."""
    dice = Dice(view.position.turn)
    demand, spent = None, 0.0
    if may_demand and not view.demand:
        demand, spent = strategist.demand(view, dice, tell=part_of(tell, 0, ON_DEMANDS)), ON_DEMANDS
    bound = replace(view, demand=view.demand or demand)
    weighed = strategist.weigh(bound, dice, strategist.FULL, part_of(tell, spent, 1 - spent))
    by_outcome: dict[str, Course] = {}  # an order that fares just like a better one is no choice
    for course in (_course(view, one, demand) for one in weighed):
        by_outcome.setdefault(course.outcome, course)
    best, *others = by_outcome.values()
    reason = " ".join([_comparison(best, others), *_remarks(view, weighed[0], demand)])
    return Advice(best, reason, others, len(weighed[0].trials))


def _course(view: View, weighed: Weighed, demand: Demand | None) -> Course:
    text = language.write(view, language.Reading(weighed.order, demand))
    gain = fmean(t.position.players[view.seat].score for t in weighed.trials) - view.me.score
    told = [*_battles(view, weighed.trials), *_happenings(view, weighed.trials)]
    total = f"On average your total changes by {signed(round(gain))} VP."
    return Course(text, round(gain, 1), round(weighed.chance, 3), " ".join([*told, total]))


def _comparison(best: Course, others: list[Course]) -> str:
    if not others:
        return "No other order that he tried turns out differently."
    if any(other.gain > best.gain + 1 for other in others):
        said = (
            "Another order scores more at once, but this leaves you best placed against the rest."
        )
    else:
        said = "None of his other best orders scores clearly more this turn."
    return f"{said} It is a close choice." if others[0].chance >= CLOSE * best.chance else said


def _remarks(view: View, best: Weighed, demand: Demand | None) -> Iterator[str]:
    """For the parts of an order whose purpose its outcome does not show."""
    order, players = best.order, view.position.players
    if demand:
        yield f"{players[demand.of].name} must either stand still and send you troops, or revolt."
    if order.side:
        names = view.board.names
        foes = names.rivals if order.side is Side.ROME else f"{names.power} and her friends"
        yield f"Changing sides opens the lands of {foes} to you."
    if order.garrison:
        yield "Garrisons keep a passing army from taking your cities."
    if order.lend:
        yield f"Your troops may win a battle for {players[order.lend.to].name}."
    if order.retire:
        yield f"By retiring you keep your battles' VP, and return at morale {NORMAL_MORALE}."


def _battles(view: View, trials: list[Trial]) -> Iterator[str]:
    fought = [
        event
        for trial in trials
        for event in trial.events
        if isinstance(event, BattleDecided) and view.seat in event.vp
    ]
    if not fought:
        yield "You fight no battle."
        return
    enemies = Counter(key for battle in fought for key in battle.vp if key != view.seat)
    names = listed((view.position.players[key].name for key, _ in enemies.most_common()), "or")
    won = sum(battle.winner == view.seat and not battle.drawn for battle in fought)
    share = f"{won} of {len(fought)}" if won else "none"
    yield f"You fight {names} {_often(len(fought), trials)}, and win {share}."


def _happenings(view: View, trials: list[Trial]) -> Iterator[str]:
    counts = Counter(words for trial in trials for words in dict.fromkeys(_fortunes(view, trial)))
    alike: dict[tuple[str, int], list[str]] = {}
    for (verb, what), count in counts.most_common():
        if count >= NOTABLE * len(trials):
            alike.setdefault((verb, count), []).append(what)
    for (verb, count), things in alike.items():
        yield f"You {verb} {listed(things)} {_often(count, trials)}."


def _fortunes(view: View, trial: Trial) -> Iterator[tuple[str, str]]:
    seat = view.seat
    for event in trial.events:
        match event:
            case ProvinceChanged() if event.new == seat:
                yield "win control of", event.province
            case ProvinceChanged() if event.old == seat and view.me.role is not Role.ROMAN:
                yield "lose control of", event.province
            case SiegeBegan() if event.besieger == seat:
                yield "besiege", event.place
            case SiegeBegan() if event.besieged == seat:
                yield "are besieged in", event.place
            case Eliminated() if event.player == seat:
                yield "lose", "your army"
    if trial.over and seat in trial.over.winners:
        yield "win", "the campaign"


def _often(count: int, trials: list[Trial]) -> str:
    return "in every trial" if count == len(trials) else f"in {count} of {len(trials)} trials"
