"""Revolts, civil war and the seizure of power."""

from annales.rome.model.events import (
    CivilBattle,
    Crowned,
    Death,
    OfficerDied,
    RebelMarched,
    Revolted,
)
from annales.rome.model.scenario import Scenario
from annales.rome.words import phrases as say
from annales.rome.words.episodes import Rebellion
from annales.rome.words.line import Line, Weight
from annales.rome.words.lore import Lore


def tell(scenario: Scenario, revolt: Rebellion, lore: Lore) -> Line:
    move, battles = revolt.move, revolt.battles
    if isinstance(move, Revolted):
        sentences = _revolt(scenario, move, battles)
        if move.plunder:
            sentences.append(f"his men cost the treasury {say.talents(move.plunder)}")
    else:
        sentences = [_battle(scenario, battle) for battle in battles]
        if move and (revolt.deserted or not battles):
            sentences.append(_advance(scenario, revolt, move))
    sentences += _deaths(revolt)
    if revolt.crowned:
        sentences.append(_crowning(revolt, revolt.crowned))
    quiet = isinstance(move, RebelMarched) and not (battles or revolt.crowned)
    crushed = any(death.death is Death.EXECUTED for death in revolt.dead)
    return Line(
        revolt.year,
        say.told(*sentences) + "".join(lore.tomb(death.officer) for death in revolt.dead),
        Weight.NEWS if quiet else Weight.HISTORY,
        "plain" if revolt.crowned else "good" if crushed else "bad",
        _region(revolt),
        tuple(toll for battle in battles for toll in _tolls(battle)),
        succession=bool(revolt.crowned) or any(death.ruled_as for death in revolt.dead),
    )


def _region(revolt: Rebellion) -> str | None:
    if revolt.battles:
        return revolt.battles[0].region
    moment = revolt.move or revolt.crowned
    return moment.officer.region if moment else None


def _revolt(scenario: Scenario, revolt: Revolted, battles: list[CivilBattle]) -> list[str]:
    rebel, where = revolt.officer.name, say.place(scenario, revolt.officer.region)
    if revolt.coup:
        deed = say.varied(
            revolt.year,
            rebel,
            f"{rebel} turns on the government in {where}",
            f"{rebel} stages a coup in {where}",
        )
    else:
        verb = say.varied(revolt.year, rebel, "revolts", "raises his standard", "rebels")
        deed = f"{rebel} {verb} in {where}"
    if not revolt.legionaries:
        return [f"{deed}, but not a legion follows him" if revolt.loyal else deed]
    force, loyal = f"{say.men(revolt.legionaries)} legionaries", say.men(revolt.loyal)
    if not battles:
        return [f"{deed} with {force}"]
    if battles[0].attacker.after:
        return [f"{deed} with {force} and destroys the {loyal} who stay loyal"]
    return [f"{deed} with {force}, but is crushed by the {loyal} who stay loyal"]


def _advance(scenario: Scenario, revolt: Rebellion, march: RebelMarched) -> str:
    verb = say.varied(march.year, march.to, "reaches", "marches into", "enters")
    story = f"the rebel {march.officer.name} {verb} {say.place(scenario, march.to)}"
    if not revolt.deserted:
        return story
    men = say.men(revolt.deserted.legionaries)
    return f"{story}, where {men} leaderless legionaries join him"


def _battle(scenario: Scenario, battle: CivilBattle) -> str:
    attacker, defender = battle.attacker, battle.defender
    rebel = f"the rebel {attacker.leader.name}" if attacker.leader else "a rebel"
    foe = defender.leader.name if defender.leader else "a loyal army"
    foe = f"his rival {foe}" if defender.rebel else foe
    dead = say.men(attacker.before - attacker.after + defender.before - defender.after)
    if attacker.after:
        result = f"{rebel} defeats {foe}"
    elif defender.after:
        result = f"{rebel} is beaten by {foe}"
    else:
        result = f"{rebel} and {foe} destroy each other"
    return f"{result} in {say.place(scenario, battle.region)}, leaving {dead} Romans dead"


def _tolls(battle: CivilBattle) -> list[str]:
    return [
        f"{side.leader.name if side.leader else 'The loyalists'}: "
        f"{say.men(side.before - side.after) if side.before > side.after else 'few'} "
        f"of {say.men(side.before)} fall"
        for side in (battle.attacker, battle.defender)
    ]


def _deaths(revolt: Rebellion) -> list[str]:
    fates = {
        Death.BATTLE: ("dies fighting", "die fighting"),
        Death.EXECUTED: ("is put to death", "are put to death"),
    }
    sentences = []
    for fate, verbs in fates.items():
        if names := [_named(revolt, death) for death in revolt.dead if death.death is fate]:
            sentences.append(f"{say.listed(names)} {verbs[len(names) > 1]}")
    return sentences


def _named(revolt: Rebellion, death: OfficerDied) -> str:
    """The family name will do for a man whom the line has named already."""
    man = death.officer
    if death.ruled_as:
        return say.styled(man, death.ruled_as)
    named = [side.leader for fight in revolt.battles for side in (fight.attacker, fight.defender)]
    named.append(revolt.move.officer if revolt.move else None)
    return man.family if any(other and other.serial == man.serial for other in named) else man.name


def _crowning(revolt: Rebellion, crowned: Crowned) -> str:
    ruler, rank = crowned.officer.family, say.title(crowned.officer, crowned.regime)
    rise = say.varied(crowned.year, ruler, "is proclaimed", "makes himself", "takes power as")
    rise = f"becomes Rome's first {rank}" if crowned.first else f"{rise} {rank}"
    old = next((death.officer.name for death in revolt.dead if death.death is Death.DEPOSED), None)
    if old is None:
        return f"{ruler} {rise}"
    return say.varied(
        crowned.year,
        old,
        f"{ruler} has {old} killed and {rise}",
        f"{old} is overthrown and killed, and {ruler} {rise}",
    )
