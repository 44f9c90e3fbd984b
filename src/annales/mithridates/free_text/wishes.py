"""What a reply's stated clauses ask for, before routes are found or rules applied."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from annales.mithridates.free_text.clauses import STRONG, WEAK, Clause, Mood
from annales.mithridates.free_text.interpretation import Situation
from annales.mithridates.free_text.lexicon import Sense as S
from annales.mithridates.free_text.tokens import Token
from annales.mithridates.model.position import Role, Side

_MOVING = (S.MOVE, S.ATTACK, S.ARRIVE, S.SAIL, S.FORCED, S.HASTE, S.ON_FOOT, S.START, S.WARY)
_NEGATED_FOR = 6  # words after “not”


@dataclass
class Stop:
    place: str
    via: bool
    version: int  # it rises with each “sorry” or “instead”
    guessed: bool


@dataclass
class Wishes:
    parts: dict[str, Any] = field(default_factory=dict)  # Order's fields, and those of `_Gatherer`
    stops: list[Stop] = field(default_factory=list)
    garrison: list[str] = field(default_factory=list)
    excluded: set[str] = field(default_factory=set)  # places and provinces, after “not”
    doubtful: bool = False

    def give(self, part: str, value: object, doubt: bool = False) -> None:
        """His last word stands, but he is asked to confirm a change of mind."""
        self.doubtful |= doubt or self.parts.get(part, value) != value
        self.parts[part] = value

    def __bool__(self) -> bool:
        return bool(self.stops or self.garrison or self.parts.keys() - {"add", "direct", "haste"})


def gather(situation: Situation, clauses: list[Clause]) -> Wishes:
    """It marks the clauses that it uses."""
    gatherer = _Gatherer(situation)
    for number, clause in enumerate(clauses):
        gatherer.take(clause, clauses[number + 1 : number + 4])
    return gatherer.wishes


class _Gatherer:
    def __init__(self, situation: Situation) -> None:
        self.view, self.me = situation.view, situation.view.me
        self.starting = bool(situation.starts)
        self.wishes, self.version = Wishes(), 0
        self.him: str | None = None  # the last other player named
        self.topic: S | None = None  # what the sentence is about, for a bare name or number in it
        self.via, self.last = False, Clause([], None)  # type: ignore[arg-type]

    def take(self, clause: Clause, following: list[Clause]) -> None:
        if clause.sentence is not self.last.sentence:
            self.via = False
        self.version += clause.has(S.CORRECT, S.CANCEL)
        if clause.has(S.CANCEL) and clause.mood not in (Mood.ASKED, Mood.OTHERS):
            self._cancel(clause)
        if clause.mood is Mood.STATED:
            self.clause = clause
            self.rest = [one for one in following if one.sentence is clause.sentence]
            readers: tuple[Callable[[], bool], ...] = (
                self._side, self._troops, self._garrison, self._stance, self._siege, self._pace,
                self._places, self._hold, self._same,
            )  # fmt: skip
            self.taken: set[int] = set()  # the ids of names that are no destination
            clause.used = any([read() for read in readers])  # noqa: C419 (each must run)
            self.wishes.doubtful |= clause.used and clause.has(S.SOFT, S.REQUEST) and _asks(clause)
        if clause.has(S.ADD) and (clause.used or not clause.unknown):
            self.wishes.parts["add"] = True
        players = self.view.position.players
        for key in self._others(clause):  # troops pass only between friends
            if (
                not self.him
                or players[key].side is self.me.side
                or players[self.him].side is not self.me.side
            ):
                self.him = key
        self.last = clause

    def _cancel(self, clause: Clause) -> None:
        """“Cancel the loan” strikes out a part, and “scrap that” the move."""
        wishes = self.wishes
        named = {S.LEND: "lend", S.CAUTIOUS: "cautious", S.FORCED: "forced", S.GARRISON: "garrison"}
        struck = [part for sense, part in named.items() if clause.has(sense)]
        wishes.doubtful |= bool(wishes) or bool(struck)
        for part in struck:
            wishes.parts[part] = None if part == "lend" else False
        if struck:
            clause.mood, clause.used = Mood.ASIDE, True
        elif wishes.stops or "hold" in wishes.parts:
            kept = wishes.parts.keys() - {"hold", "forced", "sail", "haste", "goal"}
            wishes.stops, wishes.parts = [], {part: wishes.parts[part] for part in kept}
        elif wishes:
            self.wishes = Wishes(doubtful=True)
        if clause.tokens[0].word in ("forget", "ignore", "cancel", "scrap", "scratch"):
            clause.mood = Mood.ASIDE  # what it goes on to name is what he no longer wants

    def _find(self, *senses: S) -> Token | None:
        return next((token for token in self.clause.tokens if token.has(*senses)), None)

    def _negated(self, token: Token) -> bool:
        tokens = self.clause.tokens
        at = next(number for number, one in enumerate(tokens) if one is token)
        before = any(one.has(S.NOT) for one in tokens[max(0, at - _NEGATED_FOR) : at])
        answer = [self.rest[0].tokens[0]] if self.rest and len(self.rest[0].tokens) == 1 else []
        return before or any(one.word in ("none", "no") for one in answer)  # “Move: none”

    def _others(self, clause: Clause) -> list[str]:
        keys = (token.senses[S.PLAYER] for token in clause.tokens if token.has(S.PLAYER))
        return [key for key in keys if key != self.view.seat]

    def _is_terse(self) -> bool:
        """Whether an everyday word in it can be trusted to be about the game."""
        clause = self.clause
        if clause.has(S.GOSSIP, S.IS) and not clause.has(S.PLACE, S.ARMY, *STRONG):
            return False
        return clause.unknown <= clause.has(*STRONG) + 2 * clause.has(S.ARMY, S.PLACE, S.TURN)

    def _side(self) -> bool:
        named, other = (
            self._find(S.SIDE),
            Side.ROME if self.me.side != Side.ROME else Side.INDEPENDENT,
        )
        verb = self._find(S.RETIRE) or self._find(S.LOYAL) or self._find(S.SWITCH, S.REBEL)
        verb = verb or (named and (self._find(S.LEAVE) or self._find(S.JOIN)))
        if named and not verb and named.word.startswith("independen") and self._is_terse():
            verb = named
        if not verb or not (named or self._is_terse()):
            return False
        if named and named.has(S.PLACE) and verb.has(S.MOVE):  # “going to Rome”, where it is a city
            return False
        side = named.senses[S.SIDE] if named else None
        self.taken.add(id(named))
        if self._negated(verb):
            self.wishes.doubtful |= verb.has(S.LOYAL)
        elif verb.has(S.RETIRE):
            self.wishes.give("retire", side, doubt=verb.word == "retirement")
        elif not verb.has(S.LOYAL):
            away = verb.has(S.LEAVE, S.REBEL) and side is self.me.side
            outright = verb.has(S.SWITCH, S.REBEL) or verb.word[:4] in (
                "decl",
                "join",
                "reno",
                "sid",
            )
            self.wishes.give("side", other if away or not side else side, doubt=not outright)
        return True

    def _troops(self) -> bool:
        """A loan or a demand. Its player and its number may be in the clauses that follow."""
        clause, roman = self.clause, self.me.role is Role.ROMAN
        number = self._amount(clause)
        verb = self._find(S.DEMAND, S.SUPPLY) or self._find(S.LEND) or self._find(S.BORROW)
        counted = clause.has(S.TROOPS) or number is not None
        named = self._others(clause) or ([self.him] if self.him and clause.has(S.HIM) else [])
        if not (verb or (counted and named and (clause.has(S.GIVE, S.TROOPS) or self._is_terse()))):
            return self._amend_troops(number)
        if verb and self._negated(verb):
            return self._is_terse()
        if not (named or counted or self._is_terse()):
            return False
        if clause.has(S.GOSSIP) or (verb and verb.has(S.BORROW, S.SUPPLY) and not counted):
            return False
        towards_me = _names_a_source(clause) or any(one.word == "me" for one in clause.tokens[1:2])
        part = "demand" if (verb and verb.has(S.DEMAND, S.SUPPLY)) or towards_me else "lend"
        if part == "demand" and not roman and not (verb and verb.has(S.DEMAND)):
            return False
        self.taken |= {id(token) for token in clause.tokens if token.has(S.PLAYER)}
        player, ap = self.wishes.parts.get(part) or (None, None)
        plain = verb and verb.has(S.DEMAND if part == "demand" else S.LEND) and len({*named}) < 2
        self.wishes.doubtful |= not plain or (ap is not None and number not in (None, ap))
        self.wishes.doubtful |= bool(player and named and player != named[0])
        self.wishes.parts[part] = (named[0] if named else player, ap if number is None else number)
        self.topic = S(part)
        return True

    def _amend_troops(self, number: int | None) -> bool:
        """As in “Loan: Ken, 40”, and “actually make that 30”."""
        clause, named = self.clause, self._others(self.clause)
        if not clause.unknown and number is not None and self.topic is None and self.version:
            self.wishes.give("amount", number)
            return True
        if self.topic not in (S.LEND, S.DEMAND) or clause.has(S.PLACE, S.GARRISON):
            return False
        player, ap = self.wishes.parts[self.topic.value]
        if number is None and (player or not named):
            return False
        self.wishes.doubtful |= ap is not None and number not in (None, ap)
        self.taken |= {id(token) for token in clause.tokens if token.has(S.PLAYER)}
        self.wishes.parts[self.topic.value] = (player or next(iter(named), None), number or ap)
        return True

    def _amount(self, clause: Clause) -> int | None:
        tokens = clause.tokens
        for number, token in enumerate(tokens):
            counts_else = any(one.has(S.MP) for one in tokens[number + 1 : number + 2])
            turn = number and tokens[number - 1].has(S.TURN)
            if token.senses.get(S.NUMBER, 0) >= 5 and not (counts_else or turn):
                return -1 if token.senses[S.NUMBER] > 999 else int(token.senses[S.NUMBER])
        return None

    def _garrison(self) -> bool:
        clause, verb = self.clause, self._find(S.GARRISON)
        listing = self.topic is S.GARRISON and clause.sentence is self.last.sentence
        listing &= clause.has(S.PROVINCE) and not clause.has(*WEAK, *STRONG, S.ARMY)
        if verb and self._negated(verb):
            self.wishes.parts["garrison"] = False
            return True
        if not (verb or listing):
            return False
        self.topic, found = S.GARRISON, False
        for token in clause.tokens:
            if found and token.has(S.MOVE, S.HOLD, S.SAIL):
                break
            if (province := self._province(token)) and self._negated(token):
                self.wishes.excluded.add(province)
            elif province:
                self.wishes.garrison.append(province)
                self.taken.add(id(token))
                found = True
        self.wishes.parts.setdefault("garrison", True)
        return True

    def _province(self, token: Token) -> str | None:
        if token.has(S.PROVINCE):
            return str(token.senses[S.PROVINCE])
        if token.has(S.PLACE) and not self.clause.has(S.MOVE, S.SAIL, S.FORCED):
            self.wishes.doubtful = True
            return self.view.board.places[token.senses[S.PLACE][0]].province
        return self.me.home if token.has(S.HOME) else None

    def _stance(self) -> bool:
        if word := self._find(S.CAUTIOUS, S.BOLD):
            self.wishes.give("cautious", word.has(S.CAUTIOUS) != self._negated(word))
            return True
        fight, wary = self._find(S.FIGHT), self._find(S.WARY)
        shy = fight and (self._negated(fight) or self.clause.has(S.WARY))
        if (shy or (wary and not self._negated(wary))) and not self.clause.has(S.GOSSIP):
            if not self.view.position.siege_of(self.view.seat):
                self.wishes.give("cautious", True, doubt=not self.wishes.parts.get("cautious"))
                return True
        return False

    def _siege(self) -> bool:
        if not self.view.position.siege_of(self.view.seat) or self.clause.has(S.SAIL):
            return False
        if any(self._place(one) not in (None, self.me.at) for one in self.clause.tokens):
            return False
        word = (
            self._find(S.STORM) or self._find(S.ATTACK, S.FIGHT) or self._find(S.BLOCKADE, S.WALLS)
        )
        if word:
            passive = word.has(S.BLOCKADE, S.WALLS)
            if passive and self._negated(word):
                return False
            self.wishes.give("hold", True, doubt=word.word == "siege" or word.has(S.FIGHT))
            self.wishes.give("cautious", passive or self._negated(word))
        return bool(word)

    def _pace(self) -> bool:
        """Also whether he goes by sea."""
        used = False
        if word := self._find(S.FORCED, S.UNFORCED):
            if used := self._is_terse() or word.has(S.FORCED):
                self.wishes.give("forced", word.has(S.FORCED) and not self._negated(word))
        if word := self._find(S.SAIL):
            if self.clause.has(S.PLACE) or self._is_terse() or self.clause.has(S.ARMY):
                self.wishes.give("sail", used := not self._negated(word))
        for sense in (S.HASTE, S.DIRECT):
            if self.clause.has(sense):
                self.wishes.parts[sense.value] = True
        return used

    def _place(self, token: Token) -> str | None:
        """Of the places that the word may name, the first that he could reach."""
        places = token.senses.get(S.PLACE, ())
        if not places or not self.me.at or self.starting:
            return next(iter(places), None)
        board, far = self.view.board, self.view.board.house.forced_allowance
        near = [one for one in places if board.distance(self.me.at, one) <= far]
        ports = [one for one in places if board.places[one].seas]
        return next(iter(near or ports or (() if token.guessed else places)), None)

    def _places(self) -> bool:
        clause, used, before = self.clause, False, None
        pointed = clause.has(S.TO, S.VIA, S.ME, S.ARMY) or self.last.used
        places = sum(token.has(S.PLACE) for token in clause.tokens)
        trusted = clause.has(*_MOVING) or (
            clause.unknown <= pointed + places and not clause.has(S.GOSSIP, S.IS)
        )
        self.via &= not (clause.has(S.ARRIVE) or clause.tokens[0].has(S.THEN))
        for token, after in zip(clause.tokens, [*clause.tokens[1:], None], strict=True):
            self.via = token.has(S.VIA) or (self.via and not token.has(S.TO, S.ARRIVE))
            lead = bool(before and before.has(S.TO, S.VIA, *_MOVING))
            everyday = token.has(S.PLAIN) or (token.guessed and clause.unknown > 2)
            if id(token) in self.taken or not trusted or (everyday and not lead):
                pass
            elif place := self._place(token):
                used |= self._stop(token, place, self.via or bool(after and after.has(S.ROAD)))
            elif lead and token.has(S.PROVINCE, S.PLAYER) and not self._negated(token):
                used |= self._goal(token)
            before = before if token.word == "the" else token
        return used

    def _stop(self, token: Token, place: str, via: bool) -> bool:
        wishes = self.wishes
        if self._negated(token) and place != self.me.at:
            wishes.excluded.add(place)
            wishes.doubtful = True
        elif place == self.me.at and not self.starting:
            wishes.parts["direct"] = wishes.parts.get("direct") or not wishes.stops
            wishes.parts |= {"here": True} if self.clause.has(S.TO) else {}
        else:
            wishes.doubtful |= place != token.senses[S.PLACE][0] or token.has(S.PLAYER)
            wishes.stops.append(Stop(place, via, self.version, token.guessed))
            self.topic = S.MOVE
        return True

    def _goal(self, token: Token) -> bool:
        """A province or a player as the destination."""
        if token.senses.get(S.PLAYER) == self.view.seat or not self.clause.has(*_MOVING):
            return False
        self.wishes.parts["goal"] = token.senses
        return True

    def _hold(self) -> bool:
        clause = self.clause
        if any(self._place(one) not in (None, self.me.at) for one in clause.tokens):
            return False  # “stay at Gangra” names the end of a march
        word, move = self._find(S.HOLD) or self._find(S.STILL), self._find(S.MOVE)
        if not self._is_terse() and not (word and word.has(S.HOLD) and " " in word.word):
            return False
        if move and self._negated(move) and not clause.has(S.FORCED, S.PROVINCE, S.HASTE):
            self.wishes.give("hold", True, doubt=move.word[:3] not in ("mov", "mar"))
        elif not word or self._negated(word) or clause.has(S.CORRECT, S.SIDE):
            return False
        elif not (self.wishes.stops and any(one.word == "there" for one in clause.tokens)):
            self.wishes.give("hold", True, doubt=not (word.has(S.HOLD) or clause.has(S.PLACE)))
        return True

    def _same(self) -> bool:
        if not (self.clause.has(S.SAME) and self._is_terse()):
            return bool(self.starting and self.clause.has(S.USUAL) and self._usual())
        self.wishes.give("same", True, doubt=self.clause.has(S.NOT))
        return True

    def _usual(self) -> bool:
        self.wishes.parts["here"] = True
        return True


def _asks(clause: Clause) -> bool:
    return clause.has(S.SOFT) or not clause.has(S.POLITE)


def _names_a_source(clause: Clause) -> bool:
    """As “100 points off Geoff” does."""
    tokens = [token for token in clause.tokens if token.word not in ("the", "king")]
    return any(a.has(S.FROM) and b.has(S.PLAYER) for a, b in zip(tokens, tokens[1:], strict=False))
