"""A board and a position, written as a sandbox file or as a line of its output."""

from typing import Any

from annales.mithridates.model.battles import Battle
from annales.mithridates.model.board import Board, Route
from annales.mithridates.model.position import Player, Position
from annales.mithridates.sandbox.file import (
    File,
    MapEntry,
    OptionsEntry,
    PlaceEntry,
    PlayerEntry,
    PositionEntry,
    SiegeEntry,
)
from annales.mithridates.view import Options

Record = dict[str, Any]


def write(board: Board, options: Options, position: Position) -> File:
    """A file with no turns, which loads as the same position."""
    return File(
        options=OptionsEntry(options.last_turn, options.rome_gains_internum),
        house=board.house,
        rule_set=board.rule_set,
        names=board.names,
        map=_map_entry(board, position),
        position=PositionEntry(
            turn=position.turn,
            players={key: _player_entry(key, player) for key, player in position.players.items()},
            control=dict(position.control),
            garrisons=sorted(position.garrisons),
            sieges=_sieges(position),
            seas=dict(position.seas),
            generals_entered=position.generals_entered,
            carried=list(position.carried.values()),
        ),
        turns=[],
    )


def _map_entry(board: Board, position: Position) -> MapEntry:
    return MapEntry(
        provinces={name: [p.name for p in places] for name, places in board.places_of.items()},
        places={
            name: PlaceEntry(p.kind, list(p.seas), p.anatolia, list(p.aliases), p.site)
            for name, p in board.places.items()
        },
        routes=[_chain(route) for route in board.routes],
        rhodes=board.rhodes,
        pontus_player=board.pontus_player if board.pontus_player in position.players else None,
        pontus_province=board.pontus_province,
        generals=board.generals,
        generals_list=board.generals_list,
    )


def _chain(route: Route) -> list[str | int]:
    return [route.one, route.other] if route.cost == 1 else [route.one, route.other, route.cost]


def _player_entry(key: str, player: Player) -> PlayerEntry:
    return PlayerEntry(
        name=None if player.name == key else player.name,
        army_list=player.army_list,
        role=player.role,
        side=player.side,
        home=player.home,
        at=player.at,
        returns=player.returns,
        morale=player.morale,
        vp=player.vp,
        roman_battles=player.roman_battles,
    )


def _sieges(position: Position) -> list[SiegeEntry]:
    return [SiegeEntry(at, s.besieger, s.besieged) for at, s in sorted(position.sieges.items())]


def position_record(board: Board, position: Position) -> Record:
    """Unlike a file, the output spells out every default."""
    controllers = {name: position.controller(board, name) for name in sorted(board.provinces)}
    return {
        "turn": position.turn,
        "players": {
            key: _player_record(key, player, [n for n, c in controllers.items() if c == key])
            for key, player in sorted(position.players.items())
        },
        "control": dict(sorted(position.control.items())),
        "garrisons": sorted(position.garrisons),
        "sieges": _sieges(position),
        "seas": position.seas,
        "generals_entered": position.generals_entered,
    } | ({"carried": list(position.carried.values())} if position.carried else {})


def _player_record(key: str, player: Player, provinces: list[str]) -> Record:
    extensions = {"name": player.name != key and player.name, "army_list": player.army_list}
    return {field: value for field, value in extensions.items() if value} | {
        "role": player.role,
        "side": player.side,
        "at": player.at,
        "returns": player.returns,
        "morale": player.morale,
        "vp": player.vp,
        "roman_battles": player.roman_battles,
        "provinces": provinces,
        "score": player.score,
    }


def battle_record(battle: Battle) -> Record:
    return {
        "site": battle.site,
        "sides": list(battle.forces),
        "kind": battle.kind,
        "ap": {key: force.ap for key, force in battle.forces.items()},
        "legionaries": {key: force.legionaries for key, force in battle.forces.items()},
        "defender": battle.defender,
        "table": "large" if battle.large_table else "normal",
        "gates": battle.gates,
        "may_concede": battle.may_concede,
    }
