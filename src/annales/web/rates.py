"""Rate limits for a hosted server. Each process counts for itself."""

from enum import Enum
from ipaddress import IPv6Address, IPv6Network, ip_address

from fastapi import Request

from annales.engine.errors import TooManyError
from annales.web.address import is_loopback


class Rate(Enum):
    """Requests a minute."""

    TOKEN = 600
    STRANGER = 300  # by address, and a whole club may open its links from one room
    WHAT_IF = 120
    ADVICE = 12  # each costs as much as a hundred other requests


class Rates:
    def __init__(self) -> None:
        # Imported here, since local mode has no limits and should start quickly.
        from limits import RateLimitItemPerMinute, storage, strategies

        self._limiter = strategies.FixedWindowRateLimiter(storage.MemoryStorage())
        self._limits = {rate: RateLimitItemPerMinute(rate.value) for rate in Rate}

    def count(self, rate: Rate, asker: str) -> None:
        if not self._limiter.hit(self._limits[rate], rate.name, asker):
            raise TooManyError(
                f"That is over the limit of {rate.value} requests a minute. "
                "Wait a minute, and try again."
            )


def address_of(request: Request) -> str:
    """Only a proxy on this machine is believed, and only for the address that it added."""
    peer = request.client.host if request.client else ""
    forwarded = ",".join(request.headers.getlist("x-forwarded-for")).rpartition(",")[2].strip()
    try:
        address = ip_address(forwarded if forwarded and is_loopback(peer) else peer)
    except ValueError:
        return peer
    if isinstance(address, IPv6Address):  # one household has a whole /64
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
