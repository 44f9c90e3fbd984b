"""A decision put into words, to be stored with it."""

from annales.engine.dice import Dice
from annales.rome.bots import steward
from annales.rome.model.decisions import DEFAULTS, Decision, March, Tax
from annales.rome.model.game import Game
from annales.rome.view import View
from annales.rome.words.decisions.questions import describe
from annales.solo.records import Hand, Wording


def frozen_view(game: Game) -> View:
    """What the player sees now, still good after a decision has been tried and proved legal."""
    return View(View(game).imagine(Dice(0)))


def wording_of(view: View, decision: Decision, hand: Hand | None) -> Wording:
    """`view` is the game just before the decision, which must be a legal one."""
    words = describe(view, decision)
    if hand is not Hand.OWN:
        return Wording(words, None, _is_routine(view, decision))
    advised = describe(view, steward.advise(view).decision)
    return Wording(words, None if advised == words else advised, routine=False)


def _is_routine(view: View, decision: Decision) -> bool:
    if isinstance(decision, March):
        return view.is_secure(decision.to.upper())
    return not isinstance(decision, Tax) and decision == DEFAULTS[view.phase]
