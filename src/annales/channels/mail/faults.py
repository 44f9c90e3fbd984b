"""What went wrong with a mail server, in words that name the mend and never the password."""

import re
import socket
import ssl
from base64 import b64encode

from annales.channels.errors import ServerError
from annales.channels.mail.account import Account

TIMEOUT = 20  # seconds for each answer of a server

# SMTP's 4xx, IMAP's codes (RFC 5530), and Gmail's alerts, which have only words.
_PASSING = re.compile(
    r"^4\d\d |\[(?:UNAVAILABLE|INUSE|LIMIT|SERVERBUG)\]|too many|exceeded|temporar|try .{0,9}later",
    re.IGNORECASE,
)


def login_refused(answer: object, account: Account, host: str) -> ServerError:
    words = quoted(answer, account)
    if _PASSING.search(words):
        return ServerError(
            f"{host} is taking no login just now ({words}). This usually passes, so leave the "
            "settings as they are and try again later."
        )
    return ServerError(
        f"{host} did not accept the user name and password ({words}). Gmail and most other "
        "providers want an app password, made in the account's security settings, and not the "
        "usual one."
    )


def explained(fault: Exception, account: Account, host: str, port: int) -> ServerError:
    if isinstance(fault, ssl.SSLCertVerificationError):
        return ServerError(
            f"The certificate of {host} is not trusted ({fault.verify_message}), so the password "
            "was not sent. Check the server's name and this computer's date."
        )
    if isinstance(fault, ssl.SSLError):
        return ServerError(
            f"{host} did not set up encryption on port {port}. Check the port, and whether it "
            "expects TLS or STARTTLS."
        )
    if isinstance(fault, socket.gaierror | ConnectionError | TimeoutError):
        return ServerError(
            f"No answer came from {host} on port {port}. Check the name and the port, and that "
            "this computer is online."
        )
    return ServerError(
        f"{host} could not be used on port {port} ({quoted(fault, account)}). Check the "
        "settings, or try again later."
    )


def quoted(answer: object, account: Account) -> str:
    """A server may echo what it was sent."""
    text = answer.decode(errors="replace") if isinstance(answer, bytes) else str(answer)
    secrets = f"\0{account.user}\0{account.password}", account.password
    for secret in (*(b64encode(one.encode()).decode() for one in secrets), account.password):
        text = text.replace(secret, "…")
    return " ".join(text.replace("\0", "").split())[:300]
