"""From words to a draft. It reads the move, and hands any other clause to its kind.

Every word must be placed. An order that is half understood is worse than one sent back.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from annales.engine.english import listed
from annales.engine.errors import UnreadableError
from annales.mithridates.model.names import Names
from annales.mithridates.orders.kinds import KINDS
from annales.mithridates.orders.kinds.kind import Parse
from annales.mithridates.orders.names import place_names, player_names, province_names
from annales.mithridates.orders.parsed import AmbiguousError, Draft, Leg, contradiction
from annales.mithridates.orders.scanner import Phrases, Scanner, did_you_mean, word_set
from annales.mithridates.orders.vocabulary import (
    CONDITIONS,
    FILLER,
    MANNERS,
    MOVE_WORDS,
    NEGATIONS,
    STOPS,
    Word,
)
from annales.mithridates.view import View

_WALLS = word_set("city town walls inside within behind")
_STILL = _WALLS | word_set(
    "still put fast firm position ground here there it at in to the my our place "
    "where i we am are :"
)
_FULL_STOPS = (".", ";", "\n")
_JOINTS = (Word.THEN, Word.AND)
_WITHIN_A_CLAUSE = (Word.AND, Word.TO, Word.FROM, Word.VIA, *MANNERS)
_WHICH_END = 'Where does the march end? Name its places in order, as in "march A - B - C".'
_UNFINISHED = "The order stops short. Write the rest of it."
_TRY = 'Write an order such as "hold" or "march to" and a place.'


class Verb(NamedTuple):
    """A word that opens a clause of some kind other than the move."""

    name: str
    parse: Parse


@lru_cache(maxsize=16)
def words(names: Names) -> Phrases[Word | Verb]:
    """Every word of an order, other than names."""
    table: list[tuple[str, Word | Verb]]
    table = [(" ".join(phrase), word) for phrase, word in MOVE_WORDS.meanings.items()]
    for kind in KINDS:
        for action, spelt in kind.verbs(names).items():
            table += [(one, Verb(spelt[0], action)) for one in spelt]
    return Phrases(table)


def parse(view: View, text: str) -> Draft:
    draft = _Parser(view, text).run()
    if draft == Draft():
        raise UnreadableError(f"There is no order here. {_TRY}")
    return draft


class _Parser:
    def __init__(self, view: View, text: str) -> None:
        self.view = view
        self.scanner = Scanner(text)
        self.places = place_names(view)
        self.words = words(view.board.names)
        self.draft = Draft()
        self.last: Word | Verb | None = None  # the latest word, if no place has come since
        self.clause: Word | Verb | None = None  # the latest word that opened a part of the order
        self.sheltering = False  # he means to keep within the walls
        self.turned = False  # the leg's last place was named before those after "via"
        self.endless = False  # "via" has come, and no destination
        self.via: int | None = None  # where in the leg the places after "via" begin

    def run(self) -> Draft:
        scanner = self.scanner
        self.skip_label()
        while scanner.word:
            if scanner.sees(self.places) >= max(1, scanner.sees(self.words)):
                self.visit(self.place())
            elif word := scanner.take(self.words):
                if word not in (Word.AND, Word.TO):
                    self.close_via()
                if isinstance(word, Verb):
                    word.parse(self.view, scanner, self.draft)
                else:
                    _ACTIONS[word](self)
                self.last = word
                self.clause = self.clause if word in _WITHIN_A_CLAUSE else word
            elif scanner.word in FILLER:
                self.clause = None if scanner.word in _FULL_STOPS else self.clause
                scanner.at += 1
            else:
                raise UnreadableError(_stray_word(self.view, self.scanner))
        self.close_via()
        if self.sheltering and "cautious" not in self.draft.parts:
            self.stance(cautious=True)
        if self.last in (Word.TO, Word.VIA, *_JOINTS) or (
            self.draft.legs and scanner.words[-1] == "-"
        ):
            raise UnreadableError(_UNFINISHED)
        if self.endless:
            raise AmbiguousError(_WHICH_END)
        return self.draft

    def skip_label(self) -> None:
        """He may head the order with his own name, as in "Pontus: hold"."""
        scanner = self.scanner
        if scanner.take(player_names(self.view)) != self.view.seat or scanner.word != ":":
            scanner.at = 0

    @property
    def leg(self) -> Leg:
        if not self.draft.legs:
            self.draft.legs.append(Leg())
        return self.draft.legs[-1]

    def place(self) -> str:
        if place := self.scanner.take(self.places):
            return place
        raise UnreadableError(_stray_word(self.view, self.scanner))

    def visit(self, place: str) -> None:
        """A place is a destination only where nothing else could have been meant by it."""
        if isinstance(self.clause, Verb) or self.last is Word.EVADE:
            raise AmbiguousError(
                f'Is your army to go to {place}? If so, write "march to {place}". '
                "If not, leave it out."
            )
        if self.turned and self.via is None and self.last is Word.THEN:
            raise AmbiguousError(_WHICH_END)  # "to A via B then C"
        self.leg.places.append(place)
        self.turned = False
        self.last = None

    def open_via(self) -> None:
        """After "then", it leads on to a place yet to be named, or adds to the "via" before it."""
        places, follows = self.leg.places, self.last in _JOINTS
        self.via = len(places) if places and (self.turned or not follows) else None
        self.endless = self.via is None

    def close_via(self) -> None:
        """In "to A via B", the army comes to A last."""
        if self.via is not None:
            self.leg.places.append(self.leg.places.pop(self.via - 1))
            self.via, self.turned = None, True

    def to(self) -> None:
        """In "A via B to C", the places are already in order."""
        if self.last is Word.AND:
            self.close_via()
        self.via, self.turned, self.endless = None, False, False

    def origin(self) -> None:
        if self.last in _JOINTS:
            self.march()
        place = self.place()
        if self.leg.origin not in (None, place):
            raise contradiction("starts from two places")
        self.leg.origin = place

    def march(self) -> None:
        self.draft.legs.append(Leg(follows=self.last in _JOINTS, idle=self.last in MANNERS))

    def forced_march(self) -> None:
        self.pace(forced=True)
        self.march()
        self.leg.idle = True

    def sail(self) -> None:
        self.draft.legs.append(Leg(by_sea=True))

    def by_sea(self) -> None:
        if self.last in _JOINTS:
            self.sail()
        self.leg.by_sea = True

    def pace(self, forced: bool) -> None:
        self.draft.give("forced", forced, "is both forced and not")

    def stance(self, cautious: bool) -> None:
        self.draft.give("cautious", cautious, "is both cautious and not")

    def hold(self, cautious: bool | None = None) -> None:
        """Holding "there", or storming on arrival, is the end of a march and not its opposite."""
        scanner, start = self.scanner, self.scanner.at
        place = scanner.take_after(_STILL, self.places)
        scanner.skip(_STILL - {"to"})
        arrived = [place for leg in self.draft.legs for place in leg.places][-1:]
        there = place or cautious is not None or "there" in scanner.words[start : scanner.at]
        if cautious is not None:
            self.stance(cautious)
        elif place or _WALLS & set(scanner.words[start : scanner.at]):
            self.shelter()
        if arrived and there and place in (None, *arrived):
            return
        self.draft.hold = True
        if place not in (None, self.view.me.at):
            raise UnreadableError(
                f'Your army is not at {place}. Write "hold" to stay where it is, '
                f'or "march to {place}".'
            )

    def shelter(self) -> None:
        """A besieged army that is not cautious comes out to fight, which these words deny."""
        self.sheltering = self.view.position.is_besieged(self.view.seat) and not self.draft.legs

    def sit_tight(self) -> None:
        self.hold()
        self.shelter()

    def turn(self) -> None:
        """Last turn's orders must not run again."""
        turn = self.view.position.turn
        if self.scanner.take_number() != turn:
            raise UnreadableError(f"Orders are now being taken for turn {turn}, and no other.")


