"""Years are whole numbers, negative for BC, and there is no year 0 (AQ11)."""

REAL_FALLS = FALL_OF_THE_WEST, FALL_OF_THE_EAST = 476, 1453


def years_after(year: int, years: int) -> int:
    later = year + years
    return later + 1 if year < 0 <= later else later


def years_between(first: int, last: int) -> int:
    return last - first - (first < 0 < last) + (last < 0 < first)


def date(year: int) -> str:
    return f"{-year} BC" if year < 0 else f"AD {year}"


def span(first: int, last: int) -> str:
    if last < 0:
        return f"{-first}–{-last} BC"
    return f"AD {first}–{last}" if first > 0 else f"{date(first)}–{date(last)}"
