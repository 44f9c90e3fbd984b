"""Storing a campaign that comes from a file, and what is remembered of one that has gone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from annales.store.database import Database
from annales.store.games import Snapshot, Step
from annales.store.post import Arrival, Consequences
from annales.store.tables import bookmarks, games, inbox, last_seats, outbox, snapshots, steps


class OldParcel(NamedTuple):
    body: bytes
    fate: str
    created: float
    error: str | None


@dataclass
class Past:
    """What a campaign brings with it."""

    id: str
    steps: Sequence[Step]
    snapshots: Sequence[Snapshot]
    mail: dict[str, float]  # when each was received, by its id
    letters: Sequence[OldParcel]
    consequences: Consequences

    def store(self, connection: Connection, new: str) -> None:
        """A new game, to which nothing refers yet, takes the id that links and replies name."""
        connection.execute(delete(games).filter_by(id=self.id))
        connection.execute(update(games).filter_by(id=new).values(id=self.id))
        self._read_the_mailbox_again(connection)
        arrivals = [Arrival(mail, received, "", "") for mail, received in self.mail.items()]
        past = {steps: self.steps, snapshots: self.snapshots, inbox: arrivals, outbox: self.letters}
        for table, rows in past.items():
            same = {"game": self.id, **({"due": 0, "attempts": 0} if table is outbox else {})}
            if rows:
                connection.execute(insert(table), [same | row._asdict() for row in rows])  # type: ignore[attr-defined]
        self.consequences.store(connection, self.id)

    def _read_the_mailbox_again(self, connection: Connection) -> None:
        """Replies that came before the campaign did were passed over, or filed as strays."""
        connection.execute(update(bookmarks).values(imports=bookmarks.c.imports + 1, body=None))
        connection.execute(delete(inbox).filter_by(game=None))
        for mail in self.mail:
            connection.execute(delete(inbox).filter_by(id=mail))


class LastSeats:
    def __init__(self, database: Database) -> None:
        self._transaction = database.transaction

    def keep(self, game: str, body: bytes) -> None:
        with self._transaction() as connection:
            connection.execute(delete(last_seats).filter_by(game=game))
            connection.execute(insert(last_seats), {"game": game, "body": body})

    def of(self, game: str) -> bytes | None:
        with self._transaction() as connection:
            row = connection.execute(select(last_seats).filter_by(game=game)).first()
            return bytes(row.body) if row else None