_ACTIONS: dict[Word, Callable[[_Parser], None]] = {
    Word.MARCH: _Parser.march,
    Word.FORCED_MARCH: _Parser.forced_march,
    Word.SAIL: _Parser.sail,
    Word.BY_SEA: _Parser.by_sea,
    Word.FORCED: lambda parser: parser.pace(forced=True),
    Word.UNFORCED: lambda parser: parser.pace(forced=False),
    Word.CAUTIOUS: lambda parser: parser.stance(cautious=True),
    Word.EVADE: lambda parser: parser.stance(cautious=True),
    Word.BOLD: lambda parser: parser.stance(cautious=False),
    Word.HOLD: _Parser.hold,
    Word.SIT_TIGHT: _Parser.sit_tight,
    Word.STORM: lambda parser: parser.hold(cautious=False),
    Word.BLOCKADE: lambda parser: parser.hold(cautious=True),
    Word.TURN: _Parser.turn,
    Word.FROM: _Parser.origin,
    Word.TO: _Parser.to,
    Word.VIA: _Parser.open_via,
    Word.THEN: lambda parser: None,
    Word.AND: lambda parser: None,
}


def _stray_word(view: View, scanner: Scanner) -> str:
    """Why the parser stopped at this word, and what to write in its place."""
    word, quoted = scanner.word, scanner.quoted
    if not word or word in STOPS:
        return _UNFINISHED
    if word in NEGATIONS:
        return 'An order cannot say what not to do. Write only what the army is to do, or "hold".'
    if word in CONDITIONS:
        return f"An order cannot have conditions or alternatives ({quoted}). Write one plan."
    if province := scanner.take(province_names(view)):
        places = listed((place.name for place in view.board.places_of[province]), "or")
        return f"{province} is a province, and an army goes to a place, such as {places}."
    known = _together(words(view.board.names), province_names(view), place_names(view))
    hint = did_you_mean(scanner.near(known)) or _TRY
    return f"{quoted} is not a place on this board, nor a word of an order. {hint}"


@lru_cache(maxsize=16)  # every line of chat in a mail comes this way
def _together(
    verbs: Phrases[Word | Verb], provinces: Phrases[str], places: Phrases[str]
) -> Phrases[str]:
    """In one table, so that the likeliest is suggested, be it a name or a verb."""
    known = {
        phrase: f'"{word.name.lower().replace("_", " ")}"'
        for phrase, word in verbs.meanings.items()
    }
    known |= provinces.meanings | places.meanings
    return Phrases((" ".join(phrase), meaning) for phrase, meaning in known.items())
