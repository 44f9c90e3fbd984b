"""From words to a draft.

Every word must be placed. An order that is half understood is worse than one sent back.
"""

from collections.abc import Callable
from typing import TypeVar

from annales.engine.errors import UnreadableError
from annales.mithridates.model.orders import Demand, Loan
from annales.mithridates.model.position import Role, Side
from annales.mithridates.orders import complaints
from annales.mithridates.orders.draft import Draft, Leg
from annales.mithridates.orders.names import place_names, player_names, province_names
from annales.mithridates.orders.reading import AmbiguousError
from annales.mithridates.orders.scanner import Scanner, word_set
from annales.mithridates.orders.vocabulary import FILLER, Word, sides, words
from annales.mithridates.view import View

_WALLS = word_set("city town walls inside within behind")
_STILL = _WALLS | word_set(
    "still put fast firm position ground here there it at in to the my our place "
    "where i we am are :"
)
_TO_SIDE = word_set("for to with the my our myself ourselves lands leaving in favour of :")
_TROOPS = word_set("to from of a an the my ap aps points pts troops contingent allies :")
_PROVINCES = word_set("and & , in the province provinces of :") | {"\n"}
_CITIES = word_set("and & ,") | {"\n"}
_FULL_STOPS = (".", ";", "\n")
_JOINTS = (Word.THEN, Word.AND)
_MANNERS = (Word.CAUTIOUS, Word.EVADE, Word.BOLD, Word.FORCED, Word.UNFORCED)
_WITHIN_A_CLAUSE = (Word.AND, Word.TO, Word.FROM, Word.VIA, *_MANNERS)
_NOT_MOVES = (
    Word.GARRISON, Word.LEND, Word.DEMAND, Word.RETIRE,
    Word.DECLARE, Word.REBEL, Word.LOYAL, Word.CHANGE_SIDES, Word.SWITCH,
)  # fmt: skip
_WHICH_END = 'Where does the march end? Name its places in order, as in "march A - B - C".'

T = TypeVar("T")


def parse(view: View, text: str) -> Draft:
    draft = _Parser(view, text).run()
    if draft == Draft():
        raise UnreadableError(f"There is no order here. {complaints.TRY}")
    return draft


def _once(old: T | None, new: T, what: str) -> T:
    if old is not None and old != new:
        raise UnreadableError(f"The order contradicts itself: it {what}. Keep one.")
    return new


