"""The one way by which an old game is upgraded, whether from the database, a save or a file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from annales.engine.codec import from_json, to_json
from annales.engine.errors import DamagedError, UnreadableError

T = TypeVar("T")
Plain = dict[str, Any]


@dataclass
class Parts:
    """A whole game as plain data, since today's types may not fit it. Upgrades edit it in place."""

    scenario: Plain
    state: Plain
    steps: list[tuple[int, Plain]]  # each with its turn
    snapshots: list[Plain]


@dataclass(frozen=True)
class Format:
    kind: str
    upgrades: Sequence[Callable[[Parts], None]] = ()  # from format 1 to 2, from 2 to 3, and so on

    @property
    def number(self) -> int:
        return len(self.upgrades) + 1

    def upgrade(self, parts: Parts, stored_as: int) -> None:
        """Raises DamagedError if the parts are not what that format held."""
        try:
            for upgrade in self.upgrades[max(stored_as, 1) - 1 :]:
                upgrade(parts)
        except (LookupError, TypeError, AttributeError, ValueError, UnreadableError) as fault:
            raise DamagedError from fault


def typed(plain: object, kind: type[T]) -> T:
    """For an upgrade that needs one of today's types. JSON fits plain data from either source."""
    return from_json(to_json(plain), kind, "{}")
