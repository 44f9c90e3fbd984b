"""Public news, short enough for the club's chat."""

from annales.channels.letters.context import Desk
from annales.channels.letters.duties import public_duty
from annales.channels.letters.staleness import is_outdated
from annales.channels.letters.topics import headline
from annales.club.campaigns import Campaigns, Opened
from annales.club.notices import PUBLIC, Notice, Topic
from annales.mithridates.words.briefing import battle_name
from annales.mithridates.words.report import ending, report

LONGEST = 1800  # characters; Discord takes 2,000 with the title


def news(campaigns: Campaigns, opened: Opened, notice: Notice) -> tuple[str, str] | None:
    """A title and a body. None if the notice is outdated, or is not for the public."""
    campaign = opened.campaign
    if notice.to != PUBLIC or is_outdated(campaign, notice):
        return None
    desk = Desk(campaigns, opened, notice)
    if notice.topic is Topic.ANNOUNCEMENT:
        return f"{campaign.name}. An announcement", _fitted(list(notice.lines), [public_duty(desk)])
    closing = (
        ending(campaign.position, campaign.outcome, desk.board.names)
        if campaign.outcome
        else public_duty(desk)
    )
    headlines = [f"• {line}" for line in _headlines(desk) if line != closing]
    return f"{campaign.name}. {headline(desk)}", _fitted(headlines, [*_fixtures(desk), closing])


def _headlines(desk: Desk) -> list[str]:
    record = desk.latest_record()
    sections = report(desk.board, record.before, record.events) if record else []
    return [line.text for section in sections for line in section.lines if line.headline]


def _fixtures(desk: Desk) -> list[str]:
    return [
        f"To be fought: the {battle_name(battle)}, "
        f"{' against '.join(map(desk.named_with_player, battle.forces))}."
        for battle in desk.waiting
    ]


def _fitted(lines: list[str], closing: list[str]) -> str:
    """What is due matters most, so it is the story that gives way."""
    story, tail = "\n".join(lines), "\n".join(closing)
    room = LONGEST - len(tail) - len(" …\n\n") - 1
    if len(story) > room:
        story = story[:room].rpartition(" ")[0] + " …"
    return f"{story}\n\n{tail}".strip()
