"""What is wanted of the reader now, and by when."""

from annales.channels.letters.blocks import Aside, Blocks, Call, Paragraph
from annales.channels.letters.context import Desk
from annales.club import claims, clock
from annales.club.records import Campaign, Stage
from annales.engine.english import listed
from annales.mithridates import setup
from annales.mithridates.model.battles import Battle
from annales.mithridates.model.position import Role
from annales.mithridates.words.briefing import battle_name
from annales.mithridates.words.report import ending


def what_is_due(campaign: Campaign) -> str:
    if campaign.stage is Stage.STARTS:
        return "Starting places"
    return f"{'Battle reports' if campaign.turn else 'Orders'} for turn {campaign.position.turn}"


def public_duty(desk: Desk) -> str:
    if desk.campaign.outcome:
        return "The campaign is over."
    return f"{what_is_due(desk.campaign)} are due{desk.by_when}."


def footer(desk: Desk) -> Aside:
    how = f" {desk.how_to_answer} to play, or with the word “status” or “help”."
    return Aside(public_duty(desk) + (how if desk.seat and not desk.campaign.outcome else ""))


def duty(desk: Desk) -> Blocks:
    campaign, seat = desk.campaign, desk.seat
    if campaign.outcome:
        yield Call(ending(campaign.position, campaign.outcome, desk.board.names))
        return
    if seat is None:
        yield Call(public_duty(desk))
    elif campaign.stage is Stage.STARTS:
        yield from _choose_start(desk, seat)
    elif battle := desk.own_battle:
        yield from _fight(desk, seat, battle)
    elif campaign.stage is Stage.ORDERS and desk.position.players[seat].at:
        yield from _give_orders(desk, seat)
    else:
        why = "You have no battle to fight" if campaign.turn else "Your army is off the map"
        yield Call(f"{why}, so nothing is wanted of you. {public_duty(desk)}")
    if campaign.options.last_turn == desk.position.turn:
        yield Paragraph("This is the last turn of the campaign.")


def _choose_start(desk: Desk, seat: str) -> Blocks:
    campaign, at = desk.campaign, desk.position.players[seat].at
    if seat not in campaign.laggards():
        yield Call(f"Your army starts at {at}. The others must choose{desk.by_when}.")
        return
    places = setup.starts(desk.opened.theatre.scenario, list(campaign.seats), seat)
    yield Call(f"Choose where your army starts{desk.by_when}.")
    yield Paragraph(
        f"You may choose {listed(places, 'or')}. {desk.how_to_answer} with a line such as "
        f"“start at {places[-1]}”. If nothing comes, you start at {at}."
    )


def _give_orders(desk: Desk, seat: str) -> Blocks:
    campaign, turn = desk.campaign, desk.position.turn
    if seat in campaign.sent:
        yield Call(f"Your orders for turn {turn} are in. Any change is due{desk.by_when}.")
    else:
        yield Call(f"{desk.how_to_answer} with your orders for turn {turn}{desk.by_when}.")
    closing = campaign.deadline.demands if campaign.deadline and not campaign.paused else None
    if closing and desk.position.players[seat].role is Role.ROMAN:
        verb = "close" if clock.now() <= closing else "closed"
        yield Paragraph(f"Your demands on clients {verb} on {desk.spoken(closing)}.")


def _fight(desk: Desk, seat: str, battle: Battle) -> Blocks:
    (opponent,) = battle.forces.keys() - {seat}
    claim, rival = desk.campaign.claims.get(battle.site), desk.named_with_player(opponent)
    if claim is None:
        yield Call(f"Fight {rival} in the {battle_name(battle)}, and report it{desk.by_when}.")
        return
    what = claims.described(desk.position, claim.result)
    if claim.disputed:
        yield Call(f"The report from {battle.site} is disputed, and the umpire will decide.")
    elif claim.by == seat:
        judge = "the umpire" if desk.campaign.seats[opponent].bot else rival
        yield Call(f"Your report from {battle.site} is waiting for {judge} to confirm it.")
    else:
        agree = "the same result" if claim.amended else "“confirm”"
        yield Call(f"{rival} has reported. Answer with {agree} or “dispute”{desk.by_when}.")
    yield Paragraph(f"The report says “{what}”.")
