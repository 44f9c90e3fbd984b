"""News of marches, invasions, risings and conquests in which no Roman army fought."""

from annales.rome.model.events import HostAppeared, Marched, RegionPassed, Uprising
from annales.rome.model.scenario import ROME, Scenario
from annales.rome.words import phrases as say
from annales.rome.words.episodes import Campaign
from annales.rome.words.line import Line, Tone, Weight
from annales.rome.words.lore import Lore
from annales.rome.words.news import wars


def tell(scenario: Scenario, campaign: Campaign, lore: Lore) -> Line:
    coming, passed = campaign.coming, campaign.passed
    if isinstance(coming, HostAppeared):
        story = _host(scenario, campaign, coming, lore)
    elif isinstance(coming, Uprising):
        story = _uprising(scenario, campaign, coming, lore)
    elif passed:
        story = _passage(scenario, passed, coming)
    else:
        assert coming, "a campaign opens with a coming, a conflict or a passage"
        story = _march(scenario, coming)
    text = say.told(story, *wars.spoils(scenario, campaign))
    return Line(campaign.year, text, _weight(scenario, campaign), _tone(campaign), campaign.region)


def comes_home(scenario: Scenario, passed: RegionPassed | None) -> bool:
    """A foreign people won its own homeland."""
    if passed is None or passed.winner is None or passed.winner == ROME:
        return False
    return scenario.nations[passed.winner].homeland == passed.region


def _weight(scenario: Scenario, campaign: Campaign) -> Weight:
    coming = campaign.coming
    if campaign.won or campaign.lost or campaign.sacked or campaign.newcomers:
        return Weight.HISTORY
    if comes_home(scenario, campaign.passed):
        return Weight.HISTORY
    if isinstance(coming, Marched) and not campaign.passed:
        return Weight.NEWS if coming.hostile and coming.nation == ROME else Weight.TRIVIA
    return Weight.HISTORY if coming and coming.nation == ROME else Weight.NEWS


def _tone(campaign: Campaign) -> Tone:
    coming = campaign.coming
    if campaign.won or (isinstance(coming, Uprising) and coming.nation == ROME):
        return "good"
    invaded = isinstance(coming, HostAppeared | Uprising) and coming.holder == ROME
    return "bad" if invaded or campaign.lost or campaign.sacked else "plain"


def _host(scenario: Scenario, campaign: Campaign, host: HostAppeared, lore: Lore) -> str:
    where, name = say.place(scenario, host.region), say.people(scenario, host.nation)
    where = f"Roman {where}" if host.holder == ROME else where
    size, army = say.rumour(host.men), say.hosts(scenario, {host.nation: host.men})
    settled = " and take it unopposed" if campaign.passed else ""
    under = _under(scenario, host, lore)
    if not campaign.newcomers:
        verb = say.varied(host.year, host.nation, "descend on", "pour into", "cross into")
        return f"{army}{under} {verb} {where}{settled}"
    story = say.varied(
        host.year,
        host.nation,
        f"a new people, {name}, appear in {where}, {size} strong{under}",
        f"{name} enter history: {size} of them descend on {where}{under}",
        f"word comes of {name}, who have entered {where} with {size} men{under}",
    )
    home = scenario.nations[host.nation].homeland
    if home != host.region:
        return f"{story}. They mean to settle in {say.place(scenario, home)}"
    return f"{story}. Nobody opposes them" if settled else story


def _uprising(scenario: Scenario, campaign: Campaign, rising: Uprising, lore: Lore) -> str:
    where = say.place(scenario, rising.region)
    against = f" against {say.people(scenario, rising.holder)}" if rising.holder else ""
    freed = " and make it their own" if campaign.passed else ""
    if rising.nation == ROME:
        return f"{say.men(rising.men)} Romans take up arms{against} in {where}{freed}"
    rebels = say.hosts(scenario, {rising.nation: rising.men}) + _under(scenario, rising, lore)
    return f"{rebels} rise{against} in {where}{freed}"


def _under(scenario: Scenario, host: HostAppeared | Uprising, lore: Lore) -> str:
    king = lore.king(scenario, host.nation, host.year)
    return f" under {king.styled}" if king else ""


def _march(scenario: Scenario, march: Marched) -> str:
    road = f"from {say.place(scenario, march.origin)} to {say.place(scenario, march.to)}"
    if march.nation != ROME:
        army = say.hosts(scenario, {march.nation: march.men})
        return f"{army} march {road}{' to make war' if march.hostile else ''}"
    force = f"{say.men(march.men)} men"
    story = f"{march.leader.name} leads {force} {road}" if march.leader else f"{force} march {road}"
    return f"{story}, where the enemy waits" if march.hostile else story


def _passage(scenario: Scenario, passed: RegionPassed, march: Marched | None) -> str:
    where = say.place(scenario, passed.region)
    loser = passed.loser and say.people(scenario, passed.loser)
    if passed.winner is None:
        if passed.loser == ROME:
            return f"Rome gives up {where}"
        return f"{loser} lose {where}, and no army is left to claim it"
    if passed.winner == ROME:
        if march and march.nation == ROME:
            return f"{march.leader.name if march.leader else 'Rome'} occupies {where} unopposed"
        return f"{where} passes to Rome, whose army is the last one left there"
    winner = say.people(scenario, passed.winner)
    if comes_home(scenario, passed):
        return f"{winner} win {where}{f' from {loser}' if loser else ''} and make it their home"
    if not loser:
        return f"{winner} occupy {where}"
    return say.varied(
        passed.year,
        passed.region,
        f"{winner} take {where} from {loser}",
        f"{winner} drive {loser} out of {where}",
        f"{where} passes from {loser} to {winner}",
    )
