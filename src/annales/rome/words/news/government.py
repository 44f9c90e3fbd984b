"""Money, the Senate, the throne, and the coming and going of nations."""

from annales.rome.model import events as ev
from annales.rome.model.officer import Officer, Rank
from annales.rome.model.scenario import Scenario
from annales.rome.words import phrases as say
from annales.rome.words.episodes import Budget, EventGroup, Notice, RulerChange
from annales.rome.words.line import Line, Weight
from annales.rome.words.lore import Lore

MOST_NAMED = 3  # in one line; the rest are counted, and named in its details
BLOODY_CIVIL_WAR = 40  # units
STEEP_INFLATION = 0.1


def budget(accounts: Budget) -> Line:
    revenue = accounts.money.get(ev.Reason.TAX, 0)
    tax = f"tax at {accounts.rate:g} brings in {say.talents(revenue) if revenue else 'nothing'}"
    retire = f"{say.men(accounts.discharged) if accounts.discharged else 'no'} veterans retire"
    enlist = f"{say.men(accounts.recruited) if accounts.recruited else 'no'} recruits enlist"
    details = tuple(
        f"{say.reason(why)}: {say.talents(change)}" for why, change in accounts.money.items()
    )
    text = say.sentence(f"{tax}; {retire} and {enlist}")
    return Line(accounts.year, text, Weight.NEWS, details=details)


def event_group(scenario: Scenario, group: EventGroup, lore: Lore) -> list[Line]:
    match group.entries[0]:
        case ev.OfficerDied():
            dead = [death.officer for death in group.entries]
            great = [man for man in dead if man.serial in lore.epitaphs]
            others = _funerals(scenario, group.year, [man for man in dead if man not in great])
            return [*(_obituary(group.year, man, lore) for man in great), *others]
        case ev.OfficerPosted():
            return [_postings(scenario, group.year, group.entries)]
        case ev.Plotted():
            return [_plots(scenario, group.year, [plot.officer for plot in group.entries])]
        case ev.NationLeft():
            return [_vanished(scenario, group.year, [left.nation for left in group.entries])]
        case ev.StoodDown():
            return _second_thoughts(group.year, group.entries)
    names = [joined.officer.name for joined in group.entries]
    verb = "enter" if len(names) > 1 else "enters"
    return [_several(group.year, names, "new men", f"{verb} the Senate", Weight.TRIVIA)]


def _several(year: int, names: list[str], group: str, deed: str, weight: Weight) -> Line:
    if len(names) <= MOST_NAMED:
        return Line(year, say.sentence(f"{say.listed(names)} {deed}"), weight)
    text = say.sentence(f"{say.number(len(names))} {group} {deed}")
    return Line(year, text, weight, details=tuple(names))


def _at_post(scenario: Scenario, officer: Officer) -> str:
    return f"{officer.name} in {say.place(scenario, officer.region)}"


def _obituary(year: int, man: Officer, lore: Lore) -> Line:
    text = f"{man.full_name} dies {say.aged(man.age)}.{lore.tomb(man)}"
    return Line(year, text, Weight.HISTORY, region=man.region)


def _funerals(scenario: Scenario, year: int, dead: list[Officer]) -> list[Line]:
    commanders = [man for man in dead if man.rank is Rank.COMMANDER]
    lines = []
    if len(commanders) == 1:
        man = commanders[0]
        text = (
            f"{man.name}, Commander of {say.place(scenario, man.region)}, dies {say.aged(man.age)}."
        )
        lines.append(Line(year, text, Weight.NEWS, region=man.region))
    elif commanders:
        lines.append(_commanders_dead(scenario, year, commanders))
    if names := [man.name for man in dead if man.rank is not Rank.COMMANDER]:
        deed = "die in their beds" if len(names) > 1 else "dies in his bed"
        lines.append(_several(year, names, "men of the Senate and the staff", deed, Weight.TRIVIA))
    return lines


def _commanders_dead(scenario: Scenario, year: int, dead: list[Officer]) -> Line:
    """Of many, the two best known are named: those with an earned name, and then the ablest."""
    posts = [_at_post(scenario, man) for man in dead]
    deed = "die at their posts"
    if len(dead) > MOST_NAMED:
        known = sorted(dead, key=lambda man: (not man.honour, -man.ability))[:2]
        deed += f", among them {say.listed(_at_post(scenario, man) for man in known)}"
    return _several(year, posts, "Commanders", deed, Weight.NEWS)


def _postings(scenario: Scenario, year: int, posted: list[ev.OfficerPosted]) -> Line:
    posts = tuple(_posting(scenario, posting) for posting in posted)
    if len(posts) == 1:
        return Line(year, f"{posts[0]}.", Weight.TRIVIA, region=posted[0].officer.region)
    text = say.sentence(f"{say.counted(len(posts), 'officer')} take up new posts")
    return Line(year, text, Weight.TRIVIA, details=posts)


