"""The answers that the strategist tries: always the steward's and the default, often more."""

from collections.abc import Iterator

from annales.rome.bots import steward, steward_marches
from annales.rome.model.decisions import DEFAULTS, Bribe, Command, Decision, Phase, Tax, Transfer
from annales.rome.phases.p4_loyalty import LARGEST_BRIBE
from annales.rome.view import View

CAPITALS = 6  # the likeliest sites


def options(view: View, habit: Decision) -> list[Decision]:
    """The habitual answer comes first."""
    return list(dict.fromkeys([habit, DEFAULTS[view.phase], *_others(view)]))


def _others(view: View) -> Iterator[Decision]:
    yield steward.advise(view).decision
    if region := view.active:
        for to in view.scenario.neighbours[region]:
            yield steward_marches.all_out(view, region, to)
    elif view.phase is Phase.TAX:
        yield from (Tax(1.5), Tax(2.0))
    elif view.phase is Phase.BRIBE:
        yield from (Bribe(min(LARGEST_BRIBE, int(odds * view.even_bribe()))) for odds in (1, 19))
    elif view.phase is Phase.COMMAND and (men := view.candidates_for_capital()):
        yield Command(max(men, key=lambda man: (man.loyalty, man.ability)).letter)
        yield Command(max(men, key=lambda man: (man.ability, man.loyalty)).letter)
    elif view.phase is Phase.TRANSFER:
        yield from map(Transfer, steward.capital_sites(view)[:CAPITALS])
