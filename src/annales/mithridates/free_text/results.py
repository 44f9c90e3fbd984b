"""A battle's result, a concession, or the answer to an opponent's report, in a player's own words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from annales.mithridates.free_text.clauses import Clause, Mood
from annales.mithridates.free_text.interpretation import (
    Interpretation,
    Situation,
    Verdict,
    question,
)
from annales.mithridates.free_text.lexicon import Sense as S
from annales.mithridates.free_text.tokens import Token
from annales.mithridates.model.battles import TOTAL_VP, Battle
from annales.mithridates.orders.names import written_name

_NOBODY, _BOTH, _LOSER = "nobody", "both", "the loser"


@dataclass
class _Evidence:
    scores: list[int] = field(default_factory=list)  # the winner's, each time that one is given
    scored: list[str] = field(default_factory=list)  # the winner, by whose each figure is
    winners: list[str] = field(default_factory=list)  # by plain verbs
    hints: list[str] = field(default_factory=list)  # from verbs that may be about part of the game
    broke: list[str] = field(default_factory=list)
    held: list[str] = field(default_factory=list)
    doubtful: bool = False


def result_from(situation: Situation, battle: Battle, clauses: list[Clause]) -> Interpretation:
    """It marks the clauses that it uses."""
    stated = [clause for clause in clauses if clause.mood is Mood.STATED]
    far = {id(clause.sentence) for clause in clauses if clause.has(S.FAR)}
    report = _Report(situation, battle, [one for one in stated if id(one.sentence) not in far])
    answer = _answer(situation, report.clauses, report.evidence)
    return answer or report.result()


def _answer(situation: Situation, clauses: list[Clause], seen: _Evidence) -> Interpretation | None:
    """What is not a score of his own: a concession, a call for dice, or yes or no to a report."""
    said: dict[str, bool] = {}  # each with whether it was said outright
    for clause in clauses:
        negated, known = clause.has(S.NOT, S.NEITHER), clause.unknown <= 1
        others = clause.has(S.HIM, S.OTHERS) or _opens_with_opponent(situation, clause)
        if clause.has(S.CONCEDE, S.GIVE_UP) and not (
            (negated and not clause.has(S.GIVE_UP)) or others
        ):
            said["concede"] = said.get("concede") or (clause.has(S.CONCEDE) and known)
        elif clause.has(S.QUICK) and not negated:
            said["quick battle"] = said.get("quick battle") or not (clause.unknown or others)
        elif situation.answering and clause.has(S.AGREE, S.DISPUTE, S.YES):
            agrees = clause.has(S.AGREE, S.YES) != negated and not clause.has(S.DISPUTE)
            word = "confirm" if agrees or (negated and clause.has(S.DISPUTE)) else "dispute"
            said[word] = said.get(word) or (known and clause.has(S.AGREE, S.DISPUTE))
        else:
            continue
        clause.used = True
    reported = situation.reported
    other_score = reported and seen.scores and seen.scores[-1] != max(reported.vp.values())
    if other_score or (
        reported and seen.broke and seen.broke[-1] in (_NOBODY, _BOTH) and len(reported.broke) == 1
    ):
        said = {"dispute": said.get("dispute", False)}
    elif seen.scores and not (situation.answering and said.keys() & {"confirm", "dispute"}):
        return None
    if not said:
        return None
    word = "dispute" if "dispute" in said else next(iter(said))
    sure = said[word] and len(said) == 1
    return Interpretation(Verdict.SURE if sure else Verdict.LIKELY, word)


def _opens_with_opponent(situation: Situation, clause: Clause) -> bool:
    return bool(clause.opening.senses.get(S.PLAYER, situation.view.seat) != situation.view.seat)


class _Report:
    def __init__(self, situation: Situation, battle: Battle, clauses: list[Clause]) -> None:
        self.view, self.clauses, self.evidence = situation.view, clauses, _Evidence()
        self.me = situation.view.seat
        (self.him,) = battle.forces.keys() - {self.me}
        self.pair = list(battle.forces)
        self._scores()
        for number, clause in enumerate(clauses):
            before = clauses[number - 1] if number else None
            after = [
                one for one in clauses[number + 1 : number + 2] if one.sentence is clause.sentence
            ]
            self._winner(clause, after)
            self._breaking(
                clause, before if before and before.sentence is clause.sentence else None, after
            )

    def _party(self, token: Token) -> str | None:
        if token.has(S.PLAYER):
            return key if (key := token.senses[S.PLAYER]) in self.pair else None
        return self.me if token.has(S.ME) else self.him if token.has(S.HIM, S.OTHERS) else None

    def _parties(self, tokens: list[Token]) -> list[str]:
        return list(filter(None, map(self._party, tokens)))

    def _other(self, key: str) -> str:
        return self.him if key == self.me else self.me

    def _scores(self) -> None:
        """Two numbers in a row that add up to the total."""
        numbers = [
            (clause, at, token.senses[S.NUMBER])
            for clause in self.clauses
            for at, token in enumerate(clause.tokens)
            if token.has(S.NUMBER) and token.senses[S.NUMBER] <= TOTAL_VP
        ]
        taken = None
        for first, second in pairwise(numbers):
            if first[2] + second[2] == TOTAL_VP and first is not taken:
                taken, first[0].used, second[0].used = second, True, True
                self.evidence.scores.append(max(first[2], second[2]))
                self.evidence.scored += self._owners(first, second)

    def _owners(self, *scores: tuple[Clause, int, int]) -> Iterator[str]:
        """The winner, by whom the figures are given to."""
        (clause, at, high), (last, end, _) = scores
        tokens = clause.tokens
        between = (
            tokens[at + 1 : end] if clause is last else [*tokens[at + 1 :], *last.tokens[:end]]
        )
        after = last.tokens[end + 1 : end + 5]
        if not self._parties(between):  # “20-5 to me”, “GAL 22 - 3 PON”
            named, before = self._parties(after)[:1], self._parties(tokens[max(0, at - 1) : at])
            if named and any(one.has(S.FAVOUR) for one in after[:3]) and not clause.has(S.LOST):
                yield named[0]
            elif before and not clause.has(S.BEAT, S.LOST, S.WON, S.BROKE):
                self.evidence.hints.append(
                    before[0] if 2 * high > TOTAL_VP else self._other(before[0])
                )
            return
        follows = [
            one for one in tokens[at + 1 : at + 4] if not one.has(S.PLAIN) or one.has(S.FAVOUR)
        ]
        leading = self._parties(tokens[max(0, at - 3) : at]) or self._label(clause)
        given = follows[:1] and follows[0].has(S.FAVOUR) and not clause.has(S.GETS)
        owner = self._parties(between)[0] if given or not leading else leading[-1]
        yield owner if 2 * high > TOTAL_VP else self._other(owner)

    def _label(self, clause: Clause) -> list[str]:
        """As in “Pontus: 12”."""
        number = next(n for n, one in enumerate(self.clauses) if one is clause)
        before = self.clauses[number - 1]
        return self._parties(before.tokens) if number and len(before.tokens) == 1 else []

    def _winner(self, clause: Clause, following: list[Clause]) -> None:
        for at, token in enumerate(clause.tokens):
            if not token.has(S.WON, S.LOST, S.BEAT) or clause.has(S.NOT, S.NEAR):
                continue
            before, after = (
                self._parties(clause.tokens[:at]),
                self._parties(clause.tokens[at + 1 :]),
            )
            if len(clause.tokens) == 1 and token.word in ("winner", "loser") and following:
                before = self._parties(following[0].tokens)
            subject, wins = (before or [self.me])[-1], token.has(S.WON)
            if token.has(S.BEAT):
                passive = any(one.has(S.PASSIVE) for one in clause.tokens[max(0, at - 2) : at])
                wins = bool(after) and not passive
                subject = self._other(after[0]) if wins and not before else subject
            elif wins and after and not before and clause.has(S.FAVOUR):
                subject = after[0]
            certain = clause.has(S.NUMBER) or not clause.unknown
            (self.evidence.winners if certain else self.evidence.hints).append(
                subject if wins else self._other(subject)
            )
            clause.used = True

    def _breaking(self, clause: Clause, previous: Clause | None, following: list[Clause]) -> None:
        seen, tokens = self.evidence, clause.tokens
        at = next((n for n, one in enumerate(tokens) if one.has(S.BROKE, S.UNBROKEN)), None)
        elided = clause.has(S.NOT) and not clause.unknown and (seen.broke or seen.held)
        if at is None:
            if elided and tokens[-1].has(S.NOT):  # “mine broke, his didn't”
                seen.held += self._parties(tokens)
            return
        clause.used = True
        if any(one.has(S.NEAR) for one in tokens[max(0, at - 3) : at + 2]):
            return
        negated = any(one.has(S.NOT) for one in tokens[max(0, at - 3) : at])
        before, after = self._parties(tokens[:at]), self._parties(tokens[at + 1 : at + 3])
        if (
            not (before or after)
            and following
            and f"{tokens[-1].word}:" in clause.sentence.text.casefold()
        ):
            clause, after = following[0], self._parties(following[0].tokens)  # “Broken: neither”
        held = tokens[at].has(S.UNBROKEN) != negated
        whom = (
            after[:1] if not any(t.word == "by" for t in tokens[at + 1 : at + 2]) else []
        ) or before[-1:]
        if clause.has(S.NEITHER) or (
            held
            and (clause.has(S.BOTH) or (not whom and any(t.word == "no" for t in clause.tokens)))
        ):
            seen.broke.append(_NOBODY)
        elif clause.has(S.BOTH):
            seen.broke.append(_BOTH)
        elif held:
            seen.held += whom or [_LOSER]
        else:
            seen.broke += whom or [_LOSER]
            seen.doubtful |= tokens[at].guessed or (clause.unknown > 2 and not clause.has(S.ARMY))

    def result(self) -> Interpretation:
        seen = self.evidence
        if not seen.scores:
            if not (seen.winners or seen.broke):
                return Interpretation(Verdict.NOTHING)
            return question(f"What was the score, out of {TOTAL_VP}?", ["won 20-5, they broke"])
        high, alone = seen.scores[-1], {one for one in seen.broke if one in self.pair}
        routed = [self._other(one) for one in alone] if len(alone) == 1 else []
        if not (winners := seen.scored or seen.winners or routed or seen.hints):
            return question("Who won?", [self._text(key, high, _NOBODY) for key in self.pair])
        winner, loser = winners[-1], self._other(winners[-1])
        if not (broke := self._who_broke(loser)):
            options = [self._text(winner, high, one) for one in (loser, _NOBODY, _BOTH)]
            return question("Did either army break?", options)
        doubtful = (
            seen.doubtful
            or not (seen.scored or seen.winners or routed)
            or len(set(seen.scores)) > 1
        )
        doubtful |= len({*seen.scored, *seen.winners, *routed, *seen.hints}) > 1
        return Interpretation(
            Verdict.LIKELY if doubtful else Verdict.SURE, self._text(winner, high, broke)
        )

    def _who_broke(self, loser: str) -> str | None:
        """An army that alone broke is the loser's."""
        seen = self.evidence
        broke = [loser if one == _LOSER else one for one in seen.broke]
        held = {loser if one == _LOSER else one for one in seen.held}
        if set(broke) >= set(self.pair):
            seen.doubtful = True
            return _BOTH
        if broke:
            seen.doubtful |= (
                len(set(broke)) > 1 or broke[-1] in held or (broke[-1] == _BOTH and bool(held))
            )
            return None if broke[-1] == self._other(loser) else broke[-1]
        seen.doubtful |= len(held) < 2
        timed_out = any(clause.has(S.TIMED_OUT) for clause in self.clauses)
        return _NOBODY if loser in held or timed_out else None

    def _text(self, winner: str, high: int, broke: str) -> str:
        score = (
            f"won {high}-{TOTAL_VP - high}"
            if winner == self.me
            else f"lost {TOTAL_VP - high}-{high}"
        )
        who = {self.me: "I", self.him: written_name(self.view, self.him)}.get(broke, broke)
        return f"{score}, {who} broke"
