"""What an age's wars give the historian to tell."""

from collections.abc import Iterator
from functools import partial

from annales.rome.model import events as ev
from annales.rome.model.calendar import date, years_between
from annales.rome.words import phrases as say
from annales.rome.words.episodes import Campaign
from annales.rome.words.history.ages import Age, Trend
from annales.rome.words.history.past import Change
from annales.rome.words.history.voice import Passage, Voice, run_on
from annales.rome.words.news import wars

HORDE = 40  # foreign units, worth the counting
ARMY = 15  # Roman units, whose loss is a disaster


def passages(age: Age, voice: Voice) -> Iterator[Passage]:
    yield from _losses(age, voice)
    yield from _gains(age, voice)
    yield from _battles(age, voice)
    yield from _the_city(age, voice)


def _losses(age: Age, voice: Voice) -> Iterator[Passage]:
    for place, (foe, taken) in enumerate(age.takers.items()):
        if len(taken) > 1 or len(age.takers) == 1:
            weight = min(9, len(taken)) + 3 * (age.trend is Trend.DECLINE) + 2 * (place == 0)
            yield Passage(weight, taken[0].year, partial(_invasion, age, voice, foe, taken))
    if age.disputed:
        region, times = age.disputed
        tell = partial(voice, "dispute", where=voice.place(region), times=say.times(times))
        yield Passage(3.5, age.last, tell)


def _gains(age: Age, voice: Voice) -> Iterator[Passage]:
    """What was only won back is left to the story of its loss, unless one man did it."""
    his = age.conqueror[1] if age.conqueror else []
    if his:
        yield Passage(5 + len(his), his[0].year, partial(_general, age, voice), good=True)
    old = {*age.before, age.past.scenario.italia}
    for foe, won in age.victims.items():
        if new := [gain for gain in won if gain not in his and gain.region not in old]:
            home = age.past.scenario.nations[foe].homeland
            crown = next((gain for gain in new if gain.region == home and gain.general), None)
            tell = partial(_conquest, age, voice, foe, new, crown)
            yield Passage(min(6, len(new)) + 2 * bool(crown), (crown or new[-1]).year, tell, True)


def _invasion(age: Age, voice: Voice, foe: str, taken: list[Change]) -> str:
    facts = {
        "foe": voice.people(foe),
        "lands": voice.places(loss.region for loss in taken),
        "last": date(taken[-1].year),
    }
    if arrival := _arrival(age, voice, foe, taken[0].year):
        story = run_on(arrival, voice("they took", **facts))
    elif taken[0].year == taken[-1].year:
        story = voice("took at once", **facts)
    else:
        story = voice("took", first=date(taken[0].year), **facts)
    return run_on(story, _sequel(age, voice, taken) if story else "")


def _arrival(age: Age, voice: Voice, foe: str, before: int) -> str:
    """The people's first host in this age, if it is also their first in history."""
    for campaign in age.campaigns:
        host = campaign.coming
        if campaign.newcomers and isinstance(host, ev.HostAppeared) and host.nation == foe:
            if host.year > before:
                break
            return voice(
                "horde" if host.men >= HORDE else "arrival",
                foe=voice.people(foe),
                king=voice.king(foe, host.year),
                where=voice.place(host.region),
                men=say.rumour(host.men),
                year=date(host.year),
            )
    return ""


def _sequel(age: Age, voice: Voice, taken: list[Change]) -> str:
    if len(taken) < 2 or (age.closes and age.past.fell):
        return ""
    if all(loss.region in age.after for loss in taken):
        return voice("all regained", year=date(age.last))
    final = {change.region: change for change in age.past.changes}
    gone = [loss.region for loss in taken if final[loss.region] is loss]
    return voice("never regained", lands=voice.places(gone)) if gone and age.past.fell else ""


def _general(age: Age, voice: Voice) -> str:
    assert age.conqueror
    man, won = age.conqueror
    first = won[0].general or man
    story = voice(
        "general",
        man=first.name,
        lands=voice.places(gain.region for gain in won),
        first=date(won[0].year),
        years=say.years(years_between(won[0].year, won[-1].year) + 1),
    )
    triumphs = [each for each in age.all(ev.Triumph) if each.officer.serial == man.serial]
    if triumphs and not first.honour:
        return run_on(story, voice("honour", honour=triumphs[0].officer.honour))
    return story


