"""Results from the players: one reports a battle, and the other confirms or disputes it."""

from collections.abc import Callable, Mapping
from datetime import datetime

from msgspec.structs import replace

from annales.club.records import DAILY_LIMIT, Battles, Campaign, Claim
from annales.club.records.notices import UMPIRE, Topic
from annales.club.routine import settling, turns
from annales.club.step import Step
from annales.engine.codec import pack, unpack
from annales.engine.english import listed
from annales.engine.errors import IllegalError, StaleError, TooManyError
from annales.mithridates import turn
from annales.mithridates.model.battles import Battle, Result
from annales.mithridates.model.chance import Sealed
from annales.mithridates.model.position import Position
from annales.mithridates.model.rule_set import victory

LONGEST_CAUSE = 500  # characters


class OvertakenError(StaleError):
    """A report arrives after one that its writer made later."""


def may_be_quick(campaign: Campaign, battle: Battle) -> bool:
    """A bot cannot come to the table, so its battles always may."""
    return campaign.battles is not Battles.TABLETOP or against_bot(campaign, battle)


def against_bot(campaign: Campaign, battle: Battle) -> bool:
    return any(campaign.seats[key].bot for key in battle.forces)


def described(position: Position, result: Result | None) -> str:
    if result is None:
        return "a quick battle"
    names = {key: player.name for key, player in position.players.items()}
    if result.concedes:
        return f"{names[result.concedes]} concedes"
    if result.scores:
        scores = ", ".join(f"{names[key]} {score}" for key, score in result.scores.items())
        return f"{scores} ({_winner(names, result.scores)})"
    if result.grade:
        return f"{victory(result.grade)} for {names[result.winner]}" if result.winner else "a draw"
    scores = ", ".join(f"{names[key]} {vp}" for key, vp in result.vp.items())
    broke = listed(names[key] for key in result.broke) or "nobody"
    return f"{scores}, and {broke} broke ({_winner(names, result.vp)})"


def _winner(names: Mapping[str, str], scores: Mapping[str, int]) -> str:
    best = [key for key, score in scores.items() if score == max(scores.values())]
    return f"{names[best[0]]} won" if len(best) == 1 else "a draw"


def battle_of(step: Step, seat: str) -> Battle:
    for battle in turns.in_progress(step).waiting:
        if seat in battle.forces:
            return battle
    raise StaleError("You have no battle that awaits a result.")


def report(step: Step, seat: str, result: Result | None, written: datetime | None = None) -> None:
    """No result proposes a quick battle. Two reports that agree confirm each other."""
    campaign, battle = step.campaign, battle_of(step, seat)
    standing, written = campaign.claims.get(battle.site), written or step.now
    if standing and standing.by == seat and step.was_before(written, standing.at):
        raise OvertakenError("You have sent a later report, which stands.")
    result = _checked(step, seat, battle, result)
    if not campaign.seats[seat].allow(step.now, "reports"):  # each is a mail to his opponent
        raise TooManyError(f"A player may send {DAILY_LIMIT} reports a day. Try again tomorrow.")
    campaign.proposals.pop(seat, None)
    rival = standing if standing and standing.by != seat else None
    conceded = result is not None and result.concedes == seat
    unopposed = result is None and against_bot(campaign, battle)
    if conceded or unopposed or (rival and rival.result == result):
        _agree(step, battle, result)
    elif rival and rival.result and result:
        dispute(step, seat, described(campaign.position, result))
    elif standing and standing.disputed and result is None:
        raise IllegalError("The report is disputed, so the umpire will decide how it is settled.")
    elif rival and rival.result:
        reported = described(campaign.position, rival.result)
        raise IllegalError(f"Your opponent has reported {reported}. Confirm or dispute that.")
    else:
        changed = standing is not None and (standing.amended or standing.result != result)
        _claim(step, seat, battle, result, amended=changed and not rival)
        campaign.claims[battle.site].at = written


