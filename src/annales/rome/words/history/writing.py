"""Choosing what to tell, within a fixed number of words."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec import Struct

from annales.rome.model import events as ev
from annales.rome.model.calendar import date
from annales.rome.model.officer import Regime
from annales.rome.model.scenario import Scenario
from annales.rome.words import phrases as say
from annales.rome.words.history import abroad, at_home, causes
from annales.rome.words.history.ages import Age, Trend, ages
from annales.rome.words.history.ending import Ending, ending
from annales.rome.words.history.past import Past
from annales.rome.words.history.titles import title
from annales.rome.words.history.voice import Passage, Voice, regions, run_on
from annales.rome.words.officers.careers import NOTABLE, Career, careers

MOST_WORDS = 1330  # a page's own labels must fit too, under 1,500
FOR_AN_AGE = 230  # words, at the most
FOR_HEADING = 15  # words, of an age's share
SENTENCE = 14  # words, with fewer of which nothing is begun
VITAL = 15  # a weight
GREAT_MEN = 4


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
        *(f"{man.officer.name} {man.claim} {date(man.joined)} {man.epitaph}" for man in great),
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
    """The wars that made the age, one that ran against it, and then the state and the causes."""
    theme = _theme(age, voice)
    rising = age.rising
    wars = list(abroad.passages(age, voice))
    tide, eddies = ([each for each in wars if each.good is good] for good in (rising, not rising))
    if not tide:
        tide, eddies = eddies, []
    turn = "reverses" if rising else "gleams" if age.trend is Trend.DECLINE else "counterweights"
    eddies = [each._replace(tell=partial(_turned, voice, turn, each)) for each in eddies]
    room -= _count(theme)
    told = []
    for offered, most, share in (
        (tide, 3, 0.6),
        (list(causes.passages(age, voice)), 2, 0.45),
        (list(at_home.passages(age, voice)), 2, 0.7),
        (eddies, 1, 1),
    ):
        told.append(_chosen(offered, most, room, share))
        room -= _count(told[-1])
    main, why, state, against = told
    paragraphs = (theme, main, against), (state, why)
    return [words for each in paragraphs if (words := " ".join(filter(None, each)))]


def _turned(voice: Voice, topic: str, passage: Passage) -> str:
    text = passage.tell()
    return text and run_on(voice(topic), text)


def _chosen(offered: list[Passage], most: int, room: int, share: float) -> str:
    """The weightiest that fit in a share of the room, by date. A vital one may have it all."""
    chosen, used = list[tuple[int, float, str]](), 0
    for passage in sorted(offered, key=lambda passage: -passage.weight):
        left = room * (1 if passage.weight >= VITAL else share) - used
        if len(chosen) == most or left < SENTENCE:
            break
        if (text := passage.tell()) and _count(text) <= left:
            chosen.append((passage.year, passage.weight, text))
            used += _count(text)
    return " ".join(text for *_, text in sorted(chosen))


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
        topic = "zenith at last" if zenith == age.last else "zenith"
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
