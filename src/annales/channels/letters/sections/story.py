"""What everyone may know: the report, the standings, the map and the dice."""

from functools import partial

from annales.atlas.campaign import letter_maps
from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import Aside, Blocks, Heading, Item, Items, Picture
from annales.channels.letters.layout.rendering import OWN_MARK
from annales.channels.letters.sections.army import allegiance
from annales.channels.letters.sections.club_nights import who_played
from annales.club.records import TurnRecord
from annales.engine.english import listed
from annales.mithridates.model.position import VP_PER_MORALE
from annales.mithridates.words.report import report
from annales.mithridates.words.variant import has_opening_vp


def story(context: Context, record: TurnRecord | None) -> Blocks:
    if record:
        yield from _report(context, record)
        yield from who_played(context)
    if not context.campaign.turn:
        yield from _standings(context)
    yield from whole_map(context, record)
    yield from dice(context, record)


def whole_map(context: Context, record: TurnRecord | None) -> Blocks:
    position = record.after if record and context.campaign.turn else context.position
    sites = [battle.site for battle in context.campaign.waiting]
    png = partial(
        letter_maps.whole_map, context.board, context.opened.theatre.survey, position, sites
    )
    if not context.campaign.by_hand:  # where the text is copied without its pictures
        yield Heading("The map")
    yield Picture("map.png", "the whole map", png)


def _report(context: Context, record: TurnRecord) -> Blocks:
    number = record.before.turn
    yield Heading(
        f"Turn {number} so far" if context.campaign.turn else f"The report of turn {number}"
    )
    yield from absentees(context, record)
    sections = report(context.board, record.before, record.events)
    if any(context.seat in line.players for section in sections for line in section.lines):
        yield Aside(f"Lines marked {OWN_MARK} concern you.")
    for step, section in enumerate(sections, 1):  # a bare “Marches” would read as an order
        yield Heading(f"Phase {step}. {section.title}", minor=True)
        yield Items([Item(line.text, own=context.seat in line.players) for line in section.lines])


def absentees(context: Context, record: TurnRecord) -> Blocks:
    if record.missed:
        yield Aside(f"No orders came from {listed(map(context.named_with_player, record.missed))}.")


def _standings(context: Context) -> Blocks:
    players = context.position.players
    yield Heading("Final standings" if context.campaign.outcome else "Standings")
    yield Items(
        [_standing(context, key) for key in sorted(players, key=lambda k: -players[k].score)]
    )
    opening = ", any opening VP" * has_opening_vp(context.board.house)
    yield Aside(
        f"A total is the VP from battles{opening}, and {VP_PER_MORALE} for each point of morale."
    )


def _standing(context: Context, key: str) -> Item:
    player = context.position.players[key]
    where = f"at {player.at}" if player.at else "off the map"
    side = allegiance(context.board.names, player)
    text = f"{context.named_with_player(key)}, {where}, morale {player.morale}, {side}"
    return Item(text, f"{player.score} VP", own=key == context.seat)


def dice(context: Context, record: TurnRecord | None) -> Blocks:
    """A record has its secret only once its last die has been rolled."""
    codes = []
    if not context.campaign.outcome:
        turn, seal = context.position.turn, context.campaign.seal
        codes.append(f"The dice of turn {turn} are already fixed, and their seal is {seal}")
    if record and record.secret:
        codes.append(f"The secret of the dice of turn {record.before.turn} was {record.secret}")
    if codes:
        yield Aside(f"No need to read this: it proves that the dice are fair. {'. '.join(codes)}")
