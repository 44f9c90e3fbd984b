"""Each officer's life in a short paragraph. A career is looked back on, so it is in the past."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from annales.rome import events as ev
from annales.rome.calendar import date, years_between
from annales.rome.officer import Officer, Rank
from annales.rome.scenario import Scenario
from annales.rome.state import Regime
from annales.rome.words import phrases as say
from annales.rome.words import wars
from annales.rome.words.episodes import gather
from annales.rome.words.lives import Life, Lives


class Career(Struct, frozen=True):
    officer: Officer  # as last known
    joined: int
    died: int | None
    title: str  # the highest that he held
    story: str
    fame: int  # 0 for a man who did nothing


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
        )
        for serial, life in Lives(gather(events)).by_serial.items()
    }


def _fame(life: Life) -> int:
    wars_fought = [*life.conquests, *life.defences, *life.undecided, life.defeat]
    great = sum(isinstance(war, ev.Conflict) and wars.is_great(war) for war in wars_fought)
    fame = 10 * len(life.conquests) + 4 * len(life.defences) + 2 * len(life.undecided) + 6 * great
    fame += 3 * bool(life.defeat) + life.plots + 8 * bool(life.revolt) + 8 * len(life.romans_beaten)
    if life.accession:
        fame += 15 + _reign(life) // 2
    return fame


def _reign(life: Life) -> int:
    """Its length in years, once it is over."""
    if life.accession and life.death:
        return years_between(life.accession.year, life.death.year)
    return 0


def _story(scenario: Scenario, life: Life) -> str:
    deeds = sorted([*_wars(scenario, life), *_treasons(scenario, life)], key=lambda deed: deed[0])
    sentences = [_beginning(scenario, life), *(words for _, words in deeds)]
    if life.death:
        sentences.append(_end(scenario, life, life.death))
    return " ".join(map(say.sentence, sentences))


def _beginning(scenario: Scenario, life: Life) -> str:
    name, year = life.officer.name, date(life.joined)
    if isinstance(life.accession, ev.Succeeded):
        return f"{name} succeeded his father as Emperor in {year}"
    entered = f"{name} entered the Senate in {year}, aged {life.age_on_joining}"
    if life.commands:
        posts = say.listed(say.place(scenario, code) for code in dict.fromkeys(life.commands))
        return f"{entered}, and was given command in {posts}"
    if life.highest is Rank.SENATOR and life.death:
        return f"{entered}, and never held a command"
    return entered


def _wars(scenario: Scenario, life: Life) -> list[tuple[int, str]]:
    """His wars by kind, each kind dated by its first."""
    deeds = []
    if life.conquests:
        won = say.listed(_conquest(scenario, deed) for deed in life.conquests)
        deeds.append((life.conquests[0].year, f"he took {won}"))
    if life.defences:
        deeds.append((life.defences[0].year, f"he held {_fronts(scenario, life.defences)}"))
    decided = {
        war.region
        for war in (*life.conquests, *life.defences, life.defeat)
        if isinstance(war, ev.Conflict)
    }
    if drawn := [war for war in life.undecided if war.region not in decided]:
        deeds.append((drawn[0].year, f"he fought in {_fronts(scenario, drawn)} without a decision"))
    return deeds


def _conquest(scenario: Scenario, deed: ev.Conflict | ev.Marched) -> str:
    if isinstance(deed, ev.Marched):
        return f"{say.place(scenario, deed.to)} unopposed in {date(deed.year)}"
    foes = say.peoples(scenario, deed.foreigners)
    return f"{say.place(scenario, deed.region)} from {foes} in {date(deed.year)}"


def _fronts(scenario: Scenario, conflicts: list[ev.Conflict]) -> str:
    regions = dict.fromkeys(say.place(scenario, war.region) for war in conflicts)
    foes = dict.fromkeys(code for war in conflicts for code in war.foreigners)
    return f"{say.listed(regions)} against {say.peoples(scenario, foes)}"


def _treasons(scenario: Scenario, life: Life) -> list[tuple[int, str]]:
    """Plots, revolt and civil war."""
    revolt, last = life.revolt, life.death.year if life.death else life.joined + 1000
    beaten = say.listed(foe.leader.name for foe in life.romans_beaten if foe.leader)
    if not revolt:
        deeds = [(last, f"he defeated {beaten} in civil war")] if beaten else []
        if life.plots:
            end = "was bought off" if life.bought_off else "never drew his sword"
            end = end if life.death or life.bought_off else "has not drawn his sword"
            deeds.append((last, f"he plotted {say.times(life.plots)}, but {end}"))
        return deeds
    where = say.place(scenario, revolt.officer.region)
    steps = [f"rose against the government in {where}" if revolt.coup else f"revolted in {where}"]
    if beaten:
        steps.append(f"defeated {beaten}")
    if isinstance(crowned := life.accession, ev.Crowned):
        rank = say.title(crowned.officer, crowned.regime)
        steps.append(f"became Rome's first {rank}" if crowned.first else f"made himself {rank}")
    return [(revolt.year, f"in {date(revolt.year)} he {say.listed(steps)}")]


def _end(scenario: Scenario, life: Life, death: ev.OfficerDied) -> str:
    when = f"in {date(death.year)}, aged {death.officer.age}"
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
            army = f" with all his {say.men(life.defeat.romans.men)} men" if life.defeat else ""
            fate = f"fell{army} fighting {foes} in {where} {when}"
    if not death.ruled_as:
        return f"he {fate}"
    verb = "reigned" if death.ruled_as is Regime.EMPEROR else "ruled"
    length = say.years(_reign(life)) if _reign(life) else "less than a year"
    return f"he {verb} for {length} and {fate}"
