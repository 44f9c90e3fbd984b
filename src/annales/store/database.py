"""Opening the database, and bringing its schema up to date."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, TimeoutError as PoolTimeoutError

from annales.engine import edition
from annales.engine.errors import StorageError
from annales.store.tables import REVISION

_MIGRATION_LOCK = int.from_bytes(b"Annales")
_SQLITE_ADVICE = (
    "See that its disk has room, that you may write there and that no other program is holding it"
)
_DAMAGE_ADVICE = (
    "The file is damaged. Stop Annales, and put a copy in its place, or move it away to start "
    "afresh (the folder “backups” holds each campaign's turns)"
)
_SERVER_ADVICE = "See that PostgreSQL is running, and that ANNALES_DATABASE_URL is right"


def home() -> Path:
    """The folder that holds all of a user's data."""
    chosen = os.environ.get("ANNALES_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("Annales", appauthor=False)


class Database:
    def __init__(self, url: str | URL) -> None:
        self.engine = _engine(url)
        self._held = ContextVar[Connection | None]("held", default=None)
        self.bring_up_to_date()

    def bring_up_to_date(self) -> None:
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
    def single_transaction(self) -> Iterator[Connection]:
        """The transactions within it share its connection.

        A lock's holder must not need another, as those who wait for him may have taken them all.
        """
        with self.transaction() as connection:
            before = self._held.set(connection)
            try:
                yield connection
            finally:
                self._held.reset(before)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        if held := self._held.get():
            yield held
            return
        try:
            with self.engine.begin() as connection:
                yield connection
        except DBAPIError as fault:
            cause = str(fault.orig).partition("\n")[0]  # later lines may quote a row
            raise StorageError(
                f"The database {self.engine.url.database} cannot be used ({cause}), so "
                f"nothing was changed. {self._advice(fault)}, then try again."
            ) from fault
        except PoolTimeoutError as fault:
            raise StorageError("The database is too busy to answer. Try again.") from fault

    def _advice(self, fault: DBAPIError) -> str:
        if self.engine.name != "sqlite":
            return _SERVER_ADVICE
        kind = getattr(fault.orig, "sqlite_errorname", "")
        return _DAMAGE_ADVICE if kind in ("SQLITE_CORRUPT", "SQLITE_NOTADB") else _SQLITE_ADVICE


def _engine(given: str | URL) -> Engine:
    """Parameters hold tokens and secret orders, so no error may show them."""
    try:
        url = make_url(given)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return _postgresql(url)
        engine = create_engine(url, hide_parameters=True)
    except (ArgumentError, ImportError, ValueError) as fault:
        raise StorageError(
            f"ANNALES_DATABASE_URL cannot be used ({fault}). Correct it, or unset it."
        ) from fault
    if engine.name == "sqlite":
        event.listen(engine, "connect", _configure_sqlite)
    return engine


def _postgresql(url: URL) -> Engine:
    driver = url.drivername.partition("+")[2] or "psycopg"
    url = url.set(drivername=f"postgresql+{driver}", query={"connect_timeout": "10", **url.query})
    try:  # pinged first, so that a restart of PostgreSQL costs no request
        return create_engine(url, hide_parameters=True, pool_pre_ping=True, max_overflow=5)
    except ImportError as fault:
        raise StorageError(
            f"PostgreSQL needs the package {driver}, which is not installed. "
            "In Annales's folder, run: pip install '.[postgresql]'"
        ) from fault


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # A browser stores the one file between transactions, and so has no use for a log beside it.
    journal = "WAL" if edition.current().installed else "MEMORY"
    # FULL, so that a decision which has been answered survives a power cut too.
    settings = f"PRAGMA journal_mode={journal}; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;"
    for tries_left in reversed(range(10)):
        try:
            connection.executescript(settings)
            return
        except sqlite3.OperationalError as fault:
            # Of two processes that switch a new file to WAL at once, one fails without waiting.
            if not tries_left or fault.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.05)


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
    elif connection.engine.name == "postgresql":  # whoever waits here then finds the work done
        connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "annales.store:migrations")
    command.upgrade(config, "head")