class _Parser:
    def __init__(self, view: View, text: str) -> None:
        self.view = view
        self.scanner = Scanner(text)
        self.places = place_names(view)
        self.names = view.board.names
        self.words, self.sides = words(self.names), sides(self.names)
        self.draft = Draft()
        self.last: Word | None = None  # the latest word, if no place has come since
        self.clause: Word | None = None  # the latest word that opened a part of the order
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
                _ACTIONS[word](self)
                self.last = word
                self.clause = self.clause if word in _WITHIN_A_CLAUSE else word
            elif scanner.word in FILLER:
                self.clause = None if scanner.word in _FULL_STOPS else self.clause
                scanner.at += 1
            else:
                raise UnreadableError(complaints.stray_word(self.view, self.scanner))
        self.close_via()
        if self.sheltering and self.draft.cautious is None:
            self.stance(cautious=True)
        if self.last in (Word.TO, Word.VIA, *_JOINTS) or (
            self.draft.legs and scanner.words[-1] == "-"
        ):
            raise UnreadableError(complaints.UNFINISHED)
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
        raise UnreadableError(complaints.stray_word(self.view, self.scanner))

    def visit(self, place: str) -> None:
        """A place is a destination only where nothing else could have been meant by it."""
        if self.clause in _NOT_MOVES or self.last is Word.EVADE:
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
        self.leg.origin = _once(self.leg.origin, self.place(), "starts from two places")

    def march(self) -> None:
        self.draft.legs.append(Leg(follows=self.last in _JOINTS, idle=self.last in _MANNERS))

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
        self.draft.forced = _once(self.draft.forced, forced, "is both forced and not")

    def stance(self, cautious: bool) -> None:
        self.draft.cautious = _once(self.draft.cautious, cautious, "is both cautious and not")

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

    def declare(self, default: Side | None = None) -> None:
        side = self.scanner.take_after(_TO_SIDE, self.sides) or self.foes_side() or default
        if side is None:
            raise UnreadableError(
                f'Write "declare for {self.names.power}" or "{self.names.declare_independence}".'
            )
        self.take_side(side)

    def foes_side(self) -> Side | None:
        """Where the rivals are "the Romans", their side also goes by its leader, "Rome"."""
        scanner, start = self.scanner, self.scanner.at
        key = scanner.take_after(_TO_SIDE, player_names(self.view))
        if (
            key
            and self.names.rivals_are_a_nation
            and self.view.position.players[key].role is Role.FOE
        ):
            return Side.INDEPENDENT
        scanner.at = start
        return None

    def take_side(self, side: Side) -> None:
        self.draft.side = _once(self.draft.side, side, "declares for both sides")

    def change_sides(self) -> None:
        self.declare(Side.INDEPENDENT if self.view.me.side is Side.ROME else Side.ROME)

    def switch(self) -> None:
        """By itself, "switch" does not say what: a side, a stance or a route."""
        scanner = self.scanner
        if side := scanner.take_after(_TO_SIDE, self.sides) or self.foes_side():
            self.take_side(side)
            return
        scanner.skip(("to", "a"))
        if self.words.meanings.get(self.words.match(scanner.words, scanner.at)) not in _MANNERS:
            raise AmbiguousError(
                'Switch what? Write "change sides", or else just what the army is to do.'
            )

    def retire(self) -> None:
        side = self.scanner.take_after(_TO_SIDE, self.sides)
        if side is None and self.view.me.role is Role.ROMAN:
            side = Side.ROME  # whichever he meant, the rules will say that he cannot
        if side is None:
            raise AmbiguousError(
                "To retire is to give up your lands. Who gets them? "
                f'Write "retire to {self.names.power}" or "retire to {self.names.independence}". '
                'To move your army, write "march to" and a place.'
            )
        self.draft.retire = _once(self.draft.retire, side, "retires to both sides")

    def lend(self) -> None:
        loan = Loan(*self.troops("lend 80 to", contrary="from"))
        self.draft.lend = _once(self.draft.lend, loan, "makes two loans")

    def demand(self) -> None:
        demand = Demand(self.view.seat, *self.troops("demand troops from", contrary="to"))
        self.draft.demand = _once(self.draft.demand, demand, "makes two demands")

    def troops(self, form: str, contrary: str) -> tuple[str, int]:
        """A player and a number of AP, in either order. `contrary` would reverse the gift."""
        scanner, players = self.scanner, player_names(self.view)
        player, ap, start = None, None, scanner.at
        while True:
            before = scanner.words[start : scanner.at]
            if player is None and (player := scanner.take(players)):
                if [word for word in before if word in ("to", "from")][-1:] == [contrary]:
                    raise AmbiguousError(complaints.which_way(self.view, player))
                continue
            if ap is None and (ap := scanner.take_number()) is not None:
                continue
            if scanner.word not in _TROOPS and (player or scanner.word != "\n"):
                break
            scanner.at += 1
        if player is None:
            raise UnreadableError(complaints.no_player(self.view, scanner, form))
        return player, self.view.board.house.largest_loan if ap is None else ap

    def garrison(self) -> None:
        scanner, provinces = self.scanner, province_names(self.view)
        before = len(self.draft.garrison)
        while province := scanner.take_after(_PROVINCES, provinces):
            self.draft.garrison.append(province)
            self.skip_cities(province)
        if len(self.draft.garrison) == before:
            scanner.skip(_PROVINCES)
            raise UnreadableError(complaints.no_province(self.view, scanner))

    def skip_cities(self, province: str) -> None:
        """As a receipt lists them, after a colon. A province is garrisoned whole or not at all."""
        scanner, view, named = self.scanner, self.view, set()
        if scanner.word != ":":
            return
        scanner.at += 1
        while place := scanner.take_after(_CITIES, self.places):
            named.add(place)
        if any(view.board.places[place].province != province for place in named):
            raise AmbiguousError(
                f'Garrisons go by province: write "garrison {province}", and name no city. '
                'To move as well, add "march to" and a place.'
            )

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
    Word.DECLARE: _Parser.declare,
    Word.REBEL: lambda parser: parser.take_side(Side.INDEPENDENT),
    Word.LOYAL: lambda parser: parser.declare(parser.view.me.side),
    Word.CHANGE_SIDES: _Parser.change_sides,
    Word.SWITCH: _Parser.switch,
    Word.LEND: _Parser.lend,
    Word.DEMAND: _Parser.demand,
    Word.GARRISON: _Parser.garrison,
    Word.RETIRE: _Parser.retire,
    Word.TURN: _Parser.turn,
    Word.FROM: _Parser.origin,
    Word.TO: _Parser.to,
    Word.VIA: _Parser.open_via,
    Word.THEN: lambda parser: None,
    Word.AND: lambda parser: None,
}
