"""The rows of the `scenario` table that make it a challenge."""

from annales.rome.model.calendar import date, years_after
from annales.rome.model.goal import Aim, Goal, Medal
from annales.rome.model.scenario import ROME, Region
from annales.scenarios.rome.index import Index
from annales.scenarios.rome.nations import read_year
from annales.scenarios.tables.cells import Row

GOAL_SETTINGS = ("goal", "goal_year", "goal_regions", "silver", "gold")
LAST_GOAL_YEAR = 2500
HIGHEST_MARK = 1_000_000


def read_goal(
    settings: Row, index: Index, regions: dict[str, Region], opening: int | None
) -> Goal | None:
    if not any(map(settings.text, GOAL_SETTINGS)):
        return None
    if not settings.text("goal"):
        mend = "Write take, hold or last, or empty the goal's other rows and the medals'."
        settings.complain("goal", f"There is no goal. {mend}")
        return None
    aim = settings.choice("goal", {aim.value: aim for aim in Aim}, "goal")
    if not (aim and opening):
        return None
    first = years_after(opening, 1)
    year = read_year(settings, "goal_year", first, LAST_GOAL_YEAR)
    codes = _regions(settings, aim, index, regions)
    silver, gold = (_mark(settings, row, aim, first, year) for row in ("silver", "gold"))
    goal = Goal(aim, year or first, codes, silver, gold)
    if silver is not None and gold is not None and goal.medal(silver) is Medal.GOLD:
        mend = f"a year before {date(silver)}" if aim is Aim.TAKE else f"a score above {silver}"
        settings.complain("gold", f"Gold must be harder than silver. Write {mend}.")
    return goal


def _regions(settings: Row, aim: Aim, index: Index, regions: dict[str, Region]) -> tuple[str, ...]:
    def complain(problem: str) -> None:
        settings.complain("goal_regions", problem)

    named = index.several(settings, "goal_regions")
    known = [regions[code] for code in named if code in regions]
    foreign = [region.name for region in known if region.opening_holder != ROME]
    if aim is not Aim.LAST and not named:
        complain(f"Name the regions that Rome must {aim}.")
    elif aim is Aim.HOLD and foreign:
        complain(f"Rome does not hold {foreign[0]}. Give it to Rome, or make the goal take.")
    elif aim is Aim.TAKE and len(known) == len(named) and not foreign:
        complain("Rome holds all of these already. Add one that it lacks, or make the goal hold.")
    return tuple(region.code for region in known)


def _mark(settings: Row, row: str, aim: Aim, first: int, last: int | None) -> int | None:
    if not settings.text(row):
        return None
    if aim is Aim.TAKE:
        return read_year(settings, row, first, last or LAST_GOAL_YEAR)
    return settings.whole(row, -HIGHEST_MARK, HIGHEST_MARK)
