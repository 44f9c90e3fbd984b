"""Every army in a line or two, from what the whole table knows."""

from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import Aside, Blocks, Heading, Item, Items
from annales.channels.letters.sections.army import allegiance, stops
from annales.club.records import Stage
from annales.engine.english import listed
from annales.mithridates import setup
from annales.mithridates.orders import price
from annales.mithridates.view import view_of


def every_army(context: Context) -> Blocks:
    campaign, players, house = context.campaign, context.position.players, context.board.house
    if campaign.stage is Stage.BATTLES:
        return
    if campaign.stage is Stage.STARTS:
        yield Heading("Where each army may start")
        yield Items([_starts(context, key) for key in campaign.people])
        return
    yield Heading("Final standings" if campaign.outcome else "The armies, best score first")
    yield Items([_army(context, key) for key in sorted(players, key=lambda k: -players[k].score)])
    if not campaign.outcome:
        yield Aside(
            f"“In reach” is within {house.allowance} MP by land. An army can go up to "
            f"{house.forced_allowance} MP if its order says “forced”, "
            f"{price(house.forced_march_cost)}."
        )


def _starts(context: Context, key: str) -> Item:
    places = setup.starts(context.opened.theatre.scenario, list(context.campaign.seats), key)
    usual = f"If nothing comes, it is {context.position.players[key].at}."
    return Item(f"The choice is {listed(places, 'or')}. {usual}", context.named_with_player(key))


def _army(context: Context, key: str) -> Item:
    player = context.position.players[key]
    side = allegiance(context.board.names, player)
    where = f"at {player.at}" if player.at else "off the map"
    facts = [f"{player.score} VP, {where}, morale {player.morale}, {side}."]
    if not context.campaign.outcome:
        facts.append(_prospects(context, key))
    return Item(" ".join(filter(None, facts)), context.named_with_player(key))


def _prospects(context: Context, key: str) -> str:
    campaign, player = context.campaign, context.position.players[key]
    if player.at is None:
        return f"Back in turn {player.returns}." if player.returns else ""
    siege = context.position.siege_of(key)
    held = f"Besieged by {context.name(siege.besieger)}." if siege and siege.besieged == key else ""
    if key not in campaign.people:
        return held
    # With no demands: one would pin the army, and so give itself away.
    view = view_of(context.board, campaign.options, context.position, [], key)
    near = [reach for reach in stops(view) if not reach.forced]
    by_land = ", ".join(reach.place for reach in near if not reach.by_sea)
    by_sea = "It can also sail to another port." * any(reach.by_sea for reach in near)
    return " ".join(filter(None, [held, by_land and f"In reach: {by_land}.", by_sea]))
