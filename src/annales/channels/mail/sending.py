"""Sending mail over SMTP, always encrypted."""

import smtplib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from email.errors import MessageError
from email.message import EmailMessage
from email.utils import make_msgid

from annales.channels.eml import message as writing
from annales.channels.errors import LetterError, ServerError
from annales.channels.mail import faults, tls
from annales.channels.mail.account import Account, uses_starttls
from annales.channels.mail.faults import TIMEOUT
from annales.engine.errors import IllegalError

_CLOSING = 421
_TOO_LARGE = 552
_QUOTA = b"5.4.5"  # Gmail's daily limit: a permanent code for a passing state


class Courier:
    """One connection, opened when the first letter needs it."""

    def __init__(self, account: Account) -> None:
        self.account = account
        self._smtp: smtplib.SMTP | None = None

    def send(self, message: EmailMessage) -> None:
        """Raises LetterError if this letter cannot leave, and ServerError if none can."""
        with self._explaining():
            self._smtp = self._smtp or _connect(self.account)
            self._hand_over(self._smtp, message)

    def close(self) -> None:
        smtp, self._smtp = self._smtp, None
        if smtp:
            with closing(smtp), suppress(OSError):
                smtp.quit()

    def _hand_over(self, smtp: smtplib.SMTP, message: EmailMessage) -> None:
        """Once we are logged in, a fault may be this letter's alone, and must not stop the rest."""
        host = self.account.smtp_host
        try:
            _transmit(smtp, message, self.account.address)
        except smtplib.SMTPRecipientsRefused as refusal:
            raise self._refused(*next(iter(refusal.recipients.values()))) from None
        except smtplib.SMTPDataError as refusal:
            raise self._refused(refusal.smtp_code, refusal.smtp_error) from None
        except smtplib.SMTPSenderRefused as refusal:
            if refusal.smtp_code != _TOO_LARGE:
                raise
            raise self._refused(refusal.smtp_code, refusal.smtp_error) from None
        except smtplib.SMTPNotSupportedError:
            cause = f"{host} cannot send to an address with such letters in it. Ask for another."
            raise LetterError(cause, permanent=True) from None
        except smtplib.SMTPServerDisconnected:
            self.close()
            raise LetterError(f"{host} hung up during the letter.", permanent=False) from None

    def _refused(self, code: int, answer: bytes | str) -> LetterError | ServerError:
        words = faults.quoted(answer, self.account)
        cause = f"{self.account.smtp_host} turned the letter down ({code} {words})."
        if code == _CLOSING or _QUOTA in words.encode():
            return ServerError(cause)
        return LetterError(cause, permanent=code >= 500)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        host, port = self.account.smtp_host, self.account.smtp_port
        try:
            yield
        except smtplib.SMTPAuthenticationError as refusal:
            answer = f"{refusal.smtp_code} {faults.quoted(refusal.smtp_error, self.account)}"
            raise faults.login_refused(answer, self.account, host) from None
        except smtplib.SMTPServerDisconnected:
            raise faults.explained(ConnectionError(), self.account, host, port) from None
        except (OSError, UnicodeError) as fault:
            raise faults.explained(fault, self.account, host, port) from None


def _transmit(smtp: smtplib.SMTP, message: EmailMessage, sender: str) -> None:
    """Where addresses are ASCII, `send_message` puts “>” before a line that begins with “From”."""
    readers = [one.addr_spec for one in message["To"].addresses]
    if "".join([sender, *readers]).isascii():
        smtp.sendmail(sender, readers, message.as_bytes())
    else:
        smtp.send_message(message, sender)


def _connect(account: Account) -> smtplib.SMTP:
    host, port, context = account.smtp_host, account.smtp_port, tls.context()
    name = "[127.0.0.1]"  # looking up this computer's own name is slow, and readers would see it
    starttls = uses_starttls(account.smtp_security, port)
    smtp = (
        smtplib.SMTP(host, port, name, TIMEOUT)
        if starttls
        else smtplib.SMTP_SSL(host, port, name, timeout=TIMEOUT, context=context)
    )
    try:
        if starttls:
            smtp.starttls(context=context)
        smtp.login(account.user, account.password)
    except OSError:
        smtp.close()
        raise
    return smtp


def try_out(account: Account, to: str) -> None:
    """Log in to both servers and send a test, or raise a refusal that says what to mend."""
    from annales.channels.mail import mailbox

    account.check()
    message = _test_message(account, to.strip())
    with mailbox.connected(account), closing(Courier(account)) as courier:
        courier.send(message)


def _test_message(account: Account, to: str) -> EmailMessage:
    try:
        message = writing.headed("Annales", account.address, to or "@", "A test")
    except (ValueError, IndexError, MessageError):
        raise IllegalError("Give an address for the test, such as you@example.org.") from None
    message["Message-ID"] = make_msgid(domain=account.address.rpartition("@")[2])
    message.set_content(f"Annales can read and send the mail of {account.address}.\n")
    return message
