"""The campaign's own names, in every form that players write them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from annales.mithridates.free_text.interpretation import Situation
from annales.mithridates.free_text.text.senses import Sense
from annales.mithridates.free_text.text.words import Entries
from annales.mithridates.model.position import Role, Side
from annales.mithridates.orders.names import place_names, player_names, province_names
from annales.mithridates.orders.scanner import Phrases, words_of
from annales.mithridates.orders.vocabulary import sides

Spelling = tuple[str, ...]

_PEOPLES = ("s", "n", "ns", "an", "ans", "ian", "ians", "ic", "ics", "ish", "ese")
_SHORTEST_PART = 5  # letters, for one word of a longer name to stand for it
_OUTRANKED = {Sense.NAME, Sense.GOSSIP, Sense.SIDE}  # by a person's name


class Names(NamedTuple):
    """It is hashable, so that a lexicon is built once for each seat."""

    places: Phrases[str]
    provinces: Phrases[str]
    players: Phrases[str]
    sides: Phrases[Side]
    called: tuple[tuple[str, tuple[str, ...]], ...]  # people and rulers, by seat
    nearest: tuple[str, ...]  # the seats that a shared name most likely means
    leaders: tuple[str, ...]  # the seats whose name also stands for their side


def names_in(situation: Situation) -> Names:
    view, battle = situation.view, situation.battle
    foes = tuple(key for key, one in view.position.players.items() if one.role is Role.FOE)
    return Names(
        place_names(view),
        province_names(view),
        player_names(view),
        sides(view.board.names),
        called=tuple(situation.called.items()),
        nearest=(view.seat, *(battle.forces if battle else ())),
        leaders=foes if view.board.names.rivals_are_a_nation else (),
    )


def enter_names(entries: Entries, names: Names) -> None:
    for spelling, place in _place_spellings(names, entries):
        entries.enter(spelling, Sense.PLACE).places += (place,)
    for spelling, province in names.provinces.meanings.items():
        entries.enter(spelling, Sense.PROVINCE).province = province
    for spelling, side in names.sides.meanings.items():
        entries.enter(spelling, Sense.SIDE).side = side
    for spelling, key in (_nicknames(names, entries) | names.players.meanings).items():
        word = entries.enter(spelling, Sense.PLAYER)
        word.player, word.senses = key, word.senses - {Sense.NAME, Sense.GOSSIP}
        if key in names.leaders and word.side is None:
            entries.enter(spelling, Sense.SIDE).side = Side.INDEPENDENT


def _place_spellings(names: Names, entries: Entries) -> list[tuple[Spelling, str]]:
    """Also one word of a longer name, as Bitlis for the Bitlis Pass."""
    whole = list(names.places.meanings.items())
    parts: list[tuple[Spelling, str]] = [
        ((part,), place)
        for spelling, place in whole
        for part in spelling
        if len(spelling) > 1 and len(part) > _SHORTEST_PART and (part,) not in entries
    ]
    return whole + parts


def _nicknames(names: Names, entries: Entries) -> dict[Spelling, str]:
    """A name that players share means the nearest of them, or else nobody."""
    owners: dict[Spelling, set[str]] = defaultdict(set)
    for spelling, key in (*_personal_names(names), *_national_names(names)):
        if spelling not in entries or entries[spelling].senses <= _OUTRANKED:
            owners[spelling].add(key)
    chosen = {}
    for spelling, keys in owners.items():
        if likely := [key for key in names.nearest if key in keys] or (len(keys) == 1 and [*keys]):
            chosen[spelling] = likely[0]
    return chosen


def _personal_names(names: Names) -> Iterator[tuple[Spelling, str]]:
    for key, known_as in names.called:
        for whole in filter(None, (tuple(words_of(name)) for name in known_as)):
            parts = [(part,) for part in whole if len(part) >= _SHORTEST_PART]
            yield from ((one, key) for one in (whole, whole[:1], (f"{whole[0]}s",), *parts))


def _national_names(names: Names) -> Iterator[tuple[Spelling, str]]:
    """Such as "the Galatians", and in a score "GAL"."""
    for spelling, key in names.players.meanings.items():
        last = spelling[-1]
        stems = (last, last[:-1], last[:-2]) if len(last) >= _SHORTEST_PART else ()
        yield from (((stem + ending,), key) for stem in stems for ending in _PEOPLES)
        if key in names.nearest[1:]:
            yield (spelling[0][:3],), key
