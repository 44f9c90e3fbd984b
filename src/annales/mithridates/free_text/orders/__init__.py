"""An order or a start: `gathering` notes what is wished for, and `assembly` makes it legal."""

from annales.engine.english import listed
from annales.mithridates.free_text.findings import NOTHING, Finding, UnclearError, reading
from annales.mithridates.free_text.interpretation import Situation, Verdict
from annales.mithridates.free_text.orders.assembly import write_order, write_start
from annales.mithridates.free_text.orders.gathering import gather
from annales.mithridates.free_text.text import Sentence


def read_orders(situation: Situation, sentences: list[Sentence]) -> Finding:
    wishes = gather(situation, sentences)
    if wishes.is_empty or (wishes.only_denies and not situation.sent):
        return NOTHING
    try:
        text = (write_start if situation.starts else write_order)(situation, wishes)
    except UnclearError as question:
        return Finding(Verdict.UNCLEAR, str(question), wishes.used)
    found = reading(text, wishes.used, wishes.doubtful)
    if dropped := listed(wishes.dropped):
        warning = f"This leaves out {dropped}: your army cannot go that way this turn as written."
        return found._replace(warning=warning)
    return found
