"""Replies as the usual mail programs write them, over the whole of one of our letters."""

import re
import textwrap
from email.message import EmailMessage
from html import escape

from lxml import html

SENDER = "The War <campaign@example.org>"
WROTE = f"On Fri, 3 Sep 2027 at 13:00, {SENDER} wrote:"
RULE = "_" * 32


def reply(letter, program, top="", inside="", below=""):
    """`inside` is typed after the letter's first paragraph."""
    message = EmailMessage()
    message["From"], message["In-Reply-To"] = str(letter["To"]), str(letter["Message-ID"])
    write = PROGRAMS[program]
    subtype = "html" if "HTML" in program else "plain"
    message.set_content(write(letter, top, inside, below), subtype=subtype)
    return bytes(message)


def _page(letter, inside=""):
    body = html.document_fromstring(letter.get_body(["html"]).get_content()).body
    if inside:
        body.find(".//p").addnext(html.fromstring(f"<div>{escape(inside)}</div>"))
    return body


def _markup(letter, inside=""):
    return "".join(html.tostring(part, encoding="unicode") for part in _page(letter, inside))


def _shown(letter, picture, inside=""):
    """The HTML as text, which is what programs put in the plain half of a reply."""
    page = _page(letter, inside)
    for image in page.iter("img"):
        image.text = picture.format(**image.attrib)
    for link in page.iter("a"):
        link.text += f"<https://safe.example/?url={link.get('href')}>"
    for block in page.iter("div", "p", "h1", "h2", "h3", "tr", "br"):
        block.tail = "\n"
    return page.text_content()


def _sent(letter, inside=""):
    first, _, rest = letter.get_body(["plain"]).get_content().partition("\n")
    return f"{first}\n{inside}\n{rest}"


def _wrapped(text, mark=""):
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, 72) or [""]]
    return "\n".join(mark + line for line in lines)


def _headers(letter):
    sent = "Friday, 3 September 2027 13:00"
    return f"From: {SENDER}\nSent: {sent}\nTo: {letter['To']}\nSubject: {letter['Subject']}"


def _headers_html(letter):
    return re.sub(r"(?m)^(\w+:)", r"<b>\1</b>", escape(_headers(letter))).replace("\n", "<br>")


def _marked(quoted, top, inside, below, heading):
    """The writer breaks the quotation to type in it."""
    first, _, rest = _wrapped(quoted.strip(), "> ").partition("\n> \n")
    return f"{top}\n\n{heading}\n{first}\n\n{inside}\n\n{rest}\n\n{below}\n"


PROGRAMS = {
    "Outlook": lambda letter, top, inside, below: (
        f"{top}\n{RULE}\n{_headers(letter)}\n\n{_shown(letter, '[{alt}]', inside)}\n{below}"
    ),
    "Outlook, wrapped": lambda letter, top, inside, below: _wrapped(
        f"{top}\n\n{_headers(letter)}\n\n{_shown(letter, '[{src}]', inside)}\n{below}"
    ),
    "Outlook, text only": lambda letter, top, inside, below: _wrapped(
        f"{top}\n\n-----Original Message-----\n{_headers(letter)}\n\n"
        f"{_sent(letter, inside)}\n{below}"
    ),
    "Outlook HTML": lambda letter, top, inside, below: (
        f'<div>{top}</div><div id="appendonsend"></div><hr><div id="divRplyFwdMsg">'
        f"{_headers_html(letter)}<div>&nbsp;</div></div><div>{_markup(letter, inside)}{below}</div>"
    ),
    "Outlook for Mac HTML": lambda letter, top, inside, below: (
        f'<p>{top}</p><div id="mail-editor-reference-message-container">'
        f"<p>{_headers_html(letter)}</p>{_markup(letter, inside)}<p>{below}</p></div>"
    ),
    "Word HTML": lambda letter, top, inside, below: (
        f'<div class="WordSection1"><p class="MsoNormal">{top}<o:p></o:p></p>'
        f'<div style="border-top:solid #E1E1E1 1.0pt"><p>{_headers_html(letter)}</p></div>'
        f'{_markup(letter, inside)}<p class="MsoNormal">{below}<o:p>&nbsp;</o:p></p></div>'
    ),
    "Gmail": lambda letter, *typed: _marked(_shown(letter, "[image: {alt}]"), *typed, WROTE),
    "Apple Mail": lambda letter, *typed: _marked(_shown(letter, "<map.png>"), *typed, f"> {WROTE}"),
    # These two cannot break a quotation in the middle of a table, so what is typed stays in it.
    "Gmail HTML": lambda letter, top, inside, below: (
        f'<div dir="ltr">{top}</div><div class="gmail_quote"><div class="gmail_attr">'
        f'{escape(WROTE)}</div><blockquote class="gmail_quote">{_markup(letter, inside)}'
        f"</blockquote><div>{below}</div></div>"
    ),
    "Apple Mail HTML": lambda letter, top, inside, below: (
        f'{top}<div><br><blockquote type="cite"><div>{escape(WROTE)}</div><br>'
        f"<div>{_markup(letter, inside)}</div></blockquote>{below}</div>"
    ),
}
