"""Results that take long to work out, kept for each set of rules."""

from sqlalchemy import select, text

from annales.store.database import Database
from annales.store.tables import yardsticks

_KEEP = text(
    "INSERT INTO yardsticks (rules, body) VALUES (:rules, :body) "
    "ON CONFLICT (rules) DO UPDATE SET body = excluded.body"
)


class YardstickStore:
    def __init__(self, database: Database) -> None:
        self._transaction = database.transaction

    def read(self, rules: str) -> bytes | None:
        with self._transaction() as connection:
            body = connection.scalar(select(yardsticks.c.body).filter_by(rules=rules))
        return None if body is None else bytes(body)

    def keep(self, rules: str, body: bytes) -> None:
        with self._transaction() as connection:
            connection.execute(_KEEP, {"rules": rules, "body": body})
