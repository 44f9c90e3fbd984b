"""Which events stop the game: a handful a century, and never trivia."""

from collections.abc import Iterable, Iterator, Sequence

from annales.rome.model import events as ev
from annales.rome.model.officer import BEST
from annales.rome.model.scenario import Scenario
from annales.rome.words.episodes import Campaign, Episode, Rebellion, RulerChange, gather
from annales.rome.words.lore import Lore
from annales.rome.words.moments import field_scenes, throne_scenes
from annales.rome.words.moments.moment import Moment
from annales.rome.words.news import wars

MOST_AT_ONCE = 4

# What it takes to be a moment, in units.
HORDE = 150
LOST_ARMY = 50
REBEL_ARMY = 20  # if he has been put down already
DREADED_HOST = 300  # men times their quality

# Which moments are kept when there are too many. Between equals, the later is.
ROUTINE, GRAVE, EPOCHAL = range(3)

Weighed = tuple[int, Moment]


def moments(scenario: Scenario, events: Iterable[ev.Event], lore: Lore) -> list[Moment]:
    """The gravest moments among these events, in their order."""
    episodes = gather(events)
    found = list(_weighed(scenario, episodes, lore))
    gravest = sorted(range(len(found)), key=lambda n: found[n][0])[-MOST_AT_ONCE:]
    return [found[n][1] for n in sorted(gravest)]


def _weighed(scenario: Scenario, episodes: Sequence[Episode], lore: Lore) -> Iterator[Weighed]:
    for n, episode in enumerate(episodes):
        match episode:
            case Campaign():
                yield from _in_the_field(scenario, episode, lore)
            case Rebellion():
                yield from _in_civil_war(scenario, episode, episodes[: n + 1], episodes[n + 1 :])
            case RulerChange(death=ev.OfficerDied() as death, sequel=ev.Succeeded() as heir) if (
                death.officer.honour or heir.officer.ability in (0, BEST)
            ):
                yield ROUTINE, throne_scenes.succession(death, heir, lore)


def _in_the_field(scenario: Scenario, campaign: Campaign, lore: Lore) -> Iterator[Weighed]:
    coming, conflict = campaign.coming, campaign.conflict
    if campaign.sacked:
        yield EPOCHAL, field_scenes.sack(scenario, campaign, campaign.sacked, lore)
    elif conflict and wars.outcome(conflict) is wars.Outcome.VICTORY:
        if campaign.triumph or wars.host(conflict) >= HORDE:
            scene = field_scenes.victory(scenario, campaign, conflict, lore)
            yield GRAVE if campaign.triumph else ROUTINE, scene
    elif conflict and wars.outcome(conflict) is not wars.Outcome.UNDECIDED:
        if campaign.fallen_ruler or wars.cost(conflict) >= LOST_ARMY:
            yield GRAVE, field_scenes.disaster(scenario, campaign, conflict, lore)
    elif campaign.newcomers and isinstance(coming, ev.HostAppeared):
        dread = coming.men * scenario.nations[coming.nation].combat
        if dread >= DREADED_HOST:
            yield GRAVE, field_scenes.new_people(scenario, coming, lore)


def _in_civil_war(
    scenario: Scenario, now: Rebellion, so_far: Sequence[Episode], later: Sequence[Episode]
) -> Iterator[Weighed]:
    """A civil war that is over by the time it is told is one moment: its end."""
    end = next((each for each in later if isinstance(each, ev.CivilWarEnded)), None)
    dead = end.dead if end else 0
    if now.crowned and not any(each.crowned for each in _same_war(later)):
        war = [*_same_war(reversed(so_far))]
        scene = throne_scenes.accession(scenario, now.crowned, war, dead)
        if now.crowned.first or dead or any(each.dead for each in war):
            yield EPOCHAL if now.crowned.first else GRAVE, scene
    elif isinstance(revolt := now.move, ev.Revolted) and revolt.legionaries:
        war = [*_same_war(reversed(so_far)), *_same_war(later)]
        risings = [each.move for each in war if isinstance(each.move, ev.Revolted)]
        greatest = max(risings, key=lambda rising: (rising.legionaries, rising.officer.serial))
        grave = revolt.legionaries >= REBEL_ARMY or end is None
        if revolt is greatest and grave and not any(each.crowned for each in war):
            yield GRAVE, throne_scenes.revolt(scenario, revolt, war, dead)


def _same_war(episodes: Iterable[Episode]) -> Iterator[Rebellion]:
    for episode in episodes:
        if isinstance(episode, ev.CivilWarEnded):
            return
        if isinstance(episode, Rebellion):
            yield episode
