"""Statistics of many campaigns. Values are tallied, so that no game need be kept."""

from collections import Counter, defaultdict

from annales.mithridates.bots.autoplay import Record
from annales.mithridates.reasons import Ending


class Summary:
    def __init__(self) -> None:
        self.games = self.turns = self.battles = self.eliminations = 0
        self.endings = Counter[Ending]()
        self._wins = defaultdict[str, float](float)
        self._scores = Counter[str]()

    def add(self, record: Record) -> None:
        self.games += 1
        self.turns += record.turns
        self.battles += record.battles
        self.eliminations += record.eliminations
        self.endings[record.ending] += 1
        self._scores.update(record.scores)
        for seat in record.winners:
            self._wins[seat] += 1 / len(record.winners)

    def share_of_wins(self, seat: str) -> float:
        """A shared win is divided, so the seats' shares sum to 1."""
        return self._wins[seat] / self.games

    def mean_score(self, seat: str) -> float:
        return self._scores[seat] / self.games
