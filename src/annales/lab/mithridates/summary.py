"""Statistics of many campaigns. Values are tallied, so that no game need be kept."""

from collections import Counter, defaultdict

from annales.lab.estimates import Difference, Share, share
from annales.mithridates.bots.autoplay import Record
from annales.mithridates.model.reasons import Ending


class Summary:
    def __init__(self) -> None:
        self.games = self.turns = self.battles = self.eliminations = 0
        self.endings = Counter[Ending]()
        self.by_battles = Counter[int]()  # campaigns, by how many they had
        # Against the campaigns played beside these:
        self.more_battles = Difference()
        self.more_wins = defaultdict[str, Difference](Difference)
        self._wins = defaultdict[str, float](float)
        self._scores = Counter[str]()

    def add(self, record: Record, beside: Record | None = None) -> None:
        """`beside` is another run's campaign on the same seed."""
        self.games += 1
        self.turns += record.turns
        self.battles += record.battles
        self.eliminations += record.eliminations
        self.endings[record.ending] += 1
        self.by_battles[record.battles] += 1
        self._scores.update(record.scores)
        for seat in record.winners:
            self._wins[seat] += _won(record, seat)
        if beside:
            self.more_battles.add(record.battles - beside.battles)
            for seat in record.scores:
                self.more_wins[seat].add(_won(record, seat) - _won(beside, seat))

    def wins(self, seat: str) -> Share:
        return share(self._wins[seat], self.games)

    def share_of_wins(self, seat: str) -> float:
        return self.wins(seat).value

    def mean_score(self, seat: str) -> float:
        return self._scores[seat] / self.games


def _won(record: Record, seat: str) -> float:
    """A shared win is divided, so the seats' shares sum to 1."""
    return 1 / len(record.winners) if seat in record.winners else 0
