"""An old file brings back no voided link and no published secret, and spoils no backup."""

import pytest

from annales.club import records, verifying
from annales.club.acts import diplomacy, powers, seating
from annales.club.archive import backups, files, restoring
from annales.club.founding import SeatPlan
from annales.engine.errors import ForbiddenError, TooLargeError
from tests.club.tables import INTO_BATTLE, told
from tests.club.test_files import elsewhere as elsewhere


@pytest.fixture
def folder(club, tmp_path, monkeypatch):
    monkeypatch.setenv("ANNALES_HOME", str(tmp_path))
    backups.keep_backups(club.campaigns)
    return tmp_path / "backups" / club.id


def go_back(club, content):
    club.campaigns.delete(club.opened)
    restoring.restore(club.campaigns, content)


def test_a_replaced_player_stays_replaced(club):
    club.mail("asia", "hold")
    content, void = files.export(club.campaigns, club.id), club.now.seats["asia"].token
    club.do(seating.replace_player, "asia", SeatPlan("Zoe", "zoe@example.org"))
    seats = club.now.seats
    go_back(club, content)
    assert (club.now.seats, club.now.sent) == (seats, {})
    with pytest.raises(ForbiddenError):
        club.opened.bearer_of(void)


def test_on_a_strange_computer_a_backup_renews_every_link_but_no_reply_code(
    club, folder, elsewhere
):
    reply, old = club.letter("asia", "hold"), {seat.token for seat in club.now.seats.values()}
    club.campaigns = elsewhere
    restoring.restore(elsewhere, (folder / "turn-01.json").read_bytes())
    assert not old & {seat.token for seat in club.now.seats.values()}
    assert ("asia", "invitation") in told(club.notices())
    club.deliver(reply)
    assert "asia" in club.now.sent


@pytest.mark.parametrize("fighting", [False, True])
def test_published_dice_are_never_rolled_again(club, fighting):
    if fighting:
        club.play(**INTO_BATTLE)
    before = club.now
    go_back(club, files.export(club.campaigns, club.id))
    used = {club.now.secret, *club.now.battle_secrets.values()}
    assert not used & {before.secret, *before.battle_secrets.values()}
    if not fighting:
        club.play(**INTO_BATTLE)
    club.do(powers.decide_battle, "Gangra", None)
    verifying.check(club.record(1))
    assert verifying.proofs(club.record(1))[0].seal == before.seal


def test_playing_on_from_a_backup_leaves_the_newer_ones_whole(club, folder):
    for _ in range(3):
        club.play()
    kept = {path: path.read_bytes() for path in folder.iterdir()}
    go_back(club, kept[folder / "turn-02.json"])
    while not club.now.outcome:
        club.do(powers.close_orders)
    assert {path: path.read_bytes() for path in kept} == kept


def test_backups_are_thinned_so_that_they_grow_in_line_with_the_turns(found, folder):
    club = found(turns=20)
    while not club.now.outcome:
        club.do(powers.close_orders)
    kept = sorted(int(path.stem[5:]) for path in (folder.parent / club.id).iterdir())
    assert kept == [1, 2, 4, 8, 16, 17, 18, 19, 20, 21]


def test_players_cannot_write_more_than_a_file_may_hold(club, monkeypatch):
    assert 16 * records.MOST_WRITTEN < files.LARGEST_FILE * 0.6
    monkeypatch.setattr("annales.club.step.MOST_WRITTEN", 6000)
    club.do(diplomacy.send, "asia", ["pontus"], "a" * 5000)
    with pytest.raises(TooLargeError, match="your own mail"):
        club.do(diplomacy.send, "asia", ["pontus"], "a" * 5000)
    club.do(diplomacy.send, "pontus", ["asia"], "a" * 5000)
