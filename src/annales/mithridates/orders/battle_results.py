"""A tabletop result, as one of its players would write it (MQ2)."""

import re
from enum import Enum, auto

from annales.engine.english import listed
from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates.model.battles import TOTAL_VP, Battle, Result
from annales.mithridates.orders.graded_results import read_graded
from annales.mithridates.orders.names import name_of, player_names
from annales.mithridates.orders.parsed import AmbiguousError
from annales.mithridates.orders.scanner import (
    LONGEST_TEXT,
    Scanner,
    did_you_mean,
    phrases,
    word_set,
    words_of,
)
from annales.mithridates.view import View


class _Who(Enum):
    ME = auto()
    HIM = auto()
    BOTH = auto()
    NEITHER = auto()


class _Did(Enum):
    WON = auto()
    LOST = auto()
    BROKE = auto()
    HELD = auto()
    CONCEDED = auto()


_WHO = phrases(
    {
        _Who.ME: "i|me|we|us|my|mine|our|ive",
        _Who.HIM: "they|them|their|he|him|his|she|her|opponent|my opponent|enemy",
        _Who.BOTH: "both|we both|both of us",
        _Who.NEITHER: "nobody|no one|no-one|noone|neither|neither of us|none|no",
    }
)
_DID = phrases(
    {
        _Did.WON: "won|win|wins|beat|beats|defeated",
        _Did.LOST: "lost|lose|loses|was defeated|were defeated|was beaten|were beaten",
        _Did.BROKE: "broke|broken|break|breaks",
        _Did.HELD: "unbroken|did not break|didnt break|not broken",
        _Did.CONCEDED: "concede|concedes|conceded",
    }
)
_CONCEDES = word_set("concede concedes conceded")
_STOPS = frozenset(",;.!\n")
_FILLER = word_set(
    "result results score scored got battle the a army armies side sides was were is it have has "
    "vp vps points with by to - : / v vs against at of but please final will"
)
_FORM = 'Write it like "won 20-5, they broke" or "lost 12-13, nobody broke".'
_RESULT = re.compile(
    r"^(?:(?:the|battle|my) )*results?(?: :|$| .*[0-9])"
    r"|\b(?:won|win|lost|beat)\b.{0,40}\b[0-9]{1,2} (?:-|to|:|/) [0-9]"
    r"|^(?:\w+ ){0,3}(?:broke|broken|conceded?|concedes)(?: (?:them|him|her|me|the battle))?"
    r"(?:$| [,;.!])"
    r"|^(?:(?:i|we|they) )?(?:won|lost|drew|drawn)(?:$| [,;.!]| [0-9])"
    r"|^[0-9]{1,2} - [0-9]{1,2}(?:$| [,;.!])"
    r"|[0-9] .*\b(?:broke|broken)\b"
    r"|^(?:[a-z]+ ){1,2}[0-9]{1,2} (?:[,;-] )?(?:[a-z]+ ){1,2}[0-9]{1,2}$"
    r"|^[0-9]{1,2} (?:[a-z]+ ){1,2}[,;-] [0-9]{1,2}(?: [a-z]+){1,2}$"
)


def looks_like_result(line: str) -> bool:
    return bool(_RESULT.search(" ".join(words_of(line[:LONGEST_TEXT]))))


def read_result(view: View, battle: Battle, text: str) -> Result:
    rules = view.board.rule_set
    if rules and _CONCEDES.isdisjoint(Scanner(text).words):
        return read_graded(rules, battle, view.seat, text)
    report = _Report(view, battle, Scanner(text))
    while report.scanner.word:
        report.step()
    return report.result()


