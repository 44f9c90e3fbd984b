"""Setting up a campaign."""

import secrets
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from annales.atlas.campaign import survey
from annales.club.records import Battles, Campaign, Seat, Theatre
from annales.engine.errors import IllegalError
from annales.mithridates import setup
from annales.mithridates.bots import BOTS
from annales.mithridates.view import Options
from annales.scenarios import standard_campaign

LONGEST_CAMPAIGN = 99  # turns

Name = Annotated[str, Meta(max_length=80)]


class SeatPlan(Struct, frozen=True, forbid_unknown_fields=True):
    person: Name = ""
    bot: Name | None = None
    start: Name | None = None  # None is the seat's usual place


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    players: int = 6
    name: Name = ""
    seats: dict[Name, SeatPlan] = {}  # a seat left out is a person's
    battles: Battles = Battles.TABLETOP
    turns: Annotated[int, Meta(ge=1, le=LONGEST_CAMPAIGN)] = 8
    rome_gains_internum: bool = False
    one_screen: bool = False
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] | None = None


def new_token() -> str:
    return secrets.token_urlsafe(24)


@cache
def standard_theatre(players: int) -> Theatre:
    board = setup.board_for(standard_campaign(), players)
    return Theatre(standard_campaign(), board, survey(board))


def found(plan: Plan) -> tuple[Theatre, Campaign]:
    scenario = standard_campaign()
    starts = {key: seat.start for key, seat in plan.seats.items() if seat.start}
    position = setup.opening(scenario, plan.players, starts)
    if strangers := plan.seats.keys() - position.players.keys():
        raise IllegalError(
            f"A table of {plan.players} has no seat “{min(strangers)}”. "
            f"Choose from {', '.join(position.players)}."
        )
    if plan.seed is not None and not plan.one_screen:
        raise IllegalError("Whoever knew the seed would know the dice. Leave it out.")
    campaign = Campaign(
        name=plan.name.strip() or scenario.name,
        battles=plan.battles,
        options=Options(plan.turns, plan.rome_gains_internum),
        one_screen=plan.one_screen,
        seed=plan.seed,
        umpire_token=new_token(),
        seats={key: _seat(plan.seats.get(key, SeatPlan())) for key in position.players},
        position=position,
    )
    return standard_theatre(plan.players), campaign


def _seat(plan: SeatPlan) -> Seat:
    if plan.bot and plan.bot not in BOTS:
        raise IllegalError(f"There is no bot “{plan.bot}”. Choose from {', '.join(BOTS)}.")
    return Seat(new_token(), plan.person.strip(), plan.bot or None)
