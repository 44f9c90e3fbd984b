"""What is wanted of the reader now, and by when."""

from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import Aside, Blocks, Call, Paragraph
from annales.club import clock
from annales.club.acts import claims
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


def public_duty(context: Context) -> str:
    if context.campaign.outcome:
        return "The campaign is over."
    return f"{what_is_due(context.campaign)} are due{context.by_when}."


def footer(context: Context) -> Aside:
    how = f" {context.wording.reply} to play, or with the word “status” or “help”."
    return Aside(
        public_duty(context) + (how if context.seat and not context.campaign.outcome else "")
    )


def duty(context: Context) -> Blocks:
    campaign, seat = context.campaign, context.seat
    if campaign.outcome:
        yield Call(ending(campaign.position, campaign.outcome, context.board.names))
        return
    if seat is None:
        yield Call(public_duty(context))
    elif campaign.stage is Stage.STARTS:
        yield from _choose_start(context, seat)
    elif battle := context.own_battle:
        yield from _fight(context, seat, battle)
    elif campaign.stage is Stage.ORDERS and context.position.players[seat].at:
        yield from _give_orders(context, seat)
    else:
        why = "You have no battle to fight" if campaign.turn else "Your army is off the map"
        yield Call(f"{why}, so nothing is wanted of you. {public_duty(context)}")
    if campaign.options.last_turn == context.position.turn:
        yield Paragraph("This is the last turn of the campaign.")


def _choose_start(context: Context, seat: str) -> Blocks:
    campaign, at = context.campaign, context.position.players[seat].at
    if seat not in campaign.laggards():
        yield Call(f"Your army starts at {at}. The others must choose{context.by_when}.")
        return
    places = setup.starts(context.opened.theatre.scenario, list(campaign.seats), seat)
    yield Call(f"Choose where your army starts{context.by_when}.")
    yield Paragraph(
        f"You may choose {listed(places, 'or')}. {context.wording.reply} with a line such as "
        f"“start at {places[-1]}”. If nothing comes, you start at {at}."
    )


def _give_orders(context: Context, seat: str) -> Blocks:
    campaign, turn = context.campaign, context.position.turn
    if campaign.is_locked(seat):
        yield Call(f"Your orders for turn {turn} are in, and locked while others have grace.")
        return
    if seat in campaign.sent and campaign.sent[seat].standing:
        yield Call(f"Your standing orders cover turn {turn}. Any change is due{context.by_when}.")
    elif seat in campaign.sent:
        yield Call(f"Your orders for turn {turn} are in. Any change is due{context.by_when}.")
    else:
        yield Call(f"{context.wording.reply} with your orders for turn {turn}{context.by_when}.")
    if campaign.deadline and campaign.deadline.grace:
        yield Paragraph("The deadline has passed. This is a period of grace, and the last call.")
    closing = context.demands_close
    if closing and context.position.players[seat].role is Role.ROMAN:
        verb = "close" if clock.now() <= closing else "closed"
        yield Paragraph(f"Your demands on clients {verb} on {context.spoken(closing)}.")


def _fight(context: Context, seat: str, battle: Battle) -> Blocks:
    (opponent,) = battle.forces.keys() - {seat}
    claim, rival = context.campaign.claims.get(battle.site), context.named_with_player(opponent)
    if claim is None:
        yield Call(f"Fight {rival} in the {battle_name(battle)}, and report it{context.by_when}.")
        if claims.may_be_quick(context.campaign, battle):
            yield Paragraph("Dice may settle it instead, if you write “quick battle”.")
        return
    what = claims.described(context.position, claim.result)
    if claim.disputed:
        yield Call(f"The report from {battle.site} is disputed, and the umpire will decide.")
    elif claim.by == seat:
        judge = "the umpire" if context.campaign.seats[opponent].bot else rival
        yield Call(f"Your report from {battle.site} is waiting for {judge} to confirm it.")
    else:
        agree = "the same result" if claim.amended else "“confirm”"
        yield Call(f"{rival} has reported. Answer with {agree} or “dispute”{context.by_when}.")
    yield Paragraph(f"The report says “{what}”.")
