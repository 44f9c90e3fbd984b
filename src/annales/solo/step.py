"""One step of a solo game: the player answers, and the steward plays on within his mandate."""

from typing import Annotated

from msgspec import Meta, Struct

from annales.engine.codec import pack
from annales.rome import turn
from annales.rome.bots import steward
from annales.rome.bots.ruling import agenda
from annales.rome.bots.ruling.agenda import Agenda
from annales.rome.bots.ruling.choice import weighed
from annales.rome.bots.ruling.council import Course
from annales.rome.model.decisions import Decision, March, Phase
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
        self._fighting = False

    def answer(self, decision: Decision, advised: bool | None = None) -> None:
        view = frozen_view(self.game)
        if advised is None:
            advised = view.phase is not Phase.OVER and decision == steward.advise(view).decision
        hand = Hand.ADVISED if advised else Hand.OWN
        self._apply(decision, hand)
        self.record.wordings.append(wording_of(view, decision, hand))
        if council := self.play.reign.council:
            self.play.councils_met.add(council.matter)
        else:
            self.play.met.add(view.phase)
        self.play.reign.note_answer(view, decision)
        self._fighting = view.phase is Phase.CIVIL_WAR

    def follow(self, course: Course | None) -> None:
        """Answers the council. With no course, the standing orders are the answer."""
        reign = self.play.reign
        if course:
            reign.give(*course.orders)
        decision = (course and course.decision) or agenda.routine(View(self.game), reign)
        self.answer(decision, advised=bool(course and course.preferred))

    def convene(self) -> None:
        """Play has stopped for some other reason than a council, and a ruler still needs one."""
        play, view = self.play, View(self.game)
        if not play.mandate.ruling or view.phase in (Phase.OVER, Phase.CIVIL_WAR):
            play.reign.council = None
        elif not play.reign.council:
            matters = Agenda(view, play.reign)
            council = (view.phase is not Phase.TAX and matters.pressing()) or matters.ambition()
            play.reign.council = weighed(view, play.reign.orders, council)

    def hand_over(self, absence: Absence) -> None:
        """The player has seen how things stand, so none of that is cause for alarm."""
        self.play.peril = peril(View(self.game))
        self.play_on(absence)

    def play_on(self, absence: Absence) -> None:
        state, play = self.game.state, self.play
        play.recalled_by = None
        self.record.orders = play.reign.orders[:]
        if absence != Absence():
            play.reign.council, play.reign.reports = None, []
        first_turn, phase = state.turn, state.phase if absence.phase else None
        while state.phase is not Phase.OVER and state.turn < first_turn + LONGEST_ABSENCE:
            if state.phase is not phase or state.turn > first_turn:
                phase = None
            away = phase is not None or state.turn < first_turn + absence.turns
            view = View(self.game)
            if play.mandate.ruling:
                decision = self._as_deputy(view, absence, away)
            else:
                decision = self._within_mandate(view, absence, away)
            if decision is None:
                break
            self.record.wordings.append(wording_of(view, decision, Hand.DELEGATED))
            self._apply(decision, Hand.DELEGATED)
        self.convene()

    def _within_mandate(self, view: View, absence: Absence, away: bool) -> Decision | None:
        """The steward's answer, or None if the question is the player's."""
        play = self.play
        if play.mandate.is_empty() and absence == Absence():
            return None
        play.recalled_by = self._alarm(view)
        advice = steward.advise(view)
        if play.recalled_by or not (away or play.mandate.covers(view, advice)):
            return None
        return advice.decision

    def _as_deputy(self, view: View, absence: Absence, away: bool) -> Decision | None:
        """The same for a ruler. What he has left to the steward needs no council and no order."""
        play, free = self.play, away or view.phase in self.play.mandate.phases
        play.reign.review(view)
        if absence != Absence():
            play.recalled_by = self._alarm(view)
            if play.recalled_by or not free:
                return None
        if not free and (not self.record.decisions or self._must_ask(view)):
            return None
        play.reign.council = None
        return agenda.routine(view, play.reign, free)

    def _must_ask(self, view: View) -> bool:
        """Once a civil war has been put to the player, each round of it is his."""
        if view.phase is Phase.CIVIL_WAR:
            return self._fighting or agenda.civil_war_is_a_choice(view)
        self._fighting = False
        reign = self.play.reign
        reign.council = weighed(view, reign.orders, Agenda(view, reign).pressing())
        return reign.council is not None

    def snapshot(self) -> None:
        self.snapshots.append(Snapshot(self.game.state.turn, pack(self.game.state)))

    def _apply(self, decision: Decision, hand: Hand) -> None:
        state = self.game.state
        before = state.phase
        turn.apply(self.game, decision)
        events: list[Event] = self.game.take_events()
        if isinstance(decision, March):
            self.play.reign.note_march(decision)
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
