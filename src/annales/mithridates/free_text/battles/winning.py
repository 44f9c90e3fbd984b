"""Who won, by words such as "won", "defeat" or "thrashed"."""

from itertools import pairwise

from annales.mithridates.free_text.battles.story import Story
from annales.mithridates.free_text.text import Clause, Sense, Word, looks_like_name

_NOUNS = (
    "win",
    "victory",
    "triumph",
    "defeat",
    "loss",
    "thrashing",
    "hammering",
    "drubbing",
    "pasting",
)
# Verbs whose subject is the one that has the victory or the defeat.
_HAVING = ("suffered", "managed", "scraped", "claim", "earned", "secured", "achieved", "report")


def find_winner(story: Story, clause: Clause, following: Clause | None) -> None:
    """Every such word is weighed, so that signs which conflict are noticed."""
    if clause.has(Sense.NUMBER) or not clause.has(Sense.NEAR, Sense.GOSSIP):
        outright = clause.has(Sense.NUMBER) or not clause.unknown
        for before, verb, after in _phrases(clause):
            if clause.is_label and following and len(clause.words) == 1:  # "Winner: Ken"
                before = following.words[:1]
            if verb.negated:
                continue
            if winner := _winner(story, clause, before, verb, after):
                story.winner.add(winner, verb, outright=outright)
            else:
                story.vague.append(verb)
    if not clause.opening.has(Sense.HIM):
        story.subject = story.party(clause.opening) or story.subject


def _phrases(clause: Clause) -> list[tuple[list[Word], Word, list[Word]]]:
    """Each with the words on either side. The "him" of "beat him" is not the next one's subject."""
    words = clause.words
    verbs = [at for at, one in enumerate(words) if one.has(Sense.WON, Sense.LOST, Sense.BEAT)]
    phrases, start = [], 0
    for at, end in pairwise([*verbs, len(words)]):
        phrases.append((words[start:at], words[at], words[at + 1 : end]))
        start = at + 1 + words[at].has(Sense.BEAT)
    return phrases


def _winner(
    story: Story, clause: Clause, before: list[Word], verb: Word, after: list[Word]
) -> str | None:
    """None if the words could mean either."""
    subjects, objects = story.parties(before), story.parties(after)
    if verb.has(Sense.BEAT):
        passive = clause.has(Sense.BY) or any(one.has(Sense.PASSIVE) for one in before)
        named = any(looks_like_name(one) or one.has(Sense.NAME) for one in after[:1])
        wins = bool(objects or named) and not passive
        subject = subjects[-1] if subjects else story.other(objects[0]) if objects else story.me
        return subject if wins else story.other(subject)
    owner = _owner(story, before, verb, after)
    return owner and (owner if verb.has(Sense.WON) else story.other(owner))


def _owner(story: Story, before: list[Word], verb: Word, after: list[Word]) -> str | None:
    """Whose victory or defeat it is."""
    subjects, objects = story.parties(before), story.parties(after)
    is_noun, won = verb.text in _NOUNS, verb.has(Sense.WON)
    for link, word in pairwise(after):
        if is_noun and link.text == "for" and (party := story.party(word)):
            return party
        if verb.text == "defeat" and link.text in ("of", "on") and (party := story.party(word)):
            return party
    if is_noun and _is_turned(story, before):
        return None
    if subjects:
        return subjects[-1]
    if objects and any(word.has(Sense.FAVOUR) for word in after):  # "a win to Ken", "lost to Ken"
        return objects[0] if won else story.other(objects[0])
    if story.subject == story.him and story.him not in objects:  # "Ken charged, and won"
        return None
    return story.me


def _is_turned(story: Story, before: list[Word]) -> bool:
    """A verb may turn it round, as in "I inflicted a defeat" and "I conceded a victory"."""
    return any(
        word.has(Sense.CONCEDE, Sense.GIVE_UP)
        or (
            not word.senses
            and word.text not in _HAVING
            and (story.party(previous) or word.text.endswith("ed"))
        )
        for previous, word in pairwise([Word(""), *before])
    )
