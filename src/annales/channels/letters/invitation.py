"""The first letter: who the reader is, how play goes, and whom he is trusting."""

from annales.channels.letters.army import close_up
from annales.channels.letters.blocks import (
    Aside,
    Blocks,
    Draft,
    Heading,
    Item,
    Items,
    Link,
    Paragraph,
)
from annales.channels.letters.context import Desk
from annales.channels.letters.duties import duty
from annales.club import hosting, links
from annales.mithridates.model.house import PRESETS
from annales.mithridates.model.position import VP_PER_MORALE, Role
from annales.mithridates.words.variant import has_opening_vp, variant
from annales.scenarios import standard_campaign
from annales.scenarios.catalogue import under
from annales.scenarios.mithridates.seat_wins import difficulty, seat_wins


def invitation(desk: Desk, seat: str) -> Draft:
    choosing = seat in (desk.campaign.choosing or ())
    title = f"You play {desk.name(seat)}{': choose where to start' * choosing}"
    person = desk.campaign.seats[seat].person
    welcome = f"Welcome to {desk.campaign.name}{f', {person}' if person else ''}."
    at = desk.position.players[seat].at
    blocks = [Paragraph(welcome), *duty(desk), *([close_up(desk, at)] if choosing and at else [])]
    blocks += [*_private_link(desk, seat), *_who(desk, seat)]
    blocks += [*_how_it_works(desk), *_house_rules(desk)]
    return Draft(title, [*blocks, *_others(desk), *_trust(desk)])


def _private_link(desk: Desk, seat: str) -> Blocks:
    if address := hosting.public_url():
        key = links.key(desk.opened, address, desk.campaign.seats[seat].token)
        yield Link("Your private page", key.link)
        yield Aside(
            "Keep this mail, and never forward it. No other has your link, and whoever has the "
            "link can play your seat."
        )


def _who(desk: Desk, seat: str) -> Blocks:
    chair, player = desk.opened.theatre.scenario.seats[seat], desk.position.players[seat]
    ruler = chair.ruler if player.name == chair.name else player.name
    facts = {
        "State": chair.state,
        "You are": f"{ruler}, {_role(desk, seat)}",
        "Army list": player.army_list,
        "Difficulty": _difficulty(desk, seat),
    }
    yield Heading("Your seat")
    yield Items([Item(text, label) for label, text in facts.items() if text])


def _role(desk: Desk, seat: str) -> str:
    names = desk.board.names
    return {
        Role.ROMAN: f"{names.a_roman} general",
        Role.CLIENT: f"a client of {names.power}",
        Role.INDEPENDENT: f"{names.an_independent} ruler",
        Role.FOE: f"{names.power}'s sworn enemy",
    }[desk.position.players[seat].role]


def _difficulty(desk: Desk, seat: str) -> str | None:
    """Only the usual tables of the standard campaign, under a preset, have been measured."""
    scenario, seats = desk.opened.theatre.scenario, desk.campaign.seats
    for preset in PRESETS:
        measured, wins = under(standard_campaign(), preset), seat_wins(preset, len(seats))
        same = (scenario.board, scenario.seats) == (measured.board, measured.seats)
        if same and wins.keys() == seats.keys():
            word = difficulty(wins[seat], len(wins))
            return f"{word}. This seat wins {wins[seat]:.0%} of campaigns between bots."
    return None


def _how_it_works(desk: Desk) -> Blocks:
    opening = ", opening VP" * has_opening_vp(desk.board.house)
    yield Heading("How it works")
    yield Paragraph(
        "Each turn you get the map, and give your army its orders in secret. All armies then move "
        "at once. When enemies meet there is a battle, and a mail tells you how it is settled. "
        f"The campaign lasts at most {desk.campaign.turns} turns. The last general in "
        f"{desk.board.names.heartland} wins, or else the highest total of battle VP{opening} and "
        f"{VP_PER_MORALE} for each point of morale."
    )
    if desk.campaign.by_hand:
        how = "Your orders go to the umpire, in plain English, and he passes on the answers."
    else:
        how = (
            "You play by replying to the latest mail, from this address and in plain English. "
            "A receipt says how your reply was read."
        )
    yield Paragraph(f"{how} The word “help” brings a list of all that you can write.")


def _house_rules(desk: Desk) -> Blocks:
    if amendments := variant(desk.board).amendments:
        yield Heading("House rules")
        yield Paragraph("This campaign departs from the rules as written.")
        yield Items(
            [Item(f"{a.meaning}: {a.value} (as written, {a.source_value}).") for a in amendments]
        )


def _others(desk: Desk) -> Blocks:
    others = [key for key in desk.campaign.seats if key != desk.seat]
    roles = {key: _role(desk, key) for key in others}
    yield Heading("The other players")
    yield Items([Item(f"{desk.named_with_player(key)} is {roles[key]}.") for key in others])


def _trust(desk: Desk) -> Blocks:
    campaign = desk.campaign
    yield Heading("What the umpire can see")
    role = "The umpire also plays." if campaign.umpire_plays else "The umpire does not play."
    if campaign.by_hand:
        reach = "He carries the mail himself, so he can read all your orders and private messages."
    else:
        reach = (
            "His pages show no pending orders or private messages, but he could still read them by "
            "opening the campaign's mailbox or its database. You are trusting him not to."
        )
    yield Paragraph(f"{role} {reach} Whatever he does as umpire goes into a log that all can see.")
