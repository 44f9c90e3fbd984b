"""Wars with foreigners in which Romans fought, told in one line that opens into its battles."""

from enum import Enum, auto

from annales.rome.events import Battle, Conflict, Marched
from annales.rome.scenario import ROME, Scenario
from annales.rome.words import phrases as say
from annales.rome.words.episodes import Campaign
from annales.rome.words.line import Line, Tone, Weight

GREAT_LOSS = 25  # Roman units
GREAT_HOST = 80  # foreign units


class Outcome(Enum):
    VICTORY = auto()
    DEFEAT = auto()
    RUIN = auto()  # of every army
    UNDECIDED = auto()


def outcome(conflict: Conflict) -> Outcome:
    last = _last(conflict)
    if last.romans:
        return Outcome.UNDECIDED if last.foreigners else Outcome.VICTORY
    return Outcome.DEFEAT if last.foreigners else Outcome.RUIN


def cost(conflict: Conflict) -> int:
    return conflict.romans.men - _last(conflict).romans


def is_great(conflict: Conflict) -> bool:
    """Rome lost an army's worth of men, or destroyed a horde."""
    horde = sum(conflict.foreigners.values()) >= GREAT_HOST
    return cost(conflict) >= GREAT_LOSS or (horde and outcome(conflict) is Outcome.VICTORY)


def _last(conflict: Conflict) -> Battle:
    battles = conflict.battles
    return battles[-1] if battles else Battle(0, conflict.romans.men, conflict.foreigners)


def tell(scenario: Scenario, campaign: Campaign, conflict: Conflict) -> Line:
    war, result = _War(scenario, campaign, conflict), outcome(conflict)
    tone: Tone
    if result is Outcome.VICTORY:
        story, tone = war.conquest() if campaign.won else war.defence(), "good"
    elif result is Outcome.UNDECIDED:
        story, tone = war.deadlock(), "plain"
    else:
        story, tone = war.defeat() if result is Outcome.DEFEAT else war.ruin(), "bad"
    sentences = [story, *_fallen(campaign, conflict), *spoils(scenario, campaign)]
    ruler_fell = any(death.ruled_as for death in campaign.fallen)
    historic = campaign.won or campaign.lost or campaign.sacked or ruler_fell or is_great(conflict)
    weight = Weight.HISTORY if historic else Weight.NEWS
    text = " ".join(map(say.sentence, sentences))
    return Line(campaign.year, text, weight, tone, campaign.region, _battles(scenario, conflict))


