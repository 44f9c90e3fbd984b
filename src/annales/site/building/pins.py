"""The versions that the site is built from, and how their packages are shared among its files."""

from functools import cache
from pathlib import Path

import msgspec


class Pins(msgspec.Struct, frozen=True):
    """pins.toml explains each field."""

    pyodide: str
    python: str
    platform: str
    resvg: str
    wheels: list[str]
    without_native_code: list[str]
    web: list[str]
    later: list[str]
    unused: list[str]


@cache
def pins() -> Pins:
    return msgspec.toml.decode(Path(__file__).with_name("pins.toml").read_bytes(), type=Pins)
