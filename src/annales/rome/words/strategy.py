"""The strategist's advice: his choice, his reason, and the other choices that he weighed."""

from msgspec import Struct

from annales.rome.bots.strategist import Weighing
from annales.rome.decisions import Decision
from annales.rome.view import View
from annales.rome.words.decisions import describe


class Weighed(Struct, frozen=True):
    decision: Decision
    words: str
    outlook: str


class Strategy(Struct, frozen=True):
    decision: Decision
    reason: str
    options: list[Weighed]  # best first


def explain(view: View, weighing: Weighing) -> Strategy:
    options = [
        Weighed(option.decision, describe(view, option.decision), f"{option.regions:.1f} regions")
        for option in weighing.options
    ]
    return Strategy(options[0].decision, "It left Rome the most land two turns on.", options)
