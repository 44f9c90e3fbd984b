"""Our own command as this user types it, for advice that he can paste into his terminal."""

import os
import sys
from pathlib import Path


def command(arguments: str = "") -> str:
    """`command("owner")` is “annales owner”, or “python3 run.py owner” if run.py started us."""
    return f"{os.environ.get('ANNALES_COMMAND') or _program()} {arguments}".rstrip()


def _program() -> str:
    as_module = Path(sys.argv[0]).parts[-2:] == ("annales", "__main__.py")
    return f"{Path(sys.orig_argv[0]).name} -m annales" if as_module else "annales"
