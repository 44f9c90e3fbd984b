"""A sandbox file's position, with its defaults filled in. An impossible one is a mistake."""

from collections import defaultdict

from annales.engine.english import listed
from annales.engine.errors import UnreadableError
from annales.mithridates.model.battles import Battle, BattleKind
from annales.mithridates.model.board import WALLED, Board, Kind, Sea
from annales.mithridates.model.position import (
    NEUTRAL,
    NORMAL_MORALE,
    Player,
    Position,
    Role,
    Side,
    Siege,
)
from annales.mithridates.sandbox.file import MOST_PLAYERS, PlayerEntry, PositionEntry, SiegeEntry
from annales.mithridates.sandbox.mistakes import require_at_most, require_known

OTHER_HOLDERS = (Side.ROME.value, Side.INDEPENDENT.value, NEUTRAL)


def position_from(board: Board, entry: PositionEntry) -> Position:
    _check_names(board, entry)
    control = _control(board, entry)
    position = Position(
        turn=entry.turn,
        players={key: _player(key, player) for key, player in entry.players.items()},
        control=control,
        garrisons=_garrisons(board, control, set(entry.garrisons)),
        sieges={},
        seas={sea: entry.seas.get(sea, Side.INDEPENDENT) for sea in Sea},
        generals_entered=entry.generals_entered,
    )
    for key, player in position.players.items():
        if entry.players[key].morale is None:
            player.morale = _starting_morale(board, position, key)
        if fault := _wrong_side(player) or _wrong_whereabouts(board, position, player):
            raise UnreadableError(f"{key} {fault}")
    for siege in entry.sieges:
        if fault := _wrong_siege(board, position, siege):
            raise UnreadableError(f"The siege at {siege.at} is impossible: {fault}.")
        position.sieges[siege.at] = Siege(siege.besieger, siege.besieged)
    for battle in entry.carried:
        if fault := _wrong_battle(position, battle):
            raise UnreadableError(f"The battle at {battle.site} cannot be carried over: {fault}.")
        position.carried[battle.site] = battle
    _check_stacking(position)
    return position


def _check_names(board: Board, entry: PositionEntry) -> None:
    require_at_most(entry.players, MOST_PLAYERS, "players")
    if not entry.players:
        raise UnreadableError("position.players is empty. Add at least one player.")
    for key, player in entry.players.items():
        if key in OTHER_HOLDERS:
            raise UnreadableError(f'A player cannot be called "{key}". Give him another name.')
        at = f"position.players.{key}"
        require_known([player.at], board.places, "place", at)
        require_known([player.home, *player.provinces], board.provinces, "province", at)
    require_known([board.pontus_player], entry.players, "player", "map.pontus_player")
    require_known(entry.control, board.places, "place", "position.control")
    holders = {*entry.players, *OTHER_HOLDERS}
    require_known(entry.control.values(), holders, "holder", "position.control")
    require_known(entry.garrisons, board.places, "place", "position.garrisons")
    for siege in entry.sieges:
        require_known([siege.at], board.places, "place", "position.sieges")
        require_known([siege.besieger, siege.besieged], entry.players, "player", "position.sieges")


def _control(board: Board, entry: PositionEntry) -> dict[str, str | None]:
    """A player holds all of his provinces but their strongholds, unless `control` differs."""
    if board.entry and entry.control.get(board.entry):
        raise UnreadableError(f"Nobody controls the entry box. Take {board.entry} out of control.")
    claims = defaultdict(set)
    for key, player in entry.players.items():
        for province in filter(None, (player.home, *player.provinces)):
            claims[province].add(key)
    control: dict[str, str | None] = {}
    for name, place in board.places.items():
        claimants = sorted(claims[place.province]) if place.province else []
        if place.kind is Kind.STRONGHOLD:
            control[name] = entry.control.get(name) or NEUTRAL
        elif len(claimants) > 1 and name not in entry.control:
            raise UnreadableError(
                f"{listed(claimants)} each hold {place.province}. Say in control who has {name}."
            )
        elif place.kind is not Kind.ENTRY:
            control[name] = entry.control.get(name, claimants[0] if claimants else None)
    return control


