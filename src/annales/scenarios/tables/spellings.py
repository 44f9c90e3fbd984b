"""Names, numbers and years as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_PLAIN = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,2})?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,'’])\d{3}(\1\d{3})*(?!\1)([.,]\d+)?")
_YEAR = re.compile(r"(bce?|ad|ce)?(-?\d{1,6})(bce?|ad|ce)?")
_SIGNS = str.maketrans({"−": "-", "–": "-", " ": None, "°": None})


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Only the letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def nearest(text: str, spellings: Iterable[str], likeness: int = 55) -> str | None:
    near = [one for one in spellings if _may_be_alike(len(fold(text)), len(fold(one)), likeness)]
    if not near:
        return None
    from rapidfuzz import fuzz, process  # slow to import, and the home page reads a scenario

    found = process.extractOne(text, near, scorer=fuzz.ratio, processor=fold, score_cutoff=likeness)
    return str(found[0]) if found else None


def _may_be_alike(length: int, other: int, likeness: int) -> bool:
    """At best, the whole of the shorter word is in the longer."""
    return 200 * min(length, other) >= likeness * (length + other)


def numbers(text: str, whole: bool) -> list[float]:
    """Every number that the text could mean: 1,500 is one and a half in Paris."""
    text = text.lower().translate(_SIGNS)
    digits = text.removesuffix("%")
    found = [digits.replace(",", ".")] if _PLAIN.fullmatch(digits) else []
    if (grouped := _GROUPED.fullmatch(digits)) and (whole or grouped[1] != "." or not found):
        found.append(digits.replace(grouped[1], "").replace(",", "."))
    values = [float(each) if digits == text else round(float(each) / 100, 12) for each in found]
    return [value for value in values if not whole or value.is_integer()]


def year(text: str) -> int | None:
    """273 BC, -273, AD 117 or 117. There is no year 0."""
    text = re.sub(r"[.,]0+$", "", text.lower().translate(_SIGNS))
    parts = _YEAR.fullmatch(re.sub(r"(?<=[a-z])\.|(?<=\d)[.,](?=\d{3}(?!\d))", "", text))
    if not parts:
        return None
    before, number, after = parts[1] or "", int(parts[2]), parts[3] or ""
    if not number or (before and after) or ((before or after) and number < 0):
        return None
    return -number if (before + after).startswith("bc") else number
