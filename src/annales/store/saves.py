"""Named saves. Each is a whole game file, so it outlives the game that it came from."""

import time
import zlib

from sqlalchemy import delete, insert, select

from annales.engine.errors import DamagedError, NotFoundError
from annales.store.database import Database
from annales.store.games import new_id
from annales.store.listings import Listing
from annales.store.tables import saves

_MISSING = "There is no such save. It may have been deleted."


class SaveStore:
    def __init__(self, database: Database, kind: str) -> None:
        self._transaction = database.transaction
        self._kind = kind

    def add(self, summary: bytes, file: bytes) -> str:
        save = new_id()
        row = {"id": save, "kind": self._kind, "saved": time.time()}
        body = zlib.compress(file, level=1)
        with self._transaction() as connection:
            connection.execute(insert(saves), {**row, "summary": summary, "body": body})
        return save

    def read(self, save: str) -> bytes:
        with self._transaction() as connection:
            body = connection.scalar(select(saves.c.body).filter_by(id=save, kind=self._kind))
        if body is None:
            raise NotFoundError(_MISSING)
        try:
            return zlib.decompress(body)
        except zlib.error as fault:
            raise DamagedError from fault

    def listings(self) -> list[Listing]:
        query = select(saves.c.id, saves.c.saved, saves.c.summary)
        query = query.filter_by(kind=self._kind).order_by(saves.c.saved.desc())
        with self._transaction() as connection:
            return [Listing(*row) for row in connection.execute(query)]

    def delete(self, save: str) -> None:
        with self._transaction() as connection:
            if not connection.execute(delete(saves).filter_by(id=save, kind=self._kind)).rowcount:
                raise NotFoundError(_MISSING)
