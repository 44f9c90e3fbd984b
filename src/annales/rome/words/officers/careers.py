"""Each officer's life in a short paragraph. A career is looked back on, so it is in the past."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from annales.rome.model import events as ev
from annales.rome.model.calendar import date, years_between
from annales.rome.model.officer import Officer, Rank
from annales.rome.model.scenario import Scenario
from annales.rome.model.state import Regime
from annales.rome.words import phrases as say
from annales.rome.words.episodes import gather
from annales.rome.words.news import wars
from annales.rome.words.officers.career_facts import Life, Lives
from annales.rome.words.officers.epitaphs import claim, epitaph

GREAT = 30  # the fame of a man whose death is news
NOTABLE = 10


class Career(Struct, frozen=True):
    officer: Officer  # as last known
    joined: int
    died: int | None
    title: str  # the highest that he held
    story: str
    fame: int  # 0 for a man who did nothing
    claim: str  # to follow his name: "conqueror of Africa"
    epitaph: str
    ruled_as: Regime | None


def careers(scenario: Scenario, events: Iterable[ev.Event]) -> dict[int, Career]:
    """Every officer's career, by his serial."""
    return {
        serial: Career(
            life.officer,
            life.joined,
            life.death.year if life.death else None,
            say.title(replace(life.officer, rank=life.highest), life.ruled_as),
            _story(scenario, life),
            _fame(life),
            claim(scenario, life),
            epitaph(scenario, life),
            life.ruled_as,
        )
        for serial, life in Lives(gather(events)).by_serial.items()
    }


def epitaphs_of_the_great(lives: Iterable[Career]) -> dict[int, str]:
    return {man.officer.serial: man.epitaph for man in lives if man.epitaph and man.fame >= GREAT}


def houses(lives: Iterable[Career]) -> dict[str, list[Career]]:
    """Each family's notable men, the earliest first. The most renowned family leads."""
    families = defaultdict[str, list[Career]](list)
    for man in sorted(lives, key=lambda man: man.officer.serial):
        if man.claim and man.fame >= NOTABLE:
            families[man.officer.family].append(man)
    return dict(sorted(families.items(), key=lambda house: -sum(man.fame for man in house[1])))


def _fame(life: Life) -> int:
    wars_fought = [*life.conquests, *life.defences, *life.undecided, life.defeat]
    great = sum(isinstance(war, ev.Conflict) and wars.is_great(war) for war in wars_fought)
    fame = 10 * len(life.conquests) + 4 * len(life.defences) + 2 * len(life.undecided) + 6 * great
    fame += 3 * bool(life.defeat) + life.plots + 8 * bool(life.revolt) + 8 * len(life.romans_beaten)
    fame += GREAT * bool(life.triumph)
    if life.accession:
        fame += 15 + life.reign // 2
    return fame


def _story(scenario: Scenario, life: Life) -> str:
    deeds = sorted(_wars(scenario, life) + _revolt(scenario, life), key=lambda deed: deed[0])
    sentences = [_beginning(scenario, life), *(words for _, words in deeds), *_loyalties(life)]
    if life.death:
        sentences.append(_end(scenario, life, life.death))
    return say.told(*sentences)


def _beginning(scenario: Scenario, life: Life) -> str:
    name, year = life.officer.name, date(life.joined)
    if isinstance(life.accession, ev.Succeeded):
        return f"{name} succeeded his father as Emperor in {year}"
    if isinstance(life.accession, ev.InPower):
        rank = say.title(life.officer, life.ruled_as)
        return f"{name} was {rank} when these annals opened in {year}"
    entered = f"{name} entered the Senate in {year}, aged {life.age_on_joining}"
    if life.commands:
        posts = say.places(scenario, dict.fromkeys(life.commands))
        verb = say.varied(life.joined, name, "commanded in", "governed", "held command in")
        return f"{entered}, and {verb} {posts}"
    if life.highest is Rank.SENATOR and life.death:
        return f"{entered}, and never held a command"
    return entered


