"""The errors that users see. Each message names the cause and how to mend it."""

from annales.engine import edition


class RefusalError(Exception):
    """A request was turned down, and nothing changed."""


class IllegalError(RefusalError):
    """The rules do not allow this decision."""


class StaleError(RefusalError):
    """The decision answers a question that the game has already left behind."""


class ForbiddenError(RefusalError):
    """The token is missing or wrong, or its bearer may not do this."""


class NotFoundError(RefusalError):
    """No such game or save is stored."""


class UnreadableError(RefusalError):
    """A file or message is damaged, or is not what it should be."""


class DamagedError(UnreadableError):
    """Something in the database is no longer as it was stored."""

    def __str__(self) -> str:
        backups = " or a campaign's copy from “backups” in the data folder"
        return (
            "Part of what Annales stored is damaged, perhaps by a failing disk. Load a save, or "
            f"bring in an exported file{backups * edition.current().installed}."
        )


class TooLargeError(RefusalError):
    """A file or message is over its stated limit."""


class TooManyError(RefusalError):
    """A stated limit of rate has been passed."""


class StorageError(RefusalError):
    """The data folder or the database cannot be used just now."""
