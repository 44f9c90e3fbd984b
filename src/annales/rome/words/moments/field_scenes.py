"""The moments of foreign war, each in two or three sentences."""

from annales.rome.model import events as ev
from annales.rome.model.scenario import ROME, Scenario
from annales.rome.model.troops import LEGIONARY
from annales.rome.phases.p6_control import SACK_POINTS
from annales.rome.words import phrases as say
from annales.rome.words.episodes import Campaign
from annales.rome.words.lore import Lore
from annales.rome.words.moments.moment import Moment
from annales.rome.words.news import wars

DEAR = 0.5  # the share of an army that makes a victory a dear one


def victory(scenario: Scenario, campaign: Campaign, war: ev.Conflict, lore: Lore) -> Moment:
    where, triumph = say.place(scenario, war.region), campaign.triumph
    king, foes = lore.chief_foe(scenario, war.foreigners, war.year), _foes(scenario, war, lore)
    who, ours = war.commander.name if war.commander else "a Roman army", say.men(war.romans.men)
    meeting = say.varied(
        war.year,
        where,
        f"with {ours} men, {who} brings {foes} to battle in {where}",
        f"{foes} stand in arms in {where}, and {who} goes against them with {ours} men",
        f"in {where}, {who} draws up {ours} men against {foes}",
    )
    won = f"{where} is Rome's" if campaign.won else f"{where} is saved"
    if wars.cost(war) >= DEAR * war.romans.men:
        result = f"{won}, but only {say.men(war.romans.men - wars.cost(war))} live to see it"
    elif len(war.battles) == 1:
        result = say.varied(war.year, who, f"one day decides it: {won}", f"by nightfall {won}")
    else:
        length = say.years(len(war.battles))
        result = say.varied(
            war.year,
            who,
            f"after {length} no enemy is left in the field, and {won}",
            f"it takes {length}, but {won}",
        )
    title = f"{where} is taken" if campaign.won else f"Victory in {where}"
    sequel = [f"{say.styled(d.officer, d.ruled_as)} is among the dead" for d in campaign.fallen]
    if triumph:
        man = triumph.officer
        title = f"{man.family} {man.honour}"
        hailed = say.varied(
            war.year + man.serial,
            man.honour,
            f"the soldiers hail him on the field as {man.honour}",
            f"Rome votes him a triumph, and the name {man.honour}",
            f"from this day he is called {man.honour}",
        )
        sequel = [hailed]
    figures = _tolls(war)
    if campaign.looted and campaign.looted.talents:
        figures["Talents taken"] = f"{campaign.looted.talents:,}"
    text, hero = say.told(meeting, result, *sequel), triumph.officer if triumph else war.commander
    return Moment(war.year, war.region, title, text, "good", figures, hero, king=king)


def disaster(scenario: Scenario, campaign: Campaign, war: ev.Conflict, lore: Lore) -> Moment:
    where, foes = say.place(scenario, war.region), _foes(scenario, war, lore)
    army = f"{say.men(war.romans.men)} men"
    army += f" under {war.commander.name}" if war.commander else ""
    meeting = say.varied(
        war.year,
        where,
        f"in {where}, {army} meet {foes}",
        f"{foes} close on {army} in {where}",
        f"{army} make their stand in {where} against {foes}",
    )
    length = say.years(len(war.battles))
    if wars.outcome(war) is wars.Outcome.RUIN:
        result = "they fight until neither army is left"
    elif len(war.battles) == 1:
        ends = ("it is over in a day, and no Roman comes home", "one battle swallows the army")
        result = say.varied(war.year, army, *ends)
    else:
        result = say.varied(
            war.year,
            army,
            f"the Romans hold out for {length}, and die to the last man",
            f"after {length} the last eagle goes down",
            f"for {length} the dispatches grow shorter, and then they stop",
        )
    title = say.varied(war.year, foes, f"Disaster in {where}", f"An army dies in {where}")
    sequel = [f"{where} is lost"] if campaign.lost else []
    officer, ruled_as = war.commander, None
    if ruler := campaign.fallen_ruler:
        officer, ruled_as = ruler.officer, ruler.ruled_as
        title = f"The {say.title(officer, ruled_as)} falls"
        sequel = [f"{say.styled(officer, ruled_as)} lies among the dead"]
    king = lore.chief_foe(scenario, war.foreigners, war.year)
    text = say.told(meeting, result, *sequel)
    return Moment(war.year, war.region, title, text, "bad", _tolls(war), officer, ruled_as, king)


