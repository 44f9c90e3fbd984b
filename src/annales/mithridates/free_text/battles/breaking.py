"""Which armies broke."""

from annales.mithridates.free_text.battles.story import Story
from annales.mithridates.free_text.text import Clause, Sense, Word

_VERBS = (Sense.BROKE, Sense.FLED, Sense.UNBROKEN)
_NEAR = 3  # words between a verb and what qualifies it


def find_breaking(story: Story, clause: Clause, following: Clause | None) -> None:
    verbs = clause.all(*_VERBS)
    for verb in verbs[:2]:
        _note(story, clause, verb, following)
    if not verbs and not clause.unknown:
        _note_elided(story, clause)
    if timed_out := clause.all(Sense.TIMED_OUT):
        story.loser_broke.add(False, *timed_out, outright=False)


def _note(story: Story, clause: Clause, verb: Word, following: Clause | None) -> None:
    at = clause.words.index(verb)
    if any(word.has(Sense.NEAR) for word in clause.words[max(at - _NEAR, 0) : at + 2]):
        return  # it nearly broke, or only a wing did
    before, after = clause.words[:at], clause.words[at + 1 : at + _NEAR]
    if clause.is_label and following and not story.parties(clause.words):  # "Broken: neither"
        after = following.words
    around = [*before, *after]
    broke = verb.has(Sense.UNBROKEN) == verb.negated
    words = [verb, *(word for word in around if word.has(Sense.NOT, Sense.NEITHER, Sense.BOTH))]
    outright = not verb.has(Sense.FLED) or clause.has(Sense.ARMY)
    if any(word.has(Sense.NEITHER) for word in around):
        whom, broke = list(story.broke), verb.has(Sense.UNBROKEN)
    elif any(word.has(Sense.BOTH) for word in around):
        whom = list(story.broke)
    else:
        whom = _whom(story, before, after)
        if not whom and not broke and any(word.has(Sense.NO) for word in around):  # "no breaks"
            whom = list(story.broke)
    for key in whom:
        story.broke[key].add(broke, *words, outright=outright)
    if not whom:
        story.loser_broke.add(broke, *words, outright=outright and broke)


def _whom(story: Story, before: list[Word], after: list[Word]) -> list[str]:
    """The subject in "I broke", but the object in "I broke him"."""
    has_object = not any(word.has(Sense.BY, Sense.FAVOUR, Sense.NUMBER) for word in after[:1])
    subject = before[::-1]
    for at, word in enumerate(subject):
        if word.has(
            Sense.NUMBER, Sense.WON, Sense.LOST, Sense.BEAT
        ):  # "Ken won 20-5 army broke" names nobody's
            subject = subject[:at]
            break
    return (story.parties(after)[:1] if has_object else []) or story.parties(subject)[:1]


def _note_elided(story: Story, clause: Clause) -> None:
    """As in "mine broke, his didn't", and "his broke and so did mine"."""
    parties = story.parties(clause.words)
    if len(parties) != 1 or clause.has(Sense.NUMBER, Sense.WON, Sense.LOST, Sense.BEAT):
        return
    said = story.broke[story.other(parties[0])].value
    if said and clause.words[-1].has(Sense.NOT):
        story.broke[parties[0]].add(False, clause.words[-1])
    elif said is not None and clause.has(Sense.ADD):
        story.broke[parties[0]].add(said, *clause.all(Sense.ADD), outright=False)
