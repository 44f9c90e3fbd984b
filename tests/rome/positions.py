"""Small positions on the standard map, set up by hand."""

from msgspec.structs import replace

from annales.engine.dice import Dice
from annales.rome import turn
from annales.rome.model.decisions import March, Phase
from annales.rome.model.game import Game
from annales.rome.model.officer import Rank
from annales.rome.model.scenario import ROME
from annales.rome.model.troops import NO_TROOPS, Troops
from annales.rome.phases import (
    p3_officers as officers,
    p6_battle as battle,
    p6_control as control,
    p6_foreign_wars as foreign_wars,
)
from annales.scenarios import standard_annals

EVERYWHERE = tuple(standard_annals().regions)


def realm(*held, years=10, popularity=0, treasury=0, seed=1, **fields):
    """A map empty but for 10 legionaries in each region named. Officers are young Senators."""
    game = turn.start(standard_annals(), seed)
    state = game.state
    for region in game.regions.values():
        region.holder, region.romans, region.foreigners = None, NO_TROOPS, {}
    for code in held:
        garrison(game, code, 10)
    state.years, state.popularity, state.treasuries[ROME] = years, popularity, treasury
    for field, value in fields.items():
        setattr(state, field, value)
    for letter in state.officers:
        appoint(game, letter, state.capital, Rank.SENATOR, age=25, loyalty=5)
    game.events.clear()
    return game


def retune(game, **parameters):
    """The same position under other parameters."""
    scenario = replace(game.scenario, parameters=replace(game.parameters, **parameters))
    return Game(scenario, game.state)


def garrison(game, code, *troops):
    region = game.regions[code]
    region.holder, region.romans = ROME, Troops(*troops)
    return region


def occupy(game, code, nation, men):
    region = game.regions[code]
    region.holder, region.foreigners = nation, {nation: men}
    return region


def appoint(game, letter, code, rank=Rank.COMMANDER, **traits):
    officers.place(game, letter, code, rank)
    roster = game.state.officers
    roster[letter] = replace(roster[letter], **traits)
    return roster[letter]


def crown(game, letter, regime, **traits):
    state = game.state
    state.ruler, state.regime = letter, regime
    state.officers[letter] = replace(state.officers[letter], **traits)


def plot(game, letter, code, phase=Phase.COMMAND):
    appoint(game, letter, code)
    game.state.plotters.append(letter)
    game.state.phase = phase


def await_orders(game, code):
    game.state.phase, game.state.active = Phase.MARCH, code


def march(game, origin, *order, **named):
    """One march, with play not carried on afterwards."""
    foreign_wars.march(game, game.regions[origin], March(*order, **named))


def surrender(game, code, nation="CG"):
    """The region falls with no blood shed."""
    region = game.regions[code]
    region.romans, region.foreigners = NO_TROOPS, {nation: 5}
    control.settle(game, region)


def overrun(game, code, nation="CG"):
    """The region falls in one battle, and all its defenders with it."""
    game.regions[code].foreigners[nation] = 5000
    battle.fight(game, game.regions[code])


def fix_losses(monkeypatch, *shares):
    """The share that each side loses in every battle: foreigners, then Romans."""
    monkeypatch.setattr(battle, "losses", lambda *_: list(shares))


def load_dice(game, roll):
    """Every roll comes up the same. Not for a new turn, where new men need different names."""

    class Loaded(Dice):
        def random(self):
            return roll

    game.dice = Loaded(0)


def told(game, kind):
    return [event for event in game.events if isinstance(event, kind)]


def total(game, kind, reason=None):
    return sum(event.change for event in told(game, kind) if reason in (None, event.reason))