class _Report:
    def __init__(self, view: View, battle: Battle, scanner: Scanner) -> None:
        self.view, self.battle, self.scanner = view, battle, scanner
        self.pair = tuple(battle.forces)
        self.names = player_names(view)
        self.site = phrases({battle.site: battle.site})
        self.subject: tuple[str, ...] | None = None  # of the clause being read
        self.joined = False  # "and" has come since the subject was named
        self.scores: list[tuple[str | None, int]] = []  # each with its owner, if he is named
        self.winners: set[str] = set()
        self.conceders: set[str] = set()
        self.broke: set[str] = set()
        self.held: set[str] = set()
        self.said_who_broke = False

    def step(self) -> None:
        scanner = self.scanner
        if (who := self.who()) is not None:
            self.name(who)
        elif did := scanner.take(_DID):
            self.verb(did)
        elif (score := scanner.take_number()) is not None:
            self.score(score)
        elif scanner.word in _STOPS:
            self.subject = None
            scanner.at += 1
        elif scanner.word in _FILLER or scanner.word in ("and", "&"):
            self.joined |= scanner.word not in _FILLER
            scanner.at += 1
        elif not scanner.take(self.site):
            hint = did_you_mean([name_of(self.view, key) for key in scanner.near(self.names)])
            raise UnreadableError(f"A result has no use for {scanner.quoted}. {hint or _FORM}")

    def name(self, who: tuple[str, ...]) -> None:
        """In "Pontus v Asia 20-5", the 20 goes with the first name."""
        if self.subject and self.joined:
            self.subject += who
        elif not self.subject or self.scanner.sees(_DID):
            self.subject = who
        self.joined = False

    def who(self) -> tuple[str, ...] | None:
        if key := self.scanner.take(self.names):
            return (self.fighter(key),)
        match self.scanner.take(_WHO):
            case _Who.ME:
                return (self.fighter(self.view.seat),)
            case _Who.HIM:
                return (self.other(self.fighter(self.view.seat)),)
            case _Who.BOTH:
                return self.pair
            case _Who.NEITHER:
                return ()
        return None

    def fighter(self, key: str) -> str:
        if key not in self.pair:
            between = listed(name_of(self.view, one) for one in self.pair)
            raise UnreadableError(
                f"The battle at {self.battle.site} is between {between}: "
                f"{name_of(self.view, key)} is not in it."
            )
        return key

    def other(self, key: str) -> str:
        return self.pair[1 - self.pair.index(key)]

    def verb(self, did: _Did) -> None:
        subject, self.subject = self.subject, None
        if did is _Did.BROKE:
            self.breaking(subject)
            return
        if subject is None:
            subject = (self.fighter(self.view.seat),)
        if did is _Did.HELD:
            self.held.update(subject)
        elif len(subject) != 1:
            raise UnreadableError(f"One army wins and the other loses. {_FORM}")
        elif did is _Did.CONCEDED:
            self.conceders.update(subject)
        else:
            self.winners.add(subject[0] if did is _Did.WON else self.other(subject[0]))
            self.take_opponent(subject[0])

    def take_opponent(self, subject: str) -> None:
        """In "beat Asia 20-5", the 20 is not Asia's."""
        if self.named_after(("to", "against")) not in (None, (self.other(subject),)):
            raise UnreadableError(f"One army wins and the other loses. {_FORM}")

    def named_after(self, filler: tuple[str, ...]) -> tuple[str, ...] | None:
        """Whoever is named next, unless he is the subject of a verb of his own."""
        scanner, start = self.scanner, self.scanner.at
        scanner.skip(filler)
        who = self.who()
        scanner.skip(("army",))
        if who is None or scanner.sees(_DID):
            scanner.at = start
            return None
        return who

    def breaking(self, subject: tuple[str, ...] | None) -> None:
        """Unlike "I broke", "I broke them" and "broke: Asia" are said of whoever follows."""
        by = self.scanner.word == "by"
        after = self.named_after((":", "the", "by"))
        whom = subject if by or after is None else after
        if whom is None:
            raise self.who_broke()
        self.broke.update(whom)
        self.held.update(() if whom else self.pair)
        self.said_who_broke = True

    def score(self, vp: int) -> None:
        owner, self.subject = self.subject, None
        if owner is None and all(named for named, _ in self.scores):
            owner = self.named_after(("vp", "vps", "points", "to", "for"))
        self.scores.append((owner[0] if owner and len(owner) == 1 else None, vp))

    def who_broke(self) -> AmbiguousError:
        names = [f'"{name_of(self.view, key)} broke"' for key in self.pair]
        choices = listed([*names, '"both broke"', '"nobody broke"'], "or")
        return AmbiguousError(f"Who broke? Send the score again, with {choices}.")

    def result(self) -> Result:
        if self.conceders:
            return self.concession()
        if len(self.winners) > 1 or self.broke & self.held:
            raise UnreadableError(f"The result contradicts itself. {_FORM}")
        if not self.scores:
            raise AmbiguousError(f"What was the score? {_FORM}")
        vp = self.vp()
        if not self.said_who_broke and len(self.held) < len(self.pair):
            raise self.who_broke()
        if len(self.broke) == 1 and max(vp, key=vp.__getitem__) in self.broke:
            raise IllegalError(
                "An army that alone broke has the lower score. Check the scores, and who broke."
            )
        return Result(vp, tuple(key for key in self.pair if key in self.broke))

    def concession(self) -> Result:
        if self.scores or self.broke or len(self.conceders) > 1 or self.winners & self.conceders:
            raise UnreadableError('A conceded battle is not played: write only "concede".')
        if self.conceders != {self.battle.may_concede}:
            raise IllegalError(
                f"Only the side with fewer {self.view.board.units} may concede. Fight the battle."
            )
        return Result(concedes=self.battle.may_concede)

    def vp(self) -> dict[str, int]:
        if len(self.scores) != len(self.pair):
            raise AmbiguousError(f"Give both scores, once each. {_FORM}")
        (owner, first), (second_owner, second) = self.scores
        if first + second != TOTAL_VP:
            raise IllegalError(f"The two scores must add up to {TOTAL_VP}, not {first + second}.")
        if owner is None or owner == second_owner:
            owner = self.owner_of_first(first, second)
        vp = {owner: first, self.other(owner): second}
        if any(2 * vp[winner] < TOTAL_VP for winner in self.winners):
            raise self.whose(first, second)
        return {key: vp[key] for key in self.pair}

    def owner_of_first(self, first: int, second: int) -> str:
        """The winner has the higher score, and an army that alone broke has the lower."""
        unbroken = set(self.pair) - self.broke if len(self.broke) == 1 else set()
        for winner in self.winners or unbroken:
            if first < second and self.winners == {self.view.seat} and not unbroken:
                break  # "won 5-20" may well be a slip for "lost"
            owner = winner if first > second else self.other(winner)
            if self.scores[1][0] != owner:
                return owner
        raise self.whose(first, second)

    def whose(self, first: int, second: int) -> AmbiguousError:
        one, other = (name_of(self.view, key) for key in self.pair)
        return AmbiguousError(
            f'Whose score is which? Write "{one} {first}, {other} {second}" or '
            f'"{one} {second}, {other} {first}", and who broke.'
        )
