"""A domain such as müller.example travels as xn--mller-kva.example (IDNA, RFC 5890)."""

from collections.abc import Callable
from functools import partial

import idna


def in_ascii(address: str) -> str:
    return _with_domain(address, lambda domain: idna.encode(domain, uts46=True).decode())


def in_unicode(address: str) -> str:
    return _with_domain(address, partial(idna.decode, uts46=True))


def _with_domain(address: str, convert: Callable[[str], str]) -> str:
    """One that cannot be converted is left for the mail server to judge."""
    name, at, domain = address.rpartition("@")
    try:
        return name + at + convert(domain)
    except ValueError:
        return address
