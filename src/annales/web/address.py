"""The server's public URL, and the origin that a browser gives it."""

import re
from ipaddress import ip_address
from typing import TYPE_CHECKING

from annales.club.hosting import public_url
from annales.engine.errors import RefusalError

if TYPE_CHECKING:  # the commands use this module too, and FastAPI is slow to import
    from fastapi import Request

USUAL_PORT = 8273

_ORIGIN = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?")
_PATH = re.compile(r"\w+://[^/]+((?:/[\w~-][\w.~-]*)+)", re.ASCII)
_UNSPOKEN_PORTS = {"http": 80, "https": 443}


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def origin_of(url: str) -> str | None:
    """A URL's origin, as a browser writes it. None if it has more than scheme, host and port."""
    parts = _ORIGIN.fullmatch(url.lower())
    if not parts:
        return None
    scheme, host, port = parts[1], parts[2], int(parts[3] or _UNSPOKEN_PORTS[parts[1]])
    if not 0 < port < 2**16:
        return None
    return f"{scheme}://{host}" + ("" if port == _UNSPOKEN_PORTS[scheme] else f":{port}")


def public_origin() -> str | None:
    """The public URL's origin, checked. None in local mode."""
    url = public_url()
    if not url:
        return None
    parts = _ORIGIN.fullmatch(origin_of(url.removesuffix(public_path())) or "")
    if not parts:
        raise RefusalError(
            "ANNALES_PUBLIC_URL must be like https://annales.example.org: a name in ASCII and "
            "perhaps a port and a plain path. Correct it, or unset it to play locally."
        )
    if parts[1] == "http" and not is_loopback(parts[2].strip("[]")):
        raise RefusalError(
            "ANNALES_PUBLIC_URL must begin with https://, or players' tokens would cross the "
            "network in the clear. docs/hosting.md shows how to put an HTTPS proxy in front."
        )
    return parts[0]


def public_path() -> str:
    """The base path of a hosted server, such as "/club". Usually it has none."""
    path = _PATH.fullmatch(public_url() or "")
    return path[1] if path else ""


def public_address() -> str | None:
    origin = public_origin()
    return origin and origin + public_path()


def address_for(request: "Request") -> str:
    """What the links in an answer to that request begin with."""
    return public_address() or str(request.base_url)


def usual_address() -> str:
    return public_address() or f"http://127.0.0.1:{USUAL_PORT}"
