"""Parses the NAME=VALUE settings of an experiment."""

import re
from collections.abc import Iterable
from decimal import Decimal

from annales.engine.errors import IllegalError

_NEXT_PAIR = re.compile(r"[,;]\s*(?=[^,;=]+=)")  # so that a decimal comma stays in its number
_NUMBER = re.compile(r"([-+]?(?:\d{1,20}[.,]?\d{0,20}|[.,]\d{1,20})(?:e[-+]?\d{1,2})?)\s*(%?)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")


def pair(text: str, example: str) -> tuple[str, str]:
    name, _, value = map(str.strip, text.partition("="))
    if not (name and value):
        raise IllegalError(f"Write NAME=VALUE, as in {example}, not “{text}”.")
    return re.sub(r"[-\s]+", "_", name.lower()), value


def pairs(text: str, example: str) -> list[tuple[str, str]]:
    """Settings separated by commas."""
    return [pair(part, example) for part in _NEXT_PAIR.split(text.strip(" ,;"))]


def once_each(given: Iterable[tuple[str, str]]) -> dict[str, str]:
    values: dict[str, str] = {}
    for name, value in given:
        if values.setdefault(name, value).lower() != value.lower():
            raise IllegalError(f"{name} is given as {values[name]} and as {value}. Choose one.")
    return values


def number(name: str, text: str) -> float:
    """0.12, 0,12 and 12% are the same."""
    if _THOUSANDS.fullmatch(text):
        whole, fraction = text.replace(",", ""), text.replace(",", ".")
        raise IllegalError(f"{name}={text} can be read two ways. Write {whole} or {fraction}.")
    if not (found := _NUMBER.fullmatch(text.lower())):
        raise IllegalError(f"{name} must be a number, such as 1.5 or 12%, not “{text}”.")
    return float(Decimal(found[1].replace(",", ".")) / (100 if found[2] else 1))
