"""Real mail servers on loopback: Dovecot for IMAP and aiosmtpd for SMTP, both with TLS.

with mail_servers(tmp_path, monkeypatch) as mail:
    account.save(mail.account)
    do_round(campaigns)
    mail.imap.append(reply(mail.smtp.to("ann@example.org")[-1], "hold"))
"""

import grp
import imaplib
import os
import pwd
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import make_msgid
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from annales.channels.mail.account import Account
from annales.club import clock

HOST = "127.0.0.1"
ADDRESS = "campaign@example.org"
PASSWORD = "veni-vidi-vici-47"

_DOVECOT = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = {host}
ssl = required
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
first_valid_gid = 1
auth_failure_delay = 0
mail_fsync = never
mail_location = maildir:~/Maildir
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%u
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
namespace inbox {{
  inbox = yes
{mailboxes}
}}
"""
_MAILBOX = "  mailbox {0} {{\n    auto = create\n    special_use = \\{0}\n  }}"
FOLDERS = ("Archive", "Junk", "Trash", "Drafts", "Sent")


@cache
def _authority():
    return trustme.CA()


def trust(folder):
    """The file to name in SSL_CERT_FILE, so that these servers' certificates are trusted."""
    path = Path(folder) / "authority.pem"
    _authority().cert_pem.write_to_path(path)
    return str(path)


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


@dataclass
class Imap:
    """One user's mailbox. Any user name will do, with PASSWORD."""

    port: int
    starttls_port: int
    folder: Path
    user: str = "campaign"

    def fresh(self):
        """An empty mailbox on the same server."""
        return Imap(self.port, self.starttls_port, self.folder, uuid4().hex)

    @contextmanager
    def client(self):
        context = ssl.create_default_context(cadata=_authority().cert_pem.bytes().decode())
        with imaplib.IMAP4_SSL(HOST, self.port, ssl_context=context, timeout=20) as client:
            client.login(self.user, PASSWORD)
            yield client

    def append(self, message, at=None, folder="INBOX", seen=False):
        """As if it had arrived at that time; by default now, on the campaign's clock.

        It is delivered to the Maildir, since Dovecot's APPEND ignores a time in the future.
        """
        maildir = self.folder / "mail" / self.user / "Maildir"
        maildir /= "" if folder == "INBOX" else f".{folder}"
        if not (maildir / "new").exists():
            with self.client() as client:
                client.select(folder, readonly=True)
        draft, stamp = maildir / "tmp" / f"{time.time_ns()}.test", (at or clock.now()).timestamp()
        draft.write_bytes(bytes(message))
        os.chown(draft, maildir.stat().st_uid, -1)
        os.utime(draft, (stamp, stamp))
        draft.rename(maildir / (f"cur/{draft.name}:2,S" if seen else f"new/{draft.name}"))

    def flags(self, folder="INBOX"):
        with self.client() as client:
            client.select(folder, readonly=True)
            return client.uid("FETCH", "1:*", "(FLAGS)")[1]


