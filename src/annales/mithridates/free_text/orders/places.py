"""Where the army is to go, or that it is to stay."""

from itertools import pairwise

from annales.mithridates.free_text.orders.wishes import Context, Stop, is_about_play
from annales.mithridates.free_text.text import Clause, Sense, Word

_MOVING = (
    Sense.MOVE,
    Sense.MARCH,
    Sense.ATTACK,
    Sense.ARRIVE,
    Sense.SAIL,
    Sense.FORCED,
    Sense.HASTE,
    Sense.ON_FOOT,
    Sense.START,
)
_LEADING = (*_MOVING, Sense.TO, Sense.VIA, Sense.TOWARDS, Sense.TARGET)
_NONE = Word("")


def find_stops(context: Context, clause: Clause) -> None:
    if not clause.has(Sense.PLACE, Sense.PROVINCE, Sense.PLAYER, Sense.HOME) or not _may_be_a_move(
        context, clause
    ):
        context.via |= clause.has(Sense.VIA) and clause.is_label
        return
    context.via &= not clause.words[0].has(Sense.THEN)
    words = [word for word in clause.words if word.text != "the"]
    for before, word, after in zip([_NONE, *words], words, [*words[1:], _NONE], strict=False):
        context.via = word.has(Sense.VIA) or (context.via and not word.has(Sense.TO, Sense.ARRIVE))
        if word in context.taken or _is_an_everyday_word(clause, before, word):
            continue
        if place := _place(context, word):
            _note_place(context, clause, place, (before, word, after))
        elif before.has(*_LEADING) and not word.negated:
            _note_goal(context, clause, word)


def find_unknown_place(context: Context, clause: Clause) -> None:
    """Such as "march to Narnia", which deserves a question."""
    *_, verb, to, place = _NONE, _NONE, *clause.words
    if verb.has(Sense.MARCH) and to.text == "to" and not place.senses and not context.wishes.moves:
        context.wishes.goal = place


def _may_be_a_move(context: Context, clause: Clause) -> bool:
    if clause.has(*_MOVING):
        led = any(clause.follows(one, Sense.PLACE) for one in _LEADING) or clause.unknown < 3
        return (led or clause.has(Sense.MARCH)) and (
            not clause.has(Sense.GOSSIP) or clause.has(Sense.MARCH, Sense.ARMY, Sense.ME)
        )
    if clause.has(Sense.GOSSIP):
        return False
    pointed = clause.has(Sense.TO, Sense.VIA, Sense.TARGET) or context.topic is Sense.MOVE
    mine = (
        clause.has(Sense.ME, Sense.ARMY, Sense.RULER) or clause.opening.player == context.view.seat
    )
    unknown = sum(not word.senses for word in clause.words)
    return unknown <= 1 + pointed + 2 * (pointed and mine)


def _is_an_everyday_word(clause: Clause, before: Word, word: Word) -> bool:
    """Such as "side", which is also a port, or a word that only resembles a place."""
    if word.has(Sense.PLAIN):
        return not (word.capital and (before.has(*_LEADING, Sense.MARK) or len(clause.words) < 3))
    return word.guessed and clause.unknown > 2 and not before.has(*_LEADING)


def _place(context: Context, word: Word) -> str | None:
    """Of the places that the word may name, the first that the army could reach."""
    if not word.places:
        return None
    board, here, starts = context.view.board, context.view.me.at, context.situation.starts
    if starts or not here:
        return next((one for one in word.places if one in starts), word.places[0])
    near = [one for one in word.places if board.distance(here, one) <= board.house.forced_allowance]
    ports = [one for one in word.places if board.places[one].seas]
    return next(iter(near or ports or (() if word.guessed else word.places)), None)


def _note_place(context: Context, clause: Clause, place: str, words: tuple[Word, ...]) -> None:
    wishes, (before, word, after) = context.wishes, words
    if place == context.view.me.at and not context.situation.starts:
        _note_own_place(context, clause, before, word)
    elif word.negated:
        wishes.excluded.add(place)
        wishes.doubt(any(stop.place == place for stop in wishes.stops) or not wishes.stops)
        wishes.explained.update((word, before) if before.has(Sense.NOT) else ())
    else:
        firm = not clause.unknown or (clause.has(*_MOVING) and before.has(*_LEADING))
        firm = firm or context.topic is Sense.MOVE
        via = context.via or after.has(Sense.ROAD)
        second_march = wishes.stops and not (context.topic or via or clause.has(Sense.THEN))
        wishes.doubt(second_march or place != word.places[0])
        wishes.doubt(not _is_plainly_a_stop(context, clause, before))
        wishes.stops.append(Stop(place, word, via, wishes.version, firm, bool(wishes.sail.value)))
        context.topic = Sense.MOVE if firm else context.topic


