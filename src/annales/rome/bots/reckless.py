"""Taxes at 2, never bribes, and attacks the weakest neighbour with everything."""

from annales.rome.bots import steward, steward_marches
from annales.rome.model.decisions import Bribe, Decision, Phase, Tax
from annales.rome.view import View


def decide(view: View) -> Decision:
    if view.phase is Phase.TAX:
        return Tax(2.0)
    if view.phase is Phase.BRIBE:
        return Bribe(0)
    if (region := view.active) and (targets := view.hostile_beside(region)):
        return steward_marches.all_out(view, region, min(targets, key=view.hostile().__getitem__))
    return steward.advise(view).decision
