"""Whether a campaign that came from outside is safe to play and to draw."""

from collections.abc import Collection, Iterator
from datetime import date, datetime

from msgspec import Struct
from msgspec.structs import asdict

from annales.club.founding import LONGEST_CAMPAIGN, LONGEST_GRACE, mail_address
from annales.club.hosting import site_address
from annales.club.records import Campaign, Entry
from annales.club.records.notices import PUBLIC, UMPIRE, Notice
from annales.club.records.schedule import time_zone
from annales.engine.codec import to_json
from annales.engine.errors import UnreadableError
from annales.mithridates import sandbox
from annales.mithridates.bots import BOTS
from annales.mithridates.model.board import Board
from annales.mithridates.model.events import BattleFixed, Lent
from annales.mithridates.model.orders import Loan
from annales.mithridates.model.position import NEUTRAL, Position, Side
from annales.mithridates.model.scenario import Scenario
from annales.mithridates.model.state import Turn
from annales.mithridates.soundness import check_scenario
from annales.mithridates.view import Options

SHORTEST_TOKEN = 16
_YEARS = range(2000, 3000)
_LARGEST_NUMBER = 2**31 - 1

# Stored types name their fields alike, so one table finds every reference in them.
_SEAT_FIELDS = {
    "missed", "seats",
    "armies", "besieged", "besieger", "borrowed", "bots_orders", "broke", "by", "choosing",
    "chose", "concedes", "defender", "dice", "enemy", "evader", "forces", "interceptor", "lender",
    "loser", "may_concede", "modifiers", "of", "one", "other", "parties", "player", "players",
    "proposals", "pursuer", "routed", "scores", "sender", "sent", "target", "vp", "warned",
    "drew", "winner", "winners",
    "commanding", "contingents", "stand_ins", "troops",
}  # fmt: skip
_PLACE_FIELDS = {
    "goal",
    "at", "battle_seals", "battle_secrets", "carried", "claims", "control", "garrisons", "move",
    "nights", "origin", "path", "place", "places", "sail", "sieges", "site", "to",
}  # fmt: skip


def require(sound: object, fault: str) -> None:
    if not sound:
        raise UnreadableError(fault)


def check_map(scenario: Scenario, board: Board) -> None:
    check_scenario(scenario)
    require(board in (scenario.board, scenario.small_board), "its map is not that of its scenario")


def check_position(board: Board, campaign: Campaign, position: Position) -> None:
    """As a turn begins."""
    _check_outline(board, campaign, position)
    check_playable(board, position)


def check_playable(board: Board, position: Position) -> None:
    sandbox.load(sandbox.read(to_json(sandbox.write(board, Options(), position))))


def _check_outline(board: Board, campaign: Campaign, position: Position) -> None:
    """What holds even in the middle of a turn."""
    holders = {*position.players, *Side, NEUTRAL, None}
    players, seats = position.players.keys(), campaign.seats.keys()
    past = position.turn < campaign.position.turn  # somebody may have joined since
    require(players <= seats if past else players == seats, "its players are not its seats")
    require(
        position.control.keys() == board.places.keys() - {board.entry}
        and set(position.control.values()) <= holders
        and position.seas.keys() == board.ports.keys(),
        "its position does not fit its map",
    )


def check_campaign(scenario: Scenario, board: Board, campaign: Campaign) -> None:
    require(campaign.seats.keys() <= scenario.seats.keys(), "it has an unknown seat")
    require(1 <= campaign.turns <= LONGEST_CAMPAIGN, "it has too many turns, or none")
    require(campaign.one_screen == (campaign.calendar is None), "its calendar does not fit it")
    require(campaign.sent.keys() <= set(campaign.people), "a bot has sent orders")
    require(campaign.deadline or campaign.one_screen or campaign.outcome, "it has no deadline")
    require(site_address(campaign.site_url) == campaign.site_url, "its site's address is misspelt")
    require(0 <= campaign.grace_days <= LONGEST_GRACE, "its period of grace is too long")
    _check_people(campaign)
    check_position(board, campaign, campaign.position)
    if campaign.turn:
        _check_turn(board, campaign, campaign.turn)


