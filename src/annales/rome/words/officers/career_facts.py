"""What each officer did, gathered from a game's episodes."""

from collections.abc import Iterable

from msgspec import Struct

from annales.rome.model import events as ev
from annales.rome.model.calendar import years_between
from annales.rome.model.officer import Officer, Rank
from annales.rome.model.state import Regime
from annales.rome.words.episodes import Campaign, Episode, EventGroup, Rebellion, RulerChange
from annales.rome.words.news import wars

Personal = (
    ev.OfficerJoined | ev.OfficerPosted | ev.OfficerDied | ev.Plotted | ev.StoodDown | ev.Revolted
    | ev.RebelMarched | ev.InPower | ev.Crowned | ev.Succeeded
)  # fmt: skip


class Life(Struct):
    officer: Officer  # as last known
    joined: int
    age_on_joining: int
    highest: Rank = Rank.SENATOR
    commands: list[str] = []  # regions to which he was appointed
    conquests: list[ev.Conflict | ev.Marched] = []
    defences: list[ev.Conflict] = []
    undecided: list[ev.Conflict] = []
    defeat: ev.Conflict | None = None
    triumph: ev.Triumph | None = None
    plots: int = 0
    bought_off: bool = False
    revolt: ev.Revolted | None = None
    romans_beaten: list[ev.Party] = []
    accession: ev.InPower | ev.Crowned | ev.Succeeded | None = None
    death: ev.OfficerDied | None = None
    killers: list[str] = []  # the nations against which he fell
    supplanter: Officer | None = None

    @property
    def ruled_as(self) -> Regime | None:
        if isinstance(self.accession, ev.InPower | ev.Crowned):
            return self.accession.regime
        return Regime.EMPEROR if self.accession else None

    @property
    def reign(self) -> int:
        """Its length in years, once it is over."""
        if self.accession and self.death:
            return years_between(self.accession.year, self.death.year)
        return 0


class Lives:
    def __init__(self, episodes: Iterable[Episode]) -> None:
        self.by_serial: dict[int, Life] = {}
        for episode in episodes:
            self._note(episode)

    def _of(self, officer: Officer, year: int) -> Life:
        life = self.by_serial.get(officer.serial)
        if life is None:
            life = self.by_serial[officer.serial] = Life(officer, year, officer.age)
        life.officer, life.highest = officer, max(life.highest, officer.rank)
        return life

    def _note(self, episode: Episode) -> None:
        match episode:
            case Campaign():
                self._campaign(episode)
            case Rebellion():
                self._rebellion(episode)
            case EventGroup() if episode.kind is not ev.NationLeft:
                for entry in episode.entries:
                    self._personal(entry)
            case ev.InPower():
                self._personal(episode)
            case RulerChange():
                for event in (episode.death, episode.sequel):
                    if isinstance(event, ev.OfficerDied | ev.Succeeded):
                        self._personal(event)

    def _personal(self, event: Personal) -> Life:
        officer = event.officer
        life = self._of(officer, event.year)
        match event:
            case ev.OfficerPosted() if officer.rank is Rank.COMMANDER:
                life.commands.append(officer.region)
            case ev.Plotted():
                life.plots += 1
            case ev.StoodDown(bribed=True):
                life.bought_off = True
            case ev.Revolted():
                life.revolt = event
            case ev.InPower() | ev.Crowned() | ev.Succeeded():
                life.accession = event
            case ev.OfficerDied():
                life.death = event
        return life

    def _campaign(self, campaign: Campaign) -> None:
        march, conflict = campaign.coming, campaign.conflict
        if isinstance(march, ev.Marched) and march.leader:
            life = self._of(march.leader, march.year)
            if campaign.won and not conflict:
                life.conquests.append(march)
        if conflict and conflict.commander:
            _credit(self._of(conflict.commander, conflict.year), campaign, conflict)
        if triumph := campaign.triumph:
            self._of(triumph.officer, triumph.year).triumph = triumph
        for death in campaign.fallen:
            self._personal(death).killers = list(conflict.foreigners if conflict else ())

    def _rebellion(self, rebellion: Rebellion) -> None:
        if rebellion.move:
            self._personal(rebellion.move)
        for battle in rebellion.battles:
            sides = (battle.attacker, battle.defender)
            for side, foe in (sides, sides[::-1]):
                if side.leader and side.after and foe.leader:
                    self._of(side.leader, battle.year).romans_beaten.append(foe)
        for death in rebellion.dead:
            life = self._personal(death)
            if death.death is ev.Death.DEPOSED and rebellion.crowned:
                life.supplanter = rebellion.crowned.officer
        if rebellion.crowned:
            self._personal(rebellion.crowned)


def _credit(life: Life, campaign: Campaign, conflict: ev.Conflict) -> None:
    match wars.outcome(conflict):
        case wars.Outcome.VICTORY if campaign.won:
            life.conquests.append(conflict)
        case wars.Outcome.VICTORY:
            life.defences.append(conflict)
        case wars.Outcome.UNDECIDED:
            life.undecided.append(conflict)
        case _:
            life.defeat = conflict