def sack(scenario: Scenario, campaign: Campaign, sacked: ev.Sacked, lore: Lore) -> Moment:
    year, war, where = sacked.year, campaign.conflict, say.place(scenario, sacked.region)
    king, foes = lore.king(scenario, sacked.nation, year), say.people(scenario, sacked.nation)
    city = "Rome" if sacked.region == scenario.italia else f"the capital in {where}"
    foes = f"{king.styled} and his {say.folk(scenario, sacked.nation)}" if king else foes
    entry = say.varied(
        year,
        foes,
        f"{foes} are inside the walls of {city}",
        f"{foes} break down the gates of {city}",
        f"smoke stands over {city}: {foes} have come",
    )
    figures, stand = {}, "no Roman army is there to stop them"
    if war:
        figures["Romans dead"] = say.men(wars.cost(war))
        among = f", {war.commander.name} among them" if war.commander else ""
        stand = f"the {say.men(war.romans.men)} who defended it are dead{among}"
    haul = "they find the treasury already bare"
    if sacked.talents:
        figures["Talents lost"] = f"{sacked.talents:,}"
        hauls = ("the treasury leaves in their wagons", "they strip the temples and the treasury")
        haul = say.varied(year, where, *hauls)
    figures["Points lost"] = f"{-SACK_POINTS:,}"
    title = "The sack of Rome" if city == "Rome" else "The capital is sacked"
    text, defender = say.told(entry, stand, haul), war.commander if war else None
    return Moment(year, sacked.region, title, text, "bad", figures, defender, king=king)


def new_people(scenario: Scenario, host: ev.HostAppeared, lore: Lore) -> Moment:
    nation, year = scenario.nations[host.nation], host.year
    king, name = lore.king(scenario, host.nation, year), say.people(scenario, host.nation)
    where = ("Roman " if host.holder == ROME else "") + say.place(scenario, host.region)
    under = f" under {king.styled}" if king else ""
    word = say.varied(
        year,
        name,
        f"riders bring word from {where}: {name} have come{under}",
        f"the roads out of {where} fill with people fleeing from {name}{under}",
        f"a new name is heard in Rome: {name} are in arms in {where}{under}",
    )
    if nation.combat >= LEGIONARY:
        worth = say.varied(year, where, "man for man they match the legions", "they fear no legion")
    else:
        ratio = say.number(round(LEGIONARY / nation.combat))
        worth = say.varied(
            year,
            nation.homeland,
            f"a legionary is worth about {ratio} of them",
            f"it takes {ratio} of them to match a legionary",
            f"veterans say that the legions can face them at {ratio} to one",
        )
        worth = "they are nearly a match for legionaries" if ratio == "one" else worth
    home = say.place(scenario, nation.homeland)
    aim = say.varied(year, home, f"they mean to have {home}", f"their road leads to {home}")
    if nation.homeland == host.region:
        aim = say.varied(year, home, "they mean to stay", "they already call the land their own")
    title = say.varied(year, where, f"The coming of {name}", f"Enter {name}")
    figures = {"Their host": say.rumour(host.men), "Making for": home}
    return Moment(year, host.region, title, say.told(word, worth, aim), "plain", figures, king=king)


def _foes(scenario: Scenario, war: ev.Conflict, lore: Lore) -> str:
    king = lore.chief_foe(scenario, war.foreigners, war.year)
    if not king:
        return say.peoples(scenario, war.foreigners)
    others = [say.people(scenario, code) for code in war.foreigners if code != king.nation]
    return say.listed([f"{say.people(scenario, king.nation)} of {king.styled}", *others])


def _tolls(war: ev.Conflict) -> dict[str, str]:
    dead = wars.cost(war)
    enemy = say.rumour(wars.host(war))
    return {"The enemy": enemy, "Romans dead": say.men(dead) if dead else "few"}
