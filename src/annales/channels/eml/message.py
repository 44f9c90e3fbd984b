"""From a letter to the mail that carries it."""

from collections.abc import Sequence
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime

from annales.channels.addresses import in_ascii
from annales.channels.eml.tickets import message_id, references
from annales.channels.envelopes import TAG, Letter
from annales.club import clock

_POLICY = SMTP.clone(cte_type="7bit", refold_source="none")


def as_message(letter: Letter, sender: str, serial: int) -> EmailMessage:
    """A letter that is sent again keeps its Message-ID, so that its reader sees it once."""
    message = headed(letter.campaign_name, sender, letter.to, letter.subject)
    domain = in_ascii(sender).rpartition("@")[2] or "annales.invalid"
    message["Message-ID"] = message_id(letter.ticket, serial, domain)
    # Raw, since the library would encode a long id as if it were words.
    message.set_raw("References", "\n ".join(references(letter.ticket, serial)))
    message.set_content(letter.text)
    message.add_alternative(letter.html, subtype="html")
    *_, page = message.iter_parts()
    for name, picture in letter.pictures.items():
        filename = name.removesuffix(".png") + ".png"
        page.add_related(
            picture(), "image", "png", cid=f"<{name}>", disposition="inline", filename=filename
        )
    if letter.calendar:
        parameters = {"charset": "utf-8", "method": "PUBLISH"}
        message.add_attachment(
            letter.calendar, "text", "calendar", filename="deadline.ics", params=parameters
        )
    return message


def as_draft(letter: Letter, sender: str, serial: int, bcc: Sequence[str] = ()) -> bytes:
    """A file that a mail program opens ready to send."""
    message = as_message(letter, sender, serial)
    for header in ("Auto-Submitted", "Date"):  # a person sends this one, when he likes
        del message[header]
    if not letter.ticket.code:  # it is for everyone, so a reply to it proves no seat
        del message["Message-ID"], message["References"]
    if bcc:
        message["Bcc"] = [Address(addr_spec=in_ascii(address)) for address in bcc]
    message["X-Unsent"] = "1"
    return message.as_bytes()


def headed(name: str, sender: str, to: str, subject: str) -> EmailMessage:
    message = EmailMessage(_POLICY)
    if sender:
        message["From"] = Address(_one_line(name), addr_spec=in_ascii(sender))
    if to:
        message["To"] = Address(addr_spec=in_ascii(to))
    message["Subject"] = TAG + _one_line(subject).removeprefix(TAG)
    message["Date"] = format_datetime(clock.now())
    message["Auto-Submitted"] = "auto-generated"
    message["X-Auto-Response-Suppress"] = "OOF, AutoReply"
    return message


def _one_line(text: str) -> str:
    """The library decodes "=?...?=" in a header, and that could hide a line break."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(printable.split()).replace("=?", "= ?")
