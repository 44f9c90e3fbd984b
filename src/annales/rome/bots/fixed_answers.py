"""A bot that always gives the same tax or bribe, for the lab's comparisons."""

from typing import Literal

from msgspec import Struct

from annales.rome.bots import Bot
from annales.rome.model.decisions import Bribe, Decision, Phase, Tax
from annales.rome.phases.p4_loyalty import LARGEST_BRIBE
from annales.rome.view import View


class Always(Struct, frozen=True):
    """None leaves the question to the bot."""

    tax: float | None = None
    bribe: int | Literal["fair"] | None = None


def with_fixed_answers(bot: Bot, always: Always) -> Bot:
    def decide(view: View) -> Decision:
        if view.phase is Phase.TAX and always.tax is not None:
            return Tax(always.tax)
        if view.phase is Phase.BRIBE and always.bribe is not None:
            talents = view.even_bribe() if always.bribe == "fair" else always.bribe
            return Bribe(min(LARGEST_BRIBE, int(talents)))
        return bot(view)

    return bot if always == Always() else decide
