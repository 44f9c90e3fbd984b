"""The full record of a game, in chapters and without the trivia."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from annales.rome.model.calendar import FALL_OF_THE_EAST, FALL_OF_THE_WEST, date, years_between
from annales.rome.model.events import Event, Uprising
from annales.rome.model.scenario import ROME, Scenario
from annales.rome.words import phrases as say
from annales.rome.words.episodes import Campaign, Episode, gather
from annales.rome.words.line import Line, Tone, Weight
from annales.rome.words.lore import NO_LORE, Lore
from annales.rome.words.news import movements, reigns, wars
from annales.rome.words.news.report import tell

TO_AND_FRO = 2  # a summing-up must save this many lines of a chapter


class Chapter(Struct, frozen=True):
    title: str
    first: int
    last: int
    lines: list[Line]


def chapters(scenario: Scenario, events: Iterable[Event], lore: Lore = NO_LORE) -> list[Chapter]:
    # A people's homecoming is history once, and not at all if it was at home to begin with.
    settled = {
        code
        for code, nation in scenario.nations.items()
        if scenario.regions[nation.homeland].opening_holder == code
    }
    return [
        Chapter(
            period.title,
            period.first,
            period.last,
            _lines(scenario, period.episodes, settled, lore),
        )
        for period in reigns.periods(gather(events))
    ]


def epitaph(scenario: Scenario, fall_year: int) -> str:
    """The date of the fall, set against the next real one after the opening."""
    lasted = say.years(years_between(scenario.opening_year, fall_year))
    fell = f"Rome fell in {date(fall_year)}, after {lasted}"
    western = scenario.opening_year < FALL_OF_THE_WEST
    half, end = ("West", FALL_OF_THE_WEST) if western else ("East", FALL_OF_THE_EAST)
    gap = say.years(abs(years_between(fall_year, end)))
    if fall_year == end:
        return f"{fell}: the very year in which the real empire fell in the {half}."
    if fall_year < end:
        return f"{fell}. The real empire stood in the {half} for {gap} more, until {date(end)}."
    too = ", and Constantinople too" if western and fall_year > FALL_OF_THE_EAST else ""
    real = f"the real empire in the {half}, which fell in {date(end)}"
    return f"{fell}. It outlived {real}, by {gap}{too}."


def _lines(
    scenario: Scenario, episodes: list[Episode], settled: set[str], lore: Lore
) -> list[Line]:
    disputes = _disputes(episodes)
    lines = []
    for episode in episodes:
        if isinstance(episode, Campaign):
            lines += _campaign(scenario, episode, disputes.get(episode.region), settled, lore)
        else:
            lines += tell(scenario, episode, lore)
    return [line for line in lines if line.weight is Weight.HISTORY]


def _campaign(
    scenario: Scenario,
    campaign: Campaign,
    dispute: list[Campaign] | None,
    settled: set[str],
    lore: Lore,
) -> list[Line]:
    """Of a dispute the chronicle tells the beginning and the great days, and sums up the rest."""
    homecoming = _first_homecoming(scenario, campaign, settled)
    changed = campaign.won or campaign.lost
    if dispute and changed:
        told = campaign is dispute[0] or _is_memorable(campaign)
        lines = tell(scenario, campaign, lore) if told else []
        return [*lines, _summed_up(scenario, dispute)] if campaign is dispute[-1] else lines
    risen = isinstance(campaign.coming, Uprising) and campaign.coming.nation == ROME
    told = changed or homecoming or risen or _is_memorable(campaign)
    return tell(scenario, campaign, lore) if told else []


def _is_memorable(campaign: Campaign) -> bool:
    great = campaign.conflict is not None and wars.is_great(campaign.conflict)
    return bool(great or campaign.fallen_ruler or campaign.newcomers or campaign.sacked)


def _disputes(episodes: list[Episode]) -> dict[str, list[Campaign]]:
    """The regions that Rome kept winning and losing, each with its changes of hands."""
    changes = defaultdict[str, list[Campaign]](list)
    for episode in episodes:
        if isinstance(episode, Campaign) and (episode.won or episode.lost):
            changes[episode.region].append(episode)
    return {
        region: found
        for region, found in changes.items()
        if sum(not _is_memorable(campaign) for campaign in found[1:]) >= TO_AND_FRO
    }


def _summed_up(scenario: Scenario, dispute: list[Campaign]) -> Line:
    first, last = dispute[0], dispute[-1]
    passages = [campaign.passed for campaign in dispute if campaign.passed]
    sides = dict.fromkeys(side for passed in passages for side in (passed.loser, passed.winner))
    foes = say.peoples(scenario, [side for side in sides if side and side != ROME])
    where, winner = say.place(scenario, last.region), passages[-1].winner
    count, since = say.times(len(dispute)), date(first.year)
    story = f"{where} has changed hands {count} since {since}"
    if foes:
        story = say.varied(
            last.year,
            last.region,
            f"{story}, in wars with {foes}",
            f"Rome has fought {foes} for {where} since {since}, and won or lost it {count}",
            f"The quarrel with {foes} over {where} has turned {count} since {since}",
            f"Since {since} {where} has passed to or from Rome {count}, in wars with {foes}",
            f"The wars with {foes} have given {where} a new master {count} since {since}",
        )
    end = "it is Roman again" if last.won else "it lies abandoned"
    if winner and not last.won:
        end = f"{say.people(scenario, winner)} hold it"
    details = tuple(
        f"{date(line.year)}: {line.text}" for each in dispute for line in tell(scenario, each)
    )
    tone: Tone = "good" if last.won else "bad"
    return Line(last.year, f"{story}. Now {end}.", Weight.HISTORY, tone, last.region, details)


def _first_homecoming(scenario: Scenario, campaign: Campaign, settled: set[str]) -> bool:
    """Whether a people won its homeland for the first time. If so, it joins `settled`."""
    passed = campaign.passed
    if not (passed and passed.winner and movements.comes_home(scenario, passed)):
        return False
    first = passed.winner not in settled
    settled.add(passed.winner)
    return first
