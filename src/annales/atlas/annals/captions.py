"""A region in words, for its tooltip and for screen readers."""

from annales.rome.model.position import TEN_THOUSAND, Position, Rebel
from annales.rome.model.scenario import ROME, Scenario


def nation_name(scenario: Scenario, code: str) -> str:
    nation = scenario.nations.get(code)
    return nation.name if nation else code


def plotters_in(position: Position, code: str) -> list[str]:
    plotters = (position.officers.get(letter) for letter in position.plotters)
    return [officer.name for officer in plotters if officer and officer.region == code]


def describe(scenario: Scenario, position: Position, code: str) -> str:
    sight = position.regions[code]
    holder = f"the {nation_name(scenario, sight.holder)}" if sight.holder else "nobody"
    name = scenario.regions[code].name + (", the capital" if code == position.capital else "")
    sentences = [f"{name}: held by {holder}{', contested' if sight.contested else ''}"]
    if sight.romans.men:
        sentences.append(_garrison(scenario, position, code))
    for nation, men in sight.foreigners.items():
        size = f"At least {men:,},000" if men else f"Under {TEN_THOUSAND},000"
        sentences.append(f"{size} {nation_name(scenario, nation)}")
    sentences += [f"{plotter} is plotting" for plotter in plotters_in(position, code)]
    sentences += [_revolt(scenario, position, r) for r in position.rebels if r.region == code]
    if code == position.active:
        sentences.append("Awaits orders")
    return ". ".join(sentences) + "."


def _garrison(scenario: Scenario, position: Position, code: str) -> str:
    sight = position.regions[code]
    army = f"{sight.romans.men:,},000 {nation_name(scenario, ROME)}"
    commander = position.officers.get(sight.commander or "")
    return f"{army} under {commander.name} (ability {commander.ability})" if commander else army


def _revolt(scenario: Scenario, position: Position, rebel: Rebel) -> str:
    officer = position.officers.get(rebel.letter)
    men = f"{rebel.legionaries:,},000" if rebel.legionaries else "no"
    goal = f", marching on {scenario.regions[rebel.road[-1]].name}" if rebel.road else ""
    return f"{officer.name if officer else rebel.letter} rebels with {men} legionaries{goal}"
