"""Events gathered into episodes: those that make one story, and will be told as one line."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from annales.rome.model import events as ev
from annales.rome.model.scenario import ROME


class Campaign(Struct):
    """An army's coming to a region, the fighting there, and the outcome. Any may be missing."""

    year: int
    region: str
    coming: ev.Marched | ev.HostAppeared | ev.Uprising | None = None
    newcomers: bool = False  # the host is its nation's first
    conflict: ev.Conflict | None = None
    fallen: list[ev.OfficerDied] = []
    passed: ev.RegionPassed | None = None
    looted: ev.Looted | None = None
    sacked: ev.Sacked | None = None
    triumph: ev.Triumph | None = None

    @property
    def won(self) -> bool:
        """The region passed to Rome."""
        return self.passed is not None and self.passed.winner == ROME

    @property
    def lost(self) -> bool:
        """The region passed from Rome."""
        return self.passed is not None and self.passed.loser == ROME

    @property
    def fallen_ruler(self) -> ev.OfficerDied | None:
        return next((death for death in self.fallen if death.ruled_as), None)

    def absorb(self, event: ev.Event) -> bool:
        marched = isinstance(self.coming, ev.Marched)
        match event:
            case ev.Conflict() if marched and not self.conflict and self._awaits(event):
                self.conflict = event
            case ev.OfficerDied(death=ev.Death.BATTLE) if self.conflict:
                self.fallen.append(event)
            case ev.RegionPassed() if self._awaits(event):
                self.passed = event
            case ev.Triumph() if self.conflict:
                self.triumph = event
            case ev.Looted() if self.passed:
                self.looted = event
            case ev.Sacked() if self.passed:
                self.sacked = event
            case _:
                return False
        return True

    def _awaits(self, event: ev.Conflict | ev.RegionPassed) -> bool:
        return (event.year, event.region) == (self.year, self.region) and not self.passed


class Rebellion(Struct):
    """A rebel's declaration or next step, and all that came of it."""

    year: int
    move: ev.Revolted | ev.RebelMarched | None = None
    battles: list[ev.CivilBattle] = []
    deserted: ev.Deserted | None = None
    dead: list[ev.OfficerDied] = []
    crowned: ev.Crowned | None = None

    def absorb(self, event: ev.Event) -> bool:
        match event:
            case ev.CivilBattle() if self._is_mine(event):
                self.battles.append(event)
            case ev.Deserted():
                self.deserted = event
            case ev.OfficerDied() if event.death is not ev.Death.AGE:
                self.dead.append(event)
            case ev.Crowned():
                self.crowned = event
            case _:
                return False
        return True

    def _is_mine(self, battle: ev.CivilBattle) -> bool:
        """Loyal armies that attack after the rebels' last step begin a story of their own."""
        rebel = battle.attacker.leader
        return bool(self.move and rebel and rebel.serial == self.move.officer.serial)


class Budget(Struct):
    year: int
    rate: float
    discharged: int = 0
    recruited: int = 0
    money: dict[ev.Reason, int] = {}

    def absorb(self, event: ev.Event) -> bool:
        match event:
            case ev.Discharged():
                self.discharged = event.men
            case ev.Recruited():
                self.recruited = event.men
            case ev.TreasuryChanged() if event.reason in _BUDGETED:
                self.money[event.reason] = event.change
            case _:
                return False
        return True


class EventGroup(Struct):
    """Events of one kind in one year, such as several officers' deaths."""

    year: int
    kind: type
    entries: list[Any]

    def absorb(self, event: ev.Event) -> bool:
        if belongs := type(event) is self.kind and event.year == self.year:
            self.entries.append(event)
        return belongs


class RulerChange(Struct):
    """A ruler's peaceful death, or what follows any ruler's death, or both."""

    year: int
    death: ev.OfficerDied | None = None
    sequel: ev.Succeeded | ev.RepublicRestored | None = None


Story = Campaign | Rebellion | Budget | EventGroup
Notice = (
    ev.InflationChanged | ev.NationEntered | ev.Bribed | ev.DepotOpened | ev.CivilWarEnded
    | ev.InPower | ev.CapitalMoved | ev.RomeFell
)  # fmt: skip
Episode = Story | RulerChange | Notice

_BUDGETED = (ev.Reason.TAX, ev.Reason.PENSIONS, ev.Reason.RECRUITS)
# The itemised tables show these; the stories that caused them say why.
_SILENT = (ev.TurnBegan, ev.PopularityChanged, ev.ScoreChanged)
_GROUPED = (
    ev.OfficerJoined,
    ev.OfficerPosted,
    ev.OfficerDied,
    ev.Plotted,
    ev.StoodDown,
    ev.NationLeft,
)


def gather(events: Iterable[ev.Event]) -> list[Episode]:
    episodes: list[Episode] = []
    story: Story | None = None
    for event in events:
        if isinstance(event, _SILENT):
            continue
        if isinstance(event, ev.OfficerDied) and event.ruled_as and event.death is ev.Death.AGE:
            episodes.append(RulerChange(event.year, death=event))
        elif isinstance(event, ev.RepublicRestored):  # perhaps in the middle of a war's story
            _add_ruler_change(event, episodes)
        elif isinstance(event, ev.Succeeded):
            enrolment = ev.OfficerJoined(event.year, event.officer)
            if isinstance(story, EventGroup) and story.entries == [enrolment]:
                episodes.pop()  # an heir is no new Senator
            story = None
            _add_ruler_change(event, episodes)
        elif not (story and story.absorb(event)) and not isinstance(event, ev.TreasuryChanged):
            story = _begin(event, episodes)
    return episodes


def _add_ruler_change(sequel: ev.Succeeded | ev.RepublicRestored, episodes: list[Episode]) -> None:
    """Join the succession to the ruler's death. Only other officers' deaths can lie between."""
    for episode in episodes[-2:]:
        if isinstance(episode, RulerChange) and not episode.sequel and episode.year == sequel.year:
            episode.sequel = sequel
            return
    episodes.append(RulerChange(sequel.year, sequel=sequel))


def _begin(event: ev.Event, episodes: list[Episode]) -> Story | None:
    """Add the episode that the event opens. Gives it if later events may belong to it."""
    story = _open(event)
    if story is None:
        if isinstance(event, Notice):
            episodes.append(event)
        return None
    if isinstance(event, ev.HostAppeared) and isinstance(story, Campaign):
        story.newcomers = episodes[-1:] == [ev.NationEntered(event.year, event.nation)]
        if story.newcomers:
            episodes.pop()
    episodes.append(story)
    return story


def _open(event: ev.Event) -> Story | None:
    year = event.year
    match event:
        case ev.Marched():
            return Campaign(year, event.to, coming=event)
        case ev.HostAppeared() | ev.Uprising():
            return Campaign(year, event.region, coming=event)
        case ev.Conflict():
            return Campaign(year, event.region, conflict=event)
        case ev.RegionPassed():
            return Campaign(year, event.region, passed=event)
        case ev.Revolted() | ev.RebelMarched():
            return Rebellion(year, move=event)
        case ev.CivilBattle():
            return Rebellion(year, battles=[event])
        case ev.Crowned():
            return Rebellion(year, crowned=event)
        case ev.Taxed():
            return Budget(year, event.rate)
    return EventGroup(year, type(event), [event]) if isinstance(event, _GROUPED) else None
