"""One step of a solo game: the player answers, and the steward plays on within his mandate."""

from typing import Annotated

from msgspec import Meta, Struct

from annales.engine.codec import pack
from annales.rome import turn
from annales.rome.bots import steward
from annales.rome.model.decisions import Decision, Phase
from annales.rome.model.events import Event
from annales.rome.model.game import Game
from annales.rome.view import View
from annales.solo.descriptions import frozen_view, wording_of
from annales.solo.mandate import Alarm, alarms_in, peril
from annales.solo.records import Hand, Play, Record
from annales.store.games import Snapshot

LONGEST_ABSENCE = 200  # turns, for one request; a whole game has about 80


class Absence(Struct, frozen=True, forbid_unknown_fields=True):
    """How long the steward decides everything, unless an alarm ends it sooner."""

    turns: Annotated[int, Meta(ge=0, le=LONGEST_ABSENCE)] = 0  # counting the present one
    phase: bool = False  # the rest of the present phase


class StepBuilder:
    """Applies a step's decisions, and collects the record and snapshots to be stored."""

    def __init__(self, game: Game, play: Play) -> None:
        self.game = game
        self.play = play
        self.record = Record([], game.take_events(), [])
        self.snapshots: list[Snapshot] = []
        self._alarms: set[Alarm] = set()

    def answer(self, decision: Decision) -> None:
        view = frozen_view(self.game)
        advised = view.phase is not Phase.OVER and decision == steward.advise(view).decision
        hand = Hand.ADVISED if advised else Hand.OWN
        self._apply(decision, hand)
        self.record.wordings.append(wording_of(view, decision, hand))
        self.play.met.add(view.phase)

    def hand_over(self, absence: Absence) -> None:
        """The player has seen how things stand, so none of that is cause for alarm."""
        self.play.peril = peril(View(self.game))
        self.play_on(absence)

    def play_on(self, absence: Absence) -> None:
        state, play = self.game.state, self.play
        play.recalled_by = None
        if play.mandate.is_empty() and absence == Absence():
            return
        first_turn, phase = state.turn, state.phase if absence.phase else None
        while state.phase is not Phase.OVER and state.turn < first_turn + LONGEST_ABSENCE:
            view = View(self.game)
            if state.phase is not phase or state.turn > first_turn:
                phase = None
            play.recalled_by = self._alarm(view)
            advice = steward.advise(view)
            away = phase is not None or state.turn < first_turn + absence.turns
            if play.recalled_by or not (away or play.mandate.covers(view, advice)):
                return
            self.record.wordings.append(wording_of(view, advice.decision, Hand.DELEGATED))
            self._apply(advice.decision, Hand.DELEGATED)

    def snapshot(self) -> None:
        self.snapshots.append(Snapshot(self.game.state.turn, pack(self.game.state)))

    def _apply(self, decision: Decision, hand: Hand) -> None:
        state = self.game.state
        before = state.phase
        turn.apply(self.game, decision)
        events: list[Event] = self.game.take_events()
        self.play.tally.count(hand)
        self.record.opened_by = self.record.opened_by or hand
        self.record.decisions.append(decision)
        self.record.events += events
        self._alarms.update(alarms_in(events))
        if state.phase is Phase.CIVIL_WAR and before is not Phase.CIVIL_WAR:
            self._alarms.add(Alarm.CIVIL_WAR)
        if state.phase is Phase.TAX:
            self.snapshot()

    def _alarm(self, view: View) -> Alarm | None:
        play, now = self.play, peril(view)
        if now > play.peril:
            self._alarms.add(Alarm.CAPITAL)
        # A peril that comes and goes within a turn is reported once.
        if now > play.peril or view.phase is Phase.TAX:
            play.peril = now
        return min(self._alarms & play.mandate.alarms, default=None)
