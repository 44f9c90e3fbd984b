"""Secret orders among several people at one screen."""

from annales.club.records import Campaign
from annales.club.step import Step
from annales.mithridates import orders as language
from annales.mithridates.view import view_of


def is_curtained(campaign: Campaign) -> bool:
    return campaign.one_screen and len(campaign.people) > 1


def recall_clients(step: Step, seat: str) -> None:
    """After a Roman's orders, every client of whom he might have demanded troops is asked again.

    Everyone sees whom the curtain waits for, so that must not depend on the demand.
    """
    campaign = step.campaign
    if is_curtained(campaign):
        public = view_of(step.board, campaign.options, campaign.position, [], seat)
        for client in language.choices(public).clients:
            campaign.unready(client)