def _checked(step: Step, seat: str, battle: Battle, result: Result | None) -> Result | None:
    """The rules try it on a copy of the turn. Gives it in a form that can be compared."""
    if result is None:
        if not may_be_quick(step.campaign, battle):
            raise IllegalError("This campaign's battles are fought on the table. Send the result.")
        return None
    settling.require_fighters(battle, result)
    if result.concedes not in (None, seat):
        raise IllegalError("Only your opponent can offer that concession.")
    turn.report(step.board, unpack(pack(turns.in_progress(step)), turn.Turn), result, Sealed(""))
    rules = step.board.rule_set
    grade = rules.named(result.grade) if rules else None
    return replace(result.tidied(), grade=grade.name if grade else "")


def _claim(step: Step, seat: str, battle: Battle, result: Result | None, amended: bool) -> None:
    """The result of a game against a bot's stand-in is the umpire's to confirm."""
    campaign = step.campaign
    earlier = campaign.claims.get(battle.site)
    own = earlier if earlier and earlier.by == seat else Claim(seat, result)
    campaign.claims[battle.site] = replace(own, result=result, amended=amended)  # a dispute stands
    (opponent,) = battle.forces.keys() - {seat}
    what = f"{'reports:' if result else 'proposes'} {described(campaign.position, result)}"
    claim = f"For the battle at {battle.site}, {step.name(seat)} {what}."
    if campaign.seats[opponent].bot:
        step.notify(UMPIRE, Topic.ATTENTION, [claim, "The opponent is a bot: please enter it."])
    else:
        how = "The report has changed: send the result yourself" if amended else "Answer “confirm”"
        step.notify(opponent, Topic.CLAIM, [claim, f"{how}, or “dispute”."])
    judge = "the umpire" if campaign.seats[opponent].bot else step.name(opponent)
    counts = f"It counts once {judge} has confirmed it."
    disputed = ["The dispute stands until then, or the umpire rules."] * own.disputed
    step.notify(seat, Topic.RECEIPT, [claim, counts, *disputed])


def refer_to_umpire(step: Step, battle: Battle, claim: Claim) -> None:
    """The opponent who should have answered it has left his seat to a bot."""
    if claim.result is None:
        _agree(step, battle, None)
    else:
        _claim(step, claim.by, battle, claim.result, claim.amended)


def confirm(step: Step, seat: str, has_seen: Callable[[Claim], bool]) -> None:
    """Nobody is held to a report that was changed behind his back."""
    battle = battle_of(step, seat)
    claim = _rival_claim(step, seat, battle)
    if not has_seen(claim):
        now = described(step.campaign.position, claim.result)
        raise StaleError(f"The report is now: {now}. If you agree, send that result yourself.")
    _agree(step, battle, claim.result)


def _agree(step: Step, battle: Battle, result: Result | None) -> None:
    settled = (
        f"The battle at {battle.site} is settled: {described(step.campaign.position, result)}."
    )
    for fighter in battle.forces:
        step.notify(fighter, Topic.RECEIPT, [settled])
    settling.settle(step, battle, result)


def dispute(step: Step, seat: str, cause: str = "") -> None:
    """A quick battle may simply be declined. A disputed result goes to the umpire."""
    battle = battle_of(step, seat)
    claim = _rival_claim(step, seat, battle)
    step.campaign.proposals.pop(seat, None)
    if claim.result is None:
        del step.campaign.claims[battle.site]
        said = f"{step.name(seat)} would rather fight the battle at {battle.site} on the table."
    else:
        claim.disputed = True
        reported = described(step.campaign.position, claim.result)
        objection = f"{step.name(seat)} disputes the report from {battle.site} ({reported})."
        said = " ".join(filter(None, [objection, _sentence(cause), "The umpire will decide."]))
        claim.objection = said
        step.log(said)
        step.notify(UMPIRE, Topic.ATTENTION, [said, "Enter a result, or use a quick battle."])
    for fighter in battle.forces:
        step.notify(fighter, Topic.RECEIPT, [said])


def _sentence(cause: str) -> str:
    """A player's own words, marked as his, since they go into the umpire's log."""
    words = " ".join(cause.split())[:LONGEST_CAUSE]
    return f"The reason given is “{words.rstrip('.')}”." if words else ""


def _rival_claim(step: Step, seat: str, battle: Battle) -> Claim:
    claim = step.campaign.claims.get(battle.site)
    if claim is None or claim.by == seat:
        raise StaleError("Your opponent has reported nothing for you to answer.")
    return claim