def _posting(scenario: Scenario, posting: ev.OfficerPosted) -> str:
    man = posting.officer
    where = say.place(scenario, man.region)
    deeds = {Rank.COMMANDER: f"takes command in {where}", Rank.SENATOR: "returns to the Senate"}
    deed = deeds.get(man.rank, f"serves as {say.title(man)} in {where}")
    return f"{man.name} {deed}{', and resents it' if posting.loyalty_change < 0 else ''}"


def _plots(scenario: Scenario, year: int, plotters: list[Officer]) -> Line:
    if len(plotters) == 1:
        man = plotters[0]
        text = f"{man.name} is plotting in {say.place(scenario, man.region)}."
        return Line(year, text, Weight.NEWS, "bad", man.region)
    posts = say.listed(_at_post(scenario, man) for man in plotters)
    text = say.sentence(f"{say.number(len(plotters))} Commanders are plotting: {posts}")
    return Line(year, text, Weight.NEWS, "bad")


def _second_thoughts(year: int, calmed: list[ev.StoodDown]) -> list[Line]:
    lines = []
    for bribed, why in ((True, "With the troops paid"), (False, "Content with the new ruler")):
        if names := [entry.officer.name for entry in calmed if entry.bribed is bribed]:
            deed = "give up their plots" if len(names) > 1 else "gives up his plot"
            lines.append(Line(year, f"{why}, {say.listed(names)} {deed}.", Weight.NEWS, "good"))
    return lines


def notice(scenario: Scenario, event: Notice) -> Line:
    year = event.year
    match event:
        case ev.InflationChanged():
            weight = Weight.NEWS if event.inflation >= STEEP_INFLATION else Weight.TRIVIA
            return Line(year, f"Inflation stands at {event.inflation:.0%}.", weight)
        case ev.Bribed():
            text = f"The troops are paid {say.talents(event.talents)} to stay loyal."
            return Line(year, text, Weight.NEWS)
        case ev.NationEntered():
            text = say.sentence(f"{say.people(scenario, event.nation)} emerge as a power")
            return Line(year, text, Weight.HISTORY)
        case ev.DepotOpened():
            text = f"The depots find a thousand men to hold {say.place(scenario, event.region)}."
            return Line(year, text, Weight.TRIVIA, region=event.region)
        case ev.CivilWarEnded():
            return _peace(event)
        case ev.InPower():
            ruler, seat = say.styled(event.officer, event.regime), event.officer.region
            text = say.sentence(f"{ruler} rules from {say.place(scenario, seat)}")
            return Line(year, text, Weight.HISTORY, region=seat)
        case ev.CapitalMoved():
            origin, to = say.place(scenario, event.origin), say.place(scenario, event.to)
            text = f"The government gives up {origin} for lost and makes {to} its capital."
            return Line(year, text, Weight.HISTORY, region=event.to)
        case ev.RomeFell():
            text = "Rome has no land left and no army. Its annals end here."
            return Line(year, text, Weight.HISTORY, "bad")


def _vanished(scenario: Scenario, year: int, nations: list[str]) -> Line:
    fate = say.varied(
        year, nations[0], "pass out of history", "are heard of no more", "fade from the record"
    )
    return Line(year, say.sentence(f"{say.peoples(scenario, nations)} {fate}"), Weight.HISTORY)


def _peace(ended: ev.CivilWarEnded) -> Line:
    if not ended.dead:
        return Line(ended.year, "Order returns without a battle.", Weight.TRIVIA)
    weight = Weight.HISTORY if ended.dead >= BLOODY_CIVIL_WAR else Weight.NEWS
    text = f"The civil war is over. It has cost {say.men(ended.dead)} legionaries."
    return Line(ended.year, text, weight, "bad")


def ruler_change(change: RulerChange, lore: Lore) -> Line:
    death, sequel, clauses = change.death, change.sequel, []
    if death:
        ruler = death.officer
        clauses.append(f"{say.styled(ruler, death.ruled_as)} dies {say.aged(ruler.age)}")
    if isinstance(sequel, ev.Succeeded):
        clauses.append(_heir(sequel, death.officer if death else None))
    elif sequel:
        clauses.append("the Senate restores the Republic")
    text = say.sentence(", and ".join(clauses)) + (lore.tomb(death.officer) if death else "")
    return Line(change.year, text, Weight.HISTORY, succession=True)


def _heir(succession: ev.Succeeded, father: Officer | None) -> str:
    son = succession.officer
    if father is None:
        return (
            f"{son.name} succeeds his {'' if succession.peaceful else 'fallen '}father as Emperor"
        )
    heir = "his son and namesake" if son.name == father.name else f"his son {son.forename}"
    return say.varied(
        succession.year, son.name, f"{heir} succeeds him", f"the purple passes to {heir}"
    )
