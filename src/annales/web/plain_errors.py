"""Rewording msgspec's and FastAPI's validation errors for players."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a set of named values",
    "date": "a date",
    "datetime": "a date and time",
}
_BOUNDS = {">=": "at least", "<=": "at most", ">": "more than", "<": "less than"}
_EXPECTED = re.compile(
    r"Expected `(?P<kind>\w+)[^`]*`(?P<length> of length)?( (?P<sign>[<>]=?) (?P<bound>\S+))?"
)
_FIELD = re.compile(r"Object (?P<fault>missing required|contains unknown) field `(?P<name>.*)`")
_CHOICE = re.compile(r"Invalid (enum )?value '?(?P<value>.*?)'?$")


def reworded(refusal: Exception) -> str:
    """A refusal's message, with any decoder's complaint that it quotes put plainly."""
    cause = refusal.__cause__
    while cause and not isinstance(cause, msgspec.DecodeError | UnicodeError | RecursionError):
        cause = cause.__cause__
    return str(refusal).replace(str(cause), _plainly(cause)) if cause else str(refusal)


def wrong_address(fault: Mapping[str, Any]) -> str:
    """Plain words for one of FastAPI's errors about a path or a query."""
    number = fault["type"].startswith("int")
    wrong = "must be a whole number" if number else "is missing or wrong"
    return f"In this address, “{fault['loc'][-1]}” {wrong}. Check the link."


def _plainly(fault: BaseException) -> str:
    if isinstance(fault, UnicodeError):
        return "it is not a text file"
    if not isinstance(fault, msgspec.ValidationError):
        return "it is cut short, or is not written in JSON"
    complaint, _, path = str(fault).partition(" - at `")
    field = path.rpartition("$")[2].strip(".`").replace("[...]", "")
    subject = f"“{field}”" if field else "it"
    if found := _EXPECTED.match(complaint):
        return f"{subject} must {_requirement(found)}"
    if found := _FIELD.match(complaint):
        verb = "lacks" if found["fault"] == "missing required" else "has no place for"
        return f"{subject} {verb} “{found['name']}”"
    if found := _CHOICE.match(complaint):
        return f"{subject} cannot be “{found['value']}”"
    return f"{subject} is not valid"


def _requirement(expected: re.Match[str]) -> str:
    if not expected["sign"]:
        return f"be {_KINDS.get(expected['kind'], 'of another kind')}"
    limit = f"{_BOUNDS[expected['sign']]} {expected['bound']}"
    if expected["length"]:
        return f"have {limit} {'characters' if expected['kind'] == 'str' else 'entries'}"
    return f"be {limit}"
