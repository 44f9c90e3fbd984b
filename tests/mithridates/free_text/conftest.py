from dataclasses import replace
from functools import cache

import pytest

from annales.channels.replies.situations import situation_of
from annales.club.campaigns import Campaigns
from annales.mithridates.free_text import interpret
from annales.mithridates.orders import read
from annales.store.database import Database
from tests.replies.tables import Table


@pytest.fixture(scope="session")
def situation(tmp_path_factory):
    """Gives the situation of a seat at one of the sample tables, as in "siege galatia"."""
    database = Database.in_folder(tmp_path_factory.mktemp("tables"))
    campaigns = Campaigns(database)
    opened = cache(lambda table: Table(campaigns, table).opened)

    @cache
    def situation(who, sent=None):
        table, _, seat = who.rpartition(" ")
        found = situation_of(campaigns, opened(table or "opening"), seat)
        return replace(found, sent=read(found.view, sent)) if sent else found

    yield situation
    database.engine.dispose()


@pytest.fixture
def reply(situation):
    return lambda who, text, sent=None: interpret(situation(who, sent), text.splitlines())
