"""Who won, by words such as "won", "defeat" or "thrashed"."""

import re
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
_PLAIN = (
    "won",
    "wins",
    "winning",
    "winner",
    "victorious",
    "w",
    "lost",
    "lose",
    "loses",
    "losing",
    "loser",
    "l",
)
_PLAIN_BEATING = ("beat", "beats", "beaten", "defeated", "defeats", "d", "def", "bt")
_UNREAL = ("should", "shouldve", "could", "would", "deserved", "thought", "nearly", "almost")
_SPORTING = re.compile(r"grat|well (?:played|done)|unlucky|(?:hard|bad) luck|commiser|\byour?\b")
_ARTICLES = ("a", "an", "the")
_POSSESSIVE = ("my", "our", "his", "their", "your")
_THE_BATTLE = ("battle", "game", "day", "match", "fight", "field")


def find_winner(story: Story, clause: Clause, following: Clause | None) -> None:
    """Every such word is weighed, so that signs which conflict are noticed."""
    story.speaks_to_him |= _speaks_to_him(story, clause)
    if clause.has(Sense.NUMBER) or not clause.has(Sense.NEAR, Sense.GOSSIP):
        outright = clause.has(Sense.NUMBER) or not clause.unknown
        for before, verb, after in _phrases(clause):
            if clause.is_label and following and len(clause.words) == 1:  # "Winner: Ken"
                before = following.words[:1]
            if verb.negated:
                continue
            winner = _winner(story, clause, before, verb, after)
            if not (winner and _is_of_the_battle(story, before, verb, after)):
                story.vague.append(verb)
                continue
            plain = _is_outright(story, before, verb, after)
            story.winner.add(winner, verb, outright=outright and plain)
            if not plain:
                story.voiced.append(verb)
    if not clause.opening.has(Sense.HIM):
        story.subject = story.party(clause.opening) or story.subject


def _speaks_to_him(story: Story, clause: Clause) -> bool:
    said = " ".join(word.text for word in clause.words)
    return story.him in story.parties(clause.words) or bool(_SPORTING.search(said))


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
        named = any(
            looks_like_name(one) or one.has(Sense.NAME) or one.text == "it" for one in after[:1]
        )
        if not (passive or objects or named):  # "Hammered!" is said by either
            return None
        if not (subjects or objects) and _has_strange_subject(before):
            return None
        subject = subjects[-1] if subjects else story.other(objects[0]) if objects else story.me
        return story.other(subject) if passive else subject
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
    return _unnamed_owner(story, before, verb, after)


def _unnamed_owner(story: Story, before: list[Word], verb: Word, after: list[Word]) -> str | None:
    """The writer, unless anything suggests that he speaks of another."""
    objects, is_noun = story.parties(after), verb.text in _NOUNS
    if story.him in objects and not is_noun:  # "won against Ken"
        return story.me
    if is_noun and any(word.text in ("over", "against") for word in after):
        return story.other(objects[0]) if objects else story.me
    if is_noun and (story.speaks_to_him or objects):  # "Well played Ken, great win"
        return None
    return None if _has_strange_subject(before) else story.me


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


def _has_strange_subject(before: list[Word]) -> bool:
    """As in "the Gauls won". It names somebody, who need not be the writer."""
    return any(
        word.has(Sense.PLAYER, Sense.SIDE, Sense.NAME, Sense.PROVINCE)
        or (word.unknown and not word.text.endswith("ly"))
        for word in before
    )


def _is_of_the_battle(story: Story, before: list[Word], verb: Word, after: list[Word]) -> bool:
    """Not so in "lost my general", "won the toss" or "should have won"."""
    if any(part in _UNREAL for word in before for part in word.text.split()):
        return False
    if not after:
        return True
    if verb.text in _NOUNS:  # "a win for the bad guys"
        return not any(word.has(Sense.FAVOUR) for word in after) or bool(story.parties(after))
    if not (verb.has(Sense.BEAT) or verb.text in _PLAIN):  # "took it on the chin"
        return after[0].has(Sense.NUMBER, Sense.FAVOUR, Sense.BY) or bool(after[0].grade)
    rest = [word for word in after if word.text not in _ARTICLES]
    if after[0].text in _POSSESSIVE or after[0].text in _ARTICLES:
        things = [word for word in rest if word.text not in _POSSESSIVE][:1]
        return all(
            word.text in _THE_BATTLE
            or word.grade
            or story.party(word)
            or word.has(Sense.NUMBER, Sense.WON, Sense.LOST, Sense.OTHERS)
            or (verb.has(Sense.BEAT) and word.has(Sense.ARMY))
            for word in things
        )
    return True


def _is_outright(story: Story, before: list[Word], verb: Word, after: list[Word]) -> bool:
    """A colourful verb needs both its parties, an idiom its subject, and a noun its owner."""
    subjects, objects = story.parties(before), story.parties(after[:3])
    if verb.has(Sense.BEAT):
        if verb.text in _PLAIN_BEATING:
            return bool(subjects or objects)
        return bool(subjects and objects) and subjects[-1] != objects[0]
    if verb.text in _NOUNS:
        return bool(subjects or story.parties(after)) or story.is_terse
    return verb.text in _PLAIN or bool(subjects)
