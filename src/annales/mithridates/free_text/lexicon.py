"""Every phrase that the reader knows: those of vocabulary.toml, and the campaign's own names."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from annales.mithridates.free_text.interpretation import Situation
from annales.mithridates.model.position import Role, Side
from annales.mithridates.orders.names import place_names, player_names, province_names
from annales.mithridates.orders.scanner import Phrases, words_of
from annales.mithridates.orders.vocabulary import sides


class Sense(StrEnum):
    """What a phrase can mean. vocabulary.toml has the phrases of all but the first five."""

    PLACE = auto()  # its value is the places that it may name
    PROVINCE = auto()
    PLAYER = auto()
    SIDE = auto()
    NUMBER = auto()
    # In any reply:
    ME = auto()
    HIM = auto()
    OTHERS = auto()
    ARMY = auto()
    RULER = auto()
    NOT = auto()
    AND = auto()
    THEN = auto()
    SO = auto()
    TO = auto()
    FROM = auto()
    ASKS = auto()
    REQUEST = auto()
    IF = auto()
    HEDGE = auto()
    SOFT = auto()
    PAST = auto()
    LATER = auto()
    DEFER = auto()
    CANCEL = auto()
    CORRECT = auto()
    ASIDE = auto()
    IS = auto()
    TURN = auto()
    YES = auto()
    READY = auto()
    UNREADY = auto()
    POLITE = auto()
    GOSSIP = auto()
    PLAIN = auto()
    # In orders:
    MOVE = auto()
    ATTACK = auto()
    ARRIVE = auto()
    VIA = auto()
    ROAD = auto()
    DIRECT = auto()
    SAIL = auto()
    ON_FOOT = auto()
    FORCED = auto()
    HASTE = auto()
    UNFORCED = auto()
    CAUTIOUS = auto()
    WARY = auto()
    FIGHT = auto()
    BOLD = auto()
    HOLD = auto()
    STILL = auto()
    WALLS = auto()
    STORM = auto()
    BLOCKADE = auto()
    GARRISON = auto()
    HOME = auto()
    LEND = auto()
    GIVE = auto()
    BORROW = auto()
    DEMAND = auto()
    SUPPLY = auto()
    TROOPS = auto()
    MP = auto()
    JOIN = auto()
    LEAVE = auto()
    REBEL = auto()
    SWITCH = auto()
    LOYAL = auto()
    RETIRE = auto()
    SAME = auto()
    ADD = auto()
    START = auto()
    USUAL = auto()
    # In the report of a battle:
    WON = auto()
    BEAT = auto()
    LOST = auto()
    PASSIVE = auto()
    BROKE = auto()
    UNBROKEN = auto()
    BOTH = auto()
    NEITHER = auto()
    NEAR = auto()
    FAVOUR = auto()
    GETS = auto()
    TIMED_OUT = auto()
    CONCEDE = auto()
    GIVE_UP = auto()
    QUICK = auto()
    AGREE = auto()
    DISPUTE = auto()
    FAR = auto()


Senses = dict[Sense, Any]
Words = tuple[str, ...]

_MISSPELT = (Sense.MOVE, Sense.SAIL, Sense.FORCED, Sense.CAUTIOUS, Sense.HOLD, Sense.GARRISON)
_MISSPELT_TOO = (Sense.LEND, Sense.DEMAND, Sense.PLACE, Sense.PROVINCE, Sense.SIDE, Sense.BROKE)
_SHORTEST_SLIP = 4  # letters
_LONG_WORD = 7  # letters, from which two slips are forgiven
_PEOPLES = ("n", "ns", "an", "ans", "ian", "ians", "ic", "ics", "ish", "ese")


class Lexicon:
    def __init__(self, senses: dict[Words, Senses]) -> None:
        self.phrases: Phrases[Senses] = Phrases(())
        for words, meant in senses.items():
            self.phrases.add(words, meant)
        self._spellings = [
            words[0]
            for words, meant in senses.items()
            if len(words) == 1
            and len(words[0]) >= _SHORTEST_SLIP
            and not meant.keys().isdisjoint(_MISSPELT + _MISSPELT_TOO)
        ]

    def nearest(self, word: str) -> Senses:
        """What an unknown word may be a slip for. Of verbs, only the long ones are guessed."""
        if len(word) < _SHORTEST_SLIP:
            return {}
        slips = 1 + (len(word) >= _LONG_WORD)
        near = process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        senses: Senses = {}
        for spelling, distance, _ in near:
            meant = self.phrases.meanings[spelling,]
            if Sense.PLACE in meant:
                senses[Sense.PLACE] = (*senses.get(Sense.PLACE, ()), *meant[Sense.PLACE])
            elif distance == 1 and (len(word) > 5 or sorted(word) == sorted(spelling)):
                senses = meant | senses
        return senses


def lexicon_for(situation: Situation) -> Lexicon:
    view = situation.view
    tables = place_names(view), province_names(view), player_names(view), sides(view.board.names)
    players = view.position.players
    foes = tuple(key for key, player in players.items() if player.role is Role.FOE)
    return _lexicon(
        "results" if situation.battle else "orders",
        tables,
        tuple(situation.called.items()),
        (view.seat, *(situation.battle.forces if situation.battle else ())),
        foes if view.board.names.rivals_are_a_nation else (),
    )


@lru_cache(maxsize=64)
def _lexicon(
    section: str,
    tables: tuple[Phrases[Any], ...],
    called: tuple[tuple[str, tuple[str, ...]], ...],
    nearest: tuple[str, ...],
    leaders: tuple[str, ...],
) -> Lexicon:
    """`nearest` are the seats that a shared name most likely means. `leaders` stand for a side."""
    senses = defaultdict(
        dict, {words: dict(meant) for words, meant in _vocabulary(section).items()}
    )
    places, provinces, players, side_names = (table.meanings for table in tables)
    for words, place in _place_spellings(places):
        if words in places or words not in senses or Sense.PLACE in senses[words]:
            senses[words][Sense.PLACE] = (*senses[words].get(Sense.PLACE, ()), place)
    for words, province in provinces.items():
        senses[words][Sense.PROVINCE] = province
    for words, side in side_names.items():
        senses[words][Sense.SIDE] = side
    for words, key in _player_spellings(players, dict(called), nearest).items():
        if words in players or not senses.get(words, {}).keys() - {Sense.PLAIN, Sense.SIDE}:
            senses[words][Sense.PLAYER] = key
        if words in players and key in leaders:
            senses[words].setdefault(Sense.SIDE, Side.INDEPENDENT)
    return Lexicon(senses)


def _place_spellings(places: dict[Words, str]) -> Iterator[tuple[Words, str]]:
    """Also one word of a longer name, as Bitlis for the Bitlis Pass."""
    yield from places.items()
    for words, place in places.items():
        yield from (((word,), place) for word in words if len(words) > 1 and len(word) > 5)


def _player_spellings(
    players: dict[Words, str], called: dict[str, tuple[str, ...]], nearest: tuple[str, ...]
) -> dict[Words, str]:
    """A name that two players share means the one in `nearest`, or else nobody."""
    owners: dict[Words, list[str]] = defaultdict(list)
    for key, names in called.items():
        for words in filter(None, (tuple(words_of(name)) for name in names)):
            parts = [(word,) for word in words if len(word) > 3]
            for spelling in {words, words[:1], (f"{words[0]}s",), *parts}:
                owners[spelling].append(key)
    for words, key in players.items():
        stems = {words[-1], words[-1][:-1], words[-1][:-2]} if len(words[-1]) > 4 else set()
        for spelling in {stem + ending for stem in stems for ending in (*_PEOPLES, "s")}:
            owners[spelling,].append(key)
        if len(nearest) > 1 and key in nearest:  # in a score, as “PON 17, GAL 8”
            owners[words[0][:3],].append(key)
    chosen = {
        words: next((key for key in nearest if key in keys), keys[0] if len({*keys}) == 1 else "")
        for words, keys in owners.items()
    }
    return {words: key for words, key in chosen.items() if key} | players


@cache
def _vocabulary(section: str) -> dict[Words, Senses]:
    tables = tomllib.loads((files(__package__) / "vocabulary.toml").read_text(encoding="utf-8"))
    senses: dict[Words, Senses] = defaultdict(dict)
    for name, phrases in (*tables["common"].items(), *tables[section].items()):
        for phrase in re.split(r",\s+", " ".join(phrases.split())):
            for form, is_past in _forms(phrase):
                senses[tuple(words_of(form))][Sense(name)] = is_past
    for number, word in enumerate(tables["numbers"]["small"].split()):
        senses[word,][Sense.NUMBER] = number
    for word, number in tables["numbers"]["others"].items():
        senses[tuple(word.split())][Sense.NUMBER] = number
    return dict(senses)


def _forms(phrase: str) -> Iterator[tuple[str, bool]]:
    """Each with whether it is in the past tense. A form that English lacks does no harm."""
    verb, mark, rest = phrase.partition("~")
    yield verb + rest, False
    if mark:
        stems = (verb, verb.removesuffix("e"), verb + verb[-1])
        yield from ((verb + ending + rest, False) for ending in ("s", "es"))
        yield from ((f"{stem}ing{rest}", False) for stem in stems)
        yield from ((f"{stem}ed{rest}", True) for stem in stems)
