"""The summary of the rules that every player gets."""

from annales.channels.letters.layout.blocks import Aside, Blocks, Heading, Item, Items
from annales.club.campaigns import Opened
from annales.club.records import Battles
from annales.mithridates.words.summary import Point, summary

_HOW_FOUGHT = {
    Battles.TABLETOP: "fought on the tabletop with {}",
    Battles.QUICK: "settled at once by dice, which favour the larger army",
    Battles.CHOICE: "fought on the tabletop with {}, or settled by dice if both players agree",
}


def points(opened: Opened) -> list[Point]:
    campaign, board = opened.campaign, opened.theatre.board
    how = _HOW_FOUGHT[campaign.battles].format(board.rule_set.name if board.rule_set else "DBMM")
    return summary(board, campaign.options, how)


def rules_in_brief(opened: Opened) -> Blocks:
    yield Heading("The rules in brief")
    yield Items([Item(one.text, one.label) for one in points(opened)])
    yield Aside("These are this campaign's own figures. The full rules have the last word.")
