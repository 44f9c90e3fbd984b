"""Finds the known words in a text, and guesses at misspelt ones."""

import re
from functools import lru_cache

from msgspec.structs import replace
from rapidfuzz import process
from rapidfuzz.distance import OSA

from annales.mithridates.free_text.interpretation import Situation
from annales.mithridates.free_text.text.names import Names, enter_names, names_in
from annales.mithridates.free_text.text.senses import STRONG_VERBS, Sense
from annales.mithridates.free_text.text.word_lists import vocabulary
from annales.mithridates.free_text.text.words import Entries, Word
from annales.mithridates.model.rule_set import RuleSet
from annales.mithridates.orders.scanner import Phrases, words_of

_GUESSED = (
    *STRONG_VERBS, Sense.MARCH, Sense.PLACE, Sense.PROVINCE, Sense.SIDE, Sense.BROKE, Sense.CONCEDE,
    Sense.CONFIRM,
)  # fmt: skip
_DRAWN = ("draw", "drawn", "drew", "tie", "tied")
_VICTORY = ("victory", "win")  # so that a "major victory" is also a "major defeat"
_SHORTEST_SLIP = 4  # letters
_LONG_WORD = 7  # letters, from which two slips are forgiven
_LONGEST_NUMBER = 9  # digits

_CAPITALISED = re.compile(r"\b[A-Z][a-z]+")
_REWRITES = (
    (re.compile(r"([^\W\d])\1{2,}"), r"\1"),  # "yesss"
    (re.compile(r"(?i)(?<=twenty)-|(?<=seventy)-"), " "),
    (re.compile(r"(?i)\b(we|he|she)['’](ll|d)\b"), r"\1 will"),  # not "well" or "shed"
    (re.compile(r"(?i)\bwe['’]re\b"), "we are"),  # not "were"
    (re.compile(r"[()…|•]|\.\.+"), ","),
    (re.compile(r"[:;]-?[DP]\b"), ""),
    (re.compile(r"^\*(\w[\w -]*)$|^(\w[\w -]*)\*$"), r"correction, \1\2"),  # as in a chat
)


class Lexicon:
    def __init__(self, entries: Entries) -> None:
        self._phrases: Phrases[Word] = Phrases(())
        for spelling, word in entries.items():
            self._phrases.add(spelling, word)
        self._guessable = {
            word.text: word
            for spelling, word in entries.items()
            if word.has(*_GUESSED) and not word.past and not word.has(Sense.PLAIN)
            if len(word.text) >= _SHORTEST_SLIP and (len(spelling) == 1 or word.places)
        }
        self._spellings = list(self._guessable)

    def words(self, text: str) -> list[Word]:
        """The longest phrase wins. Marks and emoji that mean nothing are left out."""
        capitalised = {one.casefold() for one in _CAPITALISED.findall(text)}
        for pattern, replacement in _REWRITES:
            text = pattern.sub(replacement, text)
        spellings, words, at = words_of(text), [], 0
        while at < len(spellings):
            phrase = self._phrases.match(spellings, at)
            if word := self._phrases.meanings.get(phrase) or self._unlisted(spellings[at]):
                words.append(replace(word, capital=spellings[at] in capitalised))
            at += len(phrase) or 1
        return words

    def _unlisted(self, text: str) -> Word | None:
        if text.isascii() and text.isdigit() and len(text) <= _LONGEST_NUMBER:
            return Word(text, frozenset({Sense.NUMBER}), number=int(text))
        if not text[0].isalnum():
            return None
        if len(text) == 1:
            return Word(text, frozenset({Sense.NAME}))  # an initial
        return self._guess(text) or Word(text)

    def _guess(self, text: str) -> Word | None:
        """A short word is too like too many others, unless only its letters' order is wrong."""
        if len(text) < _SHORTEST_SLIP:
            return None
        slips = 2 if len(text) >= _LONG_WORD else 1
        near = process.extract(text, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        words = [(self._guessable[spelling], distance) for spelling, distance, _ in near]
        places = tuple(place for word, _ in words for place in word.places)
        for word, distance in words:
            close = distance == 1 and (len(text) > 5 or sorted(text) == sorted(word.text))
            if close or word.places or word.province:
                return replace(word, text=text, places=word.places and places, guessed=True)
        return Word(text, guessed=True) if words else None


def lexicon_for(situation: Situation) -> Lexicon:
    subject = "battles" if situation.battle else "orders"
    return _lexicon(subject, names_in(situation), situation.view.board.rule_set)


@lru_cache(maxsize=64)
def _lexicon(subject: str, names: Names, rules: RuleSet | None) -> Lexicon:
    entries = Entries({spelling: replace(word) for spelling, word in vocabulary(subject).items()})
    enter_names(entries, names)
    if rules:
        _enter_rule_set(entries, subject, rules)
    return Lexicon(entries)


def _enter_rule_set(entries: Entries, subject: str, rules: RuleSet) -> None:
    """Its words lose the senses that they have in talk of DBMM."""
    for unit in (rules.unit, rules.units):
        word = entries.enter(
            tuple(words_of(unit)), Sense.TROOPS if subject == "orders" else Sense.PLAIN
        )
        word.senses -= {Sense.NEAR}
    if subject == "orders":
        return
    for text in _DRAWN:
        entries.enter(tuple(words_of(text)), Sense.DRAWN).senses = frozenset({Sense.DRAWN})
    for grade in rules.grades:
        for text in (grade.name, *grade.aliases):
            spelling = [one for one in words_of(text) if one not in _VICTORY] or words_of(text)
            word = entries.enter(tuple(spelling), Sense.GRADE)
            word.grade, word.senses = grade.name, word.senses - {Sense.PLAIN, Sense.GOSSIP}
