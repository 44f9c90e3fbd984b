"""Peoples who vanish, appear, invade and rise (A189, A190, A196, A197)."""

from math import trunc

from annales.rome.model.events import HostAppeared, NationEntered, NationLeft, Uprising
from annales.rome.model.game import Game
from annales.rome.model.position import rumoured
from annales.rome.model.scenario import NATIVES, ROME, Nation
from annales.rome.model.troops import Troops
from annales.rome.phases import p6_control as control

ROMAN_RISING = 10  # one Roman in ten (AQ63)
GREAT_HORDE = 4000  # no more hosts join a nation with so many under arms


def come_and_go(game: Game) -> None:
    """Dates take effect at the first turn start on or after them, exits first (AQ13)."""
    state = game.state
    living = game.scenario.living(state.year)
    for code in [code for code in state.treasuries if code not in living]:
        _vanish(game, code)
    for code, nation in living.items():
        new = code not in state.treasuries
        if new:
            state.treasuries[code] = 0
            game.tell(NationEntered(state.now, code))
        if code != ROME and game.regions[nation.homeland].holder != code:
            if nation.routes and (new or game.dice.chance(state.years / game.parameters.wave)):
                _invade(game, nation)
            _rise(game, nation)


def _vanish(game: Game, nation: str) -> None:
    """Armies and treasury go; the people stay, as natives (AQ15)."""
    game.tell(NationLeft(game.state.now, nation))
    del game.state.treasuries[nation]
    for region in game.regions.values():
        if nation in region.people:
            region.people[NATIVES] = region.people.get(NATIVES, 0) + region.people.pop(nation)
        if region.holder == nation:
            region.holder = None
        if region.foreigners.pop(nation, None):
            control.settle(game, region)


def _invade(game: Game, nation: Nation) -> None:
    code = nation.code
    abroad = [each.foreigners[code] for each in game.regions.values() if code in each.foreigners]
    if sum(abroad) >= GREAT_HORDE:
        return
    region = game.regions[game.dice.pick(nation.routes)]
    men = max(1, int(nation.host * game.dice.luck()))
    region.foreigners[code] = region.foreigners.get(code, 0) + men
    game.tell(HostAppeared(game.state.now, code, region.code, rumoured(men), region.holder))
    control.settle(game, region)


def _rise(game: Game, nation: Nation) -> None:
    """A people may rise in its lost homeland, at no cost (A41, AQ67)."""
    home, parameters = game.regions[nation.homeland], game.parameters
    men = trunc(parameters.rising * home.people.get(nation.code, 0))
    if not men or nation.code in home.foreigners:
        return
    if game.dice.chance(game.state.years / parameters.unrest):
        home.people[nation.code] -= men
        home.foreigners[nation.code] = men
        game.tell(Uprising(game.state.now, nation.code, home.code, rumoured(men), home.holder))
        control.settle(game, home)


def roman_rising(game: Game) -> int:
    """The legionaries who are about to rise in Italia, if any."""
    italia = game.regions[game.scenario.italia]
    return italia.people.get(ROME, 0) // ROMAN_RISING if game.state.uprising_due else 0


def raise_italia(game: Game) -> None:
    """Free legionaries rise once for each loss of Rome (A145, AQ63)."""
    men = roman_rising(game)
    game.state.uprising_due = False
    if men:
        italia = game.regions[game.scenario.italia]
        italia.people[ROME] -= men
        italia.romans += Troops(men)
        game.tell(Uprising(game.state.now, ROME, italia.code, men, italia.holder))
        control.settle(game, italia)
