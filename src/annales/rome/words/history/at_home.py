"""What an age's rulers and rebels give the historian to tell."""

from collections.abc import Iterator
from functools import partial

from annales.rome.model import events as ev
from annales.rome.model.calendar import date, years_between
from annales.rome.words import phrases as say
from annales.rome.words.history.ages import Age
from annales.rome.words.history.past import House, Past, Reign
from annales.rome.words.history.voice import Passage, Voice, run_on

LONG_HOUSE = 60  # years
BLOODY = 25  # units killed in a civil war


def passages(age: Age, voice: Voice) -> Iterator[Passage]:
    past = age.past
    usurpers = [r for r in past.reigns if isinstance(r.accession, ev.Crowned) and age.has(r.first)]
    firsts = [r for r in usurpers if isinstance(r.accession, ev.Crowned) and r.accession.first]
    for reign in firsts:
        yield Passage(15, reign.first, partial(_first_of_his_kind, past, voice, reign))
    if len(others := [reign for reign in usurpers if reign not in firsts]) > 1:
        names = {"one": others[0].officer.name, "last": others[-1].officer.name}
        topic = "usurpers" if len(others) > 2 else "two usurpers"
        tell = partial(voice, topic, count=say.number(len(others)), year=date(others[0].first))
        yield Passage(3 + len(others), others[0].first, partial(tell, **names))
    for house in past.houses:
        length = years_between(house.first, house.last)
        if age.has(house.first) and length >= LONG_HOUSE and len(house.reigns) > 1:
            after_founder = house.first + 1
            yield Passage(4 + length / 40, after_founder, partial(_house, past, voice, house))
    war = max(age.all(ev.CivilWarEnded), key=lambda war: war.dead, default=None)
    if war and war.dead >= BLOODY:
        tell = partial(voice, "civil war", year=date(war.year), men=say.men(war.dead))
        yield Passage(3 + min(4, war.dead / 25), war.year, tell)


def _first_of_his_kind(past: Past, voice: Voice, reign: Reign) -> str:
    serial = reign.officer.serial
    revolt = next(r for r in reversed(past.all(ev.Revolted)) if r.officer.serial == serial)
    how = "coup" if revolt.coup else "march"
    story = voice(
        f"first {reign.regime} by {how}",
        man=revolt.officer.name,
        year=date(reign.first),
        where=voice.place(revolt.officer.region),
    )
    if not reign.death:
        return story
    years = say.tenure(years_between(reign.first, reign.death.year))
    restored = any(each.year == reign.death.year for each in past.all(ev.RepublicRestored))
    if reign.death.death is ev.Death.DEPOSED:
        return run_on(story, voice("deposed", years=years))
    return run_on(story, voice("republic restored", years=years) if restored else "")


def _house(past: Past, voice: Voice, house: House) -> str:
    story = voice(
        "house",
        family=house.family,
        count=say.number(len(house.reigns)),
        years=say.years(years_between(house.first, house.last)),
        year=date(house.first),
    )
    end = house.reigns[-1]
    if story and end.death and end.death.death is ev.Death.DEPOSED:
        return run_on(story, voice("house ended", man=end.officer.name, year=date(house.last)))
    return story