class _War:
    """The words that every telling of one conflict draws on."""

    def __init__(self, scenario: Scenario, campaign: Campaign, conflict: Conflict) -> None:
        self.scenario, self.campaign, self.conflict = scenario, campaign, conflict
        self.where = say.place(scenario, conflict.region)
        self.foes = say.peoples(scenario, conflict.foreigners)
        self.hosts = say.hosts(scenario, conflict.foreigners)
        self.ours = say.men(conflict.romans.men)
        self.length = say.years(len(conflict.battles))
        self.last = _last(conflict)
        self.dead = cost(conflict)
        self.price = f"at a cost of {say.men(self.dead)} men" if self.dead else "with hardly a loss"
        coming = campaign.coming
        self.invader = coming.nation if isinstance(coming, Marched) else None
        at_home = conflict.holder == ROME and self.invader != ROME
        leader = conflict.commander
        self.who = leader.name if leader else "the garrison" if at_home else "a Roman army"
        self.under = f" under {leader.name}" if leader else ""

    def _one_of(self, *wordings: str) -> str:
        return say.varied(self.conflict.year, self.conflict.region, *wordings)

    def conquest(self) -> str:
        who, where, foes, price = self.who, self.where, self.foes, self.price
        if list(self.conflict.foreigners) != [self.conflict.holder]:
            return f"{who} clears {where} of {foes} and claims it for Rome, {price}"
        if len(self.conflict.battles) == 1:
            return self._one_of(
                f"{who} takes {where} from {foes} in a single battle, {price}",
                f"one battle wins {where} for Rome: {who} routs {foes}, {price}",
            )
        return self._one_of(
            f"{who} takes {where} from {foes} after {self.length} of war, {price}",
            f"{who} overcomes {self.hosts} in {self.length} and wins {where}, {price}",
            f"{where} falls to {who}, who breaks {foes} in {self.length}, {price}"
            if self.under
            else f"Rome wrests {where} from {foes} in {self.length}, {price}",
        )

    def defence(self) -> str:
        who, where, price = self.who, self.where, self.price
        if self.invader == ROME:
            return f"{who} saves {where} from {self.hosts}, {price}"
        if self.invader and list(self.conflict.foreigners) == [self.invader]:
            return self._one_of(
                f"{self.hosts} invade {where}, and {who} destroys them, {price}",
                f"{self.hosts} break into {where}; {who} cuts them to pieces, {price}",
            )
        return self._one_of(
            f"{who} destroys {self.hosts} in {where}, {price}",
            f"{who} holds {where} against {self.hosts}, {price}",
        )

    def deadlock(self) -> str:
        left = say.hosts(self.scenario, self.last.foreigners)
        if self.invader == ROME:
            verb = "comes to the relief of" if self.conflict.holder == ROME else "invades"
            opening = f"{self.who} {verb} {self.where}"
        elif self.invader:
            opening = f"{say.people(self.scenario, self.invader)} march into {self.where}"
        else:
            opening = f"the war for {self.where} goes on"
        toll = f" and {say.men(self.dead)} dead" if self.dead else ""
        still = f"{say.men(self.last.romans)} Romans still face {left}"
        return f"{opening}; after {self.length}{toll}, {still}"

    def defeat(self) -> str:
        where, ours, under = self.where, self.ours, self.under
        passed = self.campaign.passed
        if not (passed and passed.winner and self.campaign.lost):
            return self._one_of(
                f"{ours} Romans{under} are destroyed in {where} by {self.hosts}",
                f"{self.hosts} wipe out an army of {ours}{under} in {where}",
            )
        victors = say.people(self.scenario, passed.winner)
        if len(self.conflict.battles) == 1:
            return self._one_of(
                f"{victors} overrun {where} and its garrison of {ours}{under}",
                f"{where} is lost to {victors}, who sweep away {ours} men{under}",
            )
        return self._one_of(
            f"{where} falls to {victors} after {self.length} of war, and {ours} men die with it",
            f"{ours} Romans{under} hold {where} for {self.length} before {victors} overwhelm them",
            f"{victors} take {where} from Rome, destroying an army of {ours}{under}",
        )

    def ruin(self) -> str:
        fight = f"{self.ours} Romans{self.under} and {self.hosts} destroy each other"
        return f"{fight} in {self.where}, which is left without a master"


def _fallen(campaign: Campaign, conflict: Conflict) -> list[str]:
    if not campaign.fallen:
        return []
    leader = conflict.commander
    names = [
        death.officer.family
        if leader and death.officer.serial == leader.serial and not death.ruled_as
        else say.styled(death.officer, death.ruled_as)
        for death in campaign.fallen
    ]
    if leader and names[0] == leader.family:
        names[0] = leader.name
    dead, verb = say.listed(names), "falls" if len(names) == 1 else "fall"
    endings = {Outcome.VICTORY: "before the victory", Outcome.UNDECIDED: "and his army fights on"}
    last_stand = "with his men" if len(names) == 1 else "with their men"
    return [f"{dead} {verb} {endings.get(outcome(conflict), last_stand)}"]


def spoils(scenario: Scenario, campaign: Campaign) -> list[str]:
    """What a homeland or a capital yielded to its captor."""
    if (loot := campaign.looted) and loot.talents:
        owners = say.people(scenario, loot.nation)
        return [f"the treasury of {owners} yields {say.talents(loot.talents)}"]
    if sack := campaign.sacked:
        city = "Rome" if sack.region == scenario.italia else "the capital"
        haul = f"carry off {say.talents(sack.talents)}" if sack.talents else "find its vaults empty"
        return [f"{say.people(scenario, sack.nation)} sack {city} and {haul}"]
    return []


def _battles(scenario: Scenario, conflict: Conflict) -> tuple[str, ...]:
    return tuple(
        f"Year {year}: {say.men(battle.lost) if battle.lost else 'few'} fall; "
        f"{_standing(scenario, battle)}"
        for year, battle in enumerate(conflict.battles, 1)
    )


def _standing(scenario: Scenario, battle: Battle) -> str:
    romans, foes = f"{say.men(battle.romans)} Romans", say.hosts(scenario, battle.foreigners)
    if battle.romans and foes:
        return f"{romans} face {foes}"
    if battle.romans or foes:
        return f"{foes or romans} hold the field"
    return "nobody is left on either side"
