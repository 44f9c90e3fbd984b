"""What must hold on PostgreSQL as on SQLite, with several processes at work."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from annales.club.campaigns import Campaigns
from annales.engine.errors import NotFoundError, StorageError
from annales.store.database import Database
from annales.store.formats import Format
from annales.store.games import Change, GameStore
from annales.store.library import LibraryStore
from annales.store.post import Arrival, PostStore
from annales.store.tables import metadata
from tests.server import free_port, running_server


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'annales.sqlite'}"
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture
def database(url):
    database = Database(url)
    yield database
    database.engine.dispose()


def at_once(work, items):
    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(work, items))


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    with database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_games_of_a_new_scenario_can_be_created_at_once(database):
    store = GameStore(database, Format("test"))
    for scenario in (b"one", b"two", b"three"):
        at_once(lambda body: store.create(body, Change(b"", b"")), [scenario] * 5)
    assert len({listing.when for listing in store.listings()}) > 1  # times keep their fractions
    assert len(store.listings()) == 15


def test_a_scenario_is_stored_replaced_and_deleted(database):
    store = LibraryStore(database, format=1)
    doomed, kept = (store.add(b"label", b"first") for _ in range(2))
    store.replace(kept, b"new label", b"second")
    store.delete(doomed)
    assert [(one.id, one.summary) for one in store.listings()] == [(kept, b"new label")]
    assert store.read(kept).body == b"second"


def test_any_text_can_be_looked_for_and_stored(database):
    with pytest.raises(NotFoundError):
        GameStore(database, Format("test")).read("a\0b")
    post = PostStore(database)
    post.file(Arrival("id\0", 1_800_000_000.25, "a\0", "b\ud800", "c\0", "Tigranes\0 ⚔"))
    assert post.has_arrived("id\0")
    assert post.strays(None) == [Arrival("id?", 1_800_000_000.25, "a?", "b?", "c?", "Tigranes? ⚔")]


def test_a_server_that_is_down_is_named_without_its_password():
    with pytest.raises(StorageError, match="PostgreSQL is running") as refusal:
        Database(f"postgres://annales:sesame@127.0.0.1:{free_port()}/club")
    assert "sesame" not in str(refusal.value)


def test_a_missing_driver_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StorageError, match=r"pip install '\.\[postgresql\]'"):
        Database("postgresql://127.0.0.1:1/club")


def test_a_dropped_connection_costs_no_request(postgresql):
    url = postgresql.new_database()
    database, other = Database(url), Database(url)
    with other.transaction() as connection:
        connection.execute(
            text(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )
        )
    assert GameStore(database, Format("test")).listings() == []
    for used in (database, other):
        used.engine.dispose()


@pytest.fixture
def servers(url, tmp_path):
    """Three processes, started together on an empty database."""
    with ExitStack() as stack:
        starts = [running_server(tmp_path, database_url=url) for _ in range(3)]
        yield [server.url for server in at_once(stack.enter_context, starts)]


def test_players_who_send_at_once_to_several_processes_resolve_each_turn_once(
    servers, url, tmp_path
):
    def send(numbered):
        number, (turn, key) = numbered
        return http.put(
            f"{servers[number % len(servers)]}/api/campaigns/{keys['id']}/orders",
            json={"turn": turn, "text": "hold", "ready": True},
            headers={"authorization": f"Bearer {key['token']}"},
        ).status_code

    with httpx.Client(trust_env=False, timeout=60) as http:
        keys = http.post(f"{servers[0]}/api/campaigns", json={"players": 11}).json()
        stored, database = 0, Database(url)
        campaigns = Campaigns(database)
        for turn in (1, 2, 3):
            twice = [(turn, key) for key in keys["seats"].values() for _ in range(2)]
            answers = at_once(send, list(enumerate(twice)))
            assert set(answers) <= {200, 409}  # a repeat may come after the turn has resolved
            stored += answers.count(200)
            opened = campaigns.open(keys["id"])
            assert (opened.campaign.position.turn, opened.step) == (turn + 1, stored)
        assert send((0, (10**30, keys["seats"]["asia"]))) in (409, 422)
        assert http.get(f"{servers[1]}/api/games/a%00b").status_code == 404
    assert [position.turn for position in campaigns.positions(opened, 0, 9)] == [1, 2, 3, 4]
    assert (tmp_path / "backups" / opened.id / "turn-04.json").exists()
    database.engine.dispose()
