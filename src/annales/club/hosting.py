"""Where players can reach Annales: at this server, or at a site with the static edition."""

import os
import re

from annales.engine.errors import IllegalError

LONGEST_SITE = 200  # characters

_SITE = re.compile(
    r"https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?(/[\w.~%/-]*)?", re.A | re.I
)


def public_url() -> str | None:
    """None in local mode, when mail carries no links."""
    return os.environ.get("ANNALES_PUBLIC_URL", "").strip().rstrip("/") or None


def site_address(typed: str) -> str:
    """Any page's address will do, as copied from the browser. Empty stays empty."""
    if not (address := typed.strip().partition("#")[0]):
        return ""
    address = address if "://" in address else f"https://{address}"
    parts = _SITE.fullmatch(address)
    if not parts or len(address) >= LONGEST_SITE:
        raise IllegalError(
            f"That is not a site's address of under {LONGEST_SITE} characters, with no “?” in it. "
            "Open Annales on the site, and copy the address from the browser."
        )
    is_page = (parts[1] or "").endswith(".html")
    return address if is_page else address.rstrip("/") + "/"
