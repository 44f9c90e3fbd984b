"""What a report of a battle says, point by point."""

from collections.abc import Iterable

from annales.mithridates.free_text.findings import Evidence
from annales.mithridates.free_text.text import Sense, Word
from annales.mithridates.model.battles import Battle


class Story:
    def __init__(self, seat: str, battle: Battle) -> None:
        self.me = seat
        (self.him,) = battle.forces.keys() - {seat}
        self.winner: Evidence[str] = Evidence()
        self.vague: list[Word] = []  # they tell of a winner, who could be either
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
        return self.him if word.has(Sense.HE, Sense.HIM, Sense.OTHERS) else None

    def parties(self, words: Iterable[Word]) -> list[str]:
        return [party for word in words if (party := self.party(word))]

    def other(self, key: str) -> str:
        return self.him if key == self.me else self.me

    @property
    def victor(self) -> str | None:
        """None if the signs conflict or are weak. A guess here would turn a result round."""
        signs = {*self.winner.outright, *self.winner.hinted}
        weak = self.vague and not self.winner.outright
        return None if weak or len(signs) > 1 else self.winner.value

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
