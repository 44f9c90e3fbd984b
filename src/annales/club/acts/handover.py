"""One umpire hands the campaign to another."""

from msgspec import Struct

from annales.club.founding import MailAddress, Name, deliverable, new_token, one_line
from annales.club.records.notices import Topic
from annales.club.step import Step
from annales.engine.errors import IllegalError


class Successor(Struct, frozen=True, forbid_unknown_fields=True):
    person: Name
    address: MailAddress = ""
    plays: bool = True  # until he says otherwise, he is shown nobody's secrets


def hand_over(step: Step, to: Successor) -> None:
    campaign, person = step.campaign, one_line(to.person)
    if campaign.one_screen:
        raise IllegalError("A campaign played round one screen has no umpire to replace.")
    if not person:
        raise IllegalError("Give the new umpire's name. Every player will see it.")
    campaign.umpire_name, campaign.umpire_address = person, deliverable(to.address)
    seated = campaign.umpire_address in {seat.address for seat in campaign.seats.values()} - {""}
    campaign.umpire_plays = to.plays or seated
    campaign.umpire_token, campaign.handed_over = new_token(), True
    campaign.umpire_tenure += 1
    role = "also plays" if campaign.umpire_plays else "does not play"
    said = f"The umpire handed the campaign over to {person}, who {role}."
    if campaign.by_hand:
        said += f" From now on your mail goes to {person}."
    step.announce(said)
    if campaign.by_hand and campaign.umpire_address:  # the log is public, so each is told alone
        for seat in campaign.people:
            where = f"The new umpire's address is {campaign.umpire_address}"
            step.notify(seat, Topic.ANNOUNCEMENT, [where])
