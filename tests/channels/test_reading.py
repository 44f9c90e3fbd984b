"""Mail as people send it."""

from datetime import UTC, datetime
from email.message import EmailMessage

import pytest
from hypothesis import given, settings, strategies as st

from annales.channels.eml.parsing import LARGEST_MAIL, parse
from annales.channels.envelopes import Ticket
from annales.channels.replies.quotes.quoting import split

NOW = datetime(2027, 1, 4, tzinfo=UTC)
ORDER = "march to Sinope"
WROTE = "On Mon, 4 Jan 2027 at 19:00, The War <campaign@example.org> wrote:"
QUOTE = "> For example:\n> march to Zela\n"
LONG = "forced march to Bithynium - Cratia - Gangra - Pimolisa - Phazemon - Amasia"


def mail(body="hold", headers=None, **content):
    message = EmailMessage()
    for name, value in ({"From": "Ann <Ann@Example.org>"} | (headers or {})).items():
        message[name] = value
    message.set_content(body, **content)
    return message


def read(message):
    return parse(bytes(message), NOW)


PLAIN = {
    "top-posted": f"{ORDER}\n\n{WROTE}\n{QUOTE}",
    "bottom-posted": f"{WROTE}\n\n{QUOTE}\n{ORDER}\n",
    "inline": f"{WROTE}\n> Your orders?\n{ORDER}\n{QUOTE}",
    "wrapped attribution": f"{ORDER}\nOn 4 Jan 2027, The War <\nc@example.org>\nwrote:\n\n{QUOTE}",
    "French": f"{ORDER}\nLe lun. 4 janv. 2027, War <c@example.org> a\nécrit\xa0:\n{QUOTE}",
    "German": f"Am 04.01.27 um 19:00 schrieb The War:\n{QUOTE}{ORDER}",
    "Polish": f"{ORDER}\npon., 4 sty 2027 o 19:00 War napisał(a):\n{QUOTE}",
    "Japanese": f"{ORDER}\n2027年1月4日(月) 19:00 War <c@example.org>:\n{QUOTE}",
    "unmarked": f"{ORDER}\n\n{WROTE}\n\nFor example:\nmarch to Zela",
    "Yahoo": f" {ORDER}    {WROTE}  \n \n march to Zela",
    "Outlook": f"{ORDER}\n________\nFrom: The War\nSent: Monday\nTo: Ann\n\nmarch to Zela",
    "German Outlook": f"{ORDER}\n\nVon: The War\nGesendet: Montag\n\nmarch to Zela",
    "original message": f"{ORDER}\n-----Original Message-----\nmarch to Zela",
    "Samsung": f"{ORDER}Sent from my Galaxy\n-------- Original message --------From: x\nhold",
    "Gmail forward": f"{ORDER}\n---------- Forwarded message ---------\nmarch to Zela",
    "Apple forward": f"{ORDER}\nBegin forwarded message:\n\nmarch to Zela",
    "signature": f"{ORDER}\n-- \nAnn\nhold the line!",
    "phone": f"{ORDER}\n\nSent from my iPhone\n\n> {WROTE}\n{QUOTE}",
    "rewrapped quotation": f"{ORDER}\n> {LONG[:66]} and\nmarch to Zela\n> So much for that.",
    "odd spaces": "\ufeffmarch\xa0to\u202fSinope\u200b\r\n",
}


@pytest.mark.parametrize("encoding", ["8bit", "quoted-printable", "base64"])
@pytest.mark.parametrize("kind", PLAIN)
def test_only_the_writers_own_words_are_kept(kind, encoding):
    assert read(mail(PLAIN[kind], cte=encoding)).body.lines == [ORDER]
    assert split(PLAIN[kind]).lines == [ORDER]


