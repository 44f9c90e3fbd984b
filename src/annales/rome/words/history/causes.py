"""Why an age went as it did. Each cause is a count taken from its events."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from annales.rome.model import events as ev
from annales.rome.model.calendar import years_between
from annales.rome.words import phrases as say
from annales.rome.words.history.ages import Age, Trend
from annales.rome.words.history.voice import Passage, Voice
from annales.rome.words.news import wars

HEAVY_TAX = 1.5
BARE = 5  # units: a legion
AFTERMATH = 10  # years after a civil war
FLOOD = 300  # foreign units in an age
SURGE = 1.25  # times the earlier rate of their coming
FEW = 3  # cases, below which nothing is a pattern
SPOILS = 1000  # talents


def passages(age: Age, voice: Voice) -> Iterator[Passage]:
    for weight, topic, facts in (*_taxes(age), *_troubles(age), *_strengths(age)):
        yield Passage(weight, age.last, partial(voice, topic, **facts))


Cause = tuple[float, str, dict[str, str]]


def _taxes(age: Age) -> Iterator[Cause]:
    """Tax is blamed for revolts only if it cost more popularity than anything else did."""
    rates, revolts = [tax.rate for tax in age.all(ev.Taxed)], len(age.all(ev.Revolted))
    heavy = sum(rate >= HEAVY_TAX for rate in rates)
    grievances = Counter[ev.Reason]()
    for change in age.all(ev.PopularityChanged):
        grievances[change.reason] -= min(0, change.change)
    worst = [reason for reason, lost in grievances.most_common(1) if lost]
    facts = {"heavy": say.number(heavy), "all": say.number(len(rates))}
    facts |= {"revolts": say.counted(revolts, "revolt")}
    if revolts >= FEW and worst == [ev.Reason.TAX]:
        yield 5 + revolts / 2, "tax and revolt", facts
    elif revolts >= FEW and worst in ([ev.Reason.REGION_LOST], [ev.Reason.MEN_LOST]):
        yield 3 + revolts / 2, "defeat and revolt", facts
    if len(rates) >= FEW and len(rates) < 2 * heavy < 2 * len(rates):
        yield 4, "heavy tax", facts
    if len(rates) >= FEW and not heavy and not revolts and age.trend is not Trend.DECLINE:
        yield 6, "concord", facts


def _troubles(age: Age) -> Iterator[Cause]:
    losses = [loss for loss in age.losses if loss.foe]
    if len(losses) < FEW or age.rising:
        return
    bare = sum(loss.defenders <= BARE for loss in losses)
    facts = {"all": say.number(len(losses)), "men": say.men(BARE)}
    if len(losses) <= 2 * bare:
        some = say.number(bare) if bare < len(losses) else "all"
        yield 3 + 4 * bare / len(losses), "bare frontiers", facts | {"some": some}
    ends = [war for war in age.all(ev.CivilWarEnded) if war.dead]
    after = sum(
        any(0 < years_between(war.year, loss.year) <= AFTERMATH for war in ends) for loss in losses
    )
    if after >= FEW and (dead := sum(war.dead for war in ends)) >= 4 * BARE:
        facts = {"some": say.number(after), "men": say.men(dead), "years": say.years(AFTERMATH)}
        yield 4 + min(5, dead / 20), "civil wars", facts
    hosts = [host.men for host in age.all(ev.HostAppeared)]
    earlier = sum(host.men for host in age.past.all(ev.HostAppeared) if host.year <= age.first)
    usual = earlier * age.length / max(1, years_between(age.past.first, age.first))
    flood = sum(hosts) >= (FLOOD if age.opens else max(FLOOD, SURGE * usual))
    if flood and len(hosts) >= FEW and age.trend is Trend.DECLINE:
        facts = {"count": say.number(len(hosts)), "men": say.rumour(sum(hosts))}
        yield 4 + min(4, sum(hosts) / age.length / 5), "hosts", facts


def _strengths(age: Age) -> Iterator[Cause]:
    if not age.rising:
        return
    fought = [wars.outcome(conflict) for conflict in age.all(ev.Conflict)]
    won, lost = fought.count(wars.Outcome.VICTORY), fought.count(wars.Outcome.DEFEAT)
    if won >= FEW and won >= 2 * lost:
        yield 4.5, "arms", {"won": say.number(won), "lost": say.number(lost) if lost else "none"}
    if (loot := sum(each.talents for each in age.all(ev.Looted))) >= SPOILS:
        yield 4.2, "spoils", {"talents": say.talents(loot)}
