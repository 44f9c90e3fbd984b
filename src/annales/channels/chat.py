"""The adapter for the club's chat: public news goes out through Apprise."""

import logging
import re

from apprise import Apprise, NotifyFormat
from apprise.attachment.memory import AttachMemory

from annales.channels.errors import LetterError
from annales.engine.errors import IllegalError

for _library in ("apprise", "urllib3"):  # both log the addresses, which hold passwords
    logging.getLogger(_library).setLevel(logging.CRITICAL + 1)


def require_understood(urls: list[str]) -> None:
    for number, url in enumerate(urls, 1):
        if not Apprise().add(url):
            raise IllegalError(
                f"Address {number} is not one that Apprise knows. For Discord, paste the "
                "channel's whole webhook URL."
            )


def publish(urls: list[str], title: str, body: str, png: bytes | None = None) -> None:
    """The picture goes to those services that take one."""
    title, body = _quiet(title), _quiet(body)
    missed = [n for n, url in enumerate(urls, 1) if not _post(url, title, body, png)]
    if missed:
        raise LetterError(
            f"The news did not reach chat address {', '.join(map(str, missed))} of {len(urls)}. "
            "Check the address, and that this computer is online.",
            permanent=len(missed) < len(urls),  # or the others would get it at every try
        )


def _post(url: str, title: str, body: str, png: bytes | None) -> bool:
    chat = Apprise()
    if not chat.add(url):
        return False
    picture = AttachMemory(png, name="map.png", mimetype="image/png") if png else None
    return bool(chat.notify(body, title, body_format=NotifyFormat.TEXT, attach=picture))


def _quiet(text: str) -> str:
    """An unseen space keeps "@everyone" or "<!channel>" from ringing phones, and links in view."""
    return re.sub(r"[@<]|\](?=\()", "\\g<0>\u200b", text)
