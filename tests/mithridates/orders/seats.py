"""Views of the real board, as it opens or as a test rearranges it."""

from msgspec.structs import replace

from annales.mithridates import setup
from annales.mithridates.model.battles import Battle, BattleKind, Force
from annales.mithridates.model.board import Sea
from annales.mithridates.model.orders import Demand
from annales.mithridates.model.position import Role, Side, Siege
from annales.mithridates.view import Options, View
from annales.scenarios import standard_campaign

FORCES = {"asia": Force(5, 400, 0, {}, 0, 0), "pontus": Force(4, 380, 0, {}, 0, 0)}
BATTLE = Battle("Gangra", BattleKind.OPEN, FORCES, None, None, False, None, may_concede="pontus")


def seat(key, demand=None, besieger=None, table=11, **changes):
    """Each change is a player's key and his new fields. `besieger` lays siege to the seat."""
    scenario = standard_campaign()
    position = setup.opening(scenario, table)
    for other, fields in changes.items():
        position.players[other] = replace(position.players[other], **fields)
    if besieger:
        place = position.players[besieger].at = position.players[key].at
        position.sieges[place] = Siege(besieger, key)
    return View(setup.board_for(scenario, table), Options(), position, key, demand)


def random_seat(dice):
    view = seat("pontus", table=dice.choice([4, 7, 11]))
    players, seas = view.position.players, view.position.seas
    places = dice.sample([p for p in view.board.places if p != view.board.entry], len(players))
    for player, place in zip(players.values(), places, strict=True):
        player.at, player.morale = place, dice.choice([1, 2, 2, 3, 5, 8])
        if player.role in (Role.CLIENT, Role.INDEPENDENT):
            player.side = dice.choice(list(Side))
    seas.update({sea: dice.choice([None, *Side]) for sea in Sea})
    key, luck = dice.choice(list(players)), dice.random()
    me, enemy = players[key], "pontus" if players[key].side is Side.ROME else "asia"
    demand = None
    if luck < 0.15:
        players[enemy].at = me.at
        view.position.sieges[me.at] = Siege(*dice.sample([enemy, key], 2))
    elif luck < 0.3 and me.side is Side.ROME and me.role is not Role.ROMAN:
        demand = Demand("asia", key)
    elif luck < 0.4 and me.role is Role.ROMAN:
        me.at = dice.choice([view.board.entry, None])
    return replace(view, seat=key, demand=demand)
