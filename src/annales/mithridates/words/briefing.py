"""All that two players need to set up a battle on the tabletop, on one page."""

from collections.abc import Iterator

from msgspec import Struct

from annales.engine.english import listed, number
from annales.mithridates.model.battles import TOTAL_VP, Battle, BattleKind, Force
from annales.mithridates.model.board import Board, Kind
from annales.mithridates.model.names import capital
from annales.mithridates.model.position import Position
from annales.mithridates.words import results

_TITLES = {
    BattleKind.OPEN: "battle of",
    BattleKind.STORM: "storm of",
    BattleKind.SORTIE: "sortie from",
    BattleKind.SIEGE_OPEN: "battle before",
    BattleKind.RELIEF: "relief of",
}
_KINDS = {
    BattleKind.OPEN: ("An open battle", "M125"),
    BattleKind.STORM: ("A storm", "M162"),
    BattleKind.SORTIE: ("A sortie", "M168"),
    BattleKind.SIEGE_OPEN: ("An open battle before the walls", "M161"),
    BattleKind.RELIEF: ("An open battle to raise the siege", "MQ55"),
}
_SUMMARIES = {
    BattleKind.OPEN: "{one} meets {other} in open battle at {site}.",
    BattleKind.STORM: "{one} storms the walls of {site}, which {other} defends.",
    BattleKind.SORTIE: "{other} sallies out of {site} by night against {one}.",
    BattleKind.SIEGE_OPEN: "{other} marches out of {site} to fight {one} in the open.",
    BattleKind.RELIEF: "{one} attacks {other} to raise the siege of {site}.",
}


class Army(Struct, frozen=True):
    player: str
    name: str
    army_list: str | None
    items: list[tuple[str, int]]
    ap: int
    role: str
    allies: list[str]
    legionaries: int
    strength: str  # `ap`, with its unit


class Term(Struct, frozen=True):
    label: str
    text: str
    rule: str


class Briefing(Struct, frozen=True):
    title: str
    summary: str
    armies: list[Army]  # whoever began it comes first
    terms: list[Term]


def briefing(board: Board, position: Position, battle: Battle) -> Briefing:
    """`position` is the one at the start of the turn, with the sides as revealed."""
    armies = [_army(board, position, battle, key) for key in _antagonists(position, battle)]
    sentence, _ = summary(position, battle, {army.player: army.name for army in armies})
    return Briefing(
        f"The {battle_name(battle)}",
        sentence,
        armies,
        [
            *_ground(board, position, battle),
            *_siege_works(board, position, battle),
            *_play(board, position, battle),
            *_stakes(board, position, battle),
        ],
    )


def battle_name(battle: Battle) -> str:
    """Without the article: "storm of Sinope"."""
    return f"{_TITLES[battle.kind]} {battle.site}"


def summary(position: Position, battle: Battle, names: dict[str, str]) -> tuple[str, str]:
    """The battle in a sentence, and the rule that makes it that kind of battle."""
    one, other = (names[key] for key in _antagonists(position, battle))
    sentence = _SUMMARIES[battle.kind].format(one=one, other=other, site=battle.site)
    return sentence, _KINDS[battle.kind][1]


def _antagonists(position: Position, battle: Battle) -> list[str]:
    relief = battle.kind is BattleKind.RELIEF
    second = position.sieges[battle.site].besieger if relief else battle.defender
    return sorted(battle.forces, key=lambda key: key == second)


def _army(board: Board, position: Position, battle: Battle, key: str) -> Army:
    player, force = position.players[key], battle.forces[key]
    role = {None: "Dice for who invades", key: "Defender"}.get(battle.defender, "Invader")
    items, allies = _items(position, force), _allies(board, position, key)
    strength = board.amount(force.ap)
    return Army(
        key,
        player.name,
        player.army_list,
        items,
        force.ap,
        role,
        allies,
        force.legionaries,
        strength,
    )


