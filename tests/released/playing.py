from annales.club.acts import powers
from tests.club.tables import all_order


def play_turn(campaigns, opened):
    """Everyone holds, and the umpire has the battles fought with dice."""
    opened = all_order(campaigns, opened, {})
    while (turn := opened.campaign.turn) and turn.waiting:
        site = turn.waiting[0].site
        opened, _ = campaigns.change(
            opened.id, lambda _, step, site=site: powers.decide_battle(step, site, None)
        )
    return opened
