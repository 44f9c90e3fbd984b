"""The rules on one page, in a campaign's own names and figures. The rules text outranks it."""

from collections.abc import Iterator

from msgspec import Struct

from annales.mithridates.model.board import Board
from annales.mithridates.model.names import capital
from annales.mithridates.model.position import NORMAL_MORALE, VP_PER_MORALE
from annales.mithridates.orders import price
from annales.mithridates.view import Options
from annales.mithridates.words.results import armies, stakes
from annales.mithridates.words.variant import has_opening_vp


class Point(Struct, frozen=True):
    label: str
    text: str
    rules: str  # their numbers, parted by spaces


def summary(board: Board, options: Options, how_fought: str) -> list[Point]:
    """`how_fought` ends the sentence "A battle is…"."""
    return [
        *_aims(board, options),
        *_movement(board),
        *_fighting(board, how_fought),
        *_lands(board),
        *_diplomacy(board),
    ]


def _aims(board: Board, options: Options) -> Iterator[Point]:
    names = board.names
    limit = f"after turn {options.last_turn}" if options.last_turn else "when time is up"
    opening = ", your opening VP" * has_opening_vp(board.house)
    yield Point(
        "The winner",
        f"A general left alone in {names.heartland} wins at once. Otherwise the best score wins, "
        f"{limit} or when only {names.power_people} are left. Your score is your victory points "
        f"(VP) from battles{opening}, and {VP_PER_MORALE} for each point of morale.",
        "M12 M14 M18",
    )
    yield Point(
        "Each turn",
        "Everyone gives one set of secret orders, and all armies move at once. "
        "An army with no orders stays where it is.",
        "M19 MQ11",
    )
    back = f" Its player later comes back as a new {names.power_adjective} general."
    yield Point(
        "Your army",
        f"It is one number, its morale, and {NORMAL_MORALE} is ordinary. At 0 it mutinies, and is "
        f"lost.{back * bool(board.entry)}",
        "M30 M33 M34",
    )


def _movement(board: Board) -> Iterator[Point]:
    house = board.house
    yield Point(
        "Distance",
        f"An army has {house.allowance} movement points (MP), or {house.forced_allowance} on a "
        f"forced march, {price(house.forced_march_cost)}. A solid route takes 1 MP and a dashed "
        "one 2. It cannot stop on a transit point, and pays 1 morale for each unfriendly "
        "stronghold that it passes through.",
        "M89 M90 M46",
    )
    if any(board.ports.values()):
        yield Point(
            "The seas",
            "From a port, 1 MP takes an army to any other on that sea, if its side commands the "
            "sea. The voyage comes first in the move.",
            "M94 M185",
        )
    yield Point(
        "Meetings",
        "Enemies whose paths share a place meet. An army that ends one solid route from an enemy "
        f"intercepts him on a die of {house.intercepts_on} or less, unless it is cautious.",
        "M97 M112",
    )
    yield Point(
        "A wary army",
        f"One that is ordered to be cautious tries to evade, {price(house.evasion_cost)}, and gets "
        f"away on a die of {house.evades_on} or more, unless both end in one place. Caught in a "
        "town, it shuts the gates, and a siege costs it 1 morale a turn, except in an open port.",
        "M108 M124 M44",
    )


def _fighting(board: Board, how_fought: str) -> Iterator[Point]:
    if rules := board.rule_set:
        yield Point("Battles", f"A battle is {how_fought}. {armies(rules)}", "M121")
        results = (f"{title}: {outcome}" for title, outcome in stakes(rules))
        yield Point("Results", " ".join(results), "M156")
        return
    house = board.house
    home = f", and {house.home_ground_ap} more on friendly ground" * bool(house.home_ground_ap)
    yield Point(
        "Battles",
        f"A battle is {how_fought}. An army has {house.base_ap} army points (AP), plus "
        f"{house.ap_per_morale} for each point of morale{home}.",
        "M126 M127",
    )
    gain = f" The winner gains {house.victory_morale}." * bool(house.victory_morale)
    drop = f"drops {house.minor_defeat_cost} and " * bool(house.minor_defeat_cost)
    yield Point(
        "Results",
        "Both sides keep the VP that they score. In a major defeat the loser is routed, and drops "
        f"1 morale for each full {house.vp_per_morale_lost} of the winner's VP.{gain} "
        f"In a minor defeat the loser {drop}withdraws.",
        "M145 M151 M156",
    )


def _lands(board: Board) -> Iterator[Point]:
    house = board.house
    yield Point(
        "Places",
        "An unfriendly place becomes yours if your army ends there, or alone passes through. If it "
        "has a garrison, the army must stop, and pay 1 morale or wait a turn.",
        "M174 M176 M177",
    )
    worth = (
        f" Each one gained is worth {house.province_morale} morale, and each one lost costs as "
        f"much, though {board.names.power_people} pay nothing."
    ) * bool(house.province_morale)
    yield Point(
        "Provinces",
        f"A province is yours while you have over half of its cities.{worth} "
        "For 1 morale, your cities in one such province get garrisons.",
        "M173 M49 M36",
    )
    if house.rest_morale:
        yield Point(
            "A quiet turn",
            f"In a friendly province it gives back {house.rest_morale} morale, "
            f"up to {NORMAL_MORALE}.",
            "M51",
        )


def _diplomacy(board: Board) -> Iterator[Point]:
    house, names = board.house, board.names
    yield Point(
        "The two sides",
        f"They are {names.power} and {names.rivals}. Friends never fight, but each plays for "
        f"himself. Anyone but {names.a_roman} general or a sworn enemy may change sides: to "
        f"{names.power} {price(house.joining_cost)}, and away at no cost.",
        "M63 M66 M47",
    )
    heavy = "a rout" if board.rule_set else "a major defeat"
    defeat = "any defeat" if house.lender_pays_for_any_defeat else heavy
    yield Point(
        "Help for a friend",
        f"An army that stands still may lend up to {board.amount(board.largest_loan)} to one "
        f"within {house.loan_range} MP, and {defeat} of his costs it 1 morale. "
        f"{capital(names.a_roman)} general may demand such a loan of a client, who can refuse "
        "only by changing sides.",
        "M82 M87 M72",
    )
