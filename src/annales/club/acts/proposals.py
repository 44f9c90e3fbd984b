"""Carrying out what a player's own words were read as: at once, or when he has confirmed it."""

from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from annales.club.acts import claims, orders
from annales.club.records import Campaign, Proposal, Stage
from annales.club.records.notices import Topic
from annales.club.routine import deadlines
from annales.club.step import Step
from annales.engine.errors import ForbiddenError, RefusalError, StaleError
from annales.mithridates import orders as language

AGREEMENTS = ("confirm", "quick battle")


def carry_out(step: Step, seat: str, asked: Proposal, received: datetime) -> None:
    campaign, text = step.campaign, asked.text
    if campaign.stage is Stage.STARTS:
        place = language.read_place(step.view(seat), text.removeprefix("start at "))
        orders.choose_start(step, seat, place, received)
    elif not campaign.battle_of(seat):
        step.require(campaign.position.turn, Stage.ORDERS)
        orders.take(step, seat, text, asked.ready, received, asked.written)
    elif text == "confirm":
        claims.confirm(step, seat, lambda claim: not claim.amended)
    elif text == "dispute":
        claims.dispute(step, seat, asked.written)
    elif text == "quick battle":
        claims.report(step, seat, None, received)
    else:
        battle = claims.battle_of(step, seat)
        claims.report(step, seat, language.read_result(step.view(seat), battle, text), received)


def propose(step: Step, seat: str, proposal: Proposal, remarks: list[str]) -> None:
    """It is not played unless it is confirmed, and the turn does not go ahead early without it."""
    campaign = step.campaign
    if campaign.stage is not Stage.STARTS and not campaign.battle_of(seat):
        step.require(campaign.position.turn, Stage.ORDERS)
        orders.require_latest(step, seat, proposal.at)
    if (later := campaign.proposals.get(seat)) and step.was_before(proposal.at, later.at):
        raise StaleError(f"You have written again since. {question(later)}")
    if campaign.battle_of(seat):
        proposal = replace(proposal, result=_result(step, seat, proposal.text))
    elif campaign.stage is Stage.ORDERS:
        remarks = [*remarks, *price(step, seat, proposal.text)[0]]
    campaign.proposals[seat] = proposal
    campaign.unready(seat)
    sent = campaign.sent.get(seat) if campaign.stage is Stage.ORDERS else None
    meanwhile = "your earlier orders stand" if sent else "nothing is entered"
    lines = [question(proposal), *remarks, f"Until you answer, {meanwhile}."]
    step.notify(seat, Topic.PROPOSAL, lines, urgent=campaign.stage is Stage.ORDERS)
    if campaign.addresses:  # otherwise the umpire judges what came in time
        deadlines.give_fair_warning(step)


def _result(step: Step, seat: str, text: str) -> str:
    battle, result = claims.battle_of(step, seat), None
    if text == "confirm" and (claim := step.campaign.claims.get(battle.site)):
        result = claim.result
    elif text not in (*AGREEMENTS, "dispute"):
        with suppress(RefusalError):
            result = language.read_result(step.view(seat), battle, text)
    return claims.described(step.campaign.position, result) if result else ""


def price(step: Step, seat: str, text: str) -> tuple[list[str], list[str]]:
    """What an order will certainly cost, and any warnings."""
    with suppress(RefusalError):
        view = step.view(seat)
        reading = language.read(view, text)
        return language.receipt(view, reading).costs, language.warnings(view, reading)
    return [], []


def question(proposal: Proposal) -> str:
    return f"I read this as: {proposal.shown}. Reply “yes”, or write again."


def accept(step: Step, seat: str, received: datetime, seen: str | None = None) -> None:
    """`seen` is the reading that was on his screen, in case another has taken its place."""
    proposal = step.campaign.proposals.get(seat)
    if proposal is None:
        raise StaleError("No reading awaits a yes. Write what the army is to do.")
    if step.was_before(received, proposal.at) or seen not in (None, proposal.text):
        raise StaleError(f"That yes was for an earlier reading. {question(proposal)}")
    carry_out(step, seat, proposal, received)


def withdraw(step: Step, seat: str) -> None:
    del step.campaign.proposals[seat]
    step.notify(seat, Topic.RECEIPT, ["That reading is dropped. Write again, in other words."])


def umpire_may_see(campaign: Campaign) -> bool:
    return campaign.by_hand or not campaign.umpire_plays


def accept_for(step: Step, seat: str, seen: str) -> None:
    if not umpire_may_see(step.campaign):
        raise ForbiddenError("You play in this campaign, so only the player can confirm that.")
    accept(step, seat, step.now, seen)
    note_umpires_yes(step, seat)


def note_umpires_yes(step: Step, seat: str) -> None:
    step.add_to_receipt(seat, ["The umpire confirmed this reading for you."], asks=False)
    step.log(f"The umpire confirmed the reading of a reply from {step.name(seat)}.")
