"""Opening the database, and bringing its schema up to date."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection as SQLiteConnection

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, create_engine, event, inspect, text
from sqlalchemy.exc import ArgumentError, DatabaseError

from annales.engine.errors import StorageError
from annales.store.tables import REVISION


def home() -> Path:
    """The folder that holds all of a user's data."""
    chosen = os.environ.get("ANNALES_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("Annales", appauthor=False)


class Database:
    def __init__(self, url: str | URL) -> None:
        try:
            self.engine = create_engine(url)
        except (ArgumentError, ImportError, ValueError) as fault:
            raise StorageError(
                f"ANNALES_DATABASE_URL cannot be used ({fault}). Correct it, or unset it."
            ) from fault
        if self.engine.name == "sqlite":
            event.listen(self.engine, "connect", _configure_sqlite)
        with self.transaction() as connection:
            if _revision(connection) != REVISION:
                _migrate(connection)

    @classmethod
    def in_folder(cls, folder: Path) -> "Database":
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as fault:
            raise StorageError(
                f"The data folder {folder} cannot be made ({fault.strerror}). "
                "Set ANNALES_HOME to a folder that you can write to."
            ) from fault
        return cls(URL.create("sqlite", database=str(folder / "annales.sqlite")))

    @classmethod
    def from_settings(cls) -> "Database":
        url = os.environ.get("ANNALES_DATABASE_URL")
        return cls(url) if url else cls.in_folder(home())

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except DatabaseError as fault:
            raise StorageError(
                f"The database {self.engine.url.database} cannot be used ({fault.orig}), so "
                "nothing was changed. See that its disk has room, that you may write there and "
                "that no other program is holding it, then try again."
            ) from fault


def _configure_sqlite(connection: SQLiteConnection, _: object) -> None:
    # FULL, so that a decision which has been answered survives a power cut too.
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;"
    )


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.scalar(text("SELECT version_num FROM alembic_version"))  # type: ignore[no-any-return]


def _migrate(connection: Connection) -> None:
    """Alembic is slow to import, so it is loaded only when there is work for it."""
    from alembic import command
    from alembic.config import Config

    if (_revision(connection) or "") > REVISION:
        raise StorageError(
            "Your games were stored by a newer version of Annales. Update Annales to open them."
        )
    if connection.engine.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # or each CREATE would commit by itself
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "annales.store:migrations")
    command.upgrade(config, "head")
