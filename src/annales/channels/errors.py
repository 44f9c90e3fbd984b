"""Why a letter did not leave, whichever adapter was to carry it."""

import logging
from traceback import format_tb

from annales.engine.errors import RefusalError


class ServerError(RefusalError):
    """A mail server cannot be used just now."""


class LetterError(RefusalError):
    """One letter was turned down. Others may still leave."""

    def __init__(self, cause: str, *, permanent: bool) -> None:
        super().__init__(cause)
        self.permanent = permanent


def logged(fault: Exception) -> str:
    """Log where a defect struck, and name it. Its own text might quote a secret order."""
    name, where = type(fault).__name__, "".join(format_tb(fault.__traceback__, -20))
    logging.getLogger("annales.mail").error("%s in a round of the mail:\n%s", name, where)
    return name
