"""A turn's link as text: a site's address, “#/turn/” and a code.

Browsers send no host what follows the #.
"""

import re

from annales.club.records import Campaign, Theatre
from annales.club.turn_link import code, contents

# Mail filters wrap a link in one of their own, and spell its # and its slashes otherwise.
_MARK = re.compile(r"(?:#|%23|\*)(?:/|%2F)turn(?:/|%2F)([0-9A-Za-z]*)", re.IGNORECASE)
_BARE = re.compile(r"([0-9A-Za-z]+)")
_WORD = re.compile(r"\S+")
_NEXT_LINE = re.compile(r"[^\S\n]*\n[>| ]*([0-9A-Za-z]+)\S*+(?=[^\S\n]*(?:\n|\Z))")
_NO_WORD = 30  # letters and digits in a row, which nobody types
_MOST_LINES = 200


def link(theatre: Theatre, campaign: Campaign) -> str:
    return f"{campaign.site_url}#/turn/{contents.write(theatre, campaign)}"


def code_in(pasted: str) -> str:
    """Of a link or a bare code, however it was broken into lines, and whatever lies around it.

    Empty if no whole one is there.
    """
    joined = ""
    for line in pasted.splitlines()[:_MOST_LINES]:
        joined += line.strip("> |\t")
        found = _MARK.search(joined) or _BARE.match(joined)
        if found and code.is_whole(found[1]):
            return found[1]
    return ""


def without_links(text: str) -> str:
    kept, done = [], 0
    for word in _WORD.finditer(text):
        if word.start() >= done and (mark := _MARK.search(word[0])):
            kept.append(text[done : word.start()])
            done = _end_of_link(text, word.end(), mark[1])
    return "".join([*kept, text[done:]])


def _end_of_link(text: str, end: int, so_far: str) -> int:
    """Its last line may be as short as “no”, so only the checksum tells that from the player's."""
    while len(so_far) <= code.LONGEST and (line := _NEXT_LINE.match(text, end)):
        goes_on = len(line[1]) >= _NO_WORD or code.is_whole(so_far + line[1])
        if not goes_on or code.is_whole(so_far):
            break
        so_far, end = so_far + line[1], line.end()
    return end