def _garrisons(board: Board, control: dict[str, str | None], named: set[str]) -> set[str]:
    """Strongholds and neutral places always; transit points and places with no holder never."""
    return {
        place
        for place, holder in control.items()
        if holder is not None and board.places[place].kind in WALLED
        if place in named or holder == NEUTRAL or board.places[place].kind is Kind.STRONGHOLD
    }


def _player(key: str, entry: PlayerEntry) -> Player:
    return Player(
        name=entry.name or key,
        role=entry.role,
        side=entry.side or entry.role.opening_side,
        at=entry.at,
        morale=entry.morale or 0,
        vp=entry.vp,
        roman_battles=entry.roman_battles,
        returns=entry.returns,
        home=entry.home,
        army_list=entry.army_list,
    )


def _starting_morale(board: Board, position: Position, key: str) -> int:
    """MQ10."""
    player = position.players[key]
    if player.at is None:
        return 0
    extra = [] if player.role is Role.ROMAN else position.provinces_of(board, key)[1:]
    return NORMAL_MORALE + board.house.opening_province_morale * len(extra)


def _wrong_side(player: Player) -> str | None:
    if player.role is Role.ROMAN and player.side is not Side.ROME:
        return "has the role roman, so his side must be rome."
    if player.role is Role.FOE and player.side is Side.ROME:
        return "is a foe, so his side must be independent."
    return None


def _wrong_whereabouts(board: Board, position: Position, player: Player) -> str | None:
    if player.role is not Role.ROMAN and player.at in (None, board.entry):
        return 'lacks the role roman, so he needs a place ("at") other than the entry box.'
    if player.at is None:
        if player.morale:
            return "is off the map, so his morale must be 0."
        # A game's last position may leave a general due in the turn that was never played.
        if player.returns and player.returns < position.turn:
            return f"returns in turn {player.returns}, but it is turn {position.turn} already."
    elif player.morale == 0:
        return "is on the map, so his morale must be at least 1."
    elif player.returns:
        return 'is on the map, so "returns" must be null.'
    return None


def _wrong_siege(board: Board, position: Position, siege: SiegeEntry) -> str | None:
    besieger, besieged = position.players[siege.besieger], position.players[siege.besieged]
    if siege.at in position.sieges:
        return "it is listed twice"
    if not besieger.at == besieged.at == siege.at:
        return f"{siege.besieger} and {siege.besieged} must both be there"
    if besieger.side is besieged.side:
        return f"{siege.besieger} and {siege.besieged} are on the same side"
    if board.places[siege.at].kind not in WALLED:
        return "only a city, capital or stronghold can be besieged"
    return None


def _wrong_battle(position: Position, battle: Battle) -> str | None:
    pair, lenders = battle.forces.keys(), set(battle.lenders)
    if battle.site in position.carried:
        return "it is listed twice"
    if len(pair) != 2 or not pair <= set(position.standing().get(battle.site, [])):
        return "it needs two armies, and both must be there"
    if len({position.players[key].side for key in pair}) != 2:
        return "its armies are on the same side"
    if not (
        lenders <= position.players.keys()
        and {battle.defender, battle.may_concede} <= {*pair, None}
    ):
        return "it names a player who has no part in it"
    if not _fits(battle, position.sieges.get(battle.site)):
        return "its kind does not fit the sieges"
    return None


def _fits(battle: Battle, siege: Siege | None) -> bool:
    if siege is None:
        return battle.kind is BattleKind.OPEN and battle.besieged is None
    if siege.besieger not in battle.forces:
        return False
    if siege.besieged not in battle.forces:
        return battle.kind is BattleKind.RELIEF and battle.besieged is None
    at_the_walls = battle.kind not in (BattleKind.OPEN, BattleKind.RELIEF)
    return at_the_walls and battle.besieged == battle.defender == siege.besieged


def _check_stacking(position: Position) -> None:
    for place, keys in position.standing().items():
        others = [key for key in keys if not (position.siege_of(key) or position.is_pinned(key))]
        if others and len(keys) > 1:
            raise UnreadableError(
                f"{listed(keys)} share {place}. Only the two armies of a siege may share a place: "
                "move one, or list the siege."
            )
