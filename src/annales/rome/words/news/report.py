"""Any run of events, told in order, one line to each story."""

from collections.abc import Iterable

from annales.rome.model.events import Event
from annales.rome.model.scenario import Scenario
from annales.rome.words.episodes import (
    Budget,
    Campaign,
    Episode,
    EventGroup,
    Rebellion,
    RulerChange,
    gather,
)
from annales.rome.words.line import Line, Weight
from annales.rome.words.lore import NO_LORE, Lore
from annales.rome.words.news import government, movements, rebellions, wars

__all__ = ["Line", "Weight", "headlines", "report", "tell"]


def report(scenario: Scenario, events: Iterable[Event], lore: Lore = NO_LORE) -> list[Line]:
    return [line for episode in gather(events) for line in tell(scenario, episode, lore)]


def headlines(lines: Iterable[Line], most: int) -> list[Line]:
    """Every change of ruler, and up to `most` lines in all of the gravest news, in their order."""
    news = [line for line in lines if line.weight is not Weight.TRIVIA]
    ranked = sorted(news, key=lambda line: (not line.succession, -line.weight, line.tone != "bad"))
    return [line for line in news if line.succession or line in ranked[:most]]


def tell(scenario: Scenario, episode: Episode, lore: Lore = NO_LORE) -> list[Line]:
    match episode:
        case Campaign():
            if episode.conflict:
                return [wars.tell(scenario, episode, episode.conflict, lore)]
            return [movements.tell(scenario, episode, lore)]
        case Rebellion():
            return [rebellions.tell(scenario, episode, lore)]
        case Budget():
            return [government.budget(episode)]
        case RulerChange():
            return [government.ruler_change(episode, lore)]
        case EventGroup():
            return government.event_group(scenario, episode, lore)
    return [government.notice(scenario, episode)]
