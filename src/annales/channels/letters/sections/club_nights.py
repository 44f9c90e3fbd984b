"""What is arranged for the games: dates, stand-ins, lent troops and the opponent's address."""

from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import Blocks, Heading, Item, Items, Paragraph
from annales.club.acts import arranging
from annales.club.records.nights import Night
from annales.club.routine import overdue
from annales.engine.english import listed
from annales.mithridates.model.battles import Battle
from annales.mithridates.words.postponements import pinning

_EXAMPLES = {
    "date": "Agree on a day, and either of you can then write “we play Thursday 14th at 7.30”.",
    "stand-in": "Somebody else may take your place at the table: write “NAME stands in for me”.",
    "address": "Your opponent gets your address only if you write “share my address”.",
    "troops": "For the briefing to list them, write “troops:” and what you send, on one line.",
    "command": "You are invited to play them yourself. If you can, write “I will command them”.",
}


def arranged(context: Context, battle: Battle) -> list[str]:
    night = context.campaign.nights.get(battle.site) or Night()
    date = [f"The game is fixed for {night.when}."] if night.day else []
    return [*date, *night.at_the_table(context.position)]


def own_game(context: Context, battle: Battle) -> Blocks:
    campaign, seat = context.campaign, context.seat
    if seat is None:  # the bulletin has one section for all the games
        return
    yield Heading("Your club night")
    facts = [*arranged(context, battle), overdue.warning(campaign, battle), *_address(context)]
    if any(facts):
        yield Paragraph(" ".join(filter(None, facts)))
    for key in battle.lenders:
        if key in campaign.people:
            yield Paragraph(f"{context.named_with_player(key)} lends troops, and is invited too.")
    night = campaign.nights.get(battle.site)
    hints = ["stand-in"] if night and night.day else ["date", "stand-in"]
    if not campaign.seats[seat].shares_address:
        hints.append("address")
    yield Items([Item(_EXAMPLES[hint]) for hint in hints])


def _address(context: Context) -> list[str]:
    address = arranging.opponents_address(context.campaign, context.seat)
    return [f"Your opponent's address is {address}"] if address else []


def other_affairs(context: Context) -> Blocks:
    """A pinned army, and troops lent to somebody's battle."""
    campaign, seat = context.campaign, context.seat
    if seat and not (campaign.turn or campaign.outcome) and context.position.is_pinned(seat):
        yield Paragraph(pinning(context.position, seat))
        if battle := arranging.own_battle(campaign, seat):
            yield from own_game(context, battle)
    for battle in arranging.lent_to(campaign, seat):
        yield Heading(f"Your troops at {battle.site}")
        players = listed(map(context.named_with_player, battle.forces))
        facts = [f"They take part in the battle between {players}.", *arranged(context, battle)]
        yield Paragraph(" ".join(facts))
        yield Items([Item(_EXAMPLES["troops"]), Item(_EXAMPLES["command"])])


def news(context: Context) -> Blocks:
    """The letter of a change. The address is looked up now, in case consent has been withdrawn."""
    yield from map(Paragraph, [*context.notice.lines, *_address(context)])


def for_everyone(context: Context) -> Blocks:
    campaign = context.campaign
    if not campaign.unplayed:
        return
    yield Heading("Club nights")
    yield Items([Item(_public_line(context, battle)) for battle in campaign.unplayed])
    lending = any(key in campaign.people for one in campaign.unplayed for key in one.lenders)
    hints = [_EXAMPLES[hint] for hint in ("date", "stand-in", "address")]
    lenders = "Lenders may write “troops:” and what they send, and “I will command them”."
    yield Paragraph(" ".join([*hints, *[lenders] * lending]))


def _public_line(context: Context, battle: Battle) -> str:
    campaign = context.campaign
    night = campaign.nights.get(battle.site)
    invited = listed(context.named_with_player(k) for k in battle.lenders if k in campaign.people)
    parts = [
        f"The battle at {battle.site}{'' if night and night.day else ' has no date yet'}.",
        *arranged(context, battle),
        invited and f"Invited to command lent troops: {invited}.",
        overdue.warning(campaign, battle),
        "" if campaign.turn else "Its armies are pinned, and it is reported after the next moves.",
    ]
    return " ".join(filter(None, parts))


def who_played(context: Context) -> Blocks:
    if not (record := context.latest_record()):
        return
    for site, night in record.nights.items():
        if said := " ".join(night.at_the_table(record.before)):
            yield Paragraph(f"On the table at {site}: {said}")
