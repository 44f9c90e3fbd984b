"""The reader's own army: all that he needs to write his orders."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from annales.atlas.campaign import letter_maps
from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import (
    Aside,
    Blocks,
    Call,
    Heading,
    Item,
    Items,
    Paragraph,
    Picture,
)
from annales.channels.letters.sections.examples import example
from annales.engine.english import listed
from annales.mithridates import orders as language
from annales.mithridates.model.names import Names
from annales.mithridates.model.orders import Order
from annales.mithridates.model.position import Player, Role, Side
from annales.mithridates.orders import Reach
from annales.mithridates.view import View


def allegiance(names: Names, player: Player) -> str:
    if player.side is Side.ROME:
        return f"on {names.power}'s side"
    return sworn_enemy(names) if player.role is Role.FOE else names.independent


def sworn_enemy(names: Names) -> str:
    return f"{names.power}'s sworn enemy"


def stops(view: View) -> list[Reach]:
    return [reach for reach in language.reach(view, Order()) if reach.stop]


def army(context: Context, seat: str) -> Blocks:
    view = context.opened.view(seat)
    me = view.me
    if me.at is None:
        if me.returns:
            yield Paragraph(f"You return to the map in turn {me.returns}.")
        return
    yield close_up(context, me.at)
    side = allegiance(context.board.names, me)
    where = f"Your army is at {me.at}, with morale {me.morale}. You are {side}."
    yield Paragraph(" ".join([where, *_siege(context, seat)]))
    yield from _demand(context, view)
    yield from saved_orders(context, seat)
    yield from _reach(view)


def close_up(context: Context, place: str) -> Picture:
    png = partial(
        letter_maps.close_up, context.board, context.opened.theatre.survey, context.position, place
    )
    return Picture("army.png", f"the country around {place}", png)


def _siege(context: Context, seat: str) -> Iterator[str]:
    if siege := context.position.siege_of(seat):
        if siege.besieged == seat:
            yield f"You are besieged by {context.name(siege.besieger)}."
        else:
            yield f"You are besieging {context.name(siege.besieged)}."


def _demand(context: Context, view: View) -> Blocks:
    demand = view.demand
    if demand and demand.by == view.seat:
        amount = context.board.amount(demand.ap)
        yield Paragraph(f"You have demanded {amount} of {context.name(demand.of)}.")
    elif demand:
        yield Call(
            f"{context.name(demand.by)} demands {context.board.amount(demand.ap)} of your troops. "
            "If you stay loyal, "
            "your army cannot move."
        )
        refusal = example(context.board.names.declare_independence)
        yield Paragraph(f"{refusal} if you mean to refuse.")


def saved_orders(context: Context, seat: str) -> Blocks:
    if sent := context.campaign.sent.get(seat):
        receipt = language.receipt(context.opened.view(seat), language.Reading(sent.order))
        ready = "You are ready." if sent.ready else "They count, though you have not said “ready”."
        yield Heading("Your saved orders", minor=True)
        yield Paragraph(" ".join([*receipt.understood, *receipt.costs, *receipt.faults, ready]))


def _reach(view: View) -> Blocks:
    places = stops(view)
    if not places:
        yield Paragraph("As things stand, your army can reach no other place this turn.")
        return
    yield Heading("Places in reach, by movement points (MP)")
    if ordinary := [reach for reach in places if not reach.forced]:
        yield _by_cost(ordinary)
    if forced := [reach for reach in places if reach.forced]:
        cost = language.price(view.board.house.forced_march_cost)
        yield Heading(f"With a “forced march”, {cost}", minor=True)
        yield _by_cost(forced)
    if any(reach.by_sea for reach in places):
        yield Aside("A move by sea names its port first, as in “sail to PORT then march to PLACE”.")


def _by_cost(places: list[Reach]) -> Items:
    groups = groupby(places, lambda reach: reach.mp)
    return Items([Item(_ways(list(group)), f"{mp} MP") for mp, group in groups])


def _ways(places: list[Reach]) -> str:
    by_land = listed(reach.place for reach in places if not reach.by_sea)
    by_sea = listed(reach.place for reach in places if reach.by_sea)
    return "; ".join(filter(None, [by_land, by_sea and f"by sea, {by_sea}"]))