def _conquest(age: Age, voice: Voice, foe: str, won: list[Change], crown: Change | None) -> str:
    """A war is told by its `crown`, the taking of the enemy's own country, if it has one."""
    facts = {"foe": voice.people(foe)}
    if crown and crown.general:
        others = [gain.region for gain in won if gain is not crown]
        story = voice(
            "homeland",
            man=crown.general.name,
            where=voice.place(crown.region),
            king=voice.king(foe, crown.year),
            year=date(crown.year),
            **facts,
        )
        for triumph in age.all(ev.Triumph):
            if (triumph.year, triumph.region) == (crown.year, crown.region):
                story = run_on(story, voice("honour", honour=triumph.officer.honour))
        if len(others) > 1:
            return run_on(story, voice("also", lands=voice.places(others), **facts))
        return story
    facts["lands"] = voice.places(gain.region for gain in won)
    if len(won) == 1 and won[0].general:
        return voice("won by", man=won[0].general.name, year=date(won[0].year), **facts)
    return voice("won", last=date(won[-1].year), **facts)


def _battles(age: Age, voice: Voice) -> Iterator[Passage]:
    fought = [(each, each.conflict) for each in age.campaigns if each.conflict]
    if defeats := [pair for pair in fought if is_disaster(pair[0])]:
        campaign, conflict = max(defeats, key=lambda pair: gravity(pair[0]))
        weight = 4 + min(6, gravity(campaign) / 12)
        yield Passage(weight, campaign.year, partial(_disaster, voice, campaign, conflict))
    stands = [
        conflict
        for campaign, conflict in fought
        if conflict.commander and not campaign.won and wars.host(conflict) >= HORDE
        if wars.outcome(conflict) is wars.Outcome.VICTORY
    ]
    if stands:
        stand = max(stands, key=wars.host)
        tell = partial(voice, "stand", **_facts(voice, stand))
        yield Passage(4 + min(5, wars.host(stand) / 30), stand.year, tell, good=True)


def is_disaster(campaign: Campaign) -> bool:
    conflict = campaign.conflict
    beaten = conflict is not None and wars.outcome(conflict) is wars.Outcome.DEFEAT
    return beaten and gravity(campaign) >= ARMY


def gravity(campaign: Campaign) -> int:
    """The men lost. A ruler counts as two armies."""
    lost = wars.cost(campaign.conflict) if campaign.conflict else 0
    return lost + 2 * ARMY * bool(campaign.fallen_ruler)


def _disaster(voice: Voice, campaign: Campaign, conflict: ev.Conflict) -> str:
    facts = _facts(voice, conflict)
    if death := campaign.fallen_ruler:
        return voice("ruler slain", **facts | {"man": say.styled(death.officer, death.ruled_as)})
    return voice("disaster of" if conflict.commander else "disaster", **facts)


def _facts(voice: Voice, conflict: ev.Conflict) -> dict[str, str]:
    foe = max(conflict.foreigners, key=conflict.foreigners.__getitem__)
    return {
        "man": conflict.commander.name if conflict.commander else "",
        "men": say.men(conflict.romans.men),
        "foe": voice.people(foe),
        "host": say.hosts(voice.scenario, {foe: conflict.foreigners[foe]}),
        "king": voice.king(foe, conflict.year),
        "where": voice.place(conflict.region),
        "year": date(conflict.year),
    }


def _the_city(age: Age, voice: Voice) -> Iterator[Passage]:
    """The first loss of Italia, and any sack of a capital. The last region has its own page."""
    past = age.past
    final = past.changes[-1] if past.fell and past.changes else None
    loss = past.italia_lost
    if loss and loss.foe and loss is not final and age.has(loss.year):
        yield Passage(20, loss.year, partial(_italia, age, voice, loss, loss.foe))
    for sack in age.all(ev.Sacked)[:1]:
        told = [(each.year, each.region) for each in (loss, final) if each]
        if (sack.year, sack.region) not in told:
            facts = {"king": voice.king(sack.nation, sack.year), "foe": voice.people(sack.nation)}
            tell = partial(voice, "sack", where=voice.place(sack.region), year=date(sack.year))
            yield Passage(6, sack.year, partial(tell, **facts))


def _italia(age: Age, voice: Voice, loss: Change, foe: str) -> str:
    past, where = age.past, voice.place(loss.region)
    sacked = any((s.year, s.region) == (loss.year, loss.region) for s in age.all(ev.Sacked))
    facts = {"foe": voice.people(foe), "king": voice.king(foe, loss.year), "year": date(loss.year)}
    story = [voice("city sacked" if sacked else "city lost", where=where, **facts)]
    moves = [
        m for m in past.all(ev.CapitalMoved) if m.origin == loss.region and m.year <= loss.year
    ]
    if moves and not sacked:
        story.append(voice("court gone", to=voice.place(moves[-1].to), year=date(moves[-1].year)))
    later = past.changes[past.changes.index(loss) + 1 :]
    if back := next((each for each in later if each.region == loss.region), None):
        by = back.general.name if back.general else "a Roman army"
        story.append(voice("city regained", man=by, year=date(back.year)))
    elif past.fell:
        story.append(voice("city never regained"))
    return run_on(*story)
