"""Campaign boards and positions to draw."""

from functools import cache
from random import Random

from annales.atlas.campaign import survey
from annales.mithridates.model.board import Board, Kind, Place, Province, Route, Sea
from annales.mithridates.model.position import Player, Position, Role, Side, Siege
from annales.mithridates.setup import board_for, opening
from annales.scenarios import standard_campaign

AWKWARD = ("<b>Bold</b>", 'Say "so"', "A & B", "Ḫattuša", "O'Neil ]#.", "Long " * 20)


@cache
def surveyed(players):
    board = board_for(standard_campaign(), players)
    return board, survey(board)


def at_war(players):
    """A siege at Nicomedia, a battle at Zela and, at a large table, two Romans in the box."""
    position = opening(standard_campaign(), players)
    armies = position.players
    armies["pontus"].at, armies["pontus"].morale = "Nicomedia", 12
    armies["asia"].at = armies["cappadocia"].at = "Zela"
    armies["cappadocia"].side = Side.INDEPENDENT
    position.sieges["Nicomedia"] = Siege("pontus", "bithynia")
    position.control |= {"Heraclea": "pontus", "Apamea": Side.ROME, "Synnada": Side.INDEPENDENT}
    position.garrisons |= {"Sinope", "Amisus"}
    position.seas[Sea.INTERNUM] = None
    for key, name in zip(list(armies)[9:], ("Sulla", "Lucullus"), strict=False):
        armies[key] = Player(name, Role.ROMAN, Side.ROME, "Illyricum")
    return position


def lattice(columns, rows, west=-4.0, north=52.0, step=0.9):
    """A jittered grid of places, nine to a province."""
    dice, places, routes = Random(1), {}, []
    for x in range(columns):
        for y in range(rows):
            site = (
                west + step * (1.4 * x + dice.random() / 2),
                north - step * (y + dice.random() / 2),
            )
            name = f"Urbs {x}.{y}"
            places[name] = Place(name, province=f"Terra {x // 3}.{y // 3}", site=site)
            routes += [
                Route(name, f"Urbs {a}.{b}") for a, b in ((x - 1, y), (x, y - 1)) if a >= 0 <= b
            ]
    provinces = {place.province: Province(place.province) for place in places.values()}
    return Board(places, provinces, tuple(routes))


def sandbox(names=("Alpha", "Beta", "Gamma", "Delta", "Epsilon", "Zeta")):
    """A board with no coordinates: a loop, a tail, an island and the entry box."""
    kinds = (Kind.CAPITAL, Kind.CITY, Kind.TRANSIT, Kind.STRONGHOLD, Kind.CITY, Kind.CITY)
    places = {
        name: Place(name, kind, names[0] if n < 3 else names[3], (Sea.INTERNUM,) * (n > 3), n < 4)
        for n, (name, kind) in enumerate(zip(names, kinds, strict=True))
    } | {"Box": Place("Box", Kind.ENTRY)}
    links = ((0, 1, 1), (1, 2, 2), (2, 0, 1), (2, 3, 1), (3, 4, 2))
    routes = (*(Route(names[a], names[b], cost) for a, b, cost in links), Route("Box", names[0], 3))
    return Board(places, {name: Province(name) for name in (names[0], names[3])}, routes)


def lone_army(board, name="Red"):
    first = next(iter(board.places))
    control = dict.fromkeys(board.places.keys() - {board.entry}) | {first: name}
    players = {name: Player(name, Role.FOE, Side.INDEPENDENT, first)}
    return Position(1, players, control, set(), {}, dict.fromkeys(Sea))
