"""What a link holds: a list of public facts, with seats and places given by number.

Sent links must go on opening. So any change to these types, or to the order of an enumeration or of
the house rules, needs a new `code.VERSION`. A house rule, or a field with a default, may be
added at the end.
"""

from datetime import UTC, datetime
from typing import Annotated

from msgspec import DecodeError, Meta, Struct, convert, msgpack
from msgspec.structs import astuple, replace

from annales.club.archive.soundness import check_playable
from annales.club.founding import LONGEST_CAMPAIGN
from annales.club.records import Campaign, Theatre
from annales.club.turn_link import boards, code
from annales.engine.errors import RefusalError, UnreadableError
from annales.mithridates.model.battles import Battle, BattleKind
from annales.mithridates.model.board import Board, Sea
from annales.mithridates.model.house import AS_WRITTEN, HouseRules
from annales.mithridates.model.position import NEUTRAL, Player, Position, Role, Side, Siege
from annales.mithridates.model.rule_set import RuleSet
from annales.mithridates.model.scenario import Scenario, Seat
from annales.mithridates.soundness.rule_sets import army_faults
from annales.mithridates.steps.s08_battle_fixing import force
from annales.mithridates.view import Options, View

Number = Annotated[int, Meta(ge=0, le=1_000_000)]
TurnNumber = Annotated[int, Meta(ge=1, le=2 * LONGEST_CAMPAIGN)]
Text = Annotated[str, Meta(max_length=200)]

_ROLES, _SIDES, _KINDS = list(Role), list(Side), list(BattleKind)
_OF_ARMIES = 7  # the first fields of a rule set
_SUPREME = [None, *Side]


class _Army(Struct, array_like=True):
    seat: Number
    bot: bool
    role: Number
    side: Number
    at: Number | None
    morale: Number
    vp: Number
    roman_battles: Number
    returns: TurnNumber | None
    identity: tuple[Text, Text | None, Text | None] | None  # if it is no longer the seat's


class Contents(Struct, array_like=True, omit_defaults=True):
    board: Annotated[bytes, Meta(max_length=16)]  # its fingerprint
    name: Text
    turn: TurnNumber
    last_turn: TurnNumber | None
    rome_gains_internum: bool
    due: Annotated[int, Meta(ge=0, le=2**32 - 1)] | None  # Unix time
    house: list[int | bool]  # empty if they are as written
    armies: list[_Army]
    control: bytes  # for each place, twice its holder's number, and one more for a garrison
    sieges: list[tuple[Number, Number, Number]]  # the place, the besieger and the besieged
    seas: list[Number]
    generals_entered: Number
    carried: list[tuple[Number, Number, Number, Number]] = []  # the place, the kind, the two seats
    sizes: list[Text | int | float] = []  # how a rule set counts armies; empty for DBMM


class Table(Struct, frozen=True):
    """A link's contents, set out on their board."""

    name: str
    scenario: Scenario
    board: Board
    options: Options
    position: Position
    ordering: list[str]  # the people with an army on the map
    due: datetime | None

    def view(self, seat: str) -> View:
        """A demand is a secret of two seats, so no link tells of one."""
        return View(self.board, self.options, self.position, seat, None)


def write(theatre: Theatre, campaign: Campaign) -> str:
    board, position = theatre.board, campaign.position
    seats, places = list(theatre.scenario.seats), list(board.places)
    holders, deadline = _holders(seats), None if campaign.paused else campaign.deadline
    contents = Contents(
        boards.fingerprint(theatre.scenario, board),
        campaign.name[:200],
        position.turn,
        campaign.options.last_turn,
        campaign.options.rome_gains_internum,
        int(deadline.due.timestamp()) if deadline else None,
        [] if board.house == AS_WRITTEN else list(astuple(board.house)),
        [_army(theatre, key, key not in campaign.people, p) for key, p in position.players.items()],
        bytes(
            2 * holders.index(position.control[place]) + (place in position.garrisons)
            for place in _held(board)
        ),
        sorted(
            (places.index(place), seats.index(siege.besieger), seats.index(siege.besieged))
            for place, siege in position.sieges.items()
        ),
        [_SUPREME.index(position.seas[sea]) for sea in Sea],
        position.generals_entered,
        [_carried(battle, seats, places) for battle in position.carried.values()],
        list(astuple(board.rule_set)[:_OF_ARMIES]) if board.rule_set else [],
    )
    return code.encode(msgpack.encode(contents))


