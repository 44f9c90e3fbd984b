"""Whole games in which the player rules: how often he is asked, and how long his Rome lasts.

python -m benchmarks.ruling [GAMES] [FIRST_SEED] [PLAYER ...]
"""

import random
import sys
from collections import Counter
from collections.abc import Callable
from statistics import fmean, median

from annales.rome import turn
from annales.rome.bots import steward
from annales.rome.bots.frontier import Frontier
from annales.rome.bots.habits import STRATEGISTS
from annales.rome.bots.ruling.campaigns import Campaigns
from annales.rome.bots.ruling.council import Aim, Council, Course
from annales.rome.bots.ruling.orders import Task, draw_up, tasks_for
from annales.rome.bots.ruling.reign import Reign
from annales.rome.model.decisions import DEFAULTS, Phase
from annales.rome.model.scenario import ROME
from annales.rome.view import View
from annales.scenarios import standard_annals
from annales.solo.mandate import Mandate
from annales.solo.records import Play, Tally
from annales.solo.step import Absence, StepBuilder

CONQUESTS_AT_ONCE = 2

Player = Callable[[View, Reign, Council, random.Random], Course]


def preferred(view: View, reign: Reign, council: Council, luck: random.Random) -> Course:
    return next(course for course in council.courses if course.preferred)


def at_random(view: View, reign: Reign, council: Council, luck: random.Random) -> Course:
    return luck.choice(council.courses)


def shrewd(view: View, reign: Reign, council: Council, luck: random.Random) -> Course:
    """He orders conquests of lands that raise legions, and shuns those that bring down hosts."""
    frontier = Frontier(view, STRATEGISTS)
    foreign = (code for code in frontier.hostile if view.holder(code) != ROME)
    shunned = [c for c in foreign if frontier.worth(c) <= 0 and Task.GIVE_UP in tasks_for(view, c)]
    reign.orders = [o for o in reign.orders if o.task is not Task.GIVE_UP or o.until]
    reign.give(*(draw_up(view, Task.GIVE_UP, region) for region in shunned))
    for course in Campaigns(view, reign.orders).other_conquests():
        if sum(order.task is Task.CONQUER for order in reign.orders) >= CONQUESTS_AT_ONCE:
            break
        region = course.orders[0].region
        legions = view.scenario.regions[region].recruits == "legionaries"
        if legions and Campaigns(view, reign.orders).is_feasible(region, 1):
            reign.give(*course.orders)
    return max(council.courses, key=lambda course: (course.region not in shunned, course.preferred))


PLAYERS: dict[str, Player] = {"preferred": preferred, "random": at_random, "shrewd": shrewd}


def does_nothing(view: View, course: Course) -> bool:
    """It gives the default answer and no order, or only tells the active army to stay on guard."""
    if course.orders:
        return course.aim in (Aim.HOLD, Aim.RESERVE) and course.region == view.active
    return course.decision == DEFAULTS[view.phase]


def rule(seed: int, player: Player, counts: Counter[str]) -> tuple[int, int]:
    """The years that Rome lasted, and the questions asked. The steward advises in a civil war."""
    game, luck = turn.start(standard_annals(), seed), random.Random(seed)
    play = Play("", game.state, Mandate(ruling=True), Tally())
    StepBuilder(game, play).convene()
    began, asked = game.state.year, 0
    while (view := View(game)).phase is not Phase.OVER:
        builder, council, was = StepBuilder(game, play), play.reign.council, game.state.now
        if council:
            course = player(view, play.reign, council, luck)
            counts["idle"] += does_nothing(view, course)
            builder.follow(course)
        else:
            decision = steward.advise(view).decision
            counts["idle"] += decision == DEFAULTS[view.phase]
            builder.answer(decision)
        builder.play_on(Absence())
        counts[council.matter if council else f"form of {view.phase}"] += 1
        counts["longest"] = max(counts["longest"], game.state.now - was)
        asked += 1
    return game.state.year - began, asked


def steward_alone(seed: int) -> int:
    game = turn.start(standard_annals(), seed)
    began = game.state.year
    while (view := View(game)).phase is not Phase.OVER:
        turn.apply(game, steward.advise(view).decision)
    return game.state.year - began


def main(games: str = "40", first_seed: str = "1", *players: str) -> None:
    seeds = range(int(first_seed), int(first_seed) + int(games))
    alone = [steward_alone(seed) for seed in seeds]
    print(f"steward alone: lasts {median(alone):.0f} years (mean {fmean(alone):.0f})")
    for name in players or PLAYERS:
        counts = Counter[str]()
        years, asked = zip(*(rule(seed, PLAYERS[name], counts) for seed in seeds), strict=True)
        idle, longest = counts.pop("idle"), counts.pop("longest")
        print(
            f"{name}: lasts {median(years):.0f} years (mean {fmean(years):.0f}); "
            f"{median(asked):.0f} questions (most {max(asked)}, "
            f"{sum(count >= 250 for count in asked)} games of 250 or more); "
            f"{idle / sum(asked):.1%} do nothing; longest step {longest} years"
        )
        print("  " + ", ".join(f"{k} {n / len(seeds):.1f}" for k, n in counts.most_common()))


if __name__ == "__main__":
    main(*sys.argv[1:])
