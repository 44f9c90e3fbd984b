"""What a report says under a club's own tabletop rules: a score on their scale, or a grade."""

from itertools import pairwise

from annales.mithridates.free_text.battles.scores import note_owner, score_words
from annales.mithridates.free_text.battles.story import Story
from annales.mithridates.free_text.battles.winning import find_winner
from annales.mithridates.free_text.findings import Evidence, UnclearError
from annales.mithridates.free_text.text import Clause, Sense, Word
from annales.mithridates.model.battles import Battle, Result
from annales.mithridates.model.rule_set import Grade, RuleSet
from annales.mithridates.orders.graded_results import graded, write_graded
from annales.mithridates.steps.s09_grades import grade_of

_BEFORE_A_VERB = ("i", "ill", "will", "shall", "can", "to")  # as in "I will draw the map"
_AROUND_A_GRADE = ("a", "an", "one", "it", "was")
_EACH = ("all", "each", "apiece")  # as in "3 all"
_BEFORE_A_PRONOUN = ("this", "that", "close", "good", "tough")  # as in "that one"


class GradedStory(Story):
    def __init__(self, rules: RuleSet, seat: str, battle: Battle, clauses: list[Clause]) -> None:
        super().__init__(seat, battle, clauses)
        self.rules, self.battle = rules, battle
        self.figures: Evidence[tuple[int, int]] = Evidence()  # the higher first
        self.grade: Evidence[Grade] = Evidence()
        self.drawn: Evidence[bool] = Evidence()
        self._pronouns = _pronouns(clauses)
        for clause, following in pairwise([*clauses, None]):
            if clause:
                find_winner(self, clause, following)
                self._find_grade(clause)
        if rules.highest_score:
            self._find_figures(clauses)

    @property
    def used(self) -> list[Word]:
        said = [*self.winner.words, *self.figures.words, *self.grade.words, *self.drawn.words]
        return (said and said + self._pronouns) + self.vague

    @property
    def is_scored(self) -> bool:
        return bool(self.figures or self.drawn or (self.grade and (self.winner or self.vague)))

    @property
    def is_whole(self) -> bool:
        if figures := self.figures.value:
            return bool(self.victor) or figures[0] == figures[1]
        return not self.rules.highest_score and bool(self.drawn or (self.winner and self.grade))

    def _find_grade(self, clause: Clause) -> None:
        """A grade's name is an everyday word, so it counts only in talk of winning."""
        of_a_result = clause.has(Sense.WON, Sense.LOST, Sense.BEAT, Sense.NUMBER)
        if clause.unknown and not of_a_result:
            return
        for before, word in pairwise([Word(""), *clause.words]):
            if word.negated or (word.text == "draw" and before.text in _BEFORE_A_VERB):
                continue
            grade = self.rules.named(word.grade) if word.grade else None
            if word.has(Sense.DRAWN) or (grade and grade.drawn):
                self.drawn.add(True, word, outright=not clause.unknown)
            elif grade:
                alone = all(one is word or one.text in _AROUND_A_GRADE for one in clause.words)
                self.grade.add(grade, word, outright=alone or (of_a_result and not clause.unknown))
                self._find_favoured(clause, word)

    def _find_favoured(self, clause: Clause, grade: Word) -> None:
        """As in "decisive to me"."""
        if not clause.has(Sense.WON, Sense.LOST, Sense.BEAT, Sense.BROKE):
            after = clause.words[clause.words.index(grade) :]
            for word, following in pairwise(after):
                if word.has(Sense.FAVOUR) and (party := self.party(following)):
                    self.winner.add(party, word, outright=False)

    def _find_figures(self, clauses: list[Clause]) -> None:
        """Any two numbers might be a score, so they must stand in a clause that is understood."""
        telling = [
            one for one in clauses if not one.unknown or one.has(Sense.WON, Sense.LOST, Sense.BEAT)
        ]
        words = score_words(telling)
        figures = [
            (at, word.number)
            for at, word in enumerate(words)
            if word.number is not None and not word.negated and word not in self._pronouns
        ]
        pairs = [(one, other) for one, other in pairwise(figures) if other[0] - one[0] <= 2]
        for (at, first), (end, second) in [*pairwise(figures)] if len(figures) == 2 else pairs:
            scores = max(first, second), min(first, second)
            self.figures.add(scores, words[at], words[end], outright=len(figures) == 2)
            if first != second:
                self.by_order = self.me if first > second else self.him
                note_owner(self, first > second, words, at, end)
            if at and words[at - 1].has(Sense.LOST) and self.parties(words[at:end]):
                self.figures.outright.clear()  # "I lost 2 to his 4" may count the fallen
                self.figures.add(scores, outright=False)
        for word, after in pairwise(word for one in clauses for word in one.words):
            if word.number is not None and after.text in _EACH and len(figures) < 2:
                self.figures.add((word.number, word.number), word, after, outright=bool(self.drawn))

    def contradicts(self, reported: Result) -> bool:
        if reported.concedes:
            return bool(self.figures or self.grade or self.drawn)
        grade, scores = grade_of(self.rules, reported), reported.scores
        winner = reported.winner or max(scores, key=scores.__getitem__, default=None)
        return (
            self.figures.value not in (None, tuple(sorted(scores.values(), reverse=True)))
            or self.grade.value not in (None, grade)
            or (bool(self.drawn) and not grade.drawn)
            or self.winner.outright[-1:] not in ([], [None if grade.drawn else winner])
        )

    def result(self) -> tuple[Result, bool]:
        """Also whether it is in doubt."""
        result = self._by_score() if self.rules.highest_score else self._by_grade()
        doubts = (self.winner, self.figures, self.grade, self.drawn)
        doubtful = bool(self.vague) or any(one.doubtful for one in doubts)
        return result, doubtful or self.contradicts(result)

    def _by_grade(self) -> Result:
        draw, winner, grade = self.rules.draw, self.victor, self.grade.value
        grades = [grade] if grade else self.rules.victories
        winners = [winner] if winner else [self.me, self.him]
        options = [graded(self.battle, one, key) for key in winners for one in grades]
        if self.drawn and not draw:
            raise self._ask("This campaign has no drawn battles. Who won?", options)
        if self.drawn and draw:
            if winner or grade:
                raise self._ask("Was it drawn?", [graded(self.battle, draw, self.me), *options])
            return graded(self.battle, draw, self.me)
        if len(options) > 1:
            raise self._ask("How great was the victory?" if winner else "Who won?", options)
        return options[0]

    def _by_score(self) -> Result:
        if not self.figures.value:
            grade = self.rules.draw if self.drawn else self.grade.value
            example = self.rules.scores_for(grade or self.rules.victories[0]) or (1, 0)
            written = write_graded(self.me, self._scored(self.winner.value_or(self.me), *example))
            raise UnclearError(f"What was the score? Write it like “{written}”.")
        high, low = self.figures.value
        if high == low and not self.drawn:
            self.drawn.add(True, outright=False)
        elif high > low and not self.victor:
            options = [self._scored(key, high, low) for key in (self.me, self.him)]
            grade_of(self.rules, options[0])  # no score that is off the scale is suggested
            raise self._ask("Who won?", options)
        return self._scored(self.winner.value_or(self.me), high, low)

    def _scored(self, winner: str, high: int, low: int) -> Result:
        return Result(scores={key: high if key == winner else low for key in self.battle.forces})

    def _ask(self, question: str, results: list[Result]) -> UnclearError:
        return UnclearError(question, [write_graded(self.me, result) for result in results])


def _pronouns(clauses: list[Clause]) -> list[Word]:
    """The "one" of "a narrow one" is no figure."""
    return [
        word
        for clause in clauses
        for before, word in pairwise(clause.words)
        if word.text == "one" and (before.grade or before.text in _BEFORE_A_PRONOUN)
    ]
