"""Arranging a battle's game: its date, who plays it, lent troops, and the opponent's address."""

from datetime import datetime

from annales.club import dates
from annales.club.records import DAILY_LIMIT, Campaign
from annales.club.records.nights import LONGEST_NAME, LONGEST_TROOPS, Night, Overdue
from annales.club.records.notices import UMPIRE, Topic
from annales.club.routine import overdue, waking
from annales.club.step import Step
from annales.engine.english import listed
from annales.engine.errors import IllegalError, StaleError, TooManyError
from annales.mithridates.model.battles import Battle


def battle_at(step: Step, site: str, by: str) -> Battle:
    """One that `by`, a seat or the umpire, may arrange."""
    battle = next((one for one in step.campaign.unplayed if one.site == site), None)
    if battle is None:
        raise StaleError(f"No battle is to be played at {site}.")
    if by != UMPIRE and by not in battle.forces:
        raise IllegalError(f"The battle at {site} is for its own two players to arrange.")
    return battle


def own_battle(campaign: Campaign, seat: str | None) -> Battle | None:
    return next((battle for battle in campaign.unplayed if seat in battle.forces), None)


def lent_to(campaign: Campaign, seat: str | None) -> list[Battle]:
    return [battle for battle in campaign.unplayed if seat in battle.lenders]


def opponents_address(campaign: Campaign, seat: str | None) -> str:
    """Empty unless he has a battle, and the opponent has agreed."""
    if (battle := own_battle(campaign, seat)) is None:
        return ""
    (opponent,) = (campaign.seats[key] for key in battle.forces if key != seat)
    return opponent.address if opponent.shares_address else ""


def fix_date(step: Step, by: str, battle: Battle, words: str, written: datetime) -> None:
    """The latest word of either player stands, and both are told. No words call the date off."""
    campaign, night = step.campaign, _night(step, battle)
    day, hour = dates.read(words, campaign.day_of(written)) if words else (None, None)
    hour = night.hour if day == night.day and hour is None else hour
    if (day, hour) == (night.day, night.hour):
        _acknowledge(step, by, f"The game at {battle.site} is down for {night.when or 'no date'}.")
        return
    night.day, night.hour, night.revision = day, hour, night.revision + 1
    what = f"fixed the game for {night.when}" if day else "called off the date"
    said = f"For the battle at {battle.site}, {_who(step, by)} has {what}."
    if overdue.days_short(campaign, battle) and campaign.deadline:
        consequence = overdue.CONSEQUENCES[overdue.fate(campaign, battle, campaign.deadline.due)]
        said += (
            f" That is too late for the deadline of {step.spoken(campaign.deadline.due)}. "
            f"Unless the umpire gives more time, {consequence}."
        )
        step.notify(UMPIRE, Topic.ATTENTION, [said, "You can extend the deadline on your desk."])
    _tell(step, by, battle, said)


def name_stand_in(step: Step, by: str, battle: Battle, seat: str, person: str) -> None:
    """For his own army or a bot's; the umpire, for either. The seat's own player still reports."""
    if seat not in battle.forces:
        raise IllegalError(f"The battle at {battle.site} is between {listed(battle.forces)}.")
    if by not in (UMPIRE, seat) and not step.campaign.seats[seat].bot:
        raise IllegalError(f"Only {step.name(seat)} or the umpire can name that stand-in.")
    night, person = _night(step, battle), _one_line(person, LONGEST_NAME, "A stand-in's name")
    changed = night.stand_ins.get(seat, "") != person
    _put(night.stand_ins, seat, person)
    said = f"For the battle at {battle.site}, {person or 'nobody'} stands in for {step.name(seat)}."
    if changed:
        _tell(step, by, battle, said)
    else:
        _acknowledge(step, by, said)


