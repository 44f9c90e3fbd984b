"""Loans and demands. The player and the number may each come in a clause of their own."""

from itertools import pairwise

from annales.mithridates.free_text.orders.wishes import Context, Troops, is_about_play
from annales.mithridates.free_text.text import Clause, Sense, Word
from annales.mithridates.model.position import Role

_DEFINITE = ("the", "that", "your", "his", "her")  # "the loan" is one that is already made
_TAKING = ("have", "take", "want", "need", "like", "borrow", "grab")
_SMALL_LOANS = 20
_TERSE = 4  # words
_SMALLEST_AMOUNT = 5  # AP; a lower number counts something else


def find_troops(context: Context, clause: Clause) -> None:
    if clause.has(Sense.GOSSIP) and not clause.has(Sense.TROOPS):
        return
    if topic := _topic(context, clause):
        context.topic = topic
        _note_verb(context, clause, _troops(context, topic))
    elif not (topic := _amended_topic(context, clause)):
        return
    troops = _troops(context, topic)
    for word in context.other_players(clause):
        troops.player.add(
            word.player or "", word, outright=word.has(Sense.PLAYER) or not troops.player
        )
        context.taken.add(word)
    if amount := _amount(context, clause):
        troops.ap.add(amount.number or 0, amount, outright=not amount.negated)


def _troops(context: Context, topic: Sense) -> Troops:
    return context.wishes.loan if topic is Sense.LEND else context.wishes.demand


def _topic(context: Context, clause: Clause) -> Sense | None:
    """LEND or DEMAND, if the clause speaks of either."""
    if not _is_about_troops(context, clause):
        return None
    may_demand = context.view.me.role is Role.ROMAN
    if clause.has(Sense.DEMAND) and (may_demand or not clause.has(Sense.LEND)):
        return Sense.DEMAND
    if _comes_to_me(clause):
        return Sense.DEMAND if may_demand else None
    return (
        Sense.DEMAND
        if context.topic is Sense.DEMAND and not clause.has(Sense.LEND, Sense.GIVE)
        else Sense.LEND
    )


def _is_about_troops(context: Context, clause: Clause) -> bool:
    """Without a plain verb, it takes a player, and troops or a number."""
    named, amount = context.other_players(clause), _amount(context, clause)
    counted = amount or clause.has(Sense.TROOPS)
    if clause.has(Sense.DEMAND, Sense.LEND):
        return bool(named or counted or not clause.unknown)
    if not named:
        gives = clause.has(Sense.GIVE) or len(clause.words) <= _TERSE
        return bool(amount) and gives and clause.has(Sense.TROOPS) and not context.topic
    if clause.has(Sense.PLACE) and not amount:
        return False
    if clause.has(Sense.GIVE, Sense.SUPPLY, Sense.BORROW):
        return bool(counted or clause.has(Sense.ARMY))
    return bool(counted) and (clause.has(Sense.TROOPS) or is_about_play(clause))


def _comes_to_me(clause: Clause) -> bool:
    """As in "100 points off Geoff", and "Geoff is to send me 50"."""
    words = [
        word
        for word in clause.words
        if not word.has(Sense.PLAIN, Sense.RULER) or word.has(Sense.FROM)
    ]
    if clause.has(Sense.SUPPLY) or _is_taking(clause):
        return True
    return any(
        (a.has(Sense.FROM) and b.has(Sense.PLAYER, Sense.HIM))
        or (a.has(Sense.GIVE, Sense.LEND) and b.text == "me")
        for a, b in pairwise(words)
    )


def _is_taking(clause: Clause) -> bool:
    """As in "I'll have 50 of Sue's lads": the troops are hers, and nobody is given them."""
    lender = clause.find(Sense.PLAYER)
    if not lender or clause.has(Sense.LEND, Sense.GIVE):
        return False
    before = clause.words[: clause.words.index(lender)]
    if not before or before[-1].has(Sense.TO, Sense.FAVOUR):
        return False
    return any(word.has(Sense.NUMBER) for word in before) and (
        before[-1].text == "of" or any(word.text in _TAKING for word in before)
    )


def _note_verb(context: Context, clause: Clause, troops: Troops) -> None:
    verb = clause.find(context.topic or Sense.LEND)
    if verb:
        spoken_of = any(a.text in _DEFINITE and b is verb for a, b in pairwise(clause.words))
        troops.wanted.add(not verb.negated, verb, outright=not (verb.negated or spoken_of))
    elif not clause.has(Sense.NOT):
        gives = (
            clause.has(Sense.GIVE, Sense.BORROW)
            and clause.has(Sense.NUMBER)
            and context.topic is Sense.LEND
        )
        troops.wanted.add(True, *clause.all(Sense.GIVE, Sense.BORROW, Sense.SUPPLY), outright=gives)


def _amended_topic(context: Context, clause: Clause) -> Sense | None:
    """The loan or demand that a clause such as "Ken", "40" or "make that 30" belongs to."""
    if clause.has(Sense.PLACE, Sense.GARRISON) and not clause.has(Sense.PLAYER):
        return None
    topic, wishes, situation = context.topic, context.wishes, context.situation
    sent = situation.sent or (situation.last if wishes.same else None)
    if topic in (Sense.LEND, Sense.DEMAND):
        return topic if _amount(context, clause) or not _troops(context, topic).player else None
    if not _amount(context, clause) or clause.unknown > 1:
        return None
    if wishes.loan.wanted or (sent and sent.order.lend):
        return Sense.LEND
    return Sense.DEMAND if wishes.demand.wanted or (sent and sent.demand) else None


def _amount(context: Context, clause: Clause) -> Word | None:
    """Where armies are counted in a few elements, a low number is troops if the clause says so."""
    rules = context.view.board.rule_set
    of_troops = clause.has(Sense.TROOPS, Sense.LEND, Sense.DEMAND, Sense.GIVE, Sense.CORRECT)
    smallest = 1 if rules and rules.largest_loan < _SMALL_LOANS and of_troops else _SMALLEST_AMOUNT
    for word, after in pairwise([*clause.words, Word("")]):
        if (word.number or 0) >= smallest and not after.has(Sense.MP):
            return (
                None
                if clause.follows(Sense.TURN, Sense.NUMBER) and len(clause.all(Sense.NUMBER)) == 1
                else word
            )
    return None
