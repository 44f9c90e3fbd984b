"""Step 8: each meeting and siege becomes a battle or a blockade (M122 to M133, M158 to M168)."""

from annales.mithridates.model.battles import Battle, BattleKind, Force
from annales.mithridates.model.board import Board
from annales.mithridates.model.events import BattleFixed, SiegeBegan
from annales.mithridates.model.position import NORMAL_MORALE, Player, Position, Role, Siege
from annales.mithridates.steps.resolution import Ledger
from annales.mithridates.steps.s05_contact import Meetings, Pair

LARGE_TABLE_AP = 500  # M130
GATES = 4  # M164
PORT_GATES = 3
LEGIONARIES_PER_BATTLE = 8  # M187

SIEGE_ACTIONS = {
    (False, False): BattleKind.SIEGE_OPEN,  # M161
    (False, True): BattleKind.STORM,  # M162
    (True, False): BattleKind.SORTIE,  # M168
    (True, True): None,  # a blockade (M158)
}
"""By whether the besieger, and the besieged, is cautious."""


def force(
    board: Board,
    position: Position,
    key: str,
    site: str,
    borrowed: dict[str, int] | None = None,
    lent: int = 0,
) -> Force:
    """The army that he would field there at his present morale (M86, M126 to M128)."""
    player, house = position.players[key], board.house
    at_home = position.is_friendly(site, player.side) and position.in_friendly_province(
        board, site, player.side
    )
    base, home_ground = house.base_ap + house.ap_per_morale * player.morale, house.home_ground_ap
    if rules := board.rule_set:
        base, home_ground = rules.size_at(player.morale - NORMAL_MORALE), rules.home_ground
    return Force(
        morale=player.morale,
        base=base,
        home_ground=home_ground if at_home else 0,
        borrowed=borrowed or {},
        lent=lent,
        legionaries=0 if rules else legionaries(player),
    )


def legionaries(player: Player) -> int:
    """M187, M190, MQ50."""
    return 0 if player.role is Role.ROMAN else LEGIONARIES_PER_BATTLE * player.roman_battles


def fix_battles(turn: Ledger, meetings: Meetings) -> None:
    """A meeting is off if a toll has eliminated either army."""
    sieges = turn.position.sieges
    battles = _resume(turn)
    for site, pair in sorted(meetings.items()):
        if any(turn.armies[key].eliminated for key in pair):
            continue
        if site in sieges:
            battles[site] = _battle(turn, site, BattleKind.RELIEF, pair)
        elif siege := _new_siege(turn, site, pair):
            sieges[site] = siege
            turn.tell(SiegeBegan(site, siege.besieger, siege.besieged))
        else:
            battles[site] = _battle(turn, site, BattleKind.OPEN, pair)
        for key in pair:
            turn.armies[key].engaged = True
    for site, siege in sieges.items():
        kind = SIEGE_ACTIONS[
            turn.armies[siege.besieger].cautious, turn.armies[siege.besieged].cautious
        ]
        if kind and site not in battles:
            pair = (siege.besieger, siege.besieged)
            battles[site] = _battle(turn, site, kind, pair, siege.besieged)
    for site in sorted(battles):
        turn.state.battles.append(battles[site])
        turn.state.waiting.append(battles[site])
        turn.tell(BattleFixed(battles[site]))


def _resume(turn: Ledger) -> dict[str, Battle]:
    """A battle that was carried over is fixed again just as it was (MQ80)."""
    battles, turn.position.carried = turn.position.carried, {}
    turn.state.resumed = list(battles.values())
    for battle in battles.values():
        for key in battle.forces:
            turn.armies[key].engaged = True
    return battles


def _new_siege(turn: Ledger, site: str, pair: Pair) -> Siege | None:
    """Only a cautious army can be besieged, and only behind walls open to it (M124, MQ51)."""
    position, players = turn.position, turn.players
    inside = [
        key
        for key in pair
        if turn.armies[key].cautious and position.gives_shelter(turn.board, site, players[key].side)
    ]
    if len(inside) == 2:
        at_home = [key for key in pair if position.is_friendly(site, players[key].side)]
        inside = at_home or [key for key in pair if turn.armies[key].start == site]
    if len(inside) != 1:
        return None
    return Siege(besieger=next(key for key in pair if key not in inside), besieged=inside[0])


def _battle(
    turn: Ledger, site: str, kind: BattleKind, pair: Pair, besieged: str | None = None
) -> Battle:
    forces = {key: _force_with_loans(turn, key, site) for key in sorted(pair)}
    weaker, stronger = sorted(pair, key=lambda key: forces[key].ap)
    gates = PORT_GATES if turn.board.places[site].seas else GATES
    return Battle(
        site=site,
        kind=kind,
        forces=forces,
        defender=besieged or _defender(turn, site, pair),
        besieged=besieged,
        large_table=forces[weaker].ap > LARGE_TABLE_AP and not turn.board.rule_set,
        gates=gates if kind in (BattleKind.STORM, BattleKind.SORTIE) else None,
        may_concede=weaker if forces[weaker].ap < forces[stronger].ap else None,
    )


def _force_with_loans(turn: Ledger, key: str, site: str) -> Force:
    """A loan stands even if its lender has been displaced or eliminated (MQ27)."""
    loans = {lender: army.loan for lender, army in turn.armies.items() if army.loan}
    borrowed = {lender: loan.ap for lender, loan in loans.items() if loan.to == key}
    lent = loans[key].ap if key in loans else 0
    return force(turn.board, turn.position, key, site, borrowed, lent)


def _defender(turn: Ledger, site: str, pair: Pair) -> str | None:
    """The only one of the two to have started in the province, if it is friendly to him (MQ48)."""
    places = turn.board.places
    local = [k for k in pair if places[turn.armies[k].start].province == places[site].province]
    if len(local) != 1:
        return None
    side = turn.players[local[0]].side
    return local[0] if turn.position.in_friendly_province(turn.board, site, side) else None
