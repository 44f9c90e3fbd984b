"""A whole game as a history in chapters, without the trivia."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from annales.rome.calendar import date, years_between
from annales.rome.events import Event
from annales.rome.scenario import ROME, Scenario
from annales.rome.words import movements, news, reigns
from annales.rome.words import phrases as say
from annales.rome.words.episodes import Budget, Campaign, Episode, Roll, gather
from annales.rome.words.line import Line, Weight

FALL_OF_THE_WEST = 476
FALL_OF_THE_EAST = 1453
TO_AND_FRO = 3  # changes of hands within a chapter that are summed up in one line


class Chapter(Struct, frozen=True):
    title: str
    first: int
    last: int
    lines: list[Line]


def chapters(scenario: Scenario, events: Iterable[Event]) -> list[Chapter]:
    # A people's homecoming is history once, and not at all if it was at home to begin with.
    settled = {
        code
        for code, nation in scenario.nations.items()
        if scenario.regions[nation.homeland].opening_holder == code
    }
    return [
        Chapter(period.title, period.first, period.last, _lines(scenario, period.episodes, settled))
        for period in reigns.periods(gather(events))
    ]


def epitaph(scenario: Scenario, fall_year: int) -> str:
    """The date of the fall, set against that of the real empire in the West."""
    lasted = say.years(years_between(scenario.opening_year, fall_year))
    gap = say.years(abs(years_between(fall_year, FALL_OF_THE_WEST)))
    fell, west = f"Rome fell in {date(fall_year)}, after {lasted}", date(FALL_OF_THE_WEST)
    if fall_year == FALL_OF_THE_WEST:
        return f"{fell}: the very year in which the real empire fell in the West."
    if fall_year < FALL_OF_THE_WEST:
        return f"{fell}. The real empire stood in the West for {gap} more, until {west}."
    outlived = f"{fell}. It outlived the real empire in the West, which fell in {west}, by {gap}"
    return f"{outlived}{', and Constantinople too' if fall_year > FALL_OF_THE_EAST else ''}."


def _lines(scenario: Scenario, episodes: list[Episode], settled: set[str]) -> list[Line]:
    disputes = _disputes(episodes)
    lines = []
    for episode in episodes:
        if isinstance(episode, Budget | Roll):
            continue
        if isinstance(episode, Campaign):
            dispute = disputes.get(episode.region) if _is_routine_change(episode) else None
            if dispute:
                if episode is dispute[-1]:
                    lines.append(_summed_up(scenario, dispute))
                continue
            if not _matters(scenario, episode, settled):
                continue
        lines += [line for line in news.tell(scenario, episode) if line.weight is Weight.HISTORY]
    return lines


def _is_routine_change(campaign: Campaign) -> bool:
    """Rome won or lost the region, with no sack, new people or ruler's death to remember it by."""
    memorable = campaign.sacked or campaign.newcomers or any(d.ruled_as for d in campaign.fallen)
    return (campaign.won or campaign.lost) and not memorable


def _disputes(episodes: list[Episode]) -> dict[str, list[Campaign]]:
    """The regions that kept changing hands, each with its changes."""
    changes = defaultdict[str, list[Campaign]](list)
    for episode in episodes:
        if isinstance(episode, Campaign) and _is_routine_change(episode):
            changes[episode.region].append(episode)
    return {region: found for region, found in changes.items() if len(found) >= TO_AND_FRO}


def _summed_up(scenario: Scenario, dispute: list[Campaign]) -> Line:
    first, last = dispute[0], dispute[-1]
    passages = [campaign.passed for campaign in dispute if campaign.passed]
    sides = dict.fromkeys(side for passed in passages for side in (passed.loser, passed.winner))
    foes = say.peoples(scenario, [side for side in sides if side and side != ROME])
    where, winner = say.place(scenario, last.region), passages[-1].winner
    within = say.years(max(1, years_between(first.year, last.year)))
    count = f"{say.times(len(dispute))} in {within}"
    story = say.varied(
        last.year,
        last.region,
        f"{where} has changed hands {count}{f', in wars with {foes}' if foes else ''}",
        f"Rome has won or lost {where} {count}{f', fighting {foes}' if foes else ''}",
    )
    end = "it is Roman again" if last.won else "it lies abandoned"
    if winner and not last.won:
        end = f"{say.people(scenario, winner)} hold it"
    details = tuple(
        f"{date(line.year)}: {line.text}" for each in dispute for line in news.tell(scenario, each)
    )
    tone = "good" if last.won else "bad"
    return Line(last.year, f"{story}. Now {end}.", Weight.HISTORY, tone, last.region, details)


def _matters(scenario: Scenario, campaign: Campaign, settled: set[str]) -> bool:
    """Of what foreigners do to each other, only a first homecoming is kept. Notes that it was."""
    passed = campaign.passed
    if not (passed and passed.winner and movements.comes_home(scenario, passed)):
        return True
    first = passed.winner not in settled
    settled.add(passed.winner)
    return bool(first or campaign.lost or campaign.sacked or campaign.newcomers)
