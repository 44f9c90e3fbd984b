"""The reader's own battle: his briefing, and how to report it."""

from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import Blocks, Heading, Item, Items, Paragraph
from annales.channels.letters.sections.club_nights import own_game
from annales.channels.letters.sections.examples import explained
from annales.club.acts import claims
from annales.club.records import TurnRecord
from annales.engine.english import listed
from annales.mithridates.model.battles import Battle
from annales.mithridates.model.event_queries import revealed
from annales.mithridates.words import results
from annales.mithridates.words.briefing import Army, briefing


def own_battle(context: Context, record: TurnRecord, battle: Battle) -> Blocks:
    brief = briefing(context.board, revealed(record.before, record.events), battle)
    yield Heading(brief.title)
    yield Paragraph(brief.summary)
    for army in brief.armies:
        yield Heading(f"The army of {context.named_with_player(army.player)}", minor=True)
        yield Items(_muster(army))
    yield Heading("The terms", minor=True)
    yield Items([Item(term.text, term.label) for term in brief.terms])
    yield from own_game(context, battle)
    yield from _how_to_report(context, battle)


def _muster(army: Army) -> list[Item]:
    parts = "; ".join(f"{label}: {ap}" for label, ap in army.items)
    facts = {
        "Strength": f"{army.strength} ({parts})" if len(army.items) > 1 else army.strength,
        "List": army.army_list,
        "Invader or defender": army.role,
        "Allies allowed": listed(army.allies),
    }
    return [Item(text, label) for label, text in facts.items() if text]


def _how_to_report(context: Context, battle: Battle) -> Blocks:
    against_bot = claims.against_bot(context.campaign, battle)
    yield Heading("How to report")
    yield Paragraph(f"{context.wording.reply} with {results.what_to_report(context.board)}.")
    yield explained(results.report_examples(context.board).items())
    if against_bot:
        yield Paragraph("A stand-in may play the bot's army. The umpire confirms your report.")
    else:
        yield Paragraph("One of you reports, and the other answers “confirm” or “dispute”.")
    if claims.may_be_quick(context.campaign, battle):
        consent = "" if against_bot else " Your opponent must agree."
        yield Paragraph(f"If you would rather let the dice decide, write “quick battle”.{consent}")
    if context.seat and battle.may_concede == context.seat:
        yield Paragraph("If you would rather give up without playing, write “concede”.")