def _items(position: Position, force: Force) -> list[tuple[str, int]]:
    items = [
        (f"Army at morale {force.morale}", force.base),
        ("Friendly place and province", force.home_ground),
        *((f"Lent by {position.players[key].name}", ap) for key, ap in force.borrowed.items()),
        ("Away on loan", -force.lent),
    ]
    return [(label, ap) for label, ap in items if ap]


def _allies(board: Board, position: Position, key: str) -> list[str]:
    """The allies that he may buy with his own AP (M76 to M81, MQ3, MQ28)."""
    player = position.players[key]
    allies = []
    for name, province in board.provinces.items():
        holders = (position.control.get(place.name) for place in board.places_of[name])
        if province.local_list and key in holders:
            allies.append(province.local_list)
        if province.home_list and name != player.home and position.controller(board, name) == key:
            allies.append(province.home_list)
    if player.army_list == board.names.hiring_list:
        allies.append(board.names.hired_list)
    return list(dict.fromkeys(allies))


def _ground(board: Board, position: Position, battle: Battle) -> Iterator[Term]:
    place = board.places[battle.site]
    kind, rule = _KINDS[battle.kind]
    noun = "transit point" if place.kind is Kind.TRANSIT else place.kind
    within = f" in {place.province}" if place.province else ""
    yield Term("Battle", f"{kind} at {place.name}, a {noun}{within}.", rule)
    yield _invader(board, position, battle)
    if board.rule_set:
        yield Term("Terrain", f"To suit {place.province or place.name}, as your rules direct.", "")
        return
    if place.province:
        terrain = board.provinces[place.province].terrain or place.province
        yield Term("Terrain", f"From the {terrain} list, whoever defends.", "M134")
    if battle.large_table:
        yield Term("Table", "120 by 210 cm, as both armies are over 500 AP.", "M130")
    else:
        yield Term("Table", "Your usual size.", "MQ47")
    yield Term("Season", "As DBMM directs.", "M141")


def _invader(board: Board, position: Position, battle: Battle) -> Term:
    if battle.defender is None:
        text = "Dice for it." if board.rule_set else "Dice for it, adding no aggression."
        return Term("Invader", text, "M133")
    defender = position.players[battle.defender].name
    invader = next(position.players[key].name for key in battle.forces if key != battle.defender)
    if battle.besieged:
        return Term("Invader", f"{invader}. {defender} is besieged, and defends.", "M131")
    why = "alone began the turn in this province, which is friendly, and so defends"
    return Term("Invader", f"{invader}. {defender} {why}.", "M132")


def _siege_works(board: Board, position: Position, battle: Battle) -> Iterator[Term]:
    if battle.besieged is None:
        return
    inside = position.players[battle.besieged].name
    if board.rule_set:
        yield from _plain_siege_works(battle, inside)
        return
    if battle.gates:
        walls = "places a 2 FE built-up area and rings it with permanent fortifications"
        yield Term("Walls", f"{inside} {walls}, paid for out of the AP above.", "M163")
        yield Term("Gates", f"At least {number(battle.gates)}.", "M164")
        if board.places[battle.site].seas:
            yield Term("Sea", f"{battle.site} is a port, so the table must have a sea.", "M166")
        fall = "breaks at the end of a bound in which an invading element reaches the town's centre"
        yield Term("Fall of the town", f"{inside} {fall}.", "M167")
    if battle.kind is BattleKind.SORTIE:
        yield Term("Night attack", "Throw for the time of day until it gives one.", "M169")
    if battle.forces[battle.besieged].borrowed or _allies(board, position, battle.besieged):
        yield Term("Flank march", f"Allies can reach {inside} only by a flank march.", "M170")