@contextmanager
def dovecot():
    program = shutil.which("dovecot", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program:
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("needs Dovecot: install dovecot-imapd")
    # Not pytest's folder: Dovecot gives up root, and its sockets need a short path.
    with TemporaryDirectory(prefix="dovecot") as name:
        imap = Imap(free_port(), free_port(), Path(name))
        process = subprocess.Popen([program, "-F", "-c", _configure(Path(name), imap)])
        try:
            _await_greeting(process, imap, Path(name) / "log")
            yield imap
        finally:
            process.terminate()
            process.wait(20)


def _configure(folder, imap):
    user = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
    folder.chmod(0o755)
    (folder / "mail").mkdir()
    os.chown(folder / "mail", user.pw_uid, user.pw_gid)
    certificate = _authority().issue_cert(HOST)
    certificate.private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
    settings = _DOVECOT.format(
        folder=folder,
        host=HOST,
        user=user.pw_name,
        group=grp.getgrgid(user.pw_gid).gr_name,
        password=PASSWORD,
        port=imap.port,
        starttls_port=imap.starttls_port,
        mailboxes="\n".join(_MAILBOX.format(name) for name in FOLDERS),
    )
    (folder / "dovecot.conf").write_text(settings)
    return folder / "dovecot.conf"


def _await_greeting(process, imap, log):
    limit = time.monotonic() + 20
    while process.poll() is None and time.monotonic() < limit:
        with suppress(OSError), imap.client():
            return
        time.sleep(0.05)
    pytest.fail(f"Dovecot did not start: {log.read_text() if log.exists() else ''}")


class Smtp:
    """Records what it is sent. `refusals` maps an address to the answer that turns it down.

    It can also hang up on a letter to an address, refuse every login with `login_refusal`, and
    replace each Message-ID with its own, as Amazon SES and Brevo do.
    """

    def __init__(self, starttls=False):
        self.port, self.starttls = free_port(), starttls
        self.messages, self.refusals, self.logins = [], {}, 0
        self.hangs_up_on, self.login_refusal, self.rewrites_ids = None, None, False
        self._controller = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        _authority().issue_cert(HOST).configure_cert(context)
        security = (
            {"tls_context": context, "require_starttls": True}
            if self.starttls
            else {"ssl_context": context, "auth_require_tls": False}
        )
        self._controller = Controller(
            self, HOST, self.port, server_hostname="test", authenticator=self._log_in, **security
        )
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    def to(self, address):
        return [message for message in self.messages if message["To"] == address]

    def _log_in(self, server, session, envelope, mechanism, credentials):
        self.logins += 1
        if self.login_refusal:
            return AuthResult(success=False, handled=False, message=self.login_refusal)
        return AuthResult(success=credentials.password == PASSWORD.encode(), handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if not session.authenticated:
            return "530 5.7.0 Authentication required"
        if address == self.hangs_up_on:
            server.transport.abort()
        if address in self.refusals:
            return self.refusals[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        message = message_from_bytes(envelope.content, policy=policy.default)
        if self.rewrites_ids:
            message.replace_header("Message-ID", f"<{uuid4()}@provider.example>")
        self.messages.append(message)
        return "250 OK"


@dataclass
class MailServers:
    imap: Imap
    smtp: Smtp

    @property
    def account(self):
        imap, smtp = self.imap, self.smtp
        security = "starttls" if smtp.starttls else "tls"
        return Account(
            ADDRESS, imap.user, PASSWORD, HOST, imap.port, HOST, smtp.port, "tls", security
        )


@contextmanager
def mail_servers(home, monkeypatch):
    """Both servers, trusted by this process and its children, with `home` as ANNALES_HOME."""
    monkeypatch.setenv("ANNALES_HOME", str(home))
    monkeypatch.setenv("SSL_CERT_FILE", trust(home))
    with dovecot() as imap, Smtp() as smtp:
        yield MailServers(imap, smtp)


def text_of(message):
    return message.get_body(["plain"]).get_content().replace("\r\n", "\n")


def reply(letter, text, sender=None):
    """A player's answer to a recorded letter, top-posted over the whole of it."""
    message = EmailMessage()
    message["From"], message["To"] = sender or str(letter["To"]), ADDRESS
    message["Subject"] = f"Re: {letter['Subject']}"
    message["Message-ID"] = make_msgid(domain="example.org")
    message["In-Reply-To"] = str(letter["Message-ID"])
    message["References"] = f"{letter.get('References', '')} {letter['Message-ID']}".strip()
    quoted = "".join(f"> {line}\n" for line in text_of(letter).splitlines())
    message.set_content(f"{text}\n\nOn {letter['Date']}, {letter['From']} wrote:\n{quoted}")
    return message


def bounce(letter, action="failed", status="5.1.1"):
    """A server's report on a recorded letter (RFC 3464), with that letter's headers."""
    headers = "".join(f"{name}: {value}\n" for name, value in letter.raw_items())
    return (
        "From: Mail Delivery System <MAILER-DAEMON@relay.example>\n"
        f"Message-ID: {make_msgid(domain='relay.example')}\n"
        "Subject: Delivery Status Notification\n"
        "Content-Type: multipart/report; report-type=delivery-status; boundary=part\n\n"
        "--part\n\nThis is the mail system at 10.5.2.20.\n"
        "--part\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; relay.example\n\n"
        f"Final-Recipient: rfc822; {letter['To']}\nAction: {action}\nStatus: {status}\n\n"
        f"--part\nContent-Type: text/rfc822-headers\n\n{headers}\n--part--\n"
    ).encode()


@pytest.fixture(scope="module")
def imap_server():
    with dovecot() as imap:
        yield imap


@pytest.fixture
def mail(imap_server, tmp_path, monkeypatch):
    """Like `mail_servers`, but a module's tests share one Dovecot. Import `imap_server` too."""
    monkeypatch.setenv("ANNALES_HOME", str(tmp_path))
    monkeypatch.setenv("SSL_CERT_FILE", trust(tmp_path))
    with Smtp() as smtp:
        yield MailServers(imap_server.fresh(), smtp)
