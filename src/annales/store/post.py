"""What goes with a campaign by mail: its alarm, addresses, journal, outbox and mail received."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, Table, delete, insert, select, update

from annales.store.database import Database
from annales.store.tables import addresses, alarms, bookmarks, inbox, journal, outbox

MOST_STRAYS = 50  # that are listed


class Fate(StrEnum):
    WAITING = "waiting"
    BY_HAND = "by_hand"  # waiting for the umpire to pass it on
    MOVED = "moved"  # the campaign has left, and its new home sends it
    SENT = "sent"
    DROPPED = "dropped"  # it was outdated before it could leave
    FAILED = "failed"


class Parcel(NamedTuple):
    """A row of the outbox. Times are seconds since 1970."""

    id: int
    game: str
    body: bytes
    fate: str
    created: float
    due: float
    attempts: int
    error: str | None

    @property
    def serial(self) -> int:
        """Ids begin afresh after a move or a restore, and providers hide a repeated Message-ID."""
        return int(self.created) * 10**6 + self.id % 10**6


class Arrival(NamedTuple):
    """A mail that has been dealt with. Only one that matched no seat keeps its text."""

    id: str
    received: float
    sender: str
    subject: str
    problem: str | None = None
    text: str = ""


@dataclass
class Consequences:
    """Stored in the same transaction as the step that caused them."""

    now: float
    alarm: float | None = None  # when the campaign next needs attention
    alarm_moved: bool = False
    addresses: Sequence[str] | None = None  # all of them, if they have changed
    journal: Sequence[tuple[int, bytes]] = ()
    notices: Sequence[tuple[Fate, bytes]] = ()
    forwarded: Sequence[tuple[Parcel, Fate]] = ()
    arrival: Arrival | None = None
    moved: bool = False

    def store(self, connection: Connection, game: str) -> None:
        if self.moved:
            waiting = update(outbox).filter_by(game=game, fate=Fate.WAITING)
            connection.execute(waiting.values(fate=Fate.MOVED.value))
        for parcel, fate in self.forwarded:
            unless_gone = update(outbox).filter_by(id=parcel.id, fate=parcel.fate)
            connection.execute(unless_gone.values(fate=fate.value, error=None))
        if self.alarm_moved:
            connection.execute(delete(alarms).filter_by(game=game))
            if self.alarm is not None:
                connection.execute(insert(alarms), {"game": game, "due": self.alarm})
        if self.addresses is not None:
            connection.execute(delete(addresses).filter_by(game=game))
        fresh = {"game": game, "created": self.now, "due": self.now, "attempts": 0}
        additions: dict[Table, list[dict[str, object]]] = {
            addresses: [{"game": game, "address": one} for one in set(self.addresses or ())],
            journal: [{"game": game, "number": n, "body": body} for n, body in self.journal],
            outbox: [{**fresh, "fate": fate.value, "body": body} for fate, body in self.notices],
            inbox: [{"game": game, **self.arrival._asdict()}] if self.arrival else [],
        }
        for table, rows in additions.items():
            if rows:
                connection.execute(insert(table), rows)


class PostStore:
    def __init__(self, database: Database) -> None:
        self._transaction = database.transaction

    def ringing(self, now: float) -> list[str]:
        """The campaigns that need attention, found without reading any other."""
        with self._transaction() as connection:
            query = select(alarms.c.game).where(alarms.c.due <= now).order_by(alarms.c.due)
            return list(connection.scalars(query))

    def campaigns_of(self, address: str) -> list[str]:
        with self._transaction() as connection:
            return list(connection.scalars(select(addresses.c.game).filter_by(address=address)))

    def journal(self, game: str) -> list[bytes]:
        query = select(journal.c.body).filter_by(game=game).order_by(journal.c.number)
        with self._transaction() as connection:
            return list(connection.scalars(query))

    def bookmarks(self) -> tuple[int, bytes | None]:
        """How many campaigns have been imported, and how far the mailbox has been read since."""
        with self._transaction() as connection:
            imports, body = connection.execute(select(bookmarks)).one()
            return imports, body

    def keep_bookmarks(self, imports: int, body: bytes) -> None:
        """Unless a campaign has been imported meanwhile, whose mail they have passed over."""
        with self._transaction() as connection:
            connection.execute(update(bookmarks).filter_by(imports=imports).values(body=body))

    def has_arrived(self, mail: str) -> bool:
        with self._transaction() as connection:
            return connection.scalar(select(inbox.c.id).filter_by(id=mail)) is not None

    def arrivals(self, game: str) -> dict[str, float]:
        """When each mail that the campaign has dealt with was received, by its id."""
        query = select(inbox.c.id, inbox.c.received).filter_by(game=game)
        with self._transaction() as connection:
            return {row.id: row.received for row in connection.execute(query)}

    def file(self, arrival: Arrival, game: str | None = None) -> None:
        """A mail that changed no campaign."""
        with self._transaction() as connection:
            connection.execute(insert(inbox), {"game": game, **arrival._asdict()})

    def strays(self, game: str | None) -> list[Arrival]:
        """Mail that was not applied, latest first. None is mail that names no campaign."""
        query = select(*(inbox.c[column] for column in Arrival._fields))
        query = query.filter_by(game=game).where(inbox.c.problem.is_not(None))
        with self._transaction() as connection:
            rows = connection.execute(query.order_by(inbox.c.received.desc()).limit(MOST_STRAYS))
            return [Arrival(*row) for row in rows]

    def parcels(self, game: str, *fates: Fate) -> list[Parcel]:
        query = _PARCELS.where(outbox.c.game == game, outbox.c.fate.in_(fates))
        with self._transaction() as connection:
            return [Parcel(*row) for row in connection.execute(query)]

    def due_parcels(self, now: float, most: int) -> list[Parcel]:
        query = _PARCELS.where(outbox.c.fate == Fate.WAITING, outbox.c.due <= now).limit(most)
        with self._transaction() as connection:
            return [Parcel(*row) for row in connection.execute(query)]

    def claim(self, parcel: Parcel, until: float) -> bool:
        """Of several processes, one wins the right to try. If it dies, another tries later."""
        query = update(outbox).filter_by(id=parcel.id, attempts=parcel.attempts, fate=Fate.WAITING)
        with self._transaction() as connection:
            claimed = connection.execute(query.values(attempts=parcel.attempts + 1, due=until))
            return bool(claimed.rowcount)

    def settle(self, parcel: Parcel, fate: Fate, error: str | None = None) -> None:
        with self._transaction() as connection:
            query = update(outbox).filter_by(id=parcel.id)
            connection.execute(query.values(fate=fate.value, error=error))


_PARCELS = select(*(outbox.c[column] for column in Parcel._fields)).order_by(outbox.c.id)
