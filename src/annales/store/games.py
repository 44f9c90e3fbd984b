"""Stored games of one kind: the present state, a snapshot per turn, and every step taken."""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, Table, bindparam, delete, insert, select, text, update

from annales.engine.codec import pack, unpack
from annales.engine.errors import DamagedError, NotFoundError, StaleError, UnreadableError
from annales.store.database import Database
from annales.store.formats import Format, Parts, Plain
from annales.store.listings import Listing
from annales.store.tables import games, scenarios, snapshots, steps

STALE = "The game has moved on, perhaps in another tab. Look at it again before you answer."
_EVER = 2**31 - 1


class StoredGame(NamedTuple):
    format: int
    scenario: str
    step: int
    summary: bytes
    state: bytes


class Step(NamedTuple):
    turn: int
    step: int
    body: bytes


class Snapshot(NamedTuple):
    turn: int
    body: bytes


class Change(NamedTuple):
    """All that one transaction stores."""

    summary: bytes
    state: bytes
    steps: Sequence[Step] = ()
    snapshots: Sequence[Snapshot] = ()
    retracts: int | None = None  # the step that an undo takes back
    rewinds_to: int | None = None  # history from this turn on is struck out first
    also: Callable[[Connection, str], None] | None = None  # given the game's id


# The statements of every decision are built once.
_READ = select(*(games.c[column] for column in StoredGame._fields)).where(
    games.c.id == bindparam("game"), games.c.kind == bindparam("of_kind")
)
_ADVANCE = update(games).where(games.c.id == bindparam("game"), games.c.step == bindparam("seen"))
_INSERT = {table: insert(table) for table in (steps, snapshots)}
_KEEP_SCENARIO = text(  # a damaged copy is mended, or it would spoil every later game
    "INSERT INTO scenarios (digest, body) VALUES (:digest, :body) ON CONFLICT (digest) "
    "DO UPDATE SET body = excluded.body WHERE scenarios.body <> excluded.body"
)


def new_id() -> str:
    return secrets.token_hex(8)