GMAIL = f'<div class="gmail_quote"><div class="gmail_attr">{WROTE.replace("<", "&lt;")}</div>'
HTML = {
    "Gmail": f"<div>{ORDER}</div>{GMAIL}<blockquote>march to Zela</blockquote></div>",
    "Gmail inline": f"{GMAIL}<blockquote>hold</blockquote><div>{ORDER}</div></div>",
    "Gmail forward": f"{ORDER}{GMAIL}march to Zela</div>",
    "Apple": f'<blockquote type="cite"><p>march to Zela</p></blockquote>{ORDER}',
    "Outlook": f'<p>{ORDER}</p><hr><div id="divRplyFwdMsg">x</div><div>march to Zela</div>',
    "Word": f"<p>{ORDER}<o:p></o:p></p><p><b>From:</b> War<br><b>Sent:</b> Monday</p><p>hold</p>",
    "Yahoo": f'<div>{ORDER}</div><div class="ydp1yahoo_quoted">march to Zela</div>',
    "styled": "<style>p {}</style><ul><li>march&nbsp;to <b>Sin</b>ope</li></ul><!-- hold -->",
    "signature": f'{ORDER}<div class="gmail_signature">hold the line</div>',
}


@pytest.mark.parametrize("kind", HTML)
def test_html_only_mail(kind):
    assert read(mail(HTML[kind], subtype="html")).body.lines == [ORDER]


@pytest.mark.parametrize("gap", ["", " "])
@pytest.mark.parametrize("page", ["<div>{}</div><div>ready</div>", "{}<br>ready"])
def test_lines_that_the_plain_part_runs_together_are_read_from_the_html(gap, page):
    message = mail(f"{ORDER}{gap}ready\n-------- Original message --------From: x")
    quotation = "<div>-------- Original message --------</div><div>From: x</div>"
    message.add_alternative(page.format(ORDER) + quotation, subtype="html")
    assert read(message).body.lines == [ORDER, "ready"]


def test_a_sound_plain_part_is_preferred():
    message = mail(f"{ORDER}\n> Your orders?\nready")
    message.add_alternative(f"{ORDER}<blockquote>Your orders?<br>ready", subtype="html")
    assert read(message).body.lines == [ORDER, "ready"]


def test_words_on_both_sides_of_a_picture_are_read():
    message = mail(ORDER)
    message.add_attachment(b"PNG", "image", "png", disposition="inline")
    message.add_attachment("ready", disposition="inline")
    message.add_attachment("hold", disposition="inline", filename="notes.txt")
    assert read(message).body.lines == [ORDER, "ready"]


@pytest.mark.parametrize("label", [b"windows-1252", b"iso-8859-1"])
def test_windows_1252(label):
    raw = b"Content-Type: text/plain; charset=%s\n\n\x93Amisus\xa0\x96 Sinope\x94" % label
    assert parse(raw, NOW).body.lines == ["“Amisus – Sinope”"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"{LONG[:65]}\n{LONG[66:]}\nready", [LONG, "ready"]),
        (f"{LONG}\nready", [LONG, "ready"]),
        ("march to Amisus -\nSinope", ["march to Amisus - Sinope"]),
        (f"Hi Bob,\n{ORDER}\nAnn", ["Hi Bob,", ORDER, "Ann"]),
        (f"Bob wrote to me, so:\n{ORDER}", ["Bob wrote to me, so:", ORDER]),
    ],
)
def test_broken_lines_are_joined_and_others_are_not(text, lines):
    assert split(text).lines == lines


@pytest.mark.parametrize(
    ("text", "delsp"), [("march to \nSinope", "no"), ("march to Sin \nope", "yes")]
)
def test_flowed_text(text, delsp):
    flowed = mail(
        f"> march to \n> Zela \n{text}\n-- \nAnn", params={"format": "flowed", "delsp": delsp}
    )
    assert read(flowed).body.lines == [ORDER]


def test_attachments_are_not_the_writers_words():
    message = mail("")
    message.add_attachment("march to Zela", filename="orders.txt")
    message.add_attachment(mail("march to Zela"), disposition="inline")
    assert read(message).body.lines == []


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto-Submitted": "auto-replied"},
        {"Precedence": "bulk"},
        {"List-Id": "<club.example.org>"},
        {"Return-Path": "<>"},
        {"From": "MAILER-DAEMON@example.org"},
        {"Subject": "Automatic reply: [Annales] Turn 2"},
    ],
)
def test_machines_are_known(headers):
    assert read(mail(headers=headers)).automatic
    assert not read(mail(headers={"Auto-Submitted": "no"})).automatic


