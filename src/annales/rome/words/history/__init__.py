"""A game as a short history: named ages, their causes, turning points and great men.

`past` and `ages` find the facts; `abroad`, `at_home` and `causes` offer passages, each with a
weight; `writing` keeps the weightiest that fit; `wordings` holds all the prose.
"""

from annales.rome.words.history.writing import MOST_WORDS, History, short_history

__all__ = ["MOST_WORDS", "History", "short_history"]