def read(text: str) -> Contents:
    try:
        return msgpack.decode(code.decode(text), type=Contents)
    except (DecodeError, UnicodeError, RecursionError):
        raise UnreadableError(code.UNSOUND) from None


def set_out(contents: Contents, scenario: Scenario, board: Board) -> Table:
    """On the board that has its fingerprint. Anyone can make a link, so all of it is checked."""
    try:
        rules = dict(zip(HouseRules.__struct_fields__, contents.house, strict=False))
        board = replace(board, house=convert(rules, HouseRules), rule_set=None)
        position = _position(contents, scenario, board)
        check_playable(board, position)
        board = replace(board, rule_set=_rule_set(contents))
    except (RefusalError, LookupError, ValueError):
        raise UnreadableError(code.UNSOUND) from None
    seats = list(scenario.seats)
    return Table(
        contents.name,
        scenario,
        board,
        Options(contents.last_turn, contents.rome_gains_internum),
        position,
        [seats[army.seat] for army in contents.armies if not army.bot and army.at is not None],
        datetime.fromtimestamp(contents.due, UTC) if contents.due else None,
    )


def _rule_set(contents: Contents) -> RuleSet | None:
    """Without its results, since a link is only for giving orders."""
    if not contents.sizes:
        return None
    sizes = zip(RuleSet.__struct_fields__[:_OF_ARMIES], contents.sizes, strict=True)
    rules = convert(dict(sizes), RuleSet)
    if any(army_faults(rules)):
        raise UnreadableError(code.UNSOUND)
    return rules


def _holders(seats: list[str]) -> list[str | None]:
    return [None, NEUTRAL, *(side.value for side in Side), *seats]


def _held(board: Board) -> list[str]:
    return [place for place in board.places if place != board.entry]


def _identity(who: Player | Seat) -> tuple[str, str | None, str | None]:
    return who.name, who.home, who.army_list


def _army(theatre: Theatre, key: str, bot: bool, player: Player) -> _Army:
    seats = theatre.scenario.seats
    return _Army(
        list(seats).index(key),
        bot,
        _ROLES.index(player.role),
        _SIDES.index(player.side),
        list(theatre.board.places).index(player.at) if player.at else None,
        player.morale,
        player.vp,
        player.roman_battles,
        player.returns,
        None if _identity(player) == _identity(seats[key]) else _identity(player),
    )


def _player(army: _Army, seat: Seat, places: list[str]) -> Player:
    name, home, army_list = army.identity or _identity(seat)
    return Player(
        name=name,
        role=_ROLES[army.role],
        side=_SIDES[army.side],
        at=None if army.at is None else places[army.at],
        morale=army.morale,
        vp=army.vp,
        roman_battles=army.roman_battles,
        returns=army.returns,
        home=home,
        army_list=army_list,
    )


def _position(contents: Contents, scenario: Scenario, board: Board) -> Position:
    seats, places = list(scenario.seats), list(board.places)
    holders, marks = _holders(seats), dict(zip(_held(board), contents.control, strict=True))
    armies = {seats[army.seat]: army for army in contents.armies}
    position = Position(
        turn=contents.turn,
        players={key: _player(army, scenario.seats[key], places) for key, army in armies.items()},
        control={place: holders[mark // 2] for place, mark in marks.items()},
        garrisons={place for place, mark in marks.items() if mark % 2},
        sieges={places[at]: Siege(seats[by], seats[of]) for at, by, of in contents.sieges},
        seas={sea: _SUPREME[side] for sea, side in zip(Sea, contents.seas, strict=True)},
        generals_entered=contents.generals_entered,
    )
    for at, kind, *pair in contents.carried:
        site, keys = places[at], [seats[number] for number in pair]
        position.carried[site] = _outline(board, position, site, _KINDS[kind], keys)
    return position


def _carried(battle: Battle, seats: list[str], places: list[str]) -> tuple[int, int, int, int]:
    one, other = map(seats.index, battle.forces)
    return places.index(battle.site), _KINDS.index(battle.kind), one, other


def _outline(
    board: Board, position: Position, site: str, kind: BattleKind, keys: list[str]
) -> Battle:
    """Enough of a battle to judge orders by. Its real AP are in the briefing."""
    inside = next((key for key in keys if position.is_besieged(key)), None)
    forces = {key: force(board, position, key, site) for key in keys}
    return Battle(site, kind, forces, inside, inside, False, None, None)
