"""A stored game as it is told: by its chronicle, its last page and its picture."""

from functools import cached_property

from annales.rome import challenge
from annales.rome.bots.yardstick import GAMES
from annales.rome.model.calendar import date, years_between
from annales.rome.model.events import Event
from annales.rome.words import goals, phrases as say
from annales.rome.words.history import History, short_history
from annales.rome.words.news.chronicle import epitaph
from annales.scenarios import catalogue
from annales.solo.credit import caveats
from annales.solo.games import Solo
from annales.solo.rank import Rank
from annales.solo.records import Record
from annales.web.services import Services


class Story:
    def __init__(self, solo: Solo, using: Services) -> None:
        self.solo, self._using = solo, using
        self.seed, self.year = solo.play.state.seed, solo.view.year
        self.fell = challenge.has_fallen(solo.view)

    @cached_property
    def _records(self) -> list[Record]:
        return self._using.games.records(self.solo)

    @cached_property
    def events(self) -> list[Event]:
        return [event for record in self._records for event in record.events]

    @cached_property
    def caveats(self) -> list[str]:
        return caveats(self.solo, self._records)

    @cached_property
    def history(self) -> History:
        return short_history(self.solo.scenario, self.events, self.year, self.seed)

    @cached_property
    def rank(self) -> Rank:
        return Rank(self.year, self._using.yardsticks.falls(self.solo.scenario))

    @property
    def ranked(self) -> bool:
        """A challenge is judged by its medals."""
        return self.solo.scenario.goal is None

    @property
    def closing(self) -> str:
        """The last sentence of a game that is over."""
        if not self.solo.over:
            return ""
        if progress := challenge.progress(self.solo.view):
            return goals.verdict(self.solo.view, progress)
        return epitaph(self.solo.scenario, self.year)

    @property
    def headline(self) -> str:
        years = years_between(self.solo.scenario.opening_year, self.year)
        if self.fell:
            return f"My Rome lasted {say.years(years)}"
        if self.solo.over and (progress := challenge.progress(self.solo.view)) and progress.medal:
            return f"I won {progress.medal} in {say.years(years)}"
        return f"My Rome stands after {say.years(years)}" if years else "My Rome has just begun"

    @property
    def fate(self) -> str:
        if not (end := self.history.ending):
            held = say.counted(len(self.solo.view.held()), "region")
            return f"She holds {held} in {date(self.year)}"
        foe = f" to {say.people(self.solo.scenario, end.king.nation)}" if end.king else ""
        return f"She fell{foe} in {end.region}"

    @property
    def standing(self) -> str:
        """The rank in words, if it is known and there is something to say."""
        rank = self.rank
        if not (self.ranked and rank.known and (self.fell or rank.outlasted)):
            return ""
        longer = "Longer" if self.fell else "Already longer"
        return f"{longer} than {rank.outlasted} in {GAMES} of the steward's"

    @property
    def invitation(self) -> str | None:
        """The address that offers this seed, if every copy of Annales has the scenario."""
        edition = self.solo.play.edition
        if edition is None:
            return f"/?seed={self.seed}"
        keys = [each.key for each in catalogue.listed() if each.name == edition.name]
        return None if edition.fingerprint else f"/?seed={self.seed}&scenario={keys[0]}"

    @property
    def boast(self) -> str:
        """A line to post. The page adds the invitation, where friends could follow it."""
        caveat = f" ({say.listed(self.caveats)})" if self.caveats else ""
        sentences = [self.headline + caveat, self.fate, self.standing]
        scenario = f" of “{self.solo.scenario.name}”" if self.solo.play.edition else ""
        told = " ".join(say.sentence(words) for words in sentences if words)
        return f"{told} Can yours do better? Play Annales with seed {self.seed}{scenario}."
