"""The moments of revolt and accession, each in two or three sentences."""

from collections.abc import Sequence

from annales.rome.model import events as ev
from annales.rome.model.officer import BEST, Officer, Regime
from annales.rome.model.scenario import Scenario
from annales.rome.words import phrases as say
from annales.rome.words.episodes import Rebellion
from annales.rome.words.lore import Lore
from annales.rome.words.moments.moment import Moment

_BY_ABILITY = (
    ("knows nothing of war", "could not drill a cohort", "is the despair of the centurions"),
    ("is no general", "has little gift for war"),
    ("is a middling soldier", "is no better a general than most"),
    ("knows the soldier's trade", "can handle an army"),
    ("is a fine general", "is a soldier to be feared"),
    ("is as great a soldier as Rome has", "was born to lead armies", "has a genius for war"),
)


def revolt(scenario: Scenario, rising: ev.Revolted, war: Sequence[Rebellion], dead: int) -> Moment:
    """`war` is as much of the civil war as has been fought."""
    rebel, year = rising.officer, rising.year
    where, men = say.place(scenario, rebel.region), say.men(rising.legionaries)
    outbreak = say.varied(
        year,
        rebel.name,
        f"in {where}, {men} legionaries swear a new oath, to {rebel.name}",
        f"{rebel.name} tears up his orders in {where}, and {men} legionaries cheer him",
        f"{rebel.name} turns the {men} legionaries of {where} against Rome",
    )
    title, fate = f"{rebel.family} revolts", "the government must stop him, or make way for him"
    deaths = [death for each in war for death in each.dead]
    if end := next((death for death in deaths if death.officer.serial == rebel.serial), None):
        how = "dies fighting" if end.death is ev.Death.BATTLE else "is taken and put to death"
        title = f"The revolt of {rebel.family}"
        fate = f"he {how} in {say.place(scenario, end.officer.region)}"
    text = say.told(outbreak, _soldiership(rebel), fate)
    return Moment(year, rebel.region, title, text, "bad", {"Rebels": men, **_toll(dead)}, rebel)


def accession(
    scenario: Scenario, crowned: ev.Crowned, war: Sequence[Rebellion], dead: int
) -> Moment:
    ruler, year = crowned.officer, crowned.year
    rank, where = say.title(ruler, crowned.regime), say.place(scenario, ruler.region)
    rise = say.varied(
        year,
        ruler.name,
        f"with his soldiers at the doors, the Senate names {ruler.name} {rank}",
        f"{ruler.name} is master of {where}, and the army hails him {rank}",
        f"{ruler.name} takes his seat in {where} as {rank}, and nobody dares to object",
    )
    deaths = [death for each in war for death in each.dead]
    old = [say.styled(d.officer, d.ruled_as) for d in deaths if d.ruled_as][:1]
    fates = ("does not outlive the change", "is dead", "has paid with his life")
    fallen = [f"{name} {say.varied(year, name, *fates)}" for name in old]
    sentences = [*_road(scenario, ruler, war), rise, *fallen]
    title = f"{ruler.family} seizes power"
    if crowned.first:
        title = f"Rome's first {rank}"
        for_good = crowned.regime is Regime.EMPEROR
        sentences.append("the Republic is over" if for_good else "Rome has a master")
    elif len(sentences) < 3:
        sentences.append(_soldiership(ruler, ruler.family))
    figures, text = _traits(ruler) | _toll(dead), say.told(*sentences)
    return Moment(year, ruler.region, title, text, "plain", figures, ruler, crowned.regime)


def _road(scenario: Scenario, ruler: Officer, war: Sequence[Rebellion]) -> list[str]:
    """Where he came from, if he came with an army."""
    for rising in (each.move for each in war if isinstance(each.move, ev.Revolted)):
        if rising.officer.serial == ruler.serial and rising.legionaries:
            where, men = say.place(scenario, rising.officer.region), say.men(rising.legionaries)
            wordings = (
                f"{men} legionaries revolt in {where}, and nobody stops them",
                f"it begins in {where}, with {men} legionaries and a broken oath",
                f"the {men} legionaries of {where} have chosen Rome's next master",
            )
            return [say.varied(rising.year, where, *wordings)]
    return []


def succession(death: ev.OfficerDied, heir: ev.Succeeded, lore: Lore) -> Moment:
    father, son = death.officer, heir.officer
    passing = say.told(f"{say.styled(father, death.ruled_as)} dies {say.aged(father.age)}")
    sequel = say.told(f"the purple passes to his son {son.forename}, {_soldiership(son, 'who')}")
    text = f"{passing}{lore.tomb(father)} {sequel}"
    title = f"Hail, {son.forename} {son.family}"
    return Moment(heir.year, son.region, title, text, "plain", _traits(son), son, Regime.EMPEROR)


def _soldiership(man: Officer, called: str = "he") -> str:
    return f"{called} {say.varied(man.serial, man.name, *_BY_ABILITY[man.ability])}"


def _traits(ruler: Officer) -> dict[str, str]:
    return {"Ability": f"{ruler.ability} of {BEST}", "Age": str(ruler.age)}


def _toll(dead: int) -> dict[str, str]:
    return {"Romans dead": say.men(dead)} if dead else {}
