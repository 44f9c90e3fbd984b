from datetime import UTC, datetime
from functools import partial
from types import SimpleNamespace

import pytest

from annales.club.campaigns import Campaigns
from tests.club.tables import Club


@pytest.fixture
def campaigns(database):
    return Campaigns(database)


@pytest.fixture
def time(monkeypatch):
    """Set its `now` to move the clock."""
    time = SimpleNamespace(now=datetime(2027, 9, 3, 12, tzinfo=UTC))
    monkeypatch.setattr("annales.club.clock.now", lambda: time.now)
    return time


@pytest.fixture
def found(campaigns, time):
    return partial(Club, campaigns, time)


@pytest.fixture
def club(found):
    return found()
