"""Choosing what to tell, within a fixed number of words."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from annales.rome.model import events as ev
from annales.rome.model.calendar import date
from annales.rome.model.officer import Regime
from annales.rome.model.scenario import Scenario
from annales.rome.words import phrases as say
from annales.rome.words.careers import Career, careers
from annales.rome.words.history import abroad, at_home, causes
from annales.rome.words.history.ages import Age, Trend, ages
from annales.rome.words.history.ending import Ending, ending
from annales.rome.words.history.past import Past
from annales.rome.words.history.titles import title
from annales.rome.words.history.voice import Passage, Voice, regions, run_on

MOST_WORDS = 1400  # a page's own labels must fit too, under 1,500
FOR_AN_AGE = 230  # words, at the most
FOR_HEADING = 15  # words, of an age's share
CAUSES = 2  # to an age
GREAT_MEN = 4
NOTABLE = 10  # fame


class Part(Struct, frozen=True):
    title: str
    first: int
    last: int
    paragraphs: list[str]


class TurningPoint(Struct, frozen=True, order=True):
    year: int
    what: str


class History(Struct, frozen=True):
    parts: list[Part]
    turning_points: list[TurningPoint]
    great_men: list[Career]  # the greatest first
    ending: Ending | None  # if Rome fell
    extent: list[tuple[int, int]]  # years, and Rome's regions from then on
    zenith: int  # the year of her greatest extent
    widest: list[str]  # her regions then


def short_history(scenario: Scenario, events: Sequence[ev.Event], year: int, seed: int) -> History:
    """`seed` is the game's. It names the kings, and chooses among the wordings."""
    past, voice = Past(scenario, events, year), Voice(scenario, seed)
    famous = sorted(careers(scenario, events).values(), key=lambda life: -life.fame)
    great = [life for life in famous[:GREAT_MEN] if life.fame >= NOTABLE]
    end, turns = ending(past, voice), sorted(_turning_points(past, voice))
    room = MOST_WORDS - _count(
        *(f"{date(turn.year)} {turn.what}" for turn in turns),
        *(f"{life.officer.name} {life.title} {life.epitaph}" for life in great),
        *([end.blow, end.ruler_fate] if end else []),
    )
    parts, named, divided = list[Part](), set[str](), ages(past)
    for place, age in enumerate(divided):
        share = min(FOR_AN_AGE, room // (len(divided) - place))
        paragraphs = _paragraphs(age, voice, share - FOR_HEADING)
        parts.append(Part(title(age, voice, named), age.first, age.last, paragraphs))
        room -= _count(*paragraphs) + FOR_HEADING
    zenith, most = past.zenith
    widest = past.opening if most == len(past.opening) else past.held(zenith)
    return History(parts, turns, great, end, past.extent, zenith, widest)


def _count(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)


def _paragraphs(age: Age, voice: Voice, room: int) -> list[str]:
    """The wars, and then the state: its rulers, and why it throve or failed."""
    theme = _theme(age, voice)
    why = " ".join(text for _, text in _chosen(causes.passages(age, voice), room // 3, CAUSES))
    home = list(at_home.passages(age, voice))
    told = _chosen([*abroad.passages(age, voice), *home], room - _count(theme, why))
    told.sort(key=lambda pair: pair[0].year)
    wars = [theme, *(text for passage, text in told if passage not in home)]
    state = [*(text for passage, text in told if passage in home), why]
    return [words for each in (wars, state) if (words := " ".join(filter(None, each)))]


def _chosen(offered: Iterable[Passage], room: int, most: int = 8) -> list[tuple[Passage, str]]:
    chosen: list[tuple[Passage, str]] = []
    for passage in sorted(offered, key=lambda passage: -passage.weight):
        if len(chosen) == most or room < FOR_HEADING:
            break
        if (text := passage.tell()) and _count(text) <= room:
            chosen.append((passage, text))
            room -= _count(text)
    return chosen


def _theme(age: Age, voice: Voice) -> str:
    past, (zenith, most) = age.past, age.past.zenith
    facts = {
        "years": say.years(age.length),
        "before": regions(len(age.before)),
        "after": say.number(len(age.after)),
        "now": regions(len(age.after)),
    }
    theme = ""
    if not age.after:
        theme = voice("last age", **facts)
    elif age.changes:
        theme = voice(age.trend.name.lower(), **facts)
    if age.has(zenith) and most > len(past.opening) and past.fell and theme:
        topic = (
            "zenith at last" if zenith == age.last and age.trend is not Trend.LEVEL else "zenith"
        )
        theme = run_on(theme, voice(topic, year=date(zenith), most=regions(most)))
    if not age.opens:
        return theme
    first = past.reigns[0] if past.reigns else None
    ruler = "the Senate"
    if first and isinstance(first.accession, ev.InPower):
        ruler = say.styled(first.accession.officer, first.regime)
    lands = voice.places(age.before) if len(age.before) < 4 else regions(len(age.before))
    opening = voice("opening", year=date(past.first), ruler=ruler, lands=lands)
    return run_on(opening, theme or voice("no change" if age.length else "unwritten"))


def _turning_points(past: Past, voice: Voice) -> Iterable[TurningPoint]:
    zenith, most = past.zenith
    if most > len(past.opening):
        yield TurningPoint(zenith, f"Greatest extent: {regions(most)}")
    for crowned in past.all(ev.Crowned):
        if crowned.first and crowned.regime is Regime.EMPEROR:
            yield TurningPoint(crowned.year, f"{crowned.officer.name} founds the Empire")
    if defeats := [each for each in past.campaigns if abroad.is_disaster(each)]:
        worst = max(defeats, key=abroad.gravity)
        yield TurningPoint(worst.year, f"Disaster in {voice.place(worst.region)}")
    if (loss := past.italia_lost) and loss.foe:
        yield TurningPoint(
            loss.year, f"{voice.place(loss.region)} falls to {voice.people(loss.foe)}"
        )
