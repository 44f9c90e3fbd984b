"""Wars with foreigners in which Romans fought, told in one line that opens into its battles."""

from enum import Enum, auto

from annales.rome.model.events import Battle, Conflict, Marched, OfficerDied
from annales.rome.model.scenario import ROME, Scenario
from annales.rome.words import phrases as say
from annales.rome.words.episodes import Campaign
from annales.rome.words.line import Line, Tone, Weight
from annales.rome.words.lore import Lore

GARRISON = 10  # Roman units too few to be called an army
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


def host(conflict: Conflict) -> int:
    """The enemy's men, at the outset."""
    return sum(conflict.foreigners.values())


def is_great(conflict: Conflict) -> bool:
    """Rome lost an army's worth of men, or destroyed a horde."""
    horde = host(conflict) >= GREAT_HOST
    return cost(conflict) >= GREAT_LOSS or (horde and outcome(conflict) is Outcome.VICTORY)


def _last(conflict: Conflict) -> Battle:
    battles = conflict.battles
    return battles[-1] if battles else Battle(0, conflict.romans.men, conflict.foreigners)


def tell(scenario: Scenario, campaign: Campaign, conflict: Conflict, lore: Lore) -> Line:
    war, result = _War(scenario, campaign, conflict, lore), outcome(conflict)
    tone: Tone
    if result is Outcome.VICTORY:
        story, tone = war.conquest() if campaign.won else war.defence(), "good"
    elif result is Outcome.UNDECIDED:
        story, tone = war.deadlock(), "plain"
    else:
        story, tone = war.defeat() if result is Outcome.DEFEAT else war.ruin(), "bad"
    sentences = [story, *_fallen(campaign, conflict), *spoils(scenario, campaign)]
    if triumph := campaign.triumph:
        sentences.append(f"{triumph.officer.family} is hailed as {triumph.officer.honour}")
    ruler_fell = bool(campaign.fallen_ruler)
    historic = campaign.won or campaign.lost or campaign.sacked or ruler_fell or is_great(conflict)
    weight = Weight.HISTORY if historic or campaign.triumph else Weight.NEWS
    text = say.told(*sentences) + "".join(lore.tomb(death.officer) for death in campaign.fallen)
    battles = _battles(scenario, conflict)
    return Line(campaign.year, text, weight, tone, campaign.region, battles, succession=ruler_fell)


class _War:
    """The words that every telling of one conflict draws on."""

    def __init__(
        self, scenario: Scenario, campaign: Campaign, conflict: Conflict, lore: Lore
    ) -> None:
        self.scenario, self.campaign, self.conflict = scenario, campaign, conflict
        self.where = say.place(scenario, conflict.region)
        self.foes = say.peoples(scenario, conflict.foreigners)
        self.hosts = say.hosts(scenario, conflict.foreigners)
        king = lore.chief_foe(scenario, conflict.foreigners, conflict.year)
        if king and len(conflict.foreigners) == 1 and conflict.foreigners[king.nation]:
            self.foes += f" of {king.styled}"
            self.hosts += f" under {king.styled}"
        self.counted = all(conflict.foreigners.values())
        self.ours = say.men(conflict.romans.men)
        self.length = say.years(len(conflict.battles))
        self.last = _last(conflict)
        self.dead = cost(conflict)
        self.price = f"at a cost of {say.men(self.dead)} men" if self.dead else "with hardly a loss"
        coming = campaign.coming
        self.invader = coming.nation if isinstance(coming, Marched) else None
        self.sent = coming.men if coming else 0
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
                f"{who} scatters {foes} at the first onset and seizes {where}, {price}",
                f"{foes} lose {where} to {who} in one campaign, {price}",
            )
        return self._one_of(
            f"{who} takes {where} from {foes} after {self.length} of war, {price}",
            f"{who} overcomes {self.hosts if self.counted else foes} in {self.length} "
            f"and wins {where}, {price}",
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
            if self.sent < self.conflict.romans.men:
                opening = f"{say.men(self.sent)} fresh troops join the war in {self.where}"
        elif self.invader:
            opening = f"{say.people(self.scenario, self.invader)} march into {self.where}"
        else:
            opening = f"the war for {self.where} goes on"
        toll = f" and {say.men(self.dead)} dead" if self.dead else ""
        still = f"{say.men(self.last.romans)} Romans still face {left}"
        return f"{opening}; after {self.length}{toll}, {still}"

    def defeat(self) -> str:
        where, passed = self.where, self.campaign.passed
        force = (
            f"{'a garrison' if self.conflict.romans.men < GARRISON else 'an army'} of {self.ours}"
        )
        if leader := self.conflict.commander:
            rank = next((d.ruled_as for d in self.campaign.fallen if _led(d, self.conflict)), None)
            force = f"{say.styled(leader, rank) if rank else leader.name} and his {self.ours} men"
        if not (passed and passed.winner and self.campaign.lost):
            return f"{self.hosts if self.counted else self.foes} destroy {force} in {where}"
        alone = list(self.conflict.foreigners) == [passed.winner]
        victors = self.foes if alone else say.people(self.scenario, passed.winner)
        if len(self.conflict.battles) == 1:
            return self._one_of(
                f"{victors} overrun {where}, wiping out {force}",
                f"{where} is lost in a single battle, in which {victors} destroy {force}",
                f"{victors} sweep into {where} and cut down {force}",
            )
        hold, die = ("hold", "perish") if leader else ("holds", "perishes")
        return self._one_of(
            f"{where} falls to {victors} after {self.length} of war; {force} {die}",
            f"{force} {hold} {where} against {victors} for {self.length}, and {die} there",
            f"{victors} take {where} from Rome, destroying {force}",
        )

    def ruin(self) -> str:
        fight = f"{self.ours} Romans{self.under} and {self.hosts} destroy each other"
        return f"{fight} in {self.where}, which is left without a master"


def _led(death: OfficerDied, conflict: Conflict) -> bool:
    return conflict.commander is not None and death.officer.serial == conflict.commander.serial


def _fallen(campaign: Campaign, conflict: Conflict) -> list[str]:
    """The story of a defeat has told of its commander's end already."""
    result = outcome(conflict)
    names = [
        death.officer.family
        if result is Outcome.VICTORY and _led(death, conflict) and not death.ruled_as
        else say.styled(death.officer, death.ruled_as)
        for death in campaign.fallen
        if not (result is Outcome.DEFEAT and _led(death, conflict))
    ]
    if not names:
        return []
    endings = {
        Outcome.VICTORY: "does not live to see the victory",
        Outcome.UNDECIDED: "falls; his army fights on",
    }
    among = f"{'is' if len(names) == 1 else 'are'} among the dead"
    return [f"{say.listed(names)} {endings.get(result, among)}"]


def spoils(scenario: Scenario, campaign: Campaign) -> list[str]:
    """What a homeland or a capital yielded to its captor."""
    if (loot := campaign.looted) and loot.talents:
        owners = say.people(scenario, loot.nation)
        return [f"the treasury of {owners} yields {say.talents(loot.talents)}"]
    if sack := campaign.sacked:
        city = "Rome" if sack.region == scenario.italia else "the capital"
        haul = (
            f"and {say.talents(sack.talents)} carried off"
            if sack.talents
            else "though its vaults are empty"
        )
        return [f"{city} is sacked, {haul}"]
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
