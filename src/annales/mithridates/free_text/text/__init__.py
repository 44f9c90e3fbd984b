"""A reply as sentences, clauses and words, with their senses and moods."""

from annales.mithridates.free_text.text.clauses import Clause, Mood, Sentence, looks_like_name
from annales.mithridates.free_text.text.parsing import parse
from annales.mithridates.free_text.text.senses import ORDER_VERBS, STRONG_VERBS, Sense
from annales.mithridates.free_text.text.words import Word

__all__ = [
    "ORDER_VERBS",
    "STRONG_VERBS",
    "Clause",
    "Mood",
    "Sense",
    "Sentence",
    "Word",
    "looks_like_name",
    "parse",
]
