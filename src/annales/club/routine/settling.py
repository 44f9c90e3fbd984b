"""Settling a turn's battles: by a result, by dice, or by carrying one over."""

from collections.abc import Sequence

from annales.club.records import Battles, Campaign, QuickBattle
from annales.club.records.dice import RecordedDice, Roll
from annales.club.routine.turns import close_turn, in_progress
from annales.club.step import Step
from annales.engine.english import listed
from annales.engine.errors import IllegalError, StaleError
from annales.mithridates import quick_battle, turn
from annales.mithridates.model.battles import Battle, Result


def seal_battles(step: Step, battles: Sequence[Battle]) -> None:
    step.campaign.battle_secrets |= {b.site: step.fresh_secret(f"at {b.site}") for b in battles}
    seals = step.campaign.battle_seals
    step.entry.battle_seals = {battle.site: seals[battle.site] for battle in battles}


def settle_between_bots(step: Step) -> None:
    """For when a bot has taken over from the last person in a battle."""
    for battle in list(in_progress(step).waiting):
        if needs_nobody(step.campaign, battle):
            settle(step, battle, None)


def needs_nobody(campaign: Campaign, battle: Battle) -> bool:
    """At one screen a person rolls his own quick battles, after seeing the odds."""
    if campaign.battles is Battles.QUICK and not campaign.one_screen:
        return True
    return all(campaign.seats[key].bot for key in battle.forces)


def awaiting(step: Step, site: str) -> Battle:
    for battle in in_progress(step).waiting:
        if battle.site == site:
            return battle
    raise StaleError(f"No battle at {site} awaits a result. It may have been entered already.")


def settle(step: Step, battle: Battle, result: Result | None) -> None:
    """With no result, a quick battle decides."""
    if result:
        require_fighters(battle, result)
    step.read_replies()  # a report may have been changed or disputed by mail
    enter_result(step, result or fight(step, battle))
    if (night := step.campaign.nights.pop(battle.site, None)) and result and not result.concedes:
        step.entry.nights[battle.site] = night
    _put_by(step, battle)


def carry_over(step: Step, battle: Battle) -> None:
    step.entry.events += turn.carry_over(step.board, in_progress(step), battle.site)
    _put_by(step, battle)


def _put_by(step: Step, battle: Battle) -> None:
    step.campaign.claims.pop(battle.site, None)
    for fighter in battle.forces:
        step.campaign.proposals.pop(fighter, None)
    if not in_progress(step).waiting:
        close_turn(step)


def require_fighters(battle: Battle, result: Result) -> None:
    if not result.named <= battle.forces.keys():
        raise IllegalError(f"The battle at {battle.site} is between {listed(battle.forces)}.")


def fight(step: Step, battle: Battle) -> Result:
    secret = step.campaign.battle_secrets[battle.site]
    rolls: list[Roll] = []
    fought = quick_battle.fight(battle, RecordedDice(secret, rolls), step.board.rule_set)
    step.entry.quick_battles.append(QuickBattle(battle.site, fought, secret, rolls))
    return fought.result


def enter_result(step: Step, result: Result) -> None:
    step.entry.events += turn.report(step.board, in_progress(step), result, step.dice())
