"""How to answer.

Some mail programs quote a letter without marking it. So no line here may itself read as an order
or a command: an example always sits inside a sentence that the order reader passes over.
"""

from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import Blocks, Heading, Item, Items, Link, Paragraph
from annales.channels.letters.sections.army import stops
from annales.channels.letters.sections.examples import explained
from annales.club.records import Stage
from annales.club.turn_link import address
from annales.mithridates import orders as language
from annales.mithridates.words import results

_COMMANDS = {
    "yes": "confirms a reading that was put back to you.",
    "status": "tells you what is wanted of you now, and your saved orders.",
    "ready": "lets the moves be made early, once everyone has said it.",
    "not ready": "takes that back. Your orders still count.",
    "start at PLACE": "chooses your starting place, before the first turn.",
    "confirm": "accepts your opponent's report.",
    "dispute": "sends that report to the umpire. Add your reason on that line.",
    "quick battle": "asks for the dice to decide, where the campaign allows it.",
    "we play Thursday 14th at 7.30": "fixes the date of your game, once you have agreed on it.",
    "NAME stands in for me": "says who takes your place at the table.",
    "troops: …": "tells the briefing what troops you lend.",
    "share my address": "gives it to whoever has a battle with you. “Hide my address” undoes that.",
    "tell NAME: …": "sends the rest of your mail to that player, in private. Name several players, "
    "or “everyone”, for a group.",
    "away until DATE": "or “away for N turns” leaves standing orders: your army holds, unless you "
    "add “keep marching to PLACE” or “let a bot play”. Nobody waits for you.",
    "I am back": "ends your standing orders early.",
    "proclaim: …": "prints that paragraph in the gazette, for all to read. After several "
    "paragraphs, put “end” on a line of its own.",
    "gazette: …": "does the same with the story of your battle.",
    "retract": "takes your latest piece out of the gazette.",
    "time zone America/New_York": "gives you each deadline in your own time too.",
    "help": "sends you this list.",
}


def turn_link(context: Context) -> Blocks:
    campaign = context.campaign
    if campaign.site_url and campaign.stage is Stage.ORDERS:
        link = address.link(context.opened.theatre, campaign)
        yield Link("Work out your orders on the map", link)


def how_to_order(context: Context, seat: str) -> Blocks:
    yield Heading("How to give orders")
    yield Paragraph(
        f"{context.wording.reply}, writing as you would to a person. A receipt says how it was "
        "read, and in doubt you are asked. You may change your orders until the deadline."
    )
    yield Items(
        [
            *_example_move(context, seat),
            Item("The single word “hold” keeps your army where it is."),
            Item("Add the line “ready” if the turn need not wait for its deadline."),
            Item("The word “help” brings the full list."),
        ]
    )


def _example_move(context: Context, seat: str) -> list[Item]:
    """A line that opens with a place and goes on in prose is never read as an order."""
    marches = (r for r in stops(context.opened.view(seat)) if not (r.by_sea or r.forced))
    if nearest := next(marches, None):
        place = nearest.place
        return [Item(f"{place} is {nearest.mp} MP away. To go there, write “march to {place}”.")]
    return []


def every_command(context: Context) -> Blocks:
    yield Paragraph(
        f"{context.wording.reply}, writing as you would to a person, above any quotation. "
        "Greetings and chat are passed over, and in doubt you are asked what you meant."
    )
    yield Heading("Examples of orders")
    yield explained(language.examples(context.board, context.position, context.seat))
    yield Heading("Examples of battle reports")
    yield explained(results.report_examples(context.board).items())
    yield Heading("Other things to write")
    yield Items([Item(f"Writing “{command}” {use}") for command, use in _COMMANDS.items()])
