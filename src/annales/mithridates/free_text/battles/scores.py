"""The score, and whose it is."""

from itertools import pairwise

from annales.mithridates.free_text.battles.story import Story
from annales.mithridates.free_text.text import Clause, Sense, Word
from annales.mithridates.model.battles import TOTAL_VP

_NEAR = 3  # words between a figure and the name that owns it
_VERBS = (Sense.WON, Sense.LOST, Sense.BEAT)
_SCORING = (Sense.GETS, Sense.PLAIN, Sense.IS, Sense.MARK, Sense.FAVOUR, Sense.ARMY, Sense.AND)
_BREAK = Word(",", frozenset({Sense.MARK}))


def find_scores(story: Story, clauses: list[Clause]) -> None:
    """A score is two figures in a row that add up to the total."""
    words = score_words(clauses)
    figures = [
        (at, word.number)
        for at, word in enumerate(words)
        if word.number is not None and word.number <= TOTAL_VP and not word.negated
    ]
    taken = None
    for (at, first), (end, second) in pairwise(figures):
        if first + second == TOTAL_VP and at != taken:
            taken = end
            story.score.add(max(first, second), words[at], words[end])
            story.by_order = story.me if first > second else story.him
            note_owner(story, first > second, words, at, end)


def score_words(clauses: list[Clause]) -> list[Word]:
    """In one run, with a mark where each clause ends."""
    return [word for one in clauses for word in (*one.words, *[_BREAK] * (not one.is_label))]


def note_owner(story: Story, first_wins: bool, words: list[Word], at: int, end: int) -> None:
    """Finds the winner by whom the figures, `at` and `end` among the words, are given to."""
    before, after = words[max(at - _NEAR, 0) : at], words[end + 1 : end + 2 + _NEAR]
    between = words[at + 1 : end]
    before, after = _after_last_break(before), _after_last_break(after[::-1])[::-1]
    leading, middle, trailing = story.parties(before), story.parties(between), story.parties(after)
    if any(word.has(*_VERBS, Sense.BROKE) for word in before):
        leading = []
    if not middle and any(word.has(*_VERBS) for word in after[:1]):
        return  # in "a 20-5 defeat for Ken", the figures are not his
    if middle:  # "Pontus 14, Asia 11" or "14 to me, 11 to him"
        given = not leading or (bool(trailing) and trailing[0] != middle[-1] != leading[-1])
        owner = middle[0] if given else leading[-1]
    elif (
        leading and after and story.party(after[0]) == story.other(leading[-1])
    ):  # "Pontus 14-11 Asia"
        owner = leading[-1]
    elif trailing and any(word.has(Sense.FAVOUR) for word in after):  # "14-11 to me"
        if not any(word.has(Sense.LOST) for word in before):
            story.winner.add(trailing[0])
        return
    else:
        if leading and any(word.has(Sense.CONCEDE, Sense.GIVE_UP) for word in before):
            story.winner.add(story.other(leading[0]), outright=False)  # "he resigned at 3-0"
        elif leading and not all(story.party(one) or one.has(*_SCORING) for one in before):
            story.vague.append(words[at])  # "he folded at 3-0"
        elif leading or trailing:
            owner = (leading or trailing)[0]
            story.winner.add(owner if first_wins else story.other(owner), outright=False)
        return
    story.winner.add(owner if first_wins else story.other(owner))


def _after_last_break(words: list[Word]) -> list[Word]:
    breaks = [at for at, word in enumerate(words) if word is _BREAK]
    return words[breaks[-1] + 1 :] if breaks else words
