import json
import os
from datetime import timedelta
from functools import reduce
from operator import getitem

import pytest

from annales.club.acts import powers
from annales.club.archive import backups, files, restoring
from annales.club.campaigns import Campaigns
from annales.engine.errors import StaleError, TooLargeError, UnreadableError
from annales.store.database import Database
from tests.club.tables import INTO_BATTLE, SEATS


@pytest.fixture
def elsewhere(tmp_path):
    database = Database.in_folder(tmp_path / "elsewhere")
    yield Campaigns(database)
    database.engine.dispose()


def move(club, elsewhere):
    restoring.restore(elsewhere, files.export(club.campaigns, club.id))
    club.campaigns = elsewhere


def test_play_goes_on_from_another_computer(club, elsewhere):
    club.play(asia="demand troops from Bithynia")
    applied = club.letter("pontus", "march to Amisus\ntell Asia: peace?")
    club.deliver(applied)
    reply, before, first = club.letter("asia", "hold"), club.opened, club.record(1)
    move(club, elsewhere)
    assert (club.now.seats, club.now.sent) == (before.campaign.seats, before.campaign.sent)
    assert (club.opened.theatre, club.record(1)) == (before.theatre, first)
    assert [message.text for message in elsewhere.messages(club.opened, "asia")] == ["peace?"]
    assert "exported" in club.log()
    club.notices()
    assert club.deliver(applied) == []
    club.deliver(reply)
    club.play()
    assert set(club.record(2).sent) == {"asia", "pontus"}


def test_a_campaign_moves_at_any_stage(found, elsewhere):
    starting, fighting, over = found(choose_starts=True), found(), found(bots=SEATS, turns=2)
    fighting.play(**INTO_BATTLE)
    while not over.now.outcome:
        over.play()
    for club in (starting, fighting, over):
        stage = club.now.stage
        move(club, elsewhere)
        assert club.now.stage is stage


def test_unsent_mail_goes_with_it_and_passwords_do_not(club, elsewhere):
    club.do(lambda step: step.campaign.news_urls.append("discord://hook/password"))
    club.do(powers.extend, 1)
    assert b"password" not in files.export(club.campaigns, club.id)
    move(club, elsewhere)
    assert {notice.to for notice in club.notices()} == {*SEATS, "umpire"}


@pytest.mark.parametrize(("days", "paused"), [(1, False), (6, True), (30, True)])
def test_it_arrives_paused_if_its_deadline_is_near(club, elsewhere, time, days, paused):
    time.now += timedelta(days)
    move(club, elsewhere)
    club.wake()
    assert bool(club.now.paused) == ("paused" in club.log()) == paused
    assert club.now.position.turn == 1


def test_it_never_overwrites_a_campaign(club):
    with pytest.raises(StaleError, match="here already"):
        move(club, club.campaigns)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("annales", "rome", "other game"),
        ("format", 99, "newer"),
        ("id", "../../elsewhere", "damaged"),
        ("board/routes", [], "map"),
        ("campaign/umpire_token", "", "private"),
        ("campaign/name", "A\nBcc: x", "lines"),
        ("campaign/seats/asia/bot", "genius", "bot"),
        ("campaign/seats/asia/address", "nobody", "address"),
        ("campaign/calendar/zone", "Mars", "time zone"),
        ("campaign/deadline/due", "2027-09-10T20:00:00", "time"),
        ("campaign/position/players/asia/at", "Atlantis", "Atlantis"),
        ("campaign/position/players/asia/morale", -3, "damaged"),
        ("campaign/turn/position/control", {}, "does not fit"),
        ("campaign/battle_secrets", {}, "battle"),
        ("campaign/demands", [{"by": "asia", "of": "gaul"}], "gaul"),
        ("campaign/journal_length", 0, "log"),
        ("campaign/round", 10**30, "number"),
        ("snapshots", [], "out of order"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(club, elsewhere, path, value, cause):
    club.play(**INTO_BATTLE)
    file = json.loads(files.export(club.campaigns, club.id))
    *within, last = path.split("/")
    reduce(getitem, within, file)[last] = value
    with pytest.raises(UnreadableError, match=cause):
        restoring.restore(elsewhere, json.dumps(file).encode())
    assert elsewhere.listed() == []


def test_a_file_that_is_cut_short_or_huge_is_refused(club, elsewhere, monkeypatch):
    content = files.export(club.campaigns, club.id)
    with pytest.raises(UnreadableError, match="cut short"):
        restoring.restore(elsewhere, content[:-9])
    monkeypatch.setattr(files, "LARGEST_FILE", 1000)
    with pytest.raises(TooLargeError):
        restoring.restore(elsewhere, content)


def test_each_turn_is_backed_up_even_if_rolled_back(found, campaigns, tmp_path, monkeypatch):
    monkeypatch.setenv("ANNALES_HOME", str(tmp_path))
    backups.keep_backups(campaigns)
    club = found()
    club.play()
    club.roll_back(1)
    club.play()
    kept = {path.stem: path for path in (tmp_path / "backups" / club.id).iterdir()}
    assert set(kept) == {f"turn-0{n}{how}" for n in (1, 2) for how in ("", "-after-rollback-1")}
    assert os.name == "nt" or kept["turn-02"].stat().st_mode & 0o777 == 0o600
    campaigns.store.delete(club.id)
    assert restoring.restore(campaigns, files.read(kept["turn-02"])).campaign.position.turn == 2


def test_a_failed_backup_is_logged_and_play_goes_on(club, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("ANNALES_HOME", str(tmp_path))
    (tmp_path / "backups").touch()
    backups.keep_backups(club.campaigns)
    club.play()
    assert club.now.position.turn == 2
    assert "could not be backed up" in caplog.text
