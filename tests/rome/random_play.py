"""A player who gives any legal answer, however foolish, and the games that follow."""

from functools import cache

from annales.engine import codec
from annales.engine.dice import Dice
from annales.rome import turn
from annales.rome.bots import BOTS, strategist
from annales.rome.model import decisions
from annales.rome.model.decisions import Phase
from annales.rome.model.game import Game
from annales.rome.model.state import State
from annales.rome.view import View
from annales.scenarios import standard_annals


class RandomPlayer:
    """A bot. Left to chance Rome never grows, so the steward makes a share of the decisions."""

    def __init__(self, seed, folly=1.0):
        self.dice = Dice(f"player {seed}")
        self.folly = folly

    def __call__(self, view):
        if view.phase is Phase.CIVIL_WAR or self.dice.chance(self.folly):
            return getattr(self, view.phase.value)(view)
        return BOTS["steward"](view)

    def some(self, items, share=0.5):
        return [item for item in self.dice.shuffled(items) if self.dice.chance(share)]

    def tax(self, view):
        return decisions.Tax(self.dice.between(100, 200) / 100)

    def postings(self, view):
        posts, commanded = [], set()
        for officer in self.some(view.available_officers()):
            region = self.dice.pick([None, *view.secure()])
            commands = region not in commanded and self.dice.chance(0.7)
            posts.append(decisions.Post(officer.letter, region, commands))
            if commands:
                commanded.add(region)
        return decisions.Postings(tuple(posts))

    def bribe(self, view):
        return decisions.Bribe(self.dice.pick([0, 0, 50, self.dice.between(0, 5000)]))

    def command(self, view):
        letters = [officer.letter for officer in view.candidates_for_capital()]
        return decisions.Command(self.dice.pick([None, *letters]))

    def civil_war(self, view):
        """Foreign ground is seldom open, so it is taken whenever it is."""
        moves = []
        for origin, steps in self.some(view.open_roads().items()):
            abroad = [step for step in steps if not view.is_secure(step)]
            moves.append(decisions.Move(origin, self.dice.pick(abroad or steps)))
        return decisions.Manoeuvres(tuple(moves))

    def march(self, view):
        army, between = view.romans(view.active), self.dice.between
        force = army.legionaries, army.auxiliaries
        if self.dice.chance(0.85):
            force = between(0, army.legionaries), between(0, army.auxiliaries)
        if not any(force):
            return decisions.Stay()
        party = tuple(man.letter for man in self.some(view.officers_in(view.active), 0.4))
        to = self.dice.pick(view.scenario.neighbours[view.active])
        return decisions.March(to, *force, party, abandon=sum(force) == army.men)

    def transfer(self, view):
        return decisions.Transfer(self.dice.pick([None, None, self.dice.pick(view.secure())]))


def questions(game, player, most=100_000):
    """Play on, yielding each decision just before it is applied."""
    for _ in range(most):
        if game.state.phase is Phase.OVER:
            return
        decision = player(View(game))
        yield decision
        turn.apply(game, decision)


def random_game(seed):
    """A new game and its player, whose folly varies with the seed."""
    return turn.start(standard_annals(), seed), RandomPlayer(seed, (0.05, 0.2, 1.0)[seed % 3])


def clone(game):
    return Game(game.scenario, codec.unpack(codec.pack(game.state), State))


@cache
def one_of_each_question():
    """A game at each phase, and one at a march that the strategist stops to think about."""
    found = {}
    for seed in range(30):
        game, player = random_game(seed)
        for _ in questions(game, player):
            weighty = game.state.phase is Phase.MARCH and strategist._is_weighty(View(game))
            kind = "weighty march" if weighty else game.state.phase
            if kind not in found and game.state.turn > 2:
                found[kind] = clone(game)
            if found.keys() == {*decisions.DEFAULTS, "weighty march"}:
                return found
    raise AssertionError(f"Only these questions arose: {list(found)}")
