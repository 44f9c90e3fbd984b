"""Acting on a reply's word of an absence, or of a return."""

from datetime import datetime

from annales.channels.replies import away_words
from annales.channels.replies.away_words import Leave
from annales.channels.replies.requests import Asked
from annales.club.acts import absences
from annales.club.records import Absence
from annales.club.step import Step
from annales.mithridates.view import View

COMMAND = "absence"


def take(step: Step, view: View, asked: Asked) -> Leave | None:
    """Takes it out of the words that are read for orders."""
    campaign = step.campaign
    is_away = campaign.seats[view.seat].absence is not None
    today = campaign.day_of(step.now)
    leave, asked.words = away_words.find(view, asked.words, today, is_away)
    if leave:
        asked.commands[COMMAND] = ""
    if leave and not leave.is_return:  # he is then ready in any case, with or without orders
        asked.commands.pop("ready", None)
    return leave


def carry_out(step: Step, seat: str, leave: Leave, received: datetime) -> None:
    if leave.is_return:
        absences.come_back(step, seat, received)
        return
    last = absences.last_of(step.campaign, seat, leave.turns) if leave.turns else leave.last_turn
    absence = Absence(last, leave.until, leave.since, leave.goal, leave.bot)
    absences.leave(step, seat, absence, received)
