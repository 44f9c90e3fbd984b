"""How the army goes or stays: its stance, its pace, by land or sea, and what it does in a siege."""

from annales.mithridates.free_text.orders.places import names_elsewhere
from annales.mithridates.free_text.orders.wishes import Context, is_about_play
from annales.mithridates.free_text.text import Clause, Sense, Word


def find_stance(context: Context, clause: Clause) -> None:
    cautious = context.wishes.cautious
    if clause.has(Sense.GOSSIP) and not clause.has(Sense.PLACE, Sense.ARMY):
        return
    if word := clause.find(Sense.CAUTIOUS, Sense.BOLD):
        if is_about_play(clause) or not context.wishes.is_empty:
            cautious.add(word.has(Sense.CAUTIOUS) != word.negated, *_with_negation(clause, word))
    elif (word := clause.find(Sense.WARY)) and not word.negated:
        cautious.add(True, word, *clause.all(Sense.FIGHT), outright=False)
    elif (
        (word := clause.find(Sense.FIGHT, Sense.ATTACK))
        and word.negated
        and not clause.has(Sense.OTHERS, Sense.HE, Sense.PLACE, Sense.PLAYER)
    ):
        cautious.add(True, *_with_negation(clause, word), outright=False)


def find_siege_action(context: Context, clause: Clause) -> None:
    """To storm or sally is to hold. To blockade or keep within the walls is to hold, cautious."""
    view, wishes = context.view, context.wishes
    if not view.position.siege_of(view.seat) or clause.has(Sense.SAIL):
        return
    if clause.has(Sense.GOSSIP) or context.wishes.stops or names_elsewhere(context, clause):
        return
    word = (
        clause.find(Sense.STORM)
        or clause.find(Sense.ATTACK, Sense.FIGHT)
        or clause.find(Sense.BLOCKADE)
        or clause.find(Sense.WALLS, Sense.SIEGE)
    )
    is_plain = word and word.has(Sense.STORM, Sense.BLOCKADE, Sense.WALLS)
    if not word or not (
        is_plain or (clause.unknown < 2 and not clause.follows(Sense.SIEGE, Sense.IS))
    ):
        return
    passive = word.has(Sense.BLOCKADE, Sense.WALLS, Sense.SIEGE)
    if passive and word.negated:
        return
    inside = view.position.is_besieged(view.seat)
    outright = word.has(Sense.STORM, Sense.ATTACK) or word.has(
        Sense.WALLS if inside else Sense.BLOCKADE
    )
    words = *_with_negation(clause, word), *clause.all(Sense.WALLS, Sense.SIEGE, Sense.STILL)
    wishes.hold.add(True, *words, outright=outright)
    if not (passive and wishes.cautious.outright and not outright):
        wishes.cautious.add(passive != word.negated, outright=outright and not word.negated)


def find_pace(context: Context, clause: Clause) -> None:
    word = clause.find(Sense.FORCED) or clause.find(Sense.UNFORCED)
    if word and (is_about_play(clause) or word.has(Sense.FORCED)):
        forced = word.has(Sense.FORCED) and not word.negated
        context.wishes.forced.add(forced, *_with_negation(clause, word))


def find_voyage(context: Context, clause: Clause) -> None:
    word = clause.find(Sense.SAIL)
    if word and (is_about_play(clause) or clause.has(Sense.PLACE, Sense.PROVINCE)):
        context.wishes.sail.add(
            not word.negated, *clause.all(Sense.SAIL), *_with_negation(clause, word)
        )


def _with_negation(clause: Clause, word: Word) -> list[Word]:
    """The word, and a "not" that comes straight before it."""
    at = clause.words.index(word)
    return [word, *(one for one in clause.words[max(at - 1, 0) : at] if one.has(Sense.NOT))]
