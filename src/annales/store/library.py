"""Uploaded scenarios. No game refers to these rows: each has a copy of its own."""

import time
import zlib
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select, update

from annales.engine.errors import DamagedError, IllegalError, NotFoundError, UnreadableError
from annales.store.database import Database
from annales.store.games import new_id
from annales.store.listings import Listing
from annales.store.tables import library

MOST_SCENARIOS = 100

_MISSING = "There is no such scenario. It may have been deleted: /scenarios lists them all."


class StoredScenario(NamedTuple):
    format: int
    body: bytes


class LibraryStore:
    def __init__(self, database: Database, format: int) -> None:
        self._transaction = database.transaction
        self._format = format

    def add(self, summary: bytes, body: bytes) -> str:
        id = new_id()
        with self._transaction() as connection:
            if connection.execute(select(func.count(library.c.id))).scalar_one() >= MOST_SCENARIOS:
                raise IllegalError(
                    f"The library is full, with {MOST_SCENARIOS} scenarios. Delete one first; "
                    "its games will play on."
                )
            connection.execute(insert(library), {"id": id, **self._row(summary, body)})
        return id

    def replace(self, id: str, summary: bytes, body: bytes) -> None:
        change = update(library).filter_by(id=id).values(self._row(summary, body))
        with self._transaction() as connection:
            if not connection.execute(change).rowcount:
                raise NotFoundError(_MISSING)

    def read(self, id: str) -> StoredScenario:
        query = select(library.c.format, library.c.body).filter_by(id=id)
        with self._transaction() as connection:
            row = connection.execute(query).first()
        if row is None:
            raise NotFoundError(_MISSING)
        if row.format > self._format:
            raise UnreadableError(
                "A newer version of Annales stored this scenario. Update to open it."
            )
        try:
            return StoredScenario(row.format, zlib.decompress(row.body))
        except zlib.error as fault:
            raise DamagedError from fault

    def upgrade(self, id: str, was: int, body: bytes) -> None:
        """It keeps its date. One that has been replaced meanwhile is left alone."""
        row = {"format": self._format, "body": zlib.compress(body)}
        with self._transaction() as connection:
            connection.execute(update(library).filter_by(id=id, format=was).values(row))

    def listings(self) -> list[Listing]:
        """The newest comes first."""
        query = select(library.c.id, library.c.uploaded, library.c.summary)
        query = query.where(library.c.format <= self._format).order_by(library.c.uploaded.desc())
        with self._transaction() as connection:
            return [Listing(*row) for row in connection.execute(query)]

    def delete(self, id: str) -> None:
        with self._transaction() as connection:
            if not connection.execute(delete(library).filter_by(id=id)).rowcount:
                raise NotFoundError(_MISSING)

    def _row(self, summary: bytes, body: bytes) -> dict[str, object]:
        return {
            "format": self._format,
            "uploaded": time.time(),
            "summary": summary,
            "body": zlib.compress(body),
        }
