"""What a man is remembered for. His epitaph speaks for him, as those on Roman tombs do."""

from annales.rome.model import events as ev
from annales.rome.model.scenario import Scenario
from annales.rome.words import phrases as say
from annales.rome.words.news.wars import host
from annales.rome.words.officers.career_facts import Life

MOST_PLACES = 3  # named in one boast
LONG_REIGN = 20


def claim(scenario: Scenario, life: Life) -> str:
    """His chief title to be remembered, to follow his name: "conqueror of Africa"."""
    if life.accession:
        rank = say.title(life.officer, life.ruled_as)
        return f"{rank} for {say.years(life.reign)}" if life.reign else rank
    if life.triumph:
        return f"victor over {say.people(scenario, life.triumph.nation)}"
    if life.conquests:
        return f"conqueror of {_conquered(scenario, life)}"
    if life.revolt:
        return f"who revolted in {say.place(scenario, life.revolt.officer.region)}"
    if life.defences or life.undecided:
        war = (life.defences or life.undecided)[0]
        deed = "defender of" if life.defences else "who fought in"
        return f"{deed} {say.place(scenario, war.region)}"
    if life.defeat:
        return f"who fell in {say.place(scenario, life.defeat.region)}"
    return "who stood against rebels" if life.romans_beaten else ""


def epitaph(scenario: Scenario, life: Life) -> str:
    """Nothing for the living, or for a man who left no mark."""
    if not (life.death and claim(scenario, life)):
        return ""
    words = [*_wars(scenario, life), *_power(life)][-2:]
    return say.told(*words, _end(scenario, life, life.death))


def _one_of(life: Life, *wordings: str) -> str:
    return say.varied(life.officer.serial, wordings[0], *wordings)


def _won(life: Life) -> list[str]:
    regions = (deed.to if isinstance(deed, ev.Marched) else deed.region for deed in life.conquests)
    return list(dict.fromkeys(regions))


def _conquered(scenario: Scenario, life: Life) -> str:
    won = _won(life)
    if len(won) > MOST_PLACES:
        return say.counted(len(won), "province")
    return say.places(scenario, won)


def _wars(scenario: Scenario, life: Life) -> list[str]:
    boasts = []
    if life.conquests:
        won = _conquered(scenario, life)
        boasts.append(
            _one_of(life, f"I gave Rome {won}", f"I took {won}", f"I carried the eagles into {won}")
        )
    if life.triumph:
        foes = say.people(scenario, life.triumph.nation)
        named = (f"I had my name from {foes}", f"ask {foes} how I came by my name")
        boasts.append(_one_of(life, *named, f"I broke {foes}, and was named for it"))
    elif defences := [war for war in life.defences if war.region not in _won(life)]:
        war = max(defences, key=host)
        where, foes = say.place(scenario, war.region), say.peoples(scenario, war.foreigners)
        held = (f"I held {where} against {foes}", f"{foes} came for {where}, and found me there")
        boasts.append(_one_of(life, *held, f"I was the wall of {where}"))
    elif life.undecided and not boasts:
        boasts.append(f"I fought {say.peoples(scenario, life.undecided[0].foreigners)}")
    return boasts


def _power(life: Life) -> list[str]:
    if not life.accession:
        if life.revolt:
            return [_one_of(life, "I reached for Rome", "I thought that Rome should be mine")]
        return ["I kept my oath when others broke theirs"] if life.romans_beaten else []
    length = say.tenure(life.reign)
    if isinstance(life.accession, ev.Succeeded):
        kept = f"my father left me the purple, and I wore it for {length}"
        return [_one_of(life, kept, f"I was an Emperor's son, and Emperor for {length}")]
    if isinstance(life.accession, ev.InPower):
        return ["I ruled Rome"]
    taken = f"I took Rome by the sword, and kept it for {length}"
    return [_one_of(life, taken, f"the soldiers raised me up, and I ruled for {length}")]


def _end(scenario: Scenario, life: Life, death: ev.OfficerDied) -> str:
    where = say.place(scenario, death.officer.region)
    match death.death:
        case ev.Death.DEPOSED:
            rival = life.supplanter.family if life.supplanter else "another"
            return _one_of(life, f"then came {rival}", f"{rival} wanted my place, and has it")
        case ev.Death.EXECUTED:
            return _one_of(life, "the axe was my answer", "had I won, this stone would be larger")
        case ev.Death.BATTLE if life.defeat:
            men = say.men(life.defeat.romans.men)
            lie = f"I lie in {where}, and {men} lie with me"
            return _one_of(life, lie, f"stranger, tell Rome that we did not leave {where}")
        case ev.Death.BATTLE if life.killers:
            return _one_of(life, f"I fell in {where}, facing the enemy", f"{where} has my bones")
        case ev.Death.BATTLE:
            return _one_of(life, "it took Romans to kill me", f"a Roman sword found me in {where}")
    if life.reign >= LONG_REIGN:
        return _one_of(
            life,
            "only time could depose me",
            "men grew grey in my reign",
            "let him who follows do better",
            "if I played my part well, applaud",
            "an urn holds what the world could not",
        )
    return _one_of(
        life,
        "no enemy killed me",
        "I died in my bed",
        "traveller, go and do as much",
        "now this much earth is enough",
        "may the earth lie lightly on me",
    )
