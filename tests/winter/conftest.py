from contextlib import closing

import pytest

from annales.channels.mail import account
from annales.club import clock
from tests.mail_servers import mail_servers

pytest.register_assert_rewrite(
    *(f"tests.winter.{name}" for name in ("audit", "by_hand", "by_mailbox", "season"))
)

from tests.winter.hosting import Host, Received  # noqa: E402


@pytest.fixture(params=["sqlite", "postgresql"])
def settings(request, monkeypatch):
    monkeypatch.delenv("ANNALES_DATABASE_URL", raising=False)
    if request.param == "sqlite":
        return {}
    url = request.getfixturevalue("postgresql").new_database()
    monkeypatch.setenv("ANNALES_DATABASE_URL", url)
    return {"database_url": url}


@pytest.fixture
def mail(tmp_path, monkeypatch):
    with mail_servers(tmp_path, monkeypatch) as mail:
        mail.smtp.messages = Received()
        yield mail


@pytest.fixture
def host(settings, mail, first_day, tmp_path, monkeypatch):
    with closing(Host(tmp_path, first_day, **settings)) as host:
        monkeypatch.setattr(clock, "now", lambda: host.now)
        account.save(mail.account)
        host.start()
        yield host