def _check_people(campaign: Campaign) -> None:
    seats, tokens = campaign.seats.values(), campaign.tokens
    distinct = {token for token in tokens if len(token) >= SHORTEST_TOKEN}
    require(len(distinct) == len(tokens), "its links are not private")
    require({seat.bot for seat in seats} <= {None, *BOTS}, "it has an unknown bot")
    for address in (campaign.umpire_address, *(seat.address for seat in seats)):
        require(mail_address(address) == address, "a mail address is misspelt")
    for name in (campaign.name, *(seat.person for seat in seats)):
        require(name == " ".join(name.split()), "a name runs over several lines")
    for zone in (campaign.calendar.zone if campaign.calendar else None, *(s.zone for s in seats)):
        time_zone(zone or "UTC")


def _check_turn(board: Board, campaign: Campaign, turn: Turn) -> None:
    _check_outline(board, campaign, turn.position)
    on_map = {key for key, player in campaign.position.players.items() if player.at}
    require(
        turn.waiting
        and turn.position.turn == campaign.position.turn
        and turn.armies.keys() == on_map
        and all(army.path for army in turn.armies.values()),
        "its armies do not fit its turn",
    )
    for battle in (*turn.battles, *turn.waiting):
        armed = len(battle.forces) == len(battle.forces.keys() & on_map) == 2
        require(armed and battle.site in campaign.battle_secrets, "a battle is incomplete")
    left = [*turn.resumed, *turn.position.carried.values()]
    require(all(battle in turn.battles for battle in left), "a battle is carried over from nowhere")


def check_history(entries: list[Entry]) -> None:
    """Of one turn."""
    events = [event for entry in entries for event in entry.events]
    battles = {e.battle.site: e.battle for e in events if isinstance(e, BattleFixed)}
    quick = {battle.site for entry in entries for battle in entry.quick_battles}
    armed = all(len(battle.forces) == 2 for battle in battles.values())
    require(armed and quick <= battles.keys(), "a battle is incomplete")


def check_references(board: Board, seats: Collection[str], parts: object) -> None:
    """Every seat, place and province that is named exists, and every time and number is usable."""
    known: dict[str, Collection[str]] = {
        **dict.fromkeys(_SEAT_FIELDS, seats),
        **dict.fromkeys(_PLACE_FIELDS, board.places),
        **dict.fromkeys(("province", "garrison"), board.provinces),
        **dict.fromkeys(("old", "new"), (*seats, *Side, NEUTRAL)),
        **dict.fromkeys(("candidates", "chosen"), (*seats, *board.places)),
        "reader": {*seats, UMPIRE, PUBLIC},
    }
    for field, value in _leaves("", parts):
        if isinstance(value, str) and field in known:
            require(value in known[field], f"it names an unknown “{value[:40]}”")
        elif isinstance(value, datetime):
            require(value.tzinfo and value.year in _YEARS, "it has an impossible time")
        elif isinstance(value, date):
            require(value.year in _YEARS, "it has an impossible time")
        elif isinstance(value, int) and field != "seed":
            require(abs(value) <= _LARGEST_NUMBER, "it has an impossible number")


def _leaves(field: str, value: object) -> Iterator[tuple[str, object]]:
    """Each plain value, with the name of the field that holds it or has it as a key."""
    if isinstance(value, Struct):
        to = "player" if isinstance(value, Loan | Lent) else "to"
        to = "reader" if isinstance(value, Notice) else to
        for name, part in asdict(value).items():
            yield from _leaves(to if name == "to" else name, part)
    elif isinstance(value, dict):
        for key, part in value.items():
            yield field, key
            yield from _leaves("", part)
    elif isinstance(value, list | tuple | set):
        for part in value:
            yield from _leaves(field, part)
    else:
        yield field, value
