"""What the free-text reader is told of a seat. It is only what that player knows himself."""

from contextlib import suppress

from annales.club.campaigns import Campaigns, Opened
from annales.club.records import Campaign, Stage
from annales.engine.errors import RefusalError
from annales.mithridates import setup
from annales.mithridates.free_text import Situation
from annales.mithridates.orders import Reading, read
from annales.mithridates.view import View


def situation_of(campaigns: Campaigns, opened: Opened, seat: str) -> Situation:
    campaign, scenario, view = opened.campaign, opened.theatre.scenario, opened.view(seat)
    battle = campaign.battle_of(seat)
    claim = campaign.claims.get(battle.site) if battle else None
    rival = claim if claim and claim.by != seat else None
    choosing = campaign.stage is Stage.STARTS
    return Situation(
        view,
        called={
            key: (one.person, scenario.seats[key].ruler) for key, one in campaign.seats.items()
        },
        sent=_so_far(campaign, view),
        last=_last_orders(campaigns, opened, seat),
        starts=setup.starts(scenario, list(campaign.seats), seat) if choosing else (),
        battle=battle,
        answering=rival is not None,
        reported=rival.result if rival else None,
        proposed=seat in campaign.proposals,
    )


def _so_far(campaign: Campaign, view: View) -> Reading | None:
    """So that “yes, but cautious” amends the reading that he was shown."""
    if campaign.stage is Stage.ORDERS and (waiting := campaign.proposals.get(view.seat)):
        with suppress(RefusalError):  # a demand or a correction may have ruled it out since
            return read(view, waiting.text)
    sent = campaign.sent.get(view.seat)
    demand = view.demand if view.demand and view.demand.by == view.seat else None
    return Reading(sent.order, demand) if sent else None


def _last_orders(campaigns: Campaigns, opened: Opened, seat: str) -> Reading | None:
    campaign = opened.campaign
    if campaign.stage is not Stage.ORDERS or not campaign.last_moved:
        return None
    record = campaigns.turn_record(opened, campaign.last_moved)
    sent = record.sent.get(seat)
    if not sent or sent.tenure != campaign.seats[seat].tenure:
        return None
    return Reading(sent.order, next((one for one in record.demands if one.by == seat), None))
