"""Step 9: a battle's result is taken (M143 to M156, M171, M172)."""

from annales.engine.english import listed
from annales.engine.errors import IllegalError
from annales.mithridates.model.battles import TOTAL_VP, Battle, BattleKind, Result
from annales.mithridates.model.board import Kind
from annales.mithridates.model.events import (
    BattleDecided,
    LegionariesEarned,
    Routed,
    WentInside,
    Withdrew,
)
from annales.mithridates.model.position import Role
from annales.mithridates.model.reasons import Change, Pick, Reason, SiegeEnd
from annales.mithridates.steps import s09_grades
from annales.mithridates.steps.resolution import Ledger, Resolution
from annales.mithridates.steps.s07_stacking import fall_back
from annales.mithridates.steps.s08_battle_fixing import legionaries


def take(turn: Resolution, result: Result) -> None:
    """Raises IllegalError, before anything has changed, if the result is rejected."""
    battle = _battle_for(turn, result)
    if result.concedes is not None:
        outcome = _conceded(turn, battle, result)
    elif rules := turn.board.rule_set:
        outcome = s09_grades.decided(turn, rules, battle, result)
    else:
        outcome = _played(turn, battle, result)
    turn.state.waiting.remove(battle)
    turn.tell(outcome)
    _score(turn, outcome)
    _change_morale(turn, outcome)
    _end_siege(turn, battle, outcome)
    if not turn.armies[outcome.loser].eliminated:
        _remove_loser(turn, battle, outcome)
    if battle.kind is BattleKind.RELIEF and battle.site not in turn.position.sieges:
        fall_back(turn, outcome.winner)  # friends cannot stack (MQ55)


def _battle_for(turn: Ledger, result: Result) -> Battle:
    named = set(result.vp) if result.concedes is None else {result.concedes}
    if result.concedes is None and turn.board.rule_set:
        s09_grades.grade_of(turn.board.rule_set, result)
        named = result.named
    elif result.concedes is None and (len(named) != 2 or _is_graded(result)):
        raise IllegalError("A result gives the VP of both armies, or says who concedes.")
    for battle in turn.state.waiting:
        if named <= battle.forces.keys():
            return battle
    names = listed(turn.players[k].name if k in turn.players else k for k in sorted(named))
    raise IllegalError(f"No battle of {names} awaits a result. It may have been entered already.")


def _is_graded(result: Result) -> bool:
    return bool(result.scores or result.grade or result.winner or result.drew)


def _conceded(turn: Ledger, battle: Battle, result: Result) -> BattleDecided:
    """A major victory of 25 to 0, which only the side with fewer AP may give (M129, MQ43)."""
    if result.vp or result.broke or _is_graded(result):
        raise IllegalError("A conceded battle is not played. Give a concession or VP, not both.")
    winner, loser = sorted(battle.forces, key=lambda key: key == result.concedes)
    if loser != battle.may_concede:
        raise IllegalError(
            f"Only the side with fewer {turn.board.units} may concede, and "
            f"{turn.players[loser].name} has {battle.forces[loser].ap} against "
            f"{battle.forces[winner].ap}. Fight the battle."
        )
    if turn.board.rule_set:
        worst = turn.board.rule_set.victories[-1]
        vp = {key: worst.winner_vp if key == winner else 0 for key in battle.forces}
        return BattleDecided(battle.site, winner, loser, vp, (), worst.routs, True, worst.name)
    vp = {key: TOTAL_VP if key == winner else 0 for key in battle.forces}
    return BattleDecided(battle.site, winner, loser, vp, (), major=True, conceded=True)


def _played(turn: Ledger, battle: Battle, result: Result) -> BattleDecided:
    """The victory is major if exactly one army broke (M144, M149, M150, MQ2)."""
    vp = {key: result.vp[key] for key in battle.forces}
    loser, winner = sorted(vp, key=vp.__getitem__)
    broke = tuple(sorted(set(result.broke)))
    if vp[loser] not in range(TOTAL_VP) or vp[loser] + vp[winner] != TOTAL_VP:
        raise IllegalError(
            f"The two scores are whole numbers from 0 to {TOTAL_VP} that add up to {TOTAL_VP}. "
            f"{vp[winner]} and {vp[loser]} will not do."
        )
    if not vp.keys() >= set(broke):
        names = listed(turn.players[key].name for key in vp)
        raise IllegalError(f"Only {names} fought at {battle.site}, so nobody else can have broken.")
    if broke == (winner,):
        raise IllegalError(
            f"An army that alone broke has the lower score, but {turn.players[winner].name} has "
            f"{vp[winner]} VP. Check the scores, and who broke."
        )
    return BattleDecided(battle.site, winner, loser, vp, broke, len(broke) == 1, conceded=False)


