"""The summary of the rules that every player gets."""

from annales.channels.letters.blocks import Aside, Blocks, Heading, Item, Items
from annales.club.campaigns import Opened
from annales.club.records import Battles
from annales.mithridates.words.summary import Point, summary

_HOW_FOUGHT = {
    Battles.TABLETOP: "fought on the tabletop",
    Battles.QUICK: "settled at once by dice, which favour the larger army",
    Battles.CHOICE: "fought on the tabletop, or settled by dice if both players agree",
}


def points(opened: Opened) -> list[Point]:
    campaign = opened.campaign
    return summary(opened.theatre.board, campaign.options, _HOW_FOUGHT[campaign.battles])


def rules_in_brief(opened: Opened) -> Blocks:
    yield Heading("The rules in brief")
    yield Items(
        [Item(f"{one.text} ({', '.join(one.rules.split())})", one.label) for one in points(opened)]
    )
    yield Aside(
        "These are this campaign's own figures. The numbers in brackets point to the full rules, "
        "which have the last word."
    )
