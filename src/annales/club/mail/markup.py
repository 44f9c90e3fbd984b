"""HTML mail as plain text, with a ">" before each quoted line."""

import re

from inscriptis import get_text
from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.model.config import ParserConfig
from lxml import etree, html
from lxml.html import builder

from annales.club.mail.quoting import marked

# Gmail keeps inline answers inside its container, between the blockquotes.
_QUOTATIONS = """
    //blockquote | //*[@type="cite"]
    | //*[contains(@class, "gmail_quote") and not(.//blockquote)]
    | //*[contains(@class, "yahoo_quoted") or contains(@class, "protonmail_quote")]
    | //*[contains(@class, "moz-forward-container")]
    | //*[contains(@class, "gmail_signature") or contains(@class, "moz-signature")]
"""
# Outlook marks only where its quotation begins.
_BEGINNINGS = """
    //*[contains(@id, "divRplyFwdMsg") or contains(@id, "appendonsend")]
    | //*[contains(@id, "mail-editor-reference-message-container") or @id="OLK_SRC_BODY_SECTION"]
"""
_CONFIG = ParserConfig(css=CSS_PROFILES["strict"])


def as_text(markup: str) -> str:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True)
    try:
        page = html.document_fromstring(markup.encode(errors="replace"), parser)
    except etree.LxmlError:
        return ""
    for element in page.xpath(_BEGINNINGS):
        element.addprevious(builder.DIV("-----Original Message-----"))
    for element in page.xpath(_QUOTATIONS):
        if page in element.iterancestors():  # or it went with an outer quotation
            lines = map(marked, _text(element).splitlines())
            element.clear(keep_tail=True)
            element.tag, element.text = "pre", "\n".join(lines) or ">"
    return _text(page)


def _text(element: html.HtmlElement) -> str:
    text = get_text(html.tostring(element, encoding="unicode", with_tail=False), _CONFIG)
    return re.sub(r"(?m)^ *\* ", "", text)  # the bullets of lists
