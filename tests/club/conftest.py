import pytest

from annales.club.campaigns import Campaigns


@pytest.fixture
def campaigns(database):
    return Campaigns(database)
