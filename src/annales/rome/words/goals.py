"""A challenge in words: its goal, its medals, how it stands and how it ended."""

from collections.abc import Sequence

from annales.rome.challenge import Progress, has_fallen
from annales.rome.model.calendar import date, years_between
from annales.rome.model.goal import Aim, Goal, Medal
from annales.rome.model.scenario import ROME, Scenario
from annales.rome.view import View
from annales.rome.words.phrases import counted, hosts, men, place, places, years

TOLD = 3  # regions whose shortfall a verdict describes


def task(scenario: Scenario, goal: Goal) -> str:
    names, year = places(scenario, goal.regions), date(goal.year)
    return {
        Aim.TAKE: f"Take {names} by {year}",
        Aim.HOLD: f"Hold {names} until {year}",
        Aim.LAST: f"Last until {year}" + f", and hold {names} then" * bool(names),
    }[goal.aim]


def small_print(goal: Goal) -> str:
    if goal.aim is Aim.LAST and goal.regions:
        return "You may lose them and win them back: only that year counts."
    return {
        Aim.TAKE: "You win when a turn ends with every one Roman, and no enemy in it.",
        Aim.HOLD: "You lose if a turn ends with any one lost. An invaded region is still yours.",
        Aim.LAST: "You win if Rome then holds any region at all.",
    }[goal.aim]


def terms(goal: Goal) -> dict[Medal, str]:
    """What each medal needs."""
    marks = {
        medal: f"win by {date(mark)}" if goal.aim is Aim.TAKE else f"win with {_points(mark)}"
        for medal, mark in goal.marks.items()
    }
    return {Medal.BRONZE: "meet the goal"} | marks


def standing(view: View, progress: Progress) -> str:
    """What the player must do now. The time comes first, since a narrow screen cuts the end."""
    goal, scenario = progress.goal, view.scenario
    left, wanting = f"{years(progress.years_left)} left", places(scenario, progress.wanting)
    if not goal.regions:
        return f"{left} · {task(scenario, goal)}"
    if goal.aim is Aim.TAKE:
        return f"{left} · {_to_take(view, progress.wanting)}"
    if wanting:
        return f"{'This turn, or lose' if goal.aim is Aim.HOLD else left} · Retake {wanting}"
    invaded = places(scenario, [code for code in goal.regions if not view.is_secure(code)])
    need = f"Relieve {invaded}" if invaded else f"Hold {places(scenario, goal.regions)}"
    return f"{left} · {need}"


def _to_take(view: View, wanting: Sequence[str]) -> str:
    ours = [code for code in wanting if view.holder(code) == ROME]
    foreign = places(view.scenario, [code for code in wanting if code not in ours])
    needs = [f"Take {foreign}"] if foreign else []
    if ours:
        needs.append(f"Clear {places(view.scenario, ours)} of enemies: ours, but not yet at peace")
    return " · ".join(needs) or "All taken: keep them until the turn ends"


def verdict(view: View, progress: Progress) -> str:
    """For a game that is over."""
    goal, year = progress.goal, date(view.year)
    names, wanting = (places(view.scenario, each) for each in (goal.regions, progress.wanting))
    short = f", {years(progress.years_left)} short of the goal" * (progress.years_left > 0)
    if progress.medal and goal.aim is Aim.TAKE:
        spare = f", with {years(progress.years_left)} to spare" * (progress.years_left > 0)
        return f"In {year} Rome was master of {names}{spare}."
    if progress.medal:
        return f"In {year} Rome {f'held {names}' if names else 'still stood'}."
    if has_fallen(view):
        return f"Rome fell in {year}{short * (goal.aim is not Aim.TAKE)}."
    if goal.aim is Aim.TAKE:
        return f"Time ran out in {year}, with {wanting} still unsubdued."
    if goal.aim is Aim.LAST and wanting:
        return f"Rome still stood in {year}, but without {wanting}."
    return f"By {year} Rome had lost {wanting or 'its last region'}{short}."


def how_near(view: View, progress: Progress) -> str:
    """For a lost game: what was achieved, and how things stood where it fell short."""
    if progress.medal or not progress.wanting or has_fallen(view):
        return ""
    done = places(view.scenario, [c for c in progress.goal.regions if c not in progress.wanting])
    gained = [f"You held {done}."] if done else []
    return " ".join([*gained, *(_shortfall(view, code) for code in progress.wanting[:TOLD])])


def _shortfall(view: View, region: str) -> str:
    scenario, away = view.scenario, view.scenario.distance[region]
    name, foes = place(scenario, region), hosts(scenario, view.foreigners(region)) or "nobody"
    if ours := view.romans(region).men:
        return f"In {name}, {men(ours)} of your men were still fighting {foes}."
    camp = min(view.held(), key=lambda code: (away[code], -view.romans(code).men))
    if away[camp] > 1:
        return f"{name} was still {counted(away[camp], 'region')} away."
    army = f"{men(view.romans(camp).men)} men in {place(scenario, camp)}"
    return f"{name} was one march from your {army}, and held by {foes}."


def next_medal(view: View, progress: Progress) -> str:
    """What a won game lacked for the next medal, if there is one."""
    goal = progress.goal
    for medal, mark in goal.marks.items():
        if progress.medal and medal > progress.medal:
            if goal.aim is Aim.TAKE:
                sooner = years(years_between(mark, view.year))
                return f"For {medal}, win {sooner} sooner: by {date(mark)}."
            return f"For {medal} you need {_points(mark)}: {mark - view.score:,} more."
    return ""


def _points(score: int) -> str:
    return f"{score:,} point{'s' * (score != 1)}".replace("-", "−")
