"""Steps 10 and 11: sieges wear armies down, and rest restores them."""

from annales.mithridates.model.events import Blockaded, Supplied
from annales.mithridates.model.house import HouseRules
from annales.mithridates.model.position import NORMAL_MORALE
from annales.mithridates.model.reasons import Change, Reason
from annales.mithridates.steps.resolution import Ledger, Resolution

BESIEGER_ENDURES_ON = 3  # or more (M160)


def press_sieges(turn: Resolution) -> None:
    """Both armies suffer, even if one loss is fatal (M44, M45, MQ53)."""
    fought_at = {battle.site for battle in turn.state.battles}
    for place, siege in sorted(turn.position.sieges.items()):
        if place in turn.position.carried:  # it stands still until the battle is fought (MQ80)
            continue
        supplied = turn.position.open_seas(turn.board, place)
        suffered = False
        if place not in fought_at:
            die = turn.chance.die(("siege", siege.besieger))
            suffered = die < BESIEGER_ENDURES_ON
            turn.tell(
                Blockaded(place, siege.besieger, siege.besieged, die, BESIEGER_ENDURES_ON, suffered)
            )
        if supplied:
            turn.tell(Supplied(siege.besieged, place))
        else:
            turn.change_morale(siege.besieged, Change(-1, Reason.BESIEGED, place))
        if suffered:
            turn.change_morale(siege.besieger, Change(-1, Reason.BESIEGING, place))


def recovery(house: HouseRules, morale: int) -> int:
    """What a turn of rest would add."""
    return max(0, min(house.rest_morale, NORMAL_MORALE - morale))


def rest(turn: Ledger) -> None:
    """An idle army in a friendly province recovers, up to normal morale (M51, MQ12, MQ13)."""
    for key, army in turn.armies.items():
        player = turn.players[key]
        if (
            not (army.mover or army.shifted or army.engaged or army.eliminated)
            and player.morale < NORMAL_MORALE
            and turn.position.in_friendly_province(turn.board, army.place, player.side)
        ):
            turn.change_morale(key, Change(recovery(turn.house, player.morale), Reason.REST))
