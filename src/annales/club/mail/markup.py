"""HTML mail as plain text, with a ">" in place of each quotation."""

import re

from inscriptis import get_text
from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.model.config import ParserConfig
from lxml import etree, html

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
    for query, mark in ((_BEGINNINGS, "-----Original Message-----"), (_QUOTATIONS, ">")):
        for element in page.xpath(query):
            element.clear(keep_tail=True)
            element.tag, element.text = "div", mark
    text = get_text(html.tostring(page, encoding="unicode"), _CONFIG)
    return re.sub(r"(?m)^ *\* ", "", text)  # the bullets of lists
