import sqlite3

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from annales.engine.errors import NotFoundError, StaleError, StorageError, UnreadableError
from annales.store.database import Database
from annales.store.formats import Format
from annales.store.games import Change, GameStore, Snapshot, Step
from annales.store.tables import REVISION, metadata


@pytest.fixture
def store(database):
    return GameStore(database, Format("test"))


def change(name, step):
    return Change(b"summary", name, [Step(1, step, name)])


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    with database.transaction() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []


def test_a_newer_database_is_refused(database, tmp_path):
    with database.transaction() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StorageError, match="newer version"):
        Database.in_folder(tmp_path)


def test_a_damaged_database_is_refused_and_left_alone(tmp_path):
    file = tmp_path / "annales.sqlite"
    file.write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match=r"not a database.*put a copy in its place"):
        Database.in_folder(tmp_path)
    assert file.read_bytes() == b"not a database" * 100


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="ANNALES_HOME"):
        Database.in_folder(tmp_path / "file" / "games")


def test_a_locked_database_refuses_and_then_recovers(database, tmp_path):
    impatient = Database(f"sqlite:///{tmp_path / 'annales.sqlite'}?timeout=0")
    store = GameStore(impatient, Format("test"))
    game = store.create(b"scenario", change(b"first", 0))
    other = sqlite3.connect(tmp_path / "annales.sqlite")
    other.execute("BEGIN IMMEDIATE")
    with pytest.raises(StorageError, match="locked"):
        store.advance(game, 0, change(b"second", 1))
    other.close()
    store.advance(game, 0, change(b"second", 1))
    assert store.read(game).state == b"second"


def test_only_one_of_two_answers_to_a_step_is_stored(store):
    game = store.create(b"scenario", change(b"first", 0))
    store.advance(game, 0, change(b"second", 1))
    with pytest.raises(StaleError):
        store.advance(game, 0, change(b"rival", 1))
    assert [step.body for step in store.steps(game)] == [b"first", b"second"]


def test_a_change_is_stored_whole_or_not_at_all(store):
    game = store.create(b"scenario", change(b"first", 0))
    clashing = change(b"second", 1)._replace(snapshots=[Snapshot(1, b"a"), Snapshot(1, b"b")])
    with pytest.raises(StorageError):
        store.advance(game, 0, clashing)
    assert (store.read(game).state, len(store.steps(game))) == (b"first", 1)


def test_deleting_a_game_takes_its_history_and_nothing_else(store):
    doomed, kept = (store.create(b"scenario", change(b"first", 0)) for _ in range(2))
    store.delete(doomed)
    with pytest.raises(NotFoundError):
        store.read(doomed)
    assert store.steps(doomed) == []
    assert store.scenario(store.read(kept).scenario) == b"scenario"


def test_a_game_of_a_newer_format_is_refused(database, store):
    game = GameStore(database, Format("test", [lambda _: None])).create(
        b"scenario", change(b"first", 0)
    )
    with pytest.raises(UnreadableError, match="newer version"):
        store.read(game)
