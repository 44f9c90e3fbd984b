"""A past turn in words: what happened in it, and who decided what."""

from msgspec import Struct

from annales.rome.words.news.report import Line, headlines, report
from annales.solo.games import Solo, SoloGames
from annales.solo.history import choices_of, events_of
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
    unverified: int  # decisions of an old game that have no words, as it no longer replays


def review(games: SoloGames, solo: Solo, turn: int) -> Review:
    records, start = games.records(solo), games.turn_start(solo, turn)
    year = start.state.year
    news = headlines(report(solo.scenario, events_of(records, turn)), HEADLINES)
    choices = choices_of(records, turn)
    worded = [(hand, wording) for _, hand, wording in choices if wording]
    told = [Told(hand, each.words, each.advised) for hand, each in worded if not each.routine]
    return Review(year, news, told, len(worded) - len(told), len(choices) - len(worded))
