"""No order is lost or counted twice by a move, a restore or a crash. The mail servers are real."""

import shutil
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from itertools import count

import pytest
from msgspec.structs import replace

from annales.channels.mail import account
from annales.channels.scheduler import read_replies
from annales.club.acts import powers
from annales.club.archive import files, restoring
from annales.club.campaigns import Campaigns
from annales.engine.errors import StaleError
from annales.store.database import Database
from tests.channels.test_scheduler import ASIA, PONTUS, club as club
from tests.club.tables import order
from tests.mail_servers import free_port, imap_server as imap_server, mail as mail, reply


class Crash(BaseException):
    pass


def computer(folder):
    return Campaigns(Database.in_folder(folder))


def texts(club):
    return {seat: sent.text for seat, sent in club.campaign.sent.items()}


@pytest.mark.parametrize("settings_first", [False, True])
def test_replies_sent_during_a_move_are_read_at_the_new_home_alone(
    club, mail, tmp_path, settings_first
):
    club.answer(PONTUS, "hold")
    club.round(minutes=1)
    club.tell("pontus", "Not sent yet.")
    old, content = club.campaigns, files.move(club.campaigns, club.id)
    club.answer(ASIA, "hold, cautious")
    sent = len(mail.smtp.messages)
    club.round(days=1)
    assert (len(mail.smtp.messages), texts(club)) == (sent, {"pontus": "hold"})
    with pytest.raises(StaleError, match="moved"):
        old.change(club.id, lambda _, step: powers.close_orders(step))

    club.campaigns = computer(tmp_path / "laptop")
    if settings_first:
        club.round(minutes=1)
    account.forget()
    restoring.restore(club.campaigns, content)
    account.save(mail.account)
    assert club.round(minutes=1).read == 1
    assert texts(club) == {"pontus": "hold", "asia": "hold, cautious"}
    assert sum("Not sent yet" in str(letter) for letter in mail.smtp.to(PONTUS)) == 1


def test_a_move_is_taken_back_by_importing_its_file(club):
    content = files.move(club.campaigns, club.id)
    club.answer(ASIA, "hold")
    club.round(minutes=1)
    restoring.restore(club.campaigns, content)
    club.round(minutes=1)
    assert texts(club) == {"asia": "hold"}


def test_an_older_database_reads_the_mail_that_it_missed(club, database, tmp_path):
    database.engine.dispose()
    (tmp_path / "copy").mkdir()
    shutil.copy(database.engine.url.database, tmp_path / "copy")
    club.answer(ASIA, "hold")
    club.round(minutes=1)
    club.campaigns = computer(tmp_path / "copy")
    club.round(minutes=1)
    assert texts(club) == {"asia": "hold"}


def crashing(database, after):
    """The same database, which dies as its nth transaction is about to commit."""
    own, numbers = Database(database.engine.url), count()
    transaction = own.transaction

    @contextmanager
    def fragile():
        with transaction() as connection:
            yield connection
            if next(numbers) == after:
                raise Crash

    own.transaction = fragile
    return Campaigns(own), lambda: next(numbers) > after


@pytest.mark.parametrize("then", ["restart", "move"])
def test_a_crash_at_any_point_of_a_round_loses_and_repeats_nothing(
    club, database, mail, tmp_path, then
):
    letter, written, place = mail.smtp.to(ASIA)[-1], [], database
    for point in count():
        written.append(f"number {point}")
        mail.imap.append(reply(letter, f"tell Pontus: {written[-1]}"), at=club.now)
        sound, (club.campaigns, has_crashed) = club.campaigns, crashing(place, point)
        with suppress(Crash):
            club.round(seconds=1)
        club.campaigns = sound
        if then == "move":
            place = Database.in_folder(tmp_path / f"home-{point}")
            club.campaigns = Campaigns(place)
            restoring.restore(club.campaigns, files.move(sound, club.id))
        club.round(minutes=5)
        assert [one.text for one in club.campaigns.messages(club.opened, "pontus")] == written
        assert any(written[-1] in str(one) for one in mail.smtp.to(PONTUS)[-4:])
        if not has_crashed():
            break
    assert point > 15


def test_the_mailbox_is_read_before_the_last_ready_on_the_web_counts(club):
    club.campaigns.read_replies = partial(read_replies, club.campaigns)
    order(club.campaigns, club.opened, "asia", "hold")
    club.now += timedelta(minutes=1)
    club.answer(ASIA, "hold, cautious\nready", at=club.now)
    club.now += timedelta(seconds=1)
    opened = order(club.campaigns, club.opened, "pontus", "hold")
    assert club.campaigns.turn_record(opened, 1).sent["asia"].text == "hold, cautious"


def test_nothing_is_resolved_while_the_mailbox_cannot_be_read(club, mail):
    club.campaigns.read_replies = partial(read_replies, club.campaigns)
    account.save(replace(mail.account, imap_port=free_port()))
    for seat in ("asia", "pontus"):
        order(club.campaigns, club.opened, seat, "hold")
    with pytest.raises(StaleError, match="mailbox cannot be read"):
        club.campaigns.change(club.id, lambda _, step: powers.close_orders(step))
    assert (club.round(minutes=1).held, club.campaign.last_moved) == (1, 0)
    account.save(mail.account)
    club.round(minutes=1)
    assert club.campaign.last_moved == 1
