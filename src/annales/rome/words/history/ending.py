"""How Rome fell: to whom, where, and under whom."""

from msgspec import Struct

from annales.rome.model import events as ev
from annales.rome.model.calendar import date, years_between
from annales.rome.model.officer import Officer, Regime
from annales.rome.words import phrases as say
from annales.rome.words.history.past import Past, Reign
from annales.rome.words.history.voice import Voice, run_on
from annales.rome.words.kings import King, king


class Ending(Struct, frozen=True):
    region: str  # the name of the last
    king: King | None  # the conqueror; None if Rome left the region to nobody
    blow: str  # how the last region was lost
    ruler: Officer | None  # the last; None if Rome died a republic
    regime: Regime
    ruler_fate: str  # a sentence that names him
    ruler_epitaph: str  # one to stand under his name


def ending(past: Past, voice: Voice) -> Ending | None:
    if not (past.fell and past.changes):
        return None
    loss, reign = past.changes[-1], _last_reign(past)
    facts = {"where": voice.place(loss.region)}
    conqueror = king(voice.seed, past.scenario.nations[loss.foe], loss.year) if loss.foe else None
    blow = voice("abandoned", **facts)
    if conqueror:
        blow = voice("last blow", foe=voice.people(conqueror.nation), king=conqueror.name, **facts)
    last = next(each for each in reversed(past.campaigns) if each.lost).conflict
    if last and last.battles:
        men, years = say.men(last.romans.men), say.years(len(last.battles))
        topic = "last stand" if len(last.battles) > 1 else "last battle"
        blow = run_on(blow, voice(topic, men=men, years=years))
    return Ending(
        facts["where"],
        conqueror,
        blow,
        reign.officer if reign else None,
        reign.regime if reign else Regime.REPUBLIC,
        _fate(past, voice, reign),
        _epitaph(past, reign) if reign else "",
    )


def _last_reign(past: Past) -> Reign | None:
    """A ruler who fell with his last region was the last, whoever was named after him."""
    lost = past.changes[-1].year
    reigns = [reign for reign in past.reigns if reign.first < lost or not _is_heir(reign)]
    reign = reigns[-1] if reigns else None
    if reign and reign.death and reign.death.year < lost:
        heir = past.reigns[len(reigns) :]
        return heir[0] if heir else None
    return reign


def _is_heir(reign: Reign) -> bool:
    return isinstance(reign.accession, ev.Succeeded)


def _fate(past: Past, voice: Voice, reign: Reign | None) -> str:
    if not reign:
        return voice("republic again" if past.reigns else "always a republic")
    return voice(
        "last ruler slain" if _was_slain(reign) else "last ruler",
        man=reign.officer.name,
        title=say.title(reign.officer, reign.regime),
        since=date(reign.first),
    )


def _was_slain(reign: Reign) -> bool:
    return reign.death is not None and reign.death.death is ev.Death.BATTLE


def _epitaph(past: Past, reign: Reign) -> str:
    ruled = f"He ruled for {say.tenure(years_between(reign.first, past.end_of(reign)))}"
    if _was_slain(reign):
        return f"{ruled}, and died fighting."
    return f"{ruled}." if reign.death else f"{ruled}, and lived to see the end."
