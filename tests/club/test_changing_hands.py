"""A new address, a new umpire, a new way of running."""

import pytest

from annales.channels.by_hand import ByHand
from annales.club.acts import handover
from annales.club.archive import files, restoring
from annales.club.campaigns import Campaigns
from annales.club.contacts import details, ways
from annales.club.contacts.details import Details
from annales.club.records import Way
from annales.club.records.notices import Topic
from annales.engine.errors import ForbiddenError, IllegalError
from annales.store.database import Database
from annales.store.post import Fate
from tests.club.tables import SEATS, told

MAILBOX = "war@example.org"


@pytest.fixture
def hosted(monkeypatch):
    monkeypatch.setenv("ANNALES_PUBLIC_URL", "https://example.org")


def correct(club, **new):
    def act(opened, step):
        details.correct(club.campaigns, opened, step, "pontus", Details(**new))

    club.campaigns.change(club.id, act)
    return told(club.notices())


def change(club, way):
    club.do(ways.change, club.campaigns, club.id, way, MAILBOX)


def test_a_new_address_keeps_orders_and_messages_and_voids_what_the_old_was_sent(club, hosted):
    club.mail("pontus", "march to Amisus")
    club.mail("asia", "tell Pontus: peace?")
    before, old = club.now, club.letter("pontus", "hold", sender="new@example.org")
    notices = correct(club, address="New@example.org")
    assert {("pontus", Topic.INVITATION), ("asia", Topic.ANNOUNCEMENT)} <= set(notices)
    club.deliver(old)
    assert club.now.sent == before.sent
    assert len(club.campaigns.messages(club.opened, "pontus")) == 1
    with pytest.raises(ForbiddenError):
        club.opened.bearer_of(before.seats["pontus"].token)
    club.mail("pontus", "hold")
    assert not club.now.sent["pontus"].order.move


def test_messages_that_went_astray_are_sent_again_and_a_name_costs_no_mail(club):
    club.mail("asia", "tell Pontus: peace?")
    assert correct(club, person="Zoe") == []
    assert ("pontus", Topic.MESSAGE) in correct(club, address="zoe@example.org", astray=True)


def test_no_file_revives_the_old_umpires_link(club, campaigns, tmp_path):
    old, earlier = club.now.umpire_token, files.export(campaigns, club.id)
    club.do(handover.hand_over, handover.Successor("Zoe", "asia@example.org", plays=False))
    new, later = club.now.umpire_token, files.export(campaigns, club.id)
    assert new != old
    assert club.now.umpire_plays  # that is a player's address
    campaigns.delete(club.opened)
    assert restoring.restore(campaigns, earlier).campaign.umpire_token == new
    (tmp_path / "other").mkdir()
    elsewhere = Database.in_folder(tmp_path / "other")
    assert restoring.restore(Campaigns(elsewhere), later).campaign.umpire_token not in (old, new)
    elsewhere.engine.dispose()


def test_orders_and_unsent_letters_follow_from_hand_to_mailbox_and_back(found):
    club = found(by_hand=True)
    club.paste("pontus", "march to Amisus\ntell Asia: peace?")
    club.wake(club.now.deadline.due)
    club.paste("bithynia", "tell Asia: war?")
    change(club, Way.MAILBOX)
    assert not club.campaigns.post.parcels(club.id, Fate.BY_HAND)
    expected = {("asia", Topic.MESSAGE), *((seat, Topic.STATUS) for seat in SEATS)}
    assert expected <= set(told(club.wake()))
    assert club.now.position.turn == 1  # the deadline that had passed was put back
    club.mail("asia", "hold")
    change(club, Way.HAND)
    assert not club.campaigns.post.parcels(club.id, Fate.WAITING)
    assert ("pontus", Topic.STATUS) not in told(club.notices())
    assert club.now.sent.keys() == {"pontus", "asia"}


def test_older_letters_join_the_queue_with_the_change_so_that_none_is_overtaken(found):
    club, left = found(by_hand=True), []
    club.campaigns.watchers.append(
        lambda id, _: left.append(club.campaigns.post.parcels(id, Fate.BY_HAND))
    )
    club.do(handover.hand_over, handover.Successor("Yan", "yan@example.org"))
    change(club, Way.MAILBOX)
    assert list(map(bool, left)) == [True, False]


def test_links_need_a_host_and_keep_the_addresses(club, monkeypatch):
    with pytest.raises(IllegalError, match="hosted"):
        change(club, Way.LINKS)
    monkeypatch.setenv("ANNALES_PUBLIC_URL", "https://example.org")
    change(club, Way.LINKS)
    assert {(seat, Topic.INVITATION) for seat in SEATS} <= set(told(club.notices()))
    assert not {to for to, _ in told(club.play())} & set(SEATS)
    change(club, Way.MAILBOX)
    assert len(club.now.addresses) == len(SEATS)


def test_a_new_umpires_address_goes_to_each_player_and_never_to_the_public(found):
    club = found(by_hand=True)
    club.do(handover.hand_over, handover.Successor("Yan", "yan@example.org"))
    desk = ByHand(club.campaigns, club.opened)
    waiting = desk.waiting()
    assert "@" not in desk.bulletin(waiting.bulletin).text
    assert waiting.private == list(SEATS)
    assert all("yan@example.org" in desk.letter(n).text for n, _ in waiting.letters.values())
    change(club, Way.MAILBOX)
    assert "over to Yan" in club.log()
    assert "@" not in club.log()


def test_an_older_file_keeps_the_new_umpires_name(club, campaigns):
    earlier = files.export(campaigns, club.id)
    club.do(handover.hand_over, handover.Successor("Zoe"))
    campaigns.delete(club.opened)
    assert restoring.restore(campaigns, earlier).campaign.umpire_name == "Zoe"
