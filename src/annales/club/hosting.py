"""Whether players can reach this Annales from elsewhere."""

import os


def public_url() -> str | None:
    """None in local mode, when mail carries no links."""
    return os.environ.get("ANNALES_PUBLIC_URL", "").strip().rstrip("/") or None
