"""Taxes at 2, never bribes, and attacks the weakest neighbour with everything."""

from annales.rome.bots import steward, steward_marches
from annales.rome.model.decisions import Bribe, Decision, Phase, Tax
from annales.rome.view import View


def decide(view: View) -> Decision:
    if view.phase is Phase.TAX:
        return Tax(2.0)
    if view.phase is Phase.BRIBE:
        return Bribe(0)
    if region := view.active:
        hostile = view.hostile()
        if targets := [code for code in view.scenario.neighbours[region] if code in hostile]:
            everything = steward_marches.spare_strength(view, region, threat=0.0)
            weakest = min(targets, key=hostile.__getitem__)
            leader = steward_marches.ablest(view, region)
            return steward_marches.column(view.romans(region), weakest, everything, leader)
    return steward.advise(view).decision