def _score(turn: Ledger, outcome: BattleDecided) -> None:
    """VP, and legionary credit for a played battle against a Roman's own army (MQ50)."""
    turn.armies[outcome.loser].defeated = not outcome.drawn
    for key, enemy in ((outcome.winner, outcome.loser), (outcome.loser, outcome.winner)):
        player = turn.players[key]
        player.vp += outcome.vp[key]
        if turn.players[enemy].role is Role.ROMAN and not (outcome.conceded or outcome.grade):
            player.roman_battles += 1
            turn.tell(LegionariesEarned(key, legionaries(player)))


def _change_morale(turn: Ledger, outcome: BattleDecided) -> None:
    """Result and forage, netted for each army (M39, M40, M48, M50)."""
    site, house, winner, loser = outcome.site, turn.house, outcome.winner, outcome.loser
    hungry = turn.board.places[site].kind is Kind.TRANSIT and not outcome.conceded
    forage = [Change(-1, Reason.FORAGE, site)] if hungry else []
    if grade := turn.board.rule_set and turn.board.rule_set.named(outcome.grade):
        won, lost = (Reason.DRAW,) * 2 if grade.drawn else (Reason.VICTORY, Reason.DEFEAT)
        turn.armies[loser].heavily_defeated |= grade.routs
        turn.change_morale(winner, Change(grade.winner_morale, won, site), *forage)
        turn.change_morale(loser, Change(grade.loser_morale, lost, site), *forage)
    elif outcome.major:
        turn.change_morale(
            winner, Change(house.victory_morale, Reason.MAJOR_VICTORY, site), *forage
        )
        _defeat_heavily(turn, outcome, Reason.MAJOR_DEFEAT, *forage)
    else:
        turn.change_morale(winner, *forage)
        turn.change_morale(
            loser, Change(-house.minor_defeat_cost, Reason.MINOR_DEFEAT, site), *forage
        )


def _defeat_heavily(turn: Ledger, outcome: BattleDecided, reason: Reason, *others: Change) -> None:
    """The loss of morale follows the winner's score (M145, MQ16)."""
    loss = outcome.vp[outcome.winner] // turn.house.vp_per_morale_lost
    turn.armies[outcome.loser].heavily_defeated = True
    turn.change_morale(outcome.loser, Change(-loss, reason, outcome.site), *others)


def _end_siege(turn: Ledger, battle: Battle, outcome: BattleDecided) -> None:
    """It survives the besieger's minor victory over the besieged, or any over a relief."""
    if battle.kind is BattleKind.STORM and outcome.major and outcome.loser == battle.besieged:
        turn.armies[outcome.winner].won_storm = True
    if siege := turn.position.sieges.get(battle.site):
        besieger_won = outcome.winner == siege.besieger
        if not besieger_won or (outcome.major and battle.kind is not BattleKind.RELIEF):
            turn.end_siege(battle.site, SiegeEnd.BATTLE)


def _remove_loser(turn: Resolution, battle: Battle, outcome: BattleDecided) -> None:
    loser, site = outcome.loser, outcome.site
    if outcome.major:
        _rout(turn, loser, trapped=False)
    elif loser == battle.besieged:
        turn.tell(WentInside(loser, site))
    elif places := _withdrawals(turn, outcome):
        turn.step_to(loser, turn.pick(Pick.WITHDRAWAL, loser, places))
        turn.tell(Withdrew(loser, site, turn.armies[loser].place))
    elif outcome.drawn:
        fall_back(turn, loser)
    else:
        _defeat_heavily(turn, outcome, Reason.TRAPPED)
        if not turn.armies[loser].eliminated:
            _rout(turn, loser, trapped=True)


def _withdrawals(turn: Ledger, outcome: BattleDecided) -> list[str]:
    """The free places one route away, but not the one that the winner came from (MQ45)."""
    came_from = turn.armies[outcome.winner].path[-2:-1]
    side = turn.players[outcome.loser].side
    return [
        place
        for place in turn.board.links[outcome.site]
        if place not in came_from and turn.position.is_free(turn.board, place, side)
    ]


def _rout(turn: Ledger, key: str, trapped: bool) -> None:
    """Off the map until the turn closes, but still in play."""
    turn.players[key].at = None
    turn.state.routed.append(key)
    turn.tell(Routed(key, turn.armies[key].place, trapped))


def charge_lenders(turn: Ledger) -> None:
    """When all the results are in, each lender whose recipient lost pays 1 (M87, MQ17)."""
    any_defeat = turn.house.lender_pays_for_any_defeat
    loans = [(key, army.loan.to) for key, army in turn.armies.items() if army.loan]
    for battle in turn.state.resumed:  # last turn's troops are still there (MQ80)
        loans += [(key, to) for to, force in battle.forces.items() for key in force.borrowed]
    for key, to in loans:
        if key not in turn.armies or turn.armies[key].eliminated:
            continue
        recipient = turn.armies[to]
        if recipient.defeated if any_defeat else recipient.heavily_defeated:
            turn.change_morale(key, Change(-1, Reason.LOAN_DEFEATED, to))
