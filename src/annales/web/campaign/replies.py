"""A campaign as the API shows it to one bearer."""

from datetime import datetime

from msgspec import Struct

from annales.club import clock
from annales.club.acts import absences
from annales.club.acts.arranging import opponents_address
from annales.club.campaigns import Opened
from annales.club.records import Absence, Claim, Proposal, Sent, Stage, Way
from annales.club.records.nights import Night, Overdue
from annales.mithridates.model.battles import Battle
from annales.mithridates.model.orders import Demand
from annales.mithridates.model.position import Position
from annales.mithridates.turn import GameOver


class CampaignView(Struct, kw_only=True):
    id: str
    name: str
    seat: str | None  # None for the umpire or a spectator
    turn: int
    last_turn: int | None
    stage: Stage
    deadline: datetime | None
    demands_close: datetime | None
    paused: bool
    position: Position
    have_sent: list[str]  # never what, nor who is ready: a demand clears that
    orders: Sent | None  # the seat's own
    absence: Absence | None  # the seat's standing orders
    locked: bool  # its orders are, while others have grace
    way: Way
    proposal: Proposal | None  # a reading of the seat's last reply, which awaits its yes
    demand: Demand | None  # by the seat, or of it
    battles: list[Battle]  # awaiting a result
    claims: dict[str, Claim]
    nights: dict[str, Night]  # by site
    overdue: Overdue
    shares_address: bool  # the seat's own
    opponents_address: str  # if the seat has a battle, and he has agreed
    seal: str  # of this turn's dice
    battle_seals: dict[str, str]  # of each battle's, in case it is settled by a quick battle
    outcome: GameOver | None


def campaign_view(opened: Opened, bearer: str) -> CampaignView:
    campaign, deadline = opened.campaign, opened.campaign.deadline
    seat = bearer if bearer in campaign.seats else None
    return CampaignView(
        id=opened.id,
        name=campaign.name,
        seat=seat,
        turn=campaign.position.turn,
        last_turn=campaign.options.last_turn,
        stage=campaign.stage,
        deadline=deadline.due if deadline else None,
        demands_close=deadline.demands if deadline else None,
        paused=bool(campaign.paused),
        position=campaign.standing,
        have_sent=sorted(campaign.sent),
        orders=campaign.sent.get(bearer),
        absence=absences.running(campaign, seat, clock.now()) if seat else None,
        locked=bool(seat and campaign.is_locked(seat)),
        way=campaign.way,
        proposal=campaign.proposals.get(bearer),
        demand=opened.view(seat).demand if seat else None,
        battles=list(campaign.turn.waiting) if campaign.turn else [],
        claims=campaign.claims,
        nights=campaign.nights,
        overdue=campaign.overdue,
        shares_address=bool(seat and campaign.seats[seat].shares_address),
        opponents_address=opponents_address(campaign, seat),
        seal=campaign.seal,
        battle_seals=campaign.battle_seals,
        outcome=campaign.outcome,
    )