def _plain_siege_works(battle: Battle, inside: str) -> Iterator[Term]:
    """In terms that suit any rules."""
    if battle.gates:
        walls = f"{inside} holds a walled town, and loses if the enemy reaches its centre."
        yield Term("Walls", walls, "M163")
    if battle.kind is BattleKind.SORTIE:
        yield Term("Night attack", "Fight it in the dark, if your rules allow.", "M169")
    if battle.besieged and battle.forces[battle.besieged].borrowed:
        yield Term("Allies", f"Troops lent to {inside} arrive from outside the walls.", "M170")


def _play(board: Board, position: Position, battle: Battle) -> Iterator[Term]:
    names = board.names
    for key, force in battle.forces.items():
        if force.legionaries:
            troops = f"up to {force.legionaries} {names.legionary_type} in place of compulsory foot"
            text = f"{position.players[key].name} may field {troops}, but not in allied commands."
            yield Term(capital(names.legionaries.removeprefix("imitation ")), text, "M187")
    if not board.rule_set:
        yield Term("Length", "At least ten pairs of bounds, unless an army breaks sooner.", "M142")
    if battle.may_concede:
        weaker = position.players[battle.may_concede].name
        text = f"{weaker} has fewer AP, and may concede a major defeat by {TOTAL_VP} VP to 0."
        if board.rule_set:
            text = f"{weaker} is the weaker, and may concede: {results.concession(board)}."
        yield Term("Conceding", text, "M129")


def _victories(board: Board) -> Iterator[Term]:
    if board.rule_set:
        yield from (Term(label, text, "") for label, text in results.stakes(board.rule_set))
        return
    house = board.house
    gain = f" The winner gains {house.victory_morale} morale." if house.victory_morale else ""
    drop = f"drops {house.minor_defeat_cost} morale and " if house.minor_defeat_cost else ""
    major = (
        f"Just one army breaks.{gain} The loser is routed, and drops 1 for "
        f"each full {house.vp_per_morale_lost} VP that the winner scored."
    )
    yield Term("Major victory", major, "M144")
    minor = (
        f"Neither breaks, or both do, and more VP wins. The loser {drop}withdraws, or "
        "is routed if there is nowhere to go."
    )
    yield Term("Minor victory", minor, "M149")


def _stakes(board: Board, position: Position, battle: Battle) -> Iterator[Term]:
    house = board.house
    yield from _victories(board)
    yield from _siege_stakes(board, position, battle)
    if board.places[battle.site].kind is Kind.TRANSIT:
        yield Term("Forage", "Both drop 1 more morale, if the battle is played.", "M48")
    heavy = "A rout" if board.rule_set else "A major defeat"
    for key, force in battle.forces.items():
        if force.borrowed:
            lenders = listed(position.players[lender].name for lender in force.borrowed)
            defeat = "Any defeat" if house.lender_pays_for_any_defeat else heavy
            text = f"{defeat} of {position.players[key].name} costs {lenders} 1 morale"
            yield Term("Lenders", f"{text}{' each' * (len(force.borrowed) > 1)}.", "M87")
    report = f"Which armies broke, if any, and the VP of each, which add up to {TOTAL_VP}."
    if board.rule_set:
        yield Term("To report", f"{capital(results.what_to_report(board))}.", "")
    else:
        yield Term("To report", report, "MQ2")


def _siege_stakes(board: Board, position: Position, battle: Battle) -> Iterator[Term]:
    one, other = (position.players[key].name for key in _antagonists(position, battle))
    if battle.kind is BattleKind.RELIEF:
        draws = " or draws" if board.rule_set and board.rule_set.draw else ""
        text = f"It goes on if {other} wins{draws}. If {one} wins, it ends and {one} falls back."
        yield Term("The siege", text, "MQ55")
    elif battle.besieged:
        setback = "giving ground without a rout" if board.rule_set else "a minor defeat"
        text = (
            f"After {setback} {other} does not withdraw but stays inside, and the siege goes "
            "on. Any other result ends it."
        )
        yield Term("The siege", text, "M171")
