"""Replies in players' own words, translated into the strict language of `mithridates.orders`.

1. `text` cuts a reply into sentences, clauses and known words, and tells statements from questions,
   musings and talk of others.
2. `yes_no`, `strict`, `orders` or `battles` finds what it says, and notes the words that say so.
3. `leftovers` finds what those words leave unexplained. Any such sentence makes the reading a
   proposal, so a phrasing that the vocabulary lacks is never applied unconfirmed.
"""

from annales.mithridates.free_text.interpretation import Interpretation, Situation, Verdict
from annales.mithridates.free_text.reader import interpret

__all__ = ["Interpretation", "Situation", "Verdict", "interpret"]