def state_troops(step: Step, seat: str, troops: str) -> None:
    """While orders are open a loan is a secret, so its troops are kept until it joins a battle."""
    campaign, troops = step.campaign, _one_line(troops, LONGEST_TROOPS, "A list of troops")
    battles, sent = lent_to(campaign, seat), campaign.sent.get(seat)
    if not campaign.turn and (not battles or (sent and sent.order.lend)):
        _put(campaign.contingents, seat, troops)
        _acknowledge(step, seat, f"If your troops join a battle, its briefing will say “{troops}”.")
        return
    battle = _joined(step, seat)
    _put(_night(step, battle).troops, seat, troops)
    what = f"is “{troops}”" if troops else "is not yet chosen"
    _tell(step, seat, battle, f"At {battle.site}, the contingent of {step.name(seat)} {what}.")


def take_command(step: Step, seat: str, coming: bool) -> None:
    battle = _joined(step, seat)
    night = _night(step, battle)
    night.commanding = [key for key in night.commanding if key != seat] + [seat] * coming
    will = "will" if coming else "will not"
    said = f"At {battle.site}, the contingent of {step.name(seat)} {will} be led by its own player."
    _tell(step, seat, battle, said)


def share_address(step: Step, seat: str, agreed: bool) -> None:
    own = step.campaign.seats[seat]
    if agreed and not own.address:
        raise IllegalError("The campaign has no address for you. Ask the umpire to enter it.")
    _count(step, seat)
    news, own.shares_address = agreed and not own.shares_address, agreed
    whom = "whoever has a battle with you" if agreed else "no other player"
    _acknowledge(step, seat, f"From now on, your address is given to {whom}.")
    if news and (battle := own_battle(step.campaign, seat)):
        step.notify(next(key for key in battle.forces if key != seat), Topic.NIGHT)


def choose_overdue(step: Step, choice: Overdue) -> None:
    if choice is not step.campaign.overdue:
        step.campaign.overdue = choice
        then = overdue.CONSEQUENCES[choice]
        step.announce(f"The umpire ruled that if a battle is overdue, {then}.")


def apply_overdue(step: Step) -> None:
    """By mailbox or links this happens at the deadline. By hand, he first pastes what has come."""
    campaign, deadline = step.campaign, step.campaign.deadline
    if deadline is None or campaign.paused or step.now < deadline.due:
        raise StaleError("No battle is overdue. Wait for the deadline, or settle it yourself.")
    if not step.read_replies():
        raise StaleError("The mailbox cannot be read, and a result may be in it. Try again later.")
    if not waking.deal_with_overdue(step):
        raise StaleError("Each battle that is left needs your own decision.")


def _joined(step: Step, seat: str) -> Battle:
    if battles := lent_to(step.campaign, seat):
        return battles[-1]
    raise StaleError("No troops of yours are lent to a battle that is still to be played.")


def _night(step: Step, battle: Battle) -> Night:
    return step.campaign.nights.setdefault(battle.site, Night())


def _who(step: Step, by: str) -> str:
    return "the umpire" if by == UMPIRE else step.name(by)


def _one_line(text: str, longest: int, what: str) -> str:
    if len(line := " ".join(text.split())) > longest:
        raise IllegalError(f"{what} may have {longest} characters. Shorten it.")
    return line


def _put(texts: dict[str, str], seat: str, text: str) -> None:
    texts.pop(seat, None)
    texts |= {seat: text} if text else {}


def _count(step: Step, by: str) -> None:
    """Each change is a mail to somebody else."""
    if by != UMPIRE and not step.campaign.seats[by].allow(step.now, "arrangements"):
        raise TooManyError(f"A player may make {DAILY_LIMIT} such changes a day. Try tomorrow.")


def _acknowledge(step: Step, by: str, said: str) -> None:
    if by != UMPIRE:
        step.add_to_receipt(by, [said], asks=False)


def _tell(step: Step, by: str, battle: Battle, said: str) -> None:
    """By hand it goes in the bulletin. By mail, those at the table get one letter each."""
    _count(step, by)
    if step.campaign.by_hand:
        step.announce(said)
        _acknowledge(step, by, said)
        return
    step.log(said)
    for seat in dict.fromkeys([*battle.forces, *battle.lenders]):
        earlier = [one for one in step.notices if (one.to, one.topic) == (seat, Topic.NIGHT)]
        step.notices = [one for one in step.notices if one not in earlier]
        step.notify(seat, Topic.NIGHT, [*(line for one in earlier for line in one.lines), said])
