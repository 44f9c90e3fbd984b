import pytest

from annales.rome.bots import strategist


@pytest.fixture
def hasty_strategist(monkeypatch):
    monkeypatch.setattr(strategist, "TRIALS_A_ROUND", 1)
    monkeypatch.setattr(strategist, "TRIALS_FOR_ADVICE", 24)
