"""The real parts that tests share: a database, a server and a browser."""

import os
import shutil
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import sync_playwright

from annales.store.database import Database
from tests.databases import running_postgresql
from tests.server import running_server

pytest.register_assert_rewrite("tests.web.browsing")


@pytest.fixture
def database(tmp_path):
    database = Database.in_folder(tmp_path)
    yield database
    database.engine.dispose()


@pytest.fixture(scope="session")
def postgresql():
    with running_postgresql() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or playwright.chromium.executable_path
        if not Path(program).exists():
            missing = pytest.fail if os.environ.get("CI") else pytest.skip
            missing("needs Chromium: put chromium on the PATH")
        yield playwright.chromium.launch(executable_path=program)
