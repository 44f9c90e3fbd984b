"""The name of an age, from what most marked it."""

from collections.abc import Iterator

from annales.rome.model import events as ev
from annales.rome.model.officer import Regime
from annales.rome.words import phrases as say
from annales.rome.words.history.ages import Age, Trend
from annales.rome.words.history.voice import Voice

MANY = 3  # usurpers, or regions won by one man or lost to one people

Subject = tuple[str, str]  # the topic of a title's wordings, and whom or what it names


def title(age: Age, voice: Voice, named: set[str]) -> str:
    """`named` holds those who have had an age already."""
    for topic, name in (*_striking(age, voice), *_plainer(age, voice)):
        if name not in named and (words := voice.words(f"title {topic}", name=name)):
            named.update([name] if name else [])
            return words
    return voice.words("title any")


def _striking(age: Age, voice: Voice) -> Iterator[Subject]:
    past = age.past
    if not age.changes and age.opens:
        yield "opening", ""
    if age.trend is Trend.DECLINE:
        yield from _invaders(age, voice)
        if age.closes and past.fell and age.losses:
            yield "end", voice.place(age.losses[-1].region)
    elif age.rising and age.conqueror and len(age.conqueror[1]) >= MANY:
        yield "general", age.conqueror[0].name
    if len(usurpers := age.all(ev.Crowned)) > MANY:
        yield "usurpers", say.number(len(usurpers))
    if age.trend is Trend.RECOVERY:
        yield ("restorers", age.house.family) if age.house else ("recovery", "")
    if age.trend is Trend.RISE:
        for foe in list(age.victims)[:1]:
            yield "conquest", voice.people(foe)


def _plainer(age: Age, voice: Voice) -> Iterator[Subject]:
    usurpers = age.all(ev.Crowned)
    if age.house:
        yield "house", age.house.family
    if any(crowned.first and crowned.regime is Regime.EMPEROR for crowned in usurpers):
        yield "empire", ""
    if age.disputed:
        yield "dispute", voice.place(age.disputed[0])
    if age.trend is Trend.DECLINE:
        yield "decline", ""
    for foe in [*age.takers, *age.victims]:
        yield "wars", voice.people(foe)


def _invaders(age: Age, voice: Voice) -> Iterator[Subject]:
    new = {entry.nation for entry in age.all(ev.NationEntered)}
    for foe, taken in list(age.takers.items())[:1]:
        if len(taken) >= MANY:
            yield "newcomers" if foe in new else "invaders", voice.people(foe)
