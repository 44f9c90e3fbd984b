"""A history divided by who ruled, in periods long enough to make chapters."""

from msgspec import Struct

from annales.rome.model.calendar import years_between
from annales.rome.model.events import Crowned, InPower, RepublicRestored
from annales.rome.model.state import Regime
from annales.rome.words import phrases as say
from annales.rome.words.episodes import Episode, Rebellion, RulerChange

SHORTEST = 40  # years that earn a period a chapter of its own
LONGEST = 90  # years after which a dynasty's next heir opens a new one
INTERLUDE = 15  # years too few to stand between two chapters
LIONS_SHARE = 0.7  # of a chapter's years, to give it one ruler's name


class Period(Struct):
    title: str
    first: int
    last: int
    episodes: list[Episode] = []
    founder: Crowned | InPower | None = None

    @property
    def length(self) -> int:
        return years_between(self.first, self.last)


def periods(episodes: list[Episode]) -> list[Period]:
    if not episodes:
        return []
    opening, *later = _regimes(episodes)
    groups, waiting = [[opening]], list[Period]()
    for period in later:
        if not (waiting or period.founder or period.length):
            groups[-1].append(period)  # overthrown at once: the end of the last chapter
            continue
        if period.length >= SHORTEST and sum(short.length for short in waiting) >= INTERLUDE:
            groups.append(waiting)
            waiting = []
        waiting.append(period)
        if years_between(waiting[0].first, period.last) >= SHORTEST:
            groups.append(waiting)
            waiting = []
    return [_joined(group) for group in (*groups, waiting) if group]


def _regimes(episodes: list[Episode]) -> list[Period]:
    """A period for each republic, dictatorship and dynasty."""
    first = episodes[0]
    found, ruler = [Period("The Republic", first.year, first.year)], ""
    if isinstance(first, InPower):
        found, ruler = [_rule(first, [])], first.officer.name
    for episode in episodes:
        period, year = found[-1], episode.year
        period.last = year
        sequel = episode.sequel if isinstance(episode, RulerChange) else None
        if isinstance(episode, Rebellion) and (crowned := episode.crowned):
            ruler = crowned.officer.name
            found.append(_rule(crowned, _take_civil_war(period)))
        elif isinstance(sequel, RepublicRestored):
            found.append(Period("The Republic restored", year, year))
        elif sequel:
            if period.founder:
                period.title = f"The house of {sequel.officer.family}"
            if period.length >= LONGEST:
                found.append(Period(f"The heirs of {ruler}", year, year))
            ruler = sequel.officer.name
        found[-1].episodes.append(episode)
    return found


def _rule(founder: Crowned | InPower, prelude: list[Episode]) -> Period:
    kind = "reign" if founder.regime is Regime.EMPEROR else "dictatorship"
    title = f"The {kind} of {founder.officer.name}"
    return Period(title, founder.year, founder.year, prelude, founder)


def _take_civil_war(period: Period) -> list[Episode]:
    """The war that ended a regime is told with the reign that it began."""
    episodes = period.episodes
    start = len(episodes)
    while start and episodes[start - 1].year == period.last:
        episode = episodes[start - 1]
        if isinstance(episode, RulerChange) or (isinstance(episode, Rebellion) and episode.crowned):
            break
        if isinstance(episode, Rebellion):
            period.episodes = episodes[: start - 1]
        start -= 1
    return episodes[len(period.episodes) :]


def _joined(group: list[Period]) -> Period:
    episodes = [episode for period in group for episode in period.episodes]
    return Period(_title(group), group[0].first, group[-1].last, episodes)


def _title(group: list[Period]) -> str:
    longest = max(group, key=lambda period: period.length)
    founders = [period.founder for period in group if period.founder]
    if not founders or longest.length >= LIONS_SHARE * sum(period.length for period in group):
        return longest.title
    families = list(dict.fromkeys(founder.officer.family for founder in founders))
    if len(families) > 3:
        return f"The {say.number(len(founders))} usurpers, from {families[0]} to {families[-1]}"
    if len(families) == 1 and founders[0].regime is Regime.DICTATOR:
        return f"{founders[0].officer.name} and the Republic"
    return f"The age of {say.listed(families)}"
