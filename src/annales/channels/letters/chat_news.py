"""Public news, short enough for the club's chat."""

from annales.atlas.campaign import letter_maps
from annales.channels.letters.context import Context
from annales.channels.letters.sections.duties import public_duty
from annales.channels.letters.sections.gazette import digest, quotation
from annales.channels.letters.staleness import is_outdated
from annales.channels.letters.topics import headline
from annales.club.campaigns import Campaigns, Opened
from annales.club.gazette import column
from annales.club.records.notices import PUBLIC, Notice, Topic
from annales.mithridates.words.briefing import battle_name
from annales.mithridates.words.report import ending, report

LONGEST = 1800  # characters; Discord takes 2,000 with the title


def news(campaigns: Campaigns, opened: Opened, notice: Notice) -> tuple[str, str] | None:
    """A title and a body. None if the notice is outdated, or is not for the public."""
    campaign = opened.campaign
    if notice.to != PUBLIC or is_outdated(campaign, notice):
        return None
    context = Context(campaigns, opened, notice)
    if notice.topic is Topic.ANNOUNCEMENT:
        return f"{campaign.name}. An announcement", _fitted(
            list(notice.lines), [public_duty(context)]
        )
    if notice.topic is Topic.PIECE:
        return _piece(context)
    closing = (
        ending(campaign.position, campaign.outcome, context.board.names)
        if campaign.outcome
        else public_duty(context)
    )
    if notice.topic in (Topic.ORDERS, Topic.OVER) and campaign.last_moved:
        title = f"{campaign.name}. The gazette of turn {campaign.last_moved}"
        return title, _fitted(["\n\n".join(digest(context.latest_issue()))], [closing])
    headlines = [f"• {line}" for line in _headlines(context) if line != closing]
    return f"{campaign.name}. {headline(context)}", _fitted(
        headlines, [*_fixtures(context), closing]
    )


def news_map(opened: Opened, notice: Notice) -> bytes | None:
    """The picture that goes with a turn's news."""
    if notice.topic not in (Topic.ORDERS, Topic.BATTLES, Topic.OVER):
        return None
    campaign, theatre = opened.campaign, opened.theatre
    sites = [battle.site for battle in campaign.waiting]
    return letter_maps.whole_map(theatre.board, theatre.survey, campaign.standing, sites)


def _piece(context: Context) -> tuple[str, str] | None:
    """None if it was removed before it could leave."""
    campaign = context.campaign
    for piece in campaign.pieces:
        if piece.number == context.notice.thread and not piece.undone:
            words = quotation(column(campaign, piece, {}))
            return f"{campaign.name}. From the gazette", _fitted([words], [])
    return None


def _headlines(context: Context) -> list[str]:
    record = context.latest_record()
    sections = report(context.board, record.before, record.events) if record else []
    return [line.text for section in sections for line in section.lines if line.headline]


def _fixtures(context: Context) -> list[str]:
    return [
        f"To be fought: the {battle_name(battle)}, "
        f"{' against '.join(map(context.named_with_player, battle.forces))}."
        for battle in context.campaign.waiting
    ]


def _fitted(lines: list[str], closing: list[str]) -> str:
    """What is due matters most, so it is the story that gives way."""
    story, tail = "\n".join(lines), "\n".join(closing)
    room = LONGEST - len(tail) - len(" …\n\n") - 1
    if len(story) > room:
        story = story[:room].rpartition(" ")[0] + " …"
    return f"{story}\n\n{tail}".strip()