def _is_plainly_a_stop(context: Context, clause: Clause, before: Word) -> bool:
    """It is in "on to Gangra", but not in "leave Gangra", "hold Gangra" or "I have Gangra"."""
    if before.has(Sense.FROM, Sense.TOWARDS, Sense.LEAVE):
        return False
    if clause.has(*_MOVING):
        pairs = pairwise(clause.words)
        return not any(
            b.has(*_MOVING) and (a.has(Sense.STILL) or a.text == "you") for a, b in pairs
        )
    if context.topic is Sense.MOVE:
        return True
    has_another_verb = (
        clause.has(Sense.HOLD, Sense.STILL, Sense.IS, Sense.PERFECT) or clause.opening.text == "i"
    )
    if context.situation.starts:
        return not has_another_verb
    return not has_another_verb and before.text not in ("for", "in", "at")


def _note_own_place(context: Context, clause: Clause, before: Word, word: Word) -> None:
    """As in "Sinope to Amisus", which takes the direct road. To name it later is to turn back."""
    wishes = context.wishes
    if wishes.stops and not before.has(Sense.FROM):
        return
    wishes.explained.add(word)
    if not wishes.stops and len(clause.all(Sense.PLACE)) > 1:
        wishes.cues.add(Sense.DIRECT)


def _note_goal(context: Context, clause: Clause, word: Word) -> None:
    """A province, a player's army or home, as the destination."""
    view, wishes = context.view, context.wishes
    if wishes.stops:
        if word.province == view.board.places[wishes.stops[-1].place].province:
            wishes.explained.add(word)
    elif clause.has(*_MOVING) or (not clause.unknown and not context.topic):
        elsewhere = word.has(Sense.PROVINCE, Sense.PLAYER) and word.player != view.seat
        if elsewhere and (word.province or clause.has(*_MOVING)):
            wishes.goal = word
            wishes.explained.add(word)


def names_elsewhere(context: Context, clause: Clause) -> bool:
    here = (None, context.view.me.at)
    words = [word for word in clause.all(Sense.PLACE) if word not in context.taken]
    return any(_place(context, word) not in here for word in words if not word.has(Sense.PLAIN))


def find_hold(context: Context, clause: Clause) -> None:
    wishes = context.wishes
    word = clause.find(Sense.HOLD) or clause.find(Sense.STILL)
    if word and word.negated:
        return
    if word and wishes.stops and (clause.has(Sense.THERE) or names_elsewhere(context, clause)):
        wishes.explained.add(word)  # "and stay there" is the end of the march
    elif names_elsewhere(context, clause):
        return
    elif word and _means_hold(clause, word):
        outright = word.has(Sense.HOLD) or clause.has(
            Sense.PLACE, Sense.THERE, Sense.ARMY, Sense.TURN
        )
        wishes.hold.add(True, *clause.all(Sense.HOLD, Sense.STILL, Sense.HOME), outright=outright)
    elif (move := clause.find(Sense.MARCH, Sense.MOVE)) and _denies_any_move(clause, move):
        wishes.hold.add(True, move, *clause.all(Sense.NOT), outright=move.has(Sense.MARCH))


def _denies_any_move(clause: Clause, move: Word) -> bool:
    return (
        move.negated
        and is_about_play(clause)
        and not clause.has(Sense.FORCED, Sense.PROVINCE, Sense.HASTE)
    )


def _means_hold(clause: Clause, word: Word) -> bool:
    if word.has(Sense.HOLD):
        return is_about_play(clause) or " " in word.text  # a set phrase, such as "stay put"
    anchored = clause.has(Sense.PLACE, Sense.ARMY, Sense.THERE, Sense.TURN, Sense.HOME)
    others = clause.has(
        Sense.GOSSIP,
        Sense.CORRECT,
        Sense.SIDE,
        Sense.GARRISON,
        Sense.CAUTIOUS,
        Sense.NUMBER,
        Sense.SAME,
    )
    return not others and is_about_play(clause) and (anchored or not clause.unknown)