def _wars(scenario: Scenario, life: Life) -> list[tuple[int, str]]:
    """His wars by kind, each kind dated by its first."""
    deeds = []
    if life.conquests:
        won = _conquests(scenario, life.conquests)
        deeds.append((life.conquests[0].year, f"he took {won}"))
    if life.defences:
        deeds.append((life.defences[0].year, f"he held {_fronts(scenario, life.defences)}"))
    if triumph := life.triumph:
        foes = say.people(scenario, triumph.nation)
        deeds.append(
            (triumph.year, f"his victory over {foes} earned him the name {triumph.officer.honour}")
        )
    decided = {
        war.region
        for war in (*life.conquests, *life.defences, life.defeat)
        if isinstance(war, ev.Conflict)
    }
    if drawn := [war for war in life.undecided if war.region not in decided]:
        deeds.append((drawn[0].year, f"he fought in {_fronts(scenario, drawn)} without a decision"))
    return deeds


def _conquests(scenario: Scenario, deeds: list[ev.Conflict | ev.Marched]) -> str:
    """Regions taken from one enemy are named together."""
    spoils = defaultdict[str, list[str]](list)
    for deed in deeds:
        if isinstance(deed, ev.Marched):
            region, how = deed.to, "unopposed"
        else:
            region, how = deed.region, f"from {say.peoples(scenario, deed.foreigners)}"
        spoils[how].append(f"{say.place(scenario, region)} ({date(deed.year)})")
    *earlier, last = (f"{say.listed(regions)} {how}" for how, regions in spoils.items())
    return f"{', '.join(earlier)}, and {last}" if earlier else last


def _fronts(scenario: Scenario, conflicts: list[ev.Conflict]) -> str:
    regions = dict.fromkeys(war.region for war in conflicts)
    foes = dict.fromkeys(code for war in conflicts for code in war.foreigners)
    return f"{say.places(scenario, regions)} against {say.peoples(scenario, foes)}"


def _beaten(life: Life) -> str:
    return say.listed(foe.leader.name for foe in life.romans_beaten if foe.leader)


def _loyalties(life: Life) -> list[str]:
    """The part in Rome's quarrels of a man who never revolted."""
    if life.revolt:
        return []
    deeds = [f"he put down the revolt of {_beaten(life)}"] if life.romans_beaten else []
    if life.bought_off:
        deeds.append(f"he plotted {say.times(life.plots)}, but his troops were bought")
    elif life.plots:
        deeds.append(f"he was {say.times(life.plots)} known to be plotting")
    return deeds


def _revolt(scenario: Scenario, life: Life) -> list[tuple[int, str]]:
    revolt, beaten = life.revolt, _beaten(life)
    if not revolt:
        return []
    where = say.place(scenario, revolt.officer.region)
    steps = [f"rose against the government in {where}" if revolt.coup else f"revolted in {where}"]
    if beaten:
        steps.append(f"defeated {beaten}")
    if isinstance(crowned := life.accession, ev.Crowned):
        rank = say.title(crowned.officer, crowned.regime)
        steps.append(f"became Rome's first {rank}" if crowned.first else f"made himself {rank}")
    return [(revolt.year, f"in {date(revolt.year)} he {say.listed(steps)}")]


def _end(scenario: Scenario, life: Life, death: ev.OfficerDied) -> str:
    # The lists age a man only at the end of a turn, and he may have died in the middle of one.
    age = life.age_on_joining + years_between(life.joined, death.year)
    when = f"in {date(death.year)}, {say.aged(age)}"
    where = say.place(scenario, death.officer.region)
    match death.death:
        case ev.Death.AGE:
            fate = f"died {when}"
        case ev.Death.EXECUTED:
            cause = "" if life.revolt else " for following a rebel"
            fate = f"was put to death{cause} {when}"
        case ev.Death.DEPOSED:
            by = f" by {life.supplanter.name}" if life.supplanter else ""
            fate = f"was deposed and killed{by} {when}"
        case ev.Death.BATTLE:
            foes = say.peoples(scenario, life.killers) or "rebels"
            fate = f"fell fighting {foes} in {where} {when}"
            if life.defeat:
                fate += f". His army of {say.men(life.defeat.romans.men)} died with him"
    if not death.ruled_as:
        return f"he {fate}"
    verb = "reigned" if death.ruled_as is Regime.EMPEROR else "ruled"
    return f"he {verb} for {say.tenure(life.reign)} and {fate}"
