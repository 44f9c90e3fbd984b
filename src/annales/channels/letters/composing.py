"""A draft, addressed and put into its envelope."""

from annales.channels.envelopes import TAG, Letter, Ticket
from annales.channels.letters import topics
from annales.channels.letters.calendar_file import calendar_entry
from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import Blocks, Call, Draft, Link, Picture
from annales.channels.letters.layout.rendering import as_html, as_text
from annales.channels.letters.sections.duties import footer
from annales.channels.letters.staleness import is_outdated
from annales.club import hosting
from annales.club.campaigns import Campaigns, Opened
from annales.club.records.notices import Notice, Topic

_WITH_CALENDAR = {Topic.ORDERS, Topic.BATTLES, Topic.INVITATION, Topic.ANNOUNCEMENT, Topic.NIGHT}


def compose(
    campaigns: Campaigns, opened: Opened, notice: Notice, sender: str = ""
) -> Letter | None:
    """For a seat or the umpire. None if the notice is outdated."""
    if is_outdated(opened.campaign, notice):
        return None
    context = Context(campaigns, opened, notice)
    body = topics.draft(context)
    return enveloped(context, closed(context, body), sender)


def enveloped(context: Context, draft: Draft, sender: str = "") -> Letter:
    opened, campaign, notice, seat = context.opened, context.campaign, context.notice, context.seat
    return Letter(
        to=campaign.seats[seat].address if seat else campaign.umpire_address,
        campaign_name=campaign.name,
        subject=f"{TAG}{draft.title} ({campaign.name})",
        text=as_text(draft, pictures=not campaign.by_hand),
        html=as_html(draft, campaign.name),
        masthead=(f"ANNALES · {campaign.name}", draft.title),
        ticket=Ticket(opened.id, campaign.reply_code(seat) if seat else "", notice.thread),
        pictures={block.name: block.png for block in draft.blocks if isinstance(block, Picture)},
        calendar=calendar_entry(opened, sender, seat) if notice.topic in _WITH_CALENDAR else None,
    )


def closed(context: Context, body: Draft) -> Draft:
    """By hand, the foot does not repeat a deadline that the letter has given."""
    calls = (block.text for block in body.blocks if isinstance(block, Call))
    dated = context.campaign.by_hand and any(context.by_when in call for call in calls)
    foot = [] if dated or context.notice.topic is Topic.MESSAGE else [footer(context)]
    return Draft(body.title, [*body.blocks, *page_link(context), *foot])


def page_link(context: Context) -> Blocks:
    """Players forward their mail, so this link has no token."""
    topic, address = context.notice.topic, hosting.public_url()
    if address and topic is not Topic.INVITATION:
        yield Link("The campaign's page", f"{address}/campaigns/{context.opened.id}")
