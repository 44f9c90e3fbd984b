"""What a report of a battle says, point by point."""

from collections.abc import Iterable
from itertools import pairwise

from annales.mithridates.free_text.findings import Evidence
from annales.mithridates.free_text.text import Clause, Sense, Word
from annales.mithridates.model.battles import Battle

_YOU = ("you", "u", "youve", "your", "yours")
_OF_YOU = (Sense.WON, Sense.LOST, Sense.BEAT, Sense.BROKE, Sense.FLED, Sense.ARMY)


class Story:
    def __init__(self, seat: str, battle: Battle, clauses: list[Clause]) -> None:
        self.me = seat
        (self.him,) = battle.forces.keys() - {seat}
        self.winner: Evidence[str] = Evidence()
        self.vague: list[Word] = []  # they tell of a winner, who could be either
        self.voiced: list[Word] = []  # such as "smashed" or "a win", with nobody named
        self.addressed = _addressed(clauses)
        self.is_terse = sum(not _is_courtesy(one) for one in clauses) == 1
        self.speaks_to_him = False  # or of him, so that "great win" may be his
        self.subject: str | None = None  # of the latest clause that had one
        self.by_order: str | None = None  # the winner, if the writer gives his own figure first
        self.score: Evidence[int] = Evidence()  # the winner's
        self.broke: dict[str, Evidence[bool]] = {key: Evidence() for key in battle.forces}
        self.loser_broke: Evidence[bool] = Evidence()  # said of an army that was not named

    def party(self, word: Word) -> str | None:
        """Which of the two it names. "He" is the opponent, except in role-play."""
        if word.has(Sense.PLAYER):
            return word.player if word.player in self.broke else None
        if word.has(Sense.ME) or (word.text == "he" and word.player == self.me):
            return self.me
        is_his = word.has(Sense.HE, Sense.HIM, Sense.OTHERS) or word in self.addressed
        return self.him if is_his else None

    def parties(self, words: Iterable[Word]) -> list[str]:
        return [party for word in words if (party := self.party(word))]

    def other(self, key: str) -> str:
        return self.him if key == self.me else self.me

    @property
    def victor(self) -> str | None:
        """Every reading takes its winner from here, and None makes it a question.

        Unless he is said outright, all the hints must agree, and so must the order of the figures.
        """
        if len(self.signs) != 1:
            return None
        if self.winner.outright:  # but "won 12-13" may be a slip for "lost"
            slip = self.signs == {self.me} and self.by_order == self.him and self.winner.words
            return None if slip else self.winner.value
        if self.by_order:
            return self.by_order if self.by_order in self.signs and not self.vague else None
        only_voiced = len(self.voiced) == len(self.winner.hinted)
        return None if self.vague or only_voiced else self.winner.value

    @property
    def signs(self) -> set[str]:
        """Everyone to whom some word points as the winner."""
        return {*self.winner.outright, *self.winner.hinted}

    @property
    def used(self) -> list[Word]:
        breaking = (word for one in (self.loser_broke, *self.broke.values()) for word in one.words)
        return [*self.winner.words, *self.vague, *self.score.words, *breaking]

    @property
    def is_scored(self) -> bool:
        """Whether it says how the game went, and so that one was played."""
        return bool(self.score)

    @property
    def is_whole(self) -> bool:
        """Whether it says enough to make a result."""
        return bool(self.score and self.victor and (self.loser_broke or any(self.broke.values())))


def _is_courtesy(clause: Clause) -> bool:
    return all(word.has(Sense.POLITE, Sense.NAME) for word in clause.words)


def _addressed(clauses: list[Clause]) -> list[Word]:
    """The "you" of "you broke" or "beat you" is the opponent. Any other may be the umpire."""
    found = []
    for clause in clauses:
        for one, other in pairwise(clause.words):
            if one.text in _YOU and other.has(*_OF_YOU, Sense.PASSIVE):
                found.append(one)
            elif other.text in _YOU and (one.has(*_OF_YOU, Sense.BY) or one.text == "to"):
                found.append(other)
    return found
