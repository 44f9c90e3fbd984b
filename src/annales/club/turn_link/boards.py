"""A link names its board by a fingerprint. A board that Annales does not ship travels as a file."""

from collections.abc import Iterable, Iterator
from hashlib import sha256

from msgspec.structs import asdict

from annales.club.records import Theatre
from annales.engine.codec import Heading, from_json, to_json
from annales.engine.errors import UnreadableError
from annales.mithridates.model.board import Board
from annales.mithridates.model.names import Names
from annales.mithridates.model.scenario import Scenario
from annales.mithridates.soundness import check_scenario
from annales.scenarios import catalogue

KIND, FORMAT = "scenario", 1
LARGEST_FILE = 1_000_000  # bytes

_FOREIGN = "This is not the scenario's file. Ask the umpire for the one on the desk."


class ScenarioFile(Heading):
    scenario: Scenario


def fingerprint(scenario: Scenario, board: Board) -> bytes:
    """Of all that a link takes for granted, which leaves out the house rules.

    The parts are listed, so that a field added by a later version changes no fingerprint.
    """
    usual = asdict(Names())
    parts = (
        [(key, seat.name, seat.home, seat.army_list) for key, seat in scenario.seats.items()],
        [(p.name, p.kind, p.province, p.seas, p.anatolia) for p in board.places.values()],
        [(p.name, p.terrain, p.home_list, p.local_list) for p in board.provinces.values()],
        [(route.one, route.other, route.cost) for route in board.routes],
        (board.rhodes, board.pontus_player, board.pontus_province),
        {key: name for key, name in asdict(board.names).items() if name != usual[key]},
    )
    return sha256(to_json(parts)).digest()[:6]


def find(wanted: bytes, scenarios: Iterable[Scenario]) -> tuple[Scenario, Board] | None:
    for scenario in scenarios:
        for board in (scenario.board, scenario.small_board):
            if fingerprint(scenario, board) == wanted:
                return scenario, board
    return None


def shipped() -> Iterator[Scenario]:
    keys = (key for key, game in catalogue.SHIPPED.items() if game == "mithridates")
    return (catalogue.of_game(catalogue.shipped(key), Scenario) for key in keys)


def needs_file(theatre: Theatre) -> bool:
    return find(fingerprint(theatre.scenario, theatre.board), shipped()) is None


def write(scenario: Scenario) -> bytes:
    return to_json(ScenarioFile(KIND, FORMAT, scenario))


def read(content: bytes) -> Scenario:
    heading = from_json(content, Heading, _FOREIGN)
    if heading.annales != KIND:
        raise UnreadableError(_FOREIGN)
    heading.require(KIND, FORMAT, game="a scenario", noun="file")
    scenario = from_json(content, ScenarioFile, _FOREIGN).scenario
    check_scenario(scenario)
    return scenario
