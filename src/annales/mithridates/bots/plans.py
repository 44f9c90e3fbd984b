"""What the soldier could do with his army this turn, and the value of each course."""

from collections.abc import Iterator
from typing import NamedTuple

from annales.engine.dice import Dice
from annales.mithridates.bots import marches, stakes
from annales.mithridates.bots.marches import March, Search
from annales.mithridates.bots.outlook import Outlook
from annales.mithridates.model.battles import BattleKind
from annales.mithridates.model.orders import Order
from annales.mithridates.model.position import Side, Siege
from annales.mithridates.quick_battle import FOR_THE_BESIEGED
from annales.mithridates.steps import s04_movement as movement, s10_attrition as attrition

WALLS = FOR_THE_BESIEGED[BattleKind.STORM][1]
CAUGHT = 0.5  # how often a cautious army has to fight all the same
BLOCKADE_LOSS = 1 / 3  # M160
CROWDING = 0.8  # for marching to where a friend stands, and probably being turned back
PATIENCE = 0.4  # the part of a city's worth that he counts for waiting a turn to take it


class Plan(NamedTuple):
    value: float
    march: March
    cautious: bool
    morale: int  # once the move is paid for

    @property
    def order(self) -> Order:
        _, (_, *steps), sailed, forced = self.march
        return Order(
            sail=steps[0] if sailed else None,
            move=tuple(steps[1:] if sailed else steps),
            forced=forced,
            cautious=self.cautious,
        )


def courses(outlook: Outlook, dice: Dice, search: Search = marches.NARROW) -> Iterator[Plan]:
    """Standing still is always among them, and the rules accept them all."""
    still = March(0.0, (outlook.start,), sailed=False)
    position, demand = outlook.position, outlook.view.demand
    siege = position.siege_of(outlook.seat)
    if siege and position.side_of(siege.besieger) != position.side_of(siege.besieged):
        for cautious, value in _siege_stances(outlook, siege).items():
            yield Plan(value, still, cautious, outlook.morale)
    else:
        yield from _stances(outlook, still, outlook.morale)
    if demand and demand.of == outlook.seat and outlook.side is Side.ROME:
        return
    escape = movement.is_shut_in(position, outlook.seat, outlook.side)
    for march in marches.promising(outlook, dice, search):
        tolls = movement.tolls(outlook.board, position, march.path, outlook.side)
        morale = (
            outlook.morale - outlook.house.forced_march_cost * march.forced - escape - len(tolls)
        )
        if morale > 0:
            yield from _stances(outlook, march, morale)


def _stances(outlook: Outlook, march: March, morale: int) -> Iterator[Plan]:
    """Boldly and, unless an evasion would mean mutiny, cautiously."""
    path, threats = march.path, outlook.threats(march.path)
    value = stakes.change(outlook.morale, morale - outlook.morale)
    value -= marches.HASTE * march.forced
    value -= outlook.exile(path[-1]) + outlook.remoteness(path)
    value -= CROWDING * (len(path) > 1 and path[-1] in outlook.friends)
    contact = sum([chance for chance, _ in threats])
    calm, storming = _gains(outlook, path, morale)
    fighting = sum([chance * outlook.battle(morale, edge) for chance, edge in threats])
    yield Plan(value + fighting + (1 - contact / 2) * storming, march, False, morale)
    if morale > (cost := outlook.house.evasion_cost):
        caught = sum([chance * outlook.battle(morale - cost, edge + 1) for chance, edge in threats])
        evading = contact * stakes.change(morale, -cost) + CAUGHT * caught
        if contact or calm > storming:
            yield Plan(value + evading + (1 - contact / 2) * calm, march, True, morale)


def _gains(outlook: Outlook, path: tuple[str, ...], morale: int) -> tuple[float, float]:
    """From places taken and from rest: if he is cautious, and if he is not and so storms (M177)."""
    position, stop, side = outlook.position, path[-1], outlook.side
    if len(path) == 1:
        rest = attrition.recovery(outlook.house, morale)
        rests = rest and position.in_friendly_province(outlook.board, stop, side)
        gain = outlook.winnings(path) + stakes.change(morale, rest * rests)
        return gain, gain
    taken = [place for place in path if place not in position.garrisons]
    gain = outlook.winnings(taken)
    if not position.has_hostile_garrison(stop, side):
        return gain, gain
    with_stop = outlook.winnings([*taken, stop])
    waiting = gain + PATIENCE * (with_stop - gain) * outlook.has_future
    return waiting, with_stop + stakes.change(morale, -1) if morale > 1 else waiting


def _siege_stances(outlook: Outlook, siege: Siege) -> dict[bool, float]:
    """The value of staying in the siege, by whether he is cautious (M158 to M168)."""
    morale, players = outlook.morale, outlook.position.players
    starving = not outlook.position.open_seas(outlook.board, outlook.start)
    if siege.besieged == outlook.seat:
        edge = outlook.advantage_over(siege.besieger)
        waiting = stakes.change(morale, -starving) + outlook.battle(morale, edge + WALLS) / 2
        return {False: outlook.battle(morale, edge), True: waiting}
    hunger = -stakes.change(players[siege.besieged].morale, -starving)
    blockade = hunger / 2 + BLOCKADE_LOSS * stakes.change(morale, -1)
    storm = outlook.battle(morale, outlook.advantage_over(siege.besieged) - WALLS)
    return {False: storm, True: blockade}
