"""Sentences cut into clauses, each with its mood. Only what the writer states is an order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from annales.mithridates.free_text.interpretation import Situation
from annales.mithridates.free_text.lexicon import Lexicon, Sense as S, lexicon_for
from annales.mithridates.free_text.tokens import MARKS, Sentence, Token, sentences_of, tokens_of

# These mean an order wherever they stand. The weak ones have everyday meanings too.
STRONG = (
    S.SAIL, S.FORCED, S.CAUTIOUS, S.HOLD, S.STORM, S.BLOCKADE, S.GARRISON, S.LEND, S.DEMAND,
    S.REBEL, S.SWITCH, S.RETIRE,
)  # fmt: skip
WEAK = (S.MOVE, S.ATTACK, S.ARRIVE, S.STILL, S.GIVE, S.JOIN, S.LEAVE, S.START)
_OPENERS = (S.AND, S.THEN, S.SO, S.ASIDE, S.IF, S.CANCEL)

_NO_QUESTION = {S.ASKS, S.ASIDE, S.THEN}  # “where” and “when” open statements too


class Mood(Enum):
    STATED = auto()
    ASKED = auto()
    CONDITIONAL = auto()
    MUSED = auto()
    PAST = auto()
    LATER = auto()
    OTHERS = auto()  # somebody else's doing
    ASIDE = auto()  # a reason or a comment


_LASTING = (Mood.ASKED, Mood.CONDITIONAL, Mood.MUSED, Mood.LATER)  # until “so” or the full stop


@dataclass
class Clause:
    tokens: list[Token]
    sentence: Sentence
    mood: Mood = Mood.STATED
    used: bool = False

    def has(self, *senses: S) -> bool:
        return any(token.has(*senses) for token in self.tokens)

    @property
    def unknown(self) -> int:
        """A word that follows “thanks” or “hi” is taken for a name."""
        pairs = zip([None, *self.tokens], self.tokens, strict=False)
        return sum(one.unknown and not (last and last.has(S.POLITE)) for last, one in pairs)

    @property
    def opening(self) -> Token:
        fillers = (S.AND, S.SO, S.POLITE, S.THEN)
        return next((token for token in self.tokens if not token.has(*fillers)), self.tokens[0])


def clauses_of(situation: Situation, lines: Sequence[str]) -> list[Clause]:
    lexicon, seat = lexicon_for(situation), situation.view.seat
    sentences = list(sentences_of(lexicon, lines))
    strangers = _strangers(lexicon, seat, {one.speaker for one in sentences if one.speaker})
    moods, clauses = _Moods(situation), []
    for sentence in sentences:
        own = list(_cut(sentence))
        moods.judge(own)
        for clause in own if sentence.speaker in strangers else ():
            clause.mood = Mood.OTHERS
        clauses += own
    return clauses


def _strangers(lexicon: Lexicon, seat: str, speakers: set[str]) -> set[str]:
    """In a pasted chat, those who are not the writer. A lone nickname is taken for his."""
    seats = {
        name: {token.senses.get(S.PLAYER) for token in tokens_of(lexicon, name)} - {None}
        for name in speakers
    }
    own = {name for name in speakers if seat in seats[name] or name.casefold() in ("me", "you")}
    return speakers - own if own else {name for name in speakers if seats[name]}


def _cut(sentence: Sentence) -> Iterator[Clause]:
    tokens, part = sentence.tokens, []
    for number, token in enumerate(tokens):
        joined = 0 < number < len(tokens) - 1 and all(
            one.has(S.PLACE, S.NUMBER) or (one.unknown and one is not tokens[0])
            for one in tokens[number - 1 : number + 2 : 2]
        )
        parts = token.word in (",", ":", "?") or (token.word == "-" and not joined)
        if part and (parts or token.has(*_OPENERS)):
            yield Clause(part, sentence)
            part = []
        if not parts and token.word not in MARKS - {"-"}:
            part.append(token)
    if part:
        yield Clause(part, sentence)


class _Moods:
    def __init__(self, situation: Situation) -> None:
        self.seat, self.turn = situation.view.seat, situation.view.position.turn
        self.of_battle = situation.battle is not None
        self.he_is_me = True  # in role-play, until somebody else is named

    def judge(self, clauses: list[Clause]) -> None:
        """The clauses of one sentence."""
        last = Mood.STATED
        for clause in clauses:
            own = self._mood(clause)
            clause.mood = last = last if self._continues(clause, last, own) else own
        moods = [clause.mood for clause in clauses]
        asked = clauses and "?" in clauses[0].sentence.text and Mood.ASKED not in moods
        if asked and not any(clause.has(S.REQUEST) for clause in clauses):
            for clause in clauses:
                clause.mood = Mood.ASKED
        for number, clause in enumerate(clauses):
            if self._binds_what_came_before(clause):
                for earlier in clauses[:number]:
                    earlier.mood = clause.mood

    def _continues(self, clause: Clause, last: Mood, own: Mood) -> bool:
        first = clause.tokens[0]
        if own is not Mood.STATED or first.has(S.SO, S.CANCEL):
            return False
        if self.of_battle and last is not Mood.CONDITIONAL:
            return False
        if last in _LASTING:
            return not (last is Mood.MUSED and clause.has(S.ME, S.POLITE))
        alone = not clause.has(*STRONG, *WEAK) or first.has(S.AND, S.THEN)
        return alone and not clause.has(S.ME, S.ARMY, S.POLITE) and last is not Mood.ASIDE

    def _binds_what_came_before(self, clause: Clause) -> bool:
        """As “unless Ken moves” does, and “or Amasia”."""
        named = clause.has(S.PLACE, S.PLAYER, S.HIM, S.OTHERS, *STRONG)
        either = clause.mood is Mood.MUSED and clause.tokens[0].word == "or"
        return named and (either or (clause.mood is Mood.CONDITIONAL and clause.has(S.IF)))

    def _mood(self, clause: Clause) -> Mood:
        opening, others = clause.opening, self._is_of_others(clause)
        tests = (
            (
                Mood.ASKED,
                opening.has(S.ASKS) and ("?" in clause.sentence.text or opening.has(S.ME)),
            ),
            (
                Mood.ASKED,
                clause.sentence.tokens[0] is opening
                and opening.senses.keys() & _NO_QUESTION == {S.ASKS},
            ),
            (Mood.CONDITIONAL, clause.has(S.IF)),
            (Mood.MUSED, clause.has(S.HEDGE) and not (self.of_battle and clause.has(S.NEAR))),
            (Mood.LATER, clause.has(S.LATER) or self._is_of_another_turn(clause)),
            (Mood.STATED, self.of_battle),  # a report is in the past, and tells of both sides
            (Mood.OTHERS, others),
            (Mood.PAST, _is_past(clause)),
            (Mood.ASIDE, _is_aside(clause)),
        )
        return next((mood for mood, holds in tests if holds), Mood.STATED)

    def _is_of_another_turn(self, clause: Clause) -> bool:
        pairs = zip(clause.tokens, clause.tokens[1:], strict=False)
        return any(
            a.has(S.TURN) and b.senses.get(S.NUMBER, self.turn) != self.turn for a, b in pairs
        )

    def _is_of_others(self, clause: Clause) -> bool:
        """Whether the last party named before the verb is somebody else."""
        others, before = False, None
        for token in clause.tokens:
            if token.has(*STRONG, *WEAK, S.BORROW, S.SUPPLY, S.PLACE, S.TROOPS):
                if not (token.has(S.PLAYER) and before is None and len(clause.tokens) > 2):
                    return others and not clause.has(S.BORROW, S.SUPPLY)
            if before and before.has(S.TO, S.FROM, S.VIA):
                pass
            elif token.has(S.PLAYER):
                self.he_is_me = token.senses[S.PLAYER] == self.seat
                others = not self.he_is_me
            elif token.has(S.RULER):
                self.he_is_me = not others
            elif token.has(S.ME, S.OTHERS, S.HIM):
                others = token.has(S.OTHERS) or (token.has(S.HIM) and not self.he_is_me)
            before = token
        labelled = f"{clause.tokens[-1].word}:" in clause.sentence.text.casefold()
        return others and (labelled or not clause.has(S.PROVINCE) or clause.has(S.IS))


def _is_past(clause: Clause) -> bool:
    """“I have garrisoned” and “to be garrisoned” are orders."""
    words = {token.word for token in clause.tokens}
    inflected = any(token.senses.get(sense) for token in clause.tokens for sense in STRONG + WEAK)
    perfect = words & {"have", "has", "having", "ive", "be", "to be", "is", "are", "want", "get"}
    return clause.has(S.PAST) or (inflected and not perfect and len(words) > 2)


def _is_aside(clause: Clause) -> bool:
    """“Gangra is tempting” is a comment, and “as Ken is away” a reason."""
    tokens = clause.tokens
    commented = any(
        a.has(S.PLACE, S.PROVINCE) and b.has(S.IS) and not a.has(S.PLAYER)
        for a, b in zip(tokens, tokens[1:], strict=False)
    )
    manner = clause.has(S.CAUTIOUS, S.LEND, S.FORCED) and len(tokens) < 5
    ordered = manner or clause.has(S.POLITE, S.BORROW)
    return commented or (tokens[0].has(S.ASIDE) and not ordered)
