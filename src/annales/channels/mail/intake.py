"""Which mail a round downloads, and how much of it, so that a flood does not stall the post.

No reply is put off or left out, since its words are at its beginning.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from msgspec.structs import replace

from annales.channels.addresses import in_ascii
from annales.channels.eml import parsing
from annales.channels.eml.tickets import is_tagged
from annales.channels.envelopes import Body, Incoming

# In one round:
WHOLE_REPLIES = 2 * 2**20  # bytes from one address; after that, only each reply's beginning
MOST_STRAYS = 100  # mails of each other kind; after that, only their headers
BEGINNING = 2**16  # bytes


@dataclass
class Intake:
    """One round's."""

    since: datetime  # when the account was set up
    campaigns_of: Callable[[str], list[str]]  # an address
    is_known: Callable[[str], bool]  # a mail's id
    _bytes: Counter[str] = field(default_factory=Counter)  # of replies, by sender
    _strays: Counter[str] = field(default_factory=Counter)  # by kind

    def take(self, head: Incoming, download: Callable[[int], bytes]) -> Incoming | None:
        """The mail with those headers, if it is for us. `download` gives its first bytes."""
        spellings = dict.fromkeys([head.sender, in_ascii(head.sender)])  # of an accented domain
        own = {id: sender for sender in spellings for id in self.campaigns_of(sender)}
        named = head.ticket.campaign if head.ticket else ""
        is_reply = named in own and not head.automatic
        if not (is_reply or self._is_stray(head, bool(own))) or self.is_known(head.id):
            return None
        mail = self._reply(head, download) if is_reply else self._stray(head, download)
        return mail and replace(
            mail, sender=own.get(named) or min(own.values(), default=mail.sender)
        )

    def _is_stray(self, head: Incoming, from_player: bool) -> bool:
        """From before the account was set up, only replies are read: their campaign has moved."""
        ours = (from_player or head.ticket or is_tagged(head.subject)) and not head.automatic
        return head.received >= self.since and bool(ours or head.bounce)

    def _reply(self, head: Incoming, download: Callable[[int], bytes]) -> Incoming | None:
        raw = download(max(WHOLE_REPLIES - self._bytes[head.sender], BEGINNING))
        self._bytes[head.sender] += len(raw)
        return _parsed(raw, head)

    def _stray(self, head: Incoming, download: Callable[[int], bytes]) -> Incoming | None:
        """Nothing in it will be obeyed, so its quotation is not kept."""
        kind = "bounces" if head.bounce else "others"
        self._strays[kind] += 1
        if self._strays[kind] > MOST_STRAYS:
            return head
        mail = _parsed(download(BEGINNING), head)
        return mail and replace(mail, body=Body(mail.body.lines))


def _parsed(raw: bytes, head: Incoming) -> Incoming | None:
    """None if it has just been moved or deleted. Headers too long to reach leave only `head`."""
    if not raw:
        return None
    mail = parsing.parse(raw, head.received)
    return mail if mail.sender == head.sender else head
