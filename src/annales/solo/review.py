"""A past turn in words: what happened in it, and who decided what."""

from msgspec import Struct

from annales.rome.bots import steward
from annales.rome.decisions import DEFAULTS, March, Tax
from annales.rome.words.decisions import describe
from annales.rome.words.news import Line, Weight, report
from annales.solo.games import Solo, SoloGames
from annales.solo.past import Choice, choices_of, events_of
from annales.solo.records import Hand

HEADLINES = 6


class Told(Struct):
    hand: Hand | None
    words: str
    advised: str | None  # what the steward would have done, where the player did otherwise


class Review(Struct):
    year: int
    headlines: list[Line]
    decisions: list[Told]
    routine: int  # how many more decisions there were: to do nothing, or to shift a garrison


def review(games: SoloGames, solo: Solo, turn: int) -> Review:
    records, start = games.records(solo), games.turn_start(solo, turn)
    year = start.state.year
    news = [line for line in report(solo.scenario, events_of(records, turn)) if line.weight]
    ranked = sorted(news, key=lambda line: (line.weight is not Weight.HISTORY, line.tone != "bad"))
    choices = list(choices_of(records, start))
    told = [_tell(choice) for choice in choices if not _is_routine(choice)]
    headlines = [line for line in news if line in ranked[:HEADLINES]]
    return Review(year, headlines, told, len(choices) - len(told))


def _is_routine(choice: Choice) -> bool:
    view, decision, hand = choice
    if hand is Hand.OWN or isinstance(decision, Tax):
        return False
    if isinstance(decision, March):
        return view.is_secure(decision.to)
    return decision == DEFAULTS[view.phase]


def _tell(choice: Choice) -> Told:
    view, decision, hand = choice
    words = describe(view, decision)
    advised = describe(view, steward.advise(view).decision) if hand is Hand.OWN else words
    return Told(hand, words, None if advised == words else advised)
