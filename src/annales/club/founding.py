"""Setting up a campaign."""

import re
import secrets
from datetime import datetime
from email.headerregistry import Address
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from annales.atlas.campaign import Survey, survey
from annales.club.hosting import site_address
from annales.club.records import Battles, Campaign, Seat, Theatre
from annales.club.records.nights import Overdue
from annales.club.records.schedule import Calendar, time_zone
from annales.engine.codec import pack, unpack
from annales.engine.errors import IllegalError
from annales.mithridates import setup
from annales.mithridates.bots import BOTS
from annales.mithridates.model.board import Board
from annales.mithridates.model.house import AS_WRITTEN
from annales.mithridates.model.scenario import Scenario
from annales.mithridates.view import Options
from annales.scenarios import catalogue, rule_sets
from annales.scenarios.library import STANDARD_CAMPAIGN

LONGEST_CAMPAIGN = 99  # turns
LONGEST_GRACE = 7  # days
USUAL_TABLE = 6  # seats
_DOMAIN = re.compile(r"[\w-]+(\.[\w-]+)+")

Name = Annotated[str, Meta(max_length=80)]
GraceDays = Annotated[int, Meta(ge=0, le=LONGEST_GRACE)]
MailAddress = Annotated[str, Meta(max_length=254)]


class SeatPlan(Struct, frozen=True, forbid_unknown_fields=True):
    person: Name = ""
    address: MailAddress = ""
    bot: Name | None = None
    start: Name | None = None  # None is the seat's usual place


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    players: int | list[Name] | None = None  # the first so many seats, or these; others are neutral
    name: Name = ""
    seats: dict[Name, SeatPlan] = {}  # a seat left out is a person's
    battles: Battles = Battles.TABLETOP
    turns: Annotated[int, Meta(ge=1, le=LONGEST_CAMPAIGN)] = 8  # at most, if there is an end date
    rome_gains_internum: bool = False
    advice: bool = True  # whether players may ask the strategist
    one_screen: bool = False
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] | None = None
    scenario: Name = STANDARD_CAMPAIGN  # a shipped scenario's key, or an uploaded one's id
    house_rules: Name | None = None  # a preset's key; None keeps the scenario's own
    rule_set: Name | None = None  # a shipped rule set's key; likewise
    # For a campaign that is not at one screen:
    calendar: Calendar = Calendar()
    overdue: Overdue = Overdue.WAIT
    choose_starts: bool = False
    by_hand: bool = False
    grace_days: GraceDays = 0
    umpire_name: Name = ""
    umpire_address: MailAddress = ""
    umpire_plays: bool = True  # until he says otherwise, he is shown nobody's secrets
    site_url: str = ""  # of a static edition, where players may click their orders


def new_token() -> str:
    return secrets.token_urlsafe(24)


def usual_table(scenario: Scenario) -> int:
    return min(USUAL_TABLE, len(scenario.seats))


def theatre_on(scenario: Scenario, board: Board) -> Theatre:
    return Theatre(scenario, board, _survey(pack(replace(board, house=AS_WRITTEN, rule_set=None))))


@lru_cache(maxsize=8)
def _survey(board: bytes) -> Survey:
    """Surveying is slow, and a map is the same under any house rules."""
    return survey(unpack(board, Board))


def found(plan: Plan, scenario: Scenario, now: datetime) -> tuple[Theatre, Campaign]:
    scenario = rule_sets.under(catalogue.under(scenario, plan.house_rules), plan.rule_set)
    players = usual_table(scenario) if plan.players is None else plan.players
    starts = {key: seat.start for key, seat in plan.seats.items() if seat.start}
    position = setup.opening(scenario, players, starts)
    _check(plan, list(position.players), now)
    campaign = Campaign(
        name=one_line(plan.name) or scenario.name,
        battles=plan.battles,
        turns=plan.turns,
        options=Options(plan.turns, plan.rome_gains_internum),
        one_screen=plan.one_screen,
        seed=plan.seed,
        calendar=None if plan.one_screen else plan.calendar,
        by_hand=plan.by_hand,
        grace_days=plan.grace_days,
        umpire_name=one_line(plan.umpire_name),
        umpire_address=deliverable(plan.umpire_address),
        umpire_plays=plan.umpire_plays,
        advice=plan.advice,
        overdue=plan.overdue,
        site_url=site_address(plan.site_url),
        umpire_token=new_token(),
        spectator_token=new_token(),
        seats={key: new_seat(plan.seats.get(key, SeatPlan())) for key in position.players},
        position=position,
    )
    if plan.choose_starts and not plan.one_screen:
        campaign.choosing = [key for key in campaign.people if key not in starts] or None
    return theatre_on(scenario, setup.board_for(scenario, players)), campaign


def _check(plan: Plan, table: list[str], now: datetime) -> None:
    if strangers := plan.seats.keys() - set(table):
        raise IllegalError(
            f"This table has no seat “{min(strangers)}”. Choose from {', '.join(table)}."
        )
    if plan.seed is not None and not plan.one_screen:
        raise IllegalError("Whoever knew the seed would know the dice. Leave it out.")
    time_zone(plan.calendar.zone)
    if plan.calendar.has_ended(now):
        raise IllegalError(f"The end date, {plan.calendar.end}, is not in the future.")


def new_seat(plan: SeatPlan) -> Seat:
    if plan.bot and plan.bot not in BOTS:
        raise IllegalError(f"There is no bot “{plan.bot}”. Choose from {', '.join(BOTS)}.")
    address = "" if plan.bot else deliverable(plan.address)
    return Seat(new_token(), one_line(plan.person), address, plan.bot or None)


def mail_address(text: str) -> str:
    """In lower case, as senders are compared. Empty stays empty."""
    if not (typed := text.strip().lower()):
        return ""
    try:
        return Address(addr_spec=typed).addr_spec
    except Exception:  # the parser raises half a dozen kinds, with no common base
        raise _no_address(text) from None


def deliverable(text: str) -> str:
    """The mail standard allows rob@example, but on the internet it is a slip."""
    address = mail_address(text)
    if address and not _DOMAIN.fullmatch(address.rpartition("@")[2]):
        raise _no_address(text)
    return address


def _no_address(text: str) -> IllegalError:
    return IllegalError(f"“{text}” is not a mail address. Write one like rob@example.org.")


def one_line(text: str) -> str:
    return " ".join(text.split())
