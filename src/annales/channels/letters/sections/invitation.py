"""The first letter: who the reader is, how play goes, and whom he is trusting."""

from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import (
    Aside,
    Blocks,
    Draft,
    Heading,
    Item,
    Items,
    Link,
    Paragraph,
)
from annales.channels.letters.sections.army import close_up, sworn_enemy
from annales.channels.letters.sections.duties import duty
from annales.channels.letters.sections.rules_summary import rules_in_brief
from annales.club import hosting
from annales.club.contacts import links
from annales.mithridates.model.house import PRESETS
from annales.mithridates.model.position import Role
from annales.mithridates.words.variant import variant
from annales.scenarios import standard_campaign
from annales.scenarios.catalogue import under
from annales.scenarios.mithridates.seat_wins import difficulty, seat_wins


def invitation(context: Context, seat: str) -> Draft:
    choosing = seat in (context.campaign.choosing or ())
    title = f"You play {context.name(seat)}{': choose where to start' * choosing}"
    person = context.campaign.seats[seat].person
    welcome = f"Welcome to {context.campaign.name}{f', {person}' if person else ''}."
    at = context.position.players[seat].at
    blocks = [
        Paragraph(welcome),
        *duty(context),
        *([close_up(context, at)] if choosing and at else []),
    ]
    blocks += [*_private_link(context, seat), *_who(context, seat)]
    blocks += [*_how_it_works(context), *rules_in_brief(context.opened), *house_rules(context)]
    return Draft(title, [*blocks, *_others(context), *trust(context)])


def _private_link(context: Context, seat: str) -> Blocks:
    if address := hosting.public_url():
        key = links.key(context.opened, address, context.campaign.seats[seat].token)
        yield Link("Your private page", key.link)
        yield Aside(
            "Keep this mail, and never forward it. No other has your link, and whoever has the "
            "link can play your seat."
        )


def _who(context: Context, seat: str) -> Blocks:
    chair, player = context.opened.theatre.scenario.seats[seat], context.position.players[seat]
    ruler = chair.ruler if player.name == chair.name else player.name
    facts = {
        "State": chair.state,
        "You are": f"{ruler}, {_role(context, seat)}",
        "Army list": player.army_list,
        "Difficulty": _difficulty(context, seat),
    }
    yield Heading("Your seat")
    yield Items([Item(text, label) for label, text in facts.items() if text])


def _role(context: Context, seat: str) -> str:
    names = context.board.names
    return {
        Role.ROMAN: f"{names.a_roman} general",
        Role.CLIENT: f"a client of {names.power}",
        Role.INDEPENDENT: f"{names.an_independent} ruler",
        Role.FOE: sworn_enemy(names),
    }[context.position.players[seat].role]


def _difficulty(context: Context, seat: str) -> str | None:
    """Only the usual tables of the standard campaign, under a preset, have been measured."""
    scenario, seats = context.opened.theatre.scenario, context.campaign.seats
    for preset in PRESETS:
        measured, wins = under(standard_campaign(), preset), seat_wins(preset, len(seats))
        same = (scenario.board, scenario.seats) == (measured.board, measured.seats)
        if same and wins.keys() == seats.keys():
            word = difficulty(wins[seat], len(wins))
            return f"{word}. This seat wins {wins[seat]:.0%} of campaigns between bots."
    return None


def _how_it_works(context: Context) -> Blocks:
    yield Heading("How it works")
    yield Paragraph(
        "Each turn you get the map, and give your army its orders in secret. All armies then move "
        "at once. When enemies meet there is a battle, and a mail tells you how it is settled. "
        f"The campaign lasts at most {context.campaign.turns} turns."
    )
    how = context.wording.how_to_play
    yield Paragraph(f"{how} The word “help” brings a list of all that you can write.")


def house_rules(context: Context) -> Blocks:
    if amendments := variant(context.board).amendments:
        yield Heading("House rules")
        yield Paragraph("This campaign departs from the rules as written.")
        yield Items(
            [Item(f"{a.meaning}: {a.value} (as written, {a.source_value}).") for a in amendments]
        )


def _others(context: Context) -> Blocks:
    others = [key for key in context.campaign.seats if key != context.seat]
    roles = {key: _role(context, key) for key in others}
    yield Heading("The other players")
    yield Items([Item(f"{context.named_with_player(key)} is {roles[key]}.") for key in others])


def cast(context: Context) -> Blocks:
    yield Heading("Who is who")
    yield Items([_part(context, key) for key in context.campaign.seats])


def _part(context: Context, seat: str) -> Item:
    army_list = context.position.players[seat].army_list
    fielding = f", with the {army_list} list" if army_list else ""
    return Item(f"{context.named_with_player(seat)} is {_role(context, seat)}{fielding}.")


def trust(context: Context) -> Blocks:
    campaign = context.campaign
    yield Heading("What the umpire can see")
    role = "The umpire also plays." if campaign.umpire_plays else "The umpire does not play."
    reach = context.wording.what_the_umpire_sees
    if not (campaign.umpire_plays or campaign.by_hand):
        reach += " The umpire sees a reply that you are asked to confirm, and may confirm it."
    yield Paragraph(f"{role} {reach} Every act as umpire goes into a log that all can see.")