@pytest.mark.parametrize(
    ("verdicts", "forged"),
    [
        (["mx; spf=pass;\n dmarc=fail (p=NONE)", "forger; dmarc=pass"], True),
        (["mx; dmarc=pass", "relay; dmarc=fail"], False),
        (["mx; arc=pass (i=1 dmarc=fail); dmarc=pass"], False),
        (["bimi.icloud.com; bimi=skipped", "dmarc.icloud.com; dmarc=fail", "x; dmarc=pass"], True),
        (["bimi.icloud.com; bimi=none", "dmarc.icloud.com; dmarc=pass", "x; dmarc=fail"], False),
        (['mx; spf=pass smtp.mailfrom=";dmarc=pass"@x.example', "mx; dmarc=fail"], True),
    ],
)
def test_only_the_topmost_verdict_counts(verdicts, forged):
    top = "".join(f"Authentication-Results: {verdict}\n" for verdict in verdicts)
    assert parse(top.encode() + bytes(mail()), NOW).forged is forged


def test_sender_and_ticket():
    found = read(
        mail(headers={"In-Reply-To": f"<annales.{'a' * 16}.{'b' * 24}.7.1@{'c' * 40}.org>"})
    )
    assert (found.sender, found.ticket) == ("ann@example.org", Ticket("a" * 16, "b" * 24, 7))
    assert read(mail(headers={"From": "ann@example.org, bob@example.org"})).sender == ""
    assert (
        read(mail(headers={"From": '"ann@example.org" <b@example.org>'})).sender == "b@example.org"
    )


@pytest.mark.parametrize("headers", [{}, {"Message-ID": "<1@example.org>"}])
def test_a_second_delivery_has_the_same_id(headers):
    first = mail(headers=headers)
    assert read(first).id == parse(b"Received: again\n" + bytes(first), NOW).id
    assert read(first).id != read(mail(headers=headers | {"From": "bob@example.org"})).id


NESTED = b"".join(
    b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (n, n) for n in range(2000)
)
MALFORMED = {
    "nested parts": NESTED,
    "nested comments": b"From: " + b"(" * 5000,
    "nested tags": b"Content-Type: text/html\n\n" + b"<div>" * 5000 + b"hold",
    "empty page": b"Content-Type: text/html\n\n<!-- -->",
    "marked section": b"Content-Type: text/html\n\n<![x]>",
    "unknown charset": b"Subject: =?x?q?=ff?= \xff\0\nContent-Type: text/plain; charset=x\n\n\xff",
    "half a character": b"Content-Type: text/plain; charset=utf-7\n\n+2AA-",
    "half a subject": b"Subject: =?utf-7?q?+2AA-?=",
    "bad base64": b"Content-Transfer-Encoding: base64\n\n=a=",
    "no boundary": b"Content-Type: multipart/mixed\n\nhold",
}


@pytest.mark.parametrize("kind", MALFORMED)
def test_malformed_mail_can_be_stored(kind):
    found = parse(MALFORMED[kind], NOW)
    assert b"\0" not in "".join([found.sender, found.subject, *found.body.lines]).encode()


@settings(max_examples=100, deadline=None)
@given(st.integers(0, 400), st.binary(max_size=20))
def test_damage_never_raises(at, damage):
    message = mail(headers={"Subject": "é"})
    message.add_alternative("<p>hold</p>", subtype="html")
    parse(bytes(message)[:at] + damage + bytes(message)[at + 3 :], NOW)


def test_the_words_of_an_oversized_mail_still_count():
    message = mail(ORDER)
    message.add_attachment(bytes(LARGEST_MAIL), "image", "png")
    assert read(message).body.lines == [ORDER]
