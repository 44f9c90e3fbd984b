"""We keep what each letter said, so that a reply's own words can be told from ours."""

from msgspec.structs import asdict

from annales.club.campaigns import Campaigns, Opened
from annales.club.mail.collating import collate
from annales.club.mail.envelopes import Body, Incoming, Letter, Words
from annales.club.notices import Notice
from annales.engine.codec import pack, unpack

MOST_SEARCHED = 200  # parcels, for the letters that a pasted mail may be quoting


class Copy(Notice, frozen=True):
    """A notice that has become a letter."""

    masthead: tuple[str, ...] = ()
    text: str = ""


def keep(campaigns: Campaigns, serial: int, notice: Notice, letter: Letter) -> None:
    copy = Copy(**asdict(notice), masthead=letter.masthead, text=letter.text)
    campaigns.copies.keep(serial, pack(copy))


def words_of_reply(campaigns: Campaigns, opened: Opened, seat: str, mail: Incoming) -> Words:
    """Annales sent the letter itself, so whatever is not in the copy is the player's."""
    kept = campaigns.copies.numbered(opened.id, mail.serial) if mail.serial else []
    for copy in _his(opened, seat, kept):
        return collate(mail.body, copy.text, copy.masthead)
    return collate(mail.body, "", ())


def words_by_hand(campaigns: Campaigns, opened: Opened, seat: str, body: Body) -> Words:
    """The umpire may have added to the letter, so nothing in a quotation is surely the player's."""
    copies = _his(opened, seat, campaigns.copies.latest(opened.id, MOST_SEARCHED))
    ours = "\n".join(part for copy in copies for part in (*copy.masthead, copy.text))
    return collate(body, "", ours.splitlines())


def _his(opened: Opened, seat: str, kept: list[bytes]) -> list[Copy]:
    """Or what a receipt leaves out would tell him whether he had guessed a rival's letter."""
    copies, seats = (unpack(body, Copy) for body in kept), opened.campaign.seats
    return [copy for copy in copies if copy.to == seat and copy.tenure == seats[seat].tenure]
