"""Finds the sentences that might bear on play, and that a reading does not account for.

The test is a whitelist. A word is accounted for if the reading used it, or if it is known to change
nothing. A word that the vocabulary lacks is excused only in a name, or in talk of everyday life.
"""

from collections.abc import Set

from annales.mithridates.free_text.text import (
    STRONG_VERBS,
    Clause,
    Mood,
    Sense,
    Sentence,
    Word,
    looks_like_name,
)

_HARMLESS = (
    Sense.PLAIN, Sense.POLITE, Sense.PLEASE, Sense.NAME, Sense.YES, Sense.READY, Sense.UNREADY,
    Sense.ME, Sense.ARMY, Sense.RULER, Sense.AND, Sense.THEN, Sense.SO, Sense.TO, Sense.FROM,
    Sense.IS, Sense.PERFECT, Sense.TURN, Sense.ORDER, Sense.MARK, Sense.THERE, Sense.ROAD,
    Sense.TARGET, Sense.NOTED,
)  # fmt: skip
_OF_PLAY = (
    *STRONG_VERBS, Sense.PLACE, Sense.PROVINCE, Sense.SIDE, Sense.MARCH, Sense.ATTACK, Sense.WARY,
    Sense.BOLD, Sense.FIGHT, Sense.HASTE, Sense.TROOPS, Sense.SAME, Sense.QUIT, Sense.CANCEL,
    Sense.DROP, Sense.BROKE, Sense.FLED, Sense.UNBROKEN, Sense.CONCEDE, Sense.GIVE_UP, Sense.QUICK,
    Sense.DISPUTE, Sense.FAR, Sense.WON, Sense.LOST, Sense.DEFER, Sense.GRADE, Sense.DRAWN,
)  # fmt: skip
_OF_ORDERS = (
    *STRONG_VERBS, Sense.PLACE, Sense.MARCH, Sense.ATTACK, Sense.WARY, Sense.TROOPS, Sense.CANCEL,
    Sense.DEFER, Sense.IF, Sense.NUMBER,
)  # fmt: skip
_OF_RESULTS = (
    Sense.WON, Sense.LOST, Sense.BEAT, Sense.BROKE, Sense.CONCEDE, Sense.DISPUTE, Sense.DRAWN,
    Sense.GRADE, Sense.DEFER, Sense.IF, Sense.NUMBER,
)  # fmt: skip
_RESERVATIONS = (
    Sense.IF,
    Sense.HEDGE,
    Sense.SOFT,
    Sense.LATER,
    Sense.DEFER,
    Sense.NOT,
    Sense.SAYS,
    Sense.PAST,
)
# Each of these is of the game when it comes with one of its fellows, as in "sorry, 19-6".
_TOGETHER = (
    (Sense.IF, (Sense.PLAYER, Sense.HE)),
    (Sense.ORDER, _RESERVATIONS),
    (Sense.NUMBER, (Sense.CORRECT, Sense.GIVE, Sense.PLAYER)),
    (Sense.ARMY, (Sense.MOVE, Sense.STILL, Sense.NOT)),
)
_NEVER_IN_A_FOOTER = (*STRONG_VERBS, Sense.PLACE, Sense.CAUTIOUS, Sense.BROKE, Sense.READY)
_LONGEST_SIGNATURE = 6  # words


def is_left_over(seat: str, sentence: Sentence, used: Set[Word]) -> bool:
    is_used = not used.isdisjoint(sentence.words)
    if not is_used and (is_gossip(seat, sentence) or _is_signature(seat, sentence)):
        return False
    return not all(_is_accounted_for(seat, clause, used) for clause in sentence.clauses)


def is_more_than_banter(sentence: Sentence, used: Set[Word], fighting: bool) -> bool:
    """Whether words that were not used look like an order, or in a battle like a result."""
    senses = _OF_RESULTS if fighting else _OF_ORDERS
    return any(
        word.has(*senses) and word not in used and not word.has(Sense.PLAIN, Sense.GOSSIP)
        for word in sentence.words
    )


def _is_accounted_for(seat: str, clause: Clause, used: Set[Word]) -> bool:
    if all(word in used or _is_harmless(seat, word) for word in clause.words):
        return True
    if not used.isdisjoint(clause.words):
        return False
    plain_gossip = not (clause.unknown or clause.has(*_RESERVATIONS)) and _is_everyday(
        seat, [clause]
    )
    return plain_gossip or _is_address(clause)


def _is_harmless(seat: str, word: Word) -> bool:
    return not word.guessed and (word.player == seat or word.has(*_HARMLESS))


def _is_address(clause: Clause) -> bool:
    """Such as "Quentin," before an order, or "sorry Ken" after it."""
    if len(clause.words) == 1 and looks_like_name(clause.words[0]):
        return True
    greets = clause.has(Sense.POLITE, Sense.CORRECT) and clause.mood is Mood.STATED
    return (
        greets
        and not clause.has(Sense.PLACE)
        and all(
            word.has(Sense.POLITE, Sense.PLAYER, Sense.NAME, Sense.PLAIN) for word in clause.words
        )
    )


def is_gossip(seat: str, sentence: Sentence) -> bool:
    """Every clause must be, or "hang fire, I have lost my glasses" would withdraw nothing."""
    return _is_everyday(seat, sentence.clauses) and all(
        clause.has(Sense.GOSSIP) or _is_accounted_for(seat, clause, frozenset())
        for clause in sentence.clauses
    )


def without_footer(sentences: list[Sentence]) -> list[Sentence]:
    """An employer's legal notice runs to the end of a mail. An order typed below it is kept."""
    start = next((n for n, one in enumerate(sentences) if one.has(Sense.FOOTER)), len(sentences))
    below = [one for one in sentences[start:] if any(map(_is_plainly_of_play, one.words))]
    return sentences[:start] + below


def _is_plainly_of_play(word: Word) -> bool:
    return word.has(*_NEVER_IN_A_FOOTER) and not word.guessed


def _is_everyday(seat: str, clauses: list[Clause]) -> bool:
    """Whether they speak of everyday life, and of nothing in the game."""
    words = [word for clause in clauses for word in clause.words if word.player != seat]
    senses = frozenset().union(
        *(word.senses for word in words if not word.has(Sense.PLAIN, Sense.GOSSIP))
    )
    if not any(word.has(Sense.GOSSIP) for word in words) or not senses.isdisjoint(_OF_PLAY):
        return False
    return not any(one in senses and not senses.isdisjoint(others) for one, others in _TOGETHER)


def _is_signature(seat: str, sentence: Sentence) -> bool:
    """A few names and titles, as in "Pete Hallworth" or "Ken, Tetrarch of the Tolistobogii"."""
    words = sentence.words
    if len(words) > _LONGEST_SIGNATURE or sentence.text.endswith(("!", "?")):
        return False
    names = [word for word in words if not _is_harmless(seat, word)]
    if len(words) == 1:
        return all(looks_like_name(word) or word.senses == {Sense.PLAYER} for word in names)
    only_opens_it = names == words[:1]  # any sentence begins with a capital
    return all(looks_like_name(word) for word in names) and not only_opens_it
