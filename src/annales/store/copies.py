"""A letter's parcel stays in the outbox after it has left, and holds the copy of what it said."""

from sqlalchemy import select, update

from annales.store.database import Database
from annales.store.tables import outbox


class CopyStore:
    def __init__(self, database: Database) -> None:
        self._transaction = database.transaction

    def keep(self, parcel: int, body: bytes) -> None:
        with self._transaction() as connection:
            connection.execute(update(outbox).filter_by(id=parcel).values(body=body))

    def body(self, parcel: int) -> bytes | None:
        with self._transaction() as connection:
            body: bytes | None = connection.scalar(select(outbox.c.body).filter_by(id=parcel))
            return body

    def bodies(self, game: str) -> list[bytes]:
        """Oldest first."""
        query = select(outbox.c.body).filter_by(game=game).order_by(outbox.c.id)
        with self._transaction() as connection:
            return list(connection.scalars(query))
