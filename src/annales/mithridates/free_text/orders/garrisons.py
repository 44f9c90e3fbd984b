"""Garrisons, named by their province, by one of its places, or as "home"."""

from itertools import takewhile

from annales.mithridates.free_text.orders.wishes import Context
from annales.mithridates.free_text.text import ORDER_VERBS, Clause, Sense, Word

_OF_THE_ARMY = (Sense.MARCH, Sense.HOLD, Sense.SAIL, Sense.FORCED)


def find_garrisons(context: Context, clause: Clause) -> None:
    wishes, verb = context.wishes, clause.find(Sense.GARRISON)
    if verb and _is_the_enemys(clause):
        return
    if verb and verb.negated:
        wishes.garrison.add(
            False, verb, *clause.all(Sense.NOT), outright=not clause.has(Sense.PROVINCE)
        )
        wishes.excluded.update(word.province for word in clause.words if word.province)
    elif verb or _continues_the_list(context, clause):
        context.topic = Sense.GARRISON
        wishes.garrison.add(True, *filter(None, [verb]))
        for word in _own_words(clause, verb):
            _note_province(context, word)


def _is_the_enemys(clause: Clause) -> bool:
    return clause.has(Sense.ATTACK, Sense.STORM, Sense.BLOCKADE, Sense.OTHERS)


def _continues_the_list(context: Context, clause: Clause) -> bool:
    if not (clause.has(Sense.PROVINCE) and context.wishes.garrison.value):
        return False
    verbs = [word for word in clause.all(*ORDER_VERBS) if not word.has(Sense.PUT)]
    return context.topic is Sense.GARRISON and not (verbs or clause.has(Sense.ARMY))


def _own_words(clause: Clause, verb: Word | None) -> list[Word]:
    """In "garrison Pontus march Amisus", they end before "march"."""
    at = clause.words.index(verb) if verb else 0
    before = takewhile(lambda word: not word.has(*_OF_THE_ARMY), reversed(clause.words[:at]))
    after = list(takewhile(lambda word: not word.has(*_OF_THE_ARMY), clause.words[at:]))
    if any(word.has(Sense.PROVINCE, Sense.PLACE) for word in after):
        return after
    return [
        word for word in before if not word.has(Sense.PLACE) or word.has(Sense.PROVINCE)
    ] + after


def _note_province(context: Context, word: Word) -> None:
    wishes, view = context.wishes, context.view
    if word.province:
        province: str | None = word.province
    elif word.places and not word.has(Sense.PLAIN):
        province = view.board.places[word.places[0]].province
        if province not in view.position.provinces_of(view.board, view.seat):
            return  # more likely where the army goes
        wishes.doubt()
    else:
        province = view.me.home if word.has(Sense.HOME) else None
    if province and word.negated:
        wishes.excluded.add(province)
    elif province:
        wishes.provinces.append(province)
        wishes.explained.add(word)
        context.taken.add(word)
