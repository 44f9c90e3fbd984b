"""The gazette in a letter, and as a post for the club's chat."""

from annales.channels.letters.context import Context
from annales.channels.letters.layout.blocks import Aside, Blocks, Heading, Paragraph
from annales.club import hosting
from annales.club.gazette import Column, Issue, column
from annales.club.records.pieces import Genre

_VERBS = {Genre.PROCLAMATION: "proclaims", Genre.REPORT: "reports"}
_PLAIN_QUOTES = str.maketrans("“”", "‘’")
_LEADERS = 3


def gazette(context: Context) -> Blocks:
    """The headline, and the pieces written since the last such letter."""
    campaign = context.campaign
    yield Heading("From the gazette")
    if campaign.last_moved:
        latest = context.latest_issue()
        yield Paragraph(f"The headline of turn {latest.number} is “{latest.tale.headline}”.")
    for piece in campaign.pieces:
        if piece.round >= campaign.round - 1 and not piece.undone:
            yield Paragraph(quotation(column(campaign, piece, {})))
    if hosting.public_url() and not campaign.by_hand:
        yield Aside("The whole of it is on the campaign's page, under Gazette.")
    yield Aside(
        "To be printed in it, for all to read, begin a line with “proclaim:”, or with “gazette:” "
        "for the story of a battle. After several paragraphs, put “end” on a line of its own."
    )


def quotation(piece: Column) -> str:
    """One line within one pair of marks, so that a reply which quotes it is never obeyed."""
    writer = f"{piece.name} ({piece.person})" if piece.person else piece.name
    text = " ".join(piece.paragraphs).translate(_PLAIN_QUOTES)
    return f"{writer} {_VERBS[piece.genre]}: “{text}”"


def digest(issue: Issue) -> list[str]:
    """Paragraphs for the chat. The last may be cut, so the marches come after the leaders."""
    leaders = ", ".join(f"{row.name} {row.score}" for row in issue.standings[:_LEADERS])
    battles = [one for one in issue.tale.passages if one.site]
    others = [one for one in issue.tale.passages if not one.site]
    return [
        issue.tale.headline.upper(),
        *(" ".join(one.paragraphs) for one in battles),
        *([] if issue.unfinished else [f"In the lead: {leaders}."]),
        *(" ".join(one.paragraphs) for one in others),
    ]