class GameStore:
    def __init__(self, database: Database, format: Format) -> None:
        self._transaction = database.transaction
        self._single_transaction = database.single_transaction
        self._kind, self._format, self._upgrade = format.kind, format.number, format.upgrade

    def create(self, scenario: bytes, change: Change, step: int = 0) -> str:
        game = new_id()
        row = {"id": game, "kind": self._kind, **self._row(change, step)}
        with self._transaction() as connection:
            connection.execute(insert(games), {**row, "scenario": _keep(connection, scenario)})
            _record(connection, game, change)
        return game

    def read(self, game: str) -> StoredGame:
        """A game in an older format is upgraded first, once."""
        stored = self._read(game)
        if stored.format < self._format:
            self._bring_up_to_date(game, stored)
            return self.read(game)
        return stored

    def _bring_up_to_date(self, game: str, stored: StoredGame) -> None:
        old_steps, old_snapshots = self.steps(game), self.snapshots(game)
        parts = Parts(
            unpack(self.scenario(stored.scenario), Plain),
            unpack(stored.state, Plain),
            [(step.turn, unpack(step.body, Plain)) for step in old_steps],
            [unpack(snapshot.body, Plain) for snapshot in old_snapshots],
        )
        self._upgrade(parts, stored.format)
        new_steps = zip(old_steps, (pack(body) for _, body in parts.steps), strict=True)
        new_snapshots = zip(old_snapshots, map(pack, parts.snapshots), strict=True)
        change = Change(
            stored.summary,
            pack(parts.state),
            [old._replace(body=body) for old, body in new_steps],
            [old._replace(body=body) for old, body in new_snapshots],
            rewinds_to=0,
        )
        unchanged = update(games).filter_by(id=game, step=stored.step, format=stored.format)
        with self._transaction() as connection:
            digest = _keep(connection, pack(parts.scenario))
            row = unchanged.values(format=self._format, scenario=digest, state=change.state)
            if connection.execute(row).rowcount:  # or another process has just upgraded it
                _record(connection, game, change)

    def _read(self, game: str) -> StoredGame:
        with self._transaction() as connection:
            row = connection.execute(_READ, {"game": game, "of_kind": self._kind}).first()
        if row is None:
            raise NotFoundError("There is no such game. It may have been deleted.")
        if row.format > self._format:
            raise UnreadableError("A newer version of Annales stored this game. Update to open it.")
        return StoredGame(*row)

    def advance(self, game: str, seen: int, change: Change) -> None:
        """Store the change only if the game is still at the step that its player saw."""
        with self._transaction() as connection:
            self._advance(connection, game, seen, change)

    @contextmanager
    def locked(self, game: str) -> Iterator[Callable[[str, int, Change], None]]:
        """Other writers wait until the block ends. It gives the `advance` to use meanwhile."""
        with self._single_transaction() as connection:
            connection.execute(update(games).filter_by(id=game).values(played=games.c.played))
            yield partial(self._advance, connection)

    def _advance(self, connection: Connection, game: str, seen: int, change: Change) -> None:
        row = {"game": game, "seen": seen, **self._row(change, seen + 1)}
        if not connection.execute(_ADVANCE, row).rowcount:
            raise StaleError(STALE)
        _record(connection, game, change)

    def scenario(self, digest: str) -> bytes:
        with self._transaction() as connection:
            query = select(scenarios.c.body).where(scenarios.c.digest == digest)
            body = connection.scalar(query)
        if body is None:
            raise DamagedError
        return bytes(body)

    def steps(self, game: str, first_turn: int = 0, last_turn: int = _EVER) -> list[Step]:
        query = select(steps.c.turn, steps.c.step, steps.c.body)
        query = query.where(steps.c.game == game, steps.c.turn.between(first_turn, last_turn))
        with self._transaction() as connection:
            rows = connection.execute(query.order_by(steps.c.turn, steps.c.step))
            return [Step(*row) for row in rows]

    def snapshots(self, game: str, first_turn: int = 0, last_turn: int = _EVER) -> list[Snapshot]:
        query = select(snapshots.c.turn, snapshots.c.body).where(snapshots.c.game == game)
        query = query.where(snapshots.c.turn.between(first_turn, last_turn))
        with self._transaction() as connection:
            return [Snapshot(*row) for row in connection.execute(query.order_by(snapshots.c.turn))]

    def listings(self, most: int | None = None) -> list[Listing]:
        """The last played comes first."""
        query = select(games.c.id, games.c.played, games.c.summary)
        query = query.where(games.c.kind == self._kind, games.c.format <= self._format)
        with self._transaction() as connection:
            rows = connection.execute(query.order_by(games.c.played.desc()).limit(most))
            return [Listing(*row) for row in rows]

    def holds_other_kinds(self) -> bool:
        with self._transaction() as connection:
            query = select(games.c.id).where(games.c.kind != self._kind).limit(1)
            return connection.execute(query).first() is not None

    def delete(self, game: str) -> None:
        self._read(game)
        with self._transaction() as connection:
            connection.execute(delete(games).where(games.c.id == game))

    def _row(self, change: Change, step: int) -> dict[str, object]:
        return {
            "format": self._format,
            "step": step,
            "played": time.time(),
            "summary": change.summary,
            "state": change.state,
        }


def _keep(connection: Connection, scenario: bytes) -> str:
    digest = sha256(scenario).hexdigest()
    connection.execute(_KEEP_SCENARIO, {"digest": digest, "body": scenario})
    return digest


def _record(connection: Connection, game: str, change: Change) -> None:
    if change.retracts is not None:
        connection.execute(delete(steps).filter_by(game=game, step=change.retracts))
    if change.rewinds_to is not None:
        for table in (steps, snapshots):
            struck = table.c.game == game, table.c.turn >= change.rewinds_to
            connection.execute(delete(table).where(*struck))
    _append(connection, steps, game, change.steps)
    _append(connection, snapshots, game, change.snapshots)
    if change.also:
        change.also(connection, game)


def _append(
    connection: Connection, table: Table, game: str, rows: Sequence[Step | Snapshot]
) -> None:
    if rows:
        connection.execute(_INSERT[table], [{"game": game, **row._asdict()} for row in rows])
