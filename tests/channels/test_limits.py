"""No mail holds up the post: each is read in a process with little memory and processor time."""

import subprocess
import sys

import pytest

from annales.channels.eml import mime
from annales.channels.eml.parsing import parse
from annales.club import clock

SCRIPT = r"""
import resource
from annales.club import clock
from annales.channels.eml.parsing import parse

resource.setrlimit(resource.RLIMIT_AS, (250 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
M = 2**20
MIXED, HTML = b"Content-Type: multipart/mixed; boundary=b\n\n", b"Content-Type: text/html\n\n"
UNCLOSED = b'Content-Type: text/plain; a="' + b";" * M
MAILS = {
    "unclosed quotation mark": lambda: UNCLOSED + b"\n\nhold",
    "the same in every part": lambda: MIXED + (b"--b\n" + UNCLOSED[:9000] + b"\n\nx\n") * 1000,
    "tiny parts": lambda: MIXED + b"--b\n\nx\n" * M,
    "many headers": lambda: b"a: b\n" * 2 * M,
    "folded header": lambda: b"Subject: a" + b"\n =?utf-8?q?a?=" * M,
    "blank lines": lambda: b"\n" * 10 * M + b"x",
    "deep and long": lambda: b"".join(
        b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (n, n) for n in range(500)
    ) + b"\n" * 9 * M,
    "slow charset": lambda: b"Content-Type: text/plain; charset=punycode\n\n-" + b"a" * M,
    "unfinished tags": lambda: HTML + b"<a " * M,
    "unfinished attributes": lambda: HTML + b"<a a='" * M,
    "unfinished comments": lambda: HTML + b"<!--" * M,
    "unmatched tags": lambda: HTML + b"<b>" * 30000 + b"</i>" * 30000,
    "long report": lambda: b"X-Failed-Recipients: x\n" + MIXED + (
        b"--b\n\n" + b"<annales.a \n" * 20000
    ) * 40,
}
for name, mail in MAILS.items():
    print(name, flush=True)
    assert parse(b"From: eve@example.org\n" + mail(), clock.now()).sender == "eve@example.org"
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on a process")
def test_outsize_mail_is_read_within_a_cap():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def lines_of(raw):
    return parse(raw, clock.now()).body.lines


def test_long_headers_of_real_providers_do_no_harm():
    assert lines_of(b"X-Antispam: " + b"x\r\n " * 8000 + b"x\r\n\r\nhold") == ["hold"]


def test_a_mail_with_too_many_headers_is_not_read():
    assert lines_of(b"a: b\n" * mime.MOST_HEADERS + b"\nhold") == ["hold"]
    assert lines_of(b"a: b\n" * (mime.MOST_HEADERS + 1) + b"\nhold") == []
