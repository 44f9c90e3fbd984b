"""Replies in players' own words, translated into the strict language of `orders`.

The way is: `tokens` finds the known words, `clauses` tells orders from questions and musings, and
`wishes` with `movement`, or `results`, says what was asked for. `reader` judges how sure that is.
"""

from annales.mithridates.free_text.interpretation import Interpretation, Situation, Verdict
from annales.mithridates.free_text.reader import interpret

__all__ = ["Interpretation", "Situation", "Verdict", "interpret"]
