"""A run of mails or chats, pasted or dropped at once."""

import zipfile
from datetime import UTC, datetime, timedelta
from io import BytesIO

import pytest

from annales.channels.by_hand import ByHand
from annales.channels.pasting.files import File
from annales.channels.pasting.review import Choice, Run, review
from annales.club.acts import orders
from annales.club.records.notices import Topic
from annales.club.routine import moving
from annales.engine.errors import StaleError, TooLargeError, UnreadableError
from tests.channels.pastes import BOTH, GANGRA, RUNS
from tests.club.tables import INTO_BATTLE

PEOPLE = {
    "pontus": ("Ann Lee", "ann@example.org"),
    "asia": ("Bob Müller", "bob@example.org"),
    "bithynia": ("Dave King", "king@example.org"),
    "cappadocia": ("Dave Orr", "orr@example.org"),
}


@pytest.fixture
def club(found, time):
    time.now = datetime(2027, 1, 4, 9, tzinfo=UTC)
    club = found(by_hand=True)

    def name(step):
        for key, seat in step.campaign.seats.items():
            seat.person, seat.address = PEOPLE[key]

    club.do(name)
    time.now = datetime(2027, 1, 6, 21, tzinfo=UTC)
    return club


def listed(club, text="", **more):
    return review(club.campaigns, club.opened, Run(turn=club.now.position.turn, text=text, **more))


def accept(club, text="", **more):
    return listed(club, text, accept=listed(club, text, **more).digest, **more).rows


def statuses(rows):
    return [row.status for row in rows]


def goals(club):
    return {key: [None, *sent.order.move][-1] for key, sent in club.now.sent.items()}


def mail(who, text, sent="6 January 2027 10:00"):
    return f"From: {who}\nSent: {sent}\nTo: umpire@example.org\nSubject: Orders\n\n{text}\n\n"


@pytest.mark.parametrize("name", RUNS)
def test_a_run_gives_its_orders_once(club, name):
    text, wanted = RUNS[name]
    rows = accept(club, text, private=True)
    assert goals(club) == wanted, rows
    assert not {"question", "refused"} & set(statuses(rows))
    assert [row for row in listed(club, text, private=True).rows if row.take] == []


def next_turn(club, days=7):
    club.do(moving.make_moves)
    club.time.now += timedelta(days)
    club.notices()


def test_nothing_is_applied_until_the_list_is_accepted(club):
    text, step = mail("Ann", "Off to Gangar") + mail("Bob", "hold, ready"), club.opened.step
    assert statuses(listed(club, text).rows) == ["confirm", "sure"]
    assert (club.opened.step, club.notices()) == (step, [])
    accept(club, text)
    assert (goals(club), club.now.proposals, club.now.sent["asia"].ready) == (BOTH, {}, True)
    assert {notice.topic for notice in club.notices()} == {Topic.RECEIPT}


def test_a_list_that_no_longer_reads_so_is_not_accepted(club):
    text = mail("Ann", "march to Gangra")
    digest = listed(club, text).digest
    club.paste("pontus", "hold")
    with pytest.raises(StaleError, match="Check it again"):
        listed(club, text, accept=digest)
    assert goals(club) == {"pontus": None}


def test_a_row_is_unticked_corrected_or_given_to_another(club):
    text = mail("Ann", "march to Atlantis") + mail("Bob", "hold") + mail("Dave King", "stay put")
    choices = {0: Choice(text="march to Gangra"), 1: Choice(take=False), 2: Choice(seat="asia")}
    accept(club, text, choices=choices)
    assert (goals(club), club.now.sent["asia"].text) == (BOTH, "stay put")
    assert listed(club, mail("Dave King", "hold")).rows[0].seat == "bithynia"


def test_later_words_stand_however_they_are_pasted(club):
    late = mail("Ann", "march to Gangra", "6 January 2027 12:00")
    rows = accept(club, late + mail("Ann", "march to Atlantis") + mail("Ann", "hold"))
    assert statuses(rows) == ["replaced", "replaced", "sure"]
    assert Topic.REFUSAL not in [notice.topic for notice in club.notices()]
    accept(club, mail("Ann", "march to Amisus", "5 January 2027 12:00"))
    assert goals(club) == GANGRA
    assert club.notices() == []
    accept(club, mail("Ann", "march to Amisus", "5 January 2027 12:00"), choices={0: Choice(True)})
    assert goals(club) == {"pontus": "Amisus"}


def test_an_unclear_order_is_put_back_and_the_turn_waits_for_it(club):
    accept(club, mail("Ann", "hold, ready"))
    club.notices()
    text = mail("Ann", "march to Atlantis", "6 January 2027 11:00") + mail("Bob", "Thanks!")
    assert statuses(accept(club, text)) == ["skipped", "question"]
    assert [(one.to, one.topic) for one in club.notices()] == [("pontus", Topic.REFUSAL)]
    assert not club.now.sent["pontus"].ready


def test_an_old_turns_order_is_skipped_and_the_same_word_sent_again_counts(club):
    accept(club, first := mail("Bob", "hold"))
    next_turn(club)
    missed, again = mail("Ann", "march to Gangra"), mail("Bob", "hold", "13 January 2027 10:00")
    assert statuses(accept(club, first + missed + again)) == ["skipped", "skipped", "sure"]
    assert goals(club) == {"asia": None}


def test_undated_words_count_once_a_turn(club):
    text = "Ann: hold\nBob: hold"
    accept(club, text, private=True)
    assert statuses(listed(club, text, private=True).rows) == ["skipped"] * 2
    next_turn(club)
    assert statuses(listed(club, text, private=True).rows) == ["sure"] * 2


def test_undated_words_that_may_be_a_change_back_are_shown(club):
    accept(club, "Ann: hold", private=True)
    accept(club, "Ann: march to Gangra", private=True)
    assert statuses(accept(club, "Ann: hold", private=True)) == ["held"]
    assert goals(club) == GANGRA


def test_an_undated_run_that_has_grown_gives_only_its_new_end(club):
    accept(club, text := "Ann: march to Amisus\nBob: hold", private=True)
    next_turn(club)
    assert statuses(listed(club, text, private=True).rows) == ["held"] * 2
    accept(club, f"{text}\nBob: hold", private=True)
    assert goals(club) == {"asia": None}


def test_a_chat_gives_no_orders_until_it_is_said_to_be_private(club):
    accept(club, mail("Bob", "hold"))
    text = "[20:00] Ann: march to Gangra, ready\n[20:01] Bob: ready\n[20:02] Bob: tell Ann: hi"
    assert listed(club, text).chats_in_doubt
    assert statuses(accept(club, text)) == ["held", "sure", "held"]
    assert (goals(club), club.now.sent["asia"].ready) == ({"asia": None}, True)
    assert statuses(accept(club, text, private=True)) == ["sure", "skipped", "sure"]


@pytest.mark.parametrize(
    "text",
    ["Ann Lee\n  7:02 PM\nmarch to Gangra", "From: Ann\nTo: club@example.org\n\nmarch to Gangra"],
)
def test_what_only_looks_like_private_mail_is_held_back(club, text):
    assert statuses(accept(club, text)) == ["held"]
    assert statuses(accept(club, text, private=True)) == ["sure"]


def test_a_gazette_piece_comes_in_with_the_orders(club):
    text = "hold\n\nProclamation: Tremble, Rome.\n\nI am coming."
    assert "gazette" in " ".join(accept(club, mail("Ann", text))[0].lines).lower()
    assert goals(club) == {"pontus": None}


def test_a_groups_chat_gives_results(club):
    club.do(lambda step: [orders.take(step, *one, False, step.now) for one in INTO_BATTLE.items()])
    club.do(moving.make_moves)
    one, other = "pontus", "bithynia"
    said = [(one, f"{one} 17, {other} 8, {other} broke"), (other, "ok"), (other, "Confirmed")]
    rows = accept(club, "\n".join(f"{PEOPLE[key][0]}: {words}" for key, words in said))
    assert [row.take for row in rows] == [True, False, True]
    assert club.now.position.turn == 2


def test_a_strange_name_is_asked_once_and_two_daves_every_time(club):
    text = "Mithy: hold\nMithy: ready\nDave: hold"
    assert statuses(listed(club, text).rows) == ["whose"] * 3
    accept(club, text, private=True, choices={0: Choice(seat="pontus"), 2: Choice(seat="bithynia")})
    assert club.now.sent["pontus"].ready
    assert [row.seat for row in listed(club, text).rows] == ["pontus", "pontus", None]
    club.do(lambda step: setattr(step.campaign.seats["pontus"], "tenure", 1))
    assert listed(club, text).rows[0].seat is None


@pytest.mark.parametrize(
    "text",
    [
        "[05/01/2027, 19:02] Ann Lee: Evening\n\nBob: hold",
        mail("Ann", "hold", "5 stycznia 2027 10:00"),
        "Ann Lee\nTue, Jan 5, 7:02 PM\nI march to Gangra. "
        + "What a week it has been. " * 4
        + "\nBob\n20:00\nto me\nThanks",
    ],
)
def test_what_may_be_anothers_old_or_cut_short_is_left_unticked(club, text):
    assert accept(club, text, private=True)[0].status == "held"
    assert goals(club) == {}


def test_the_umpire_who_plays_is_not_obeyed_in_a_chat_nor_shown_others_first(club):
    club.do(lambda step: setattr(step.campaign, "umpire_address", "ann@example.org"))
    text = "[20:00] Ann Lee: march to Gangra\n[20:01] Bob: hold"
    assert listed(club, text, private=True).own_orders_due
    assert not listed(club, "hold", seat="pontus").own_orders_due
    accept(club, "hold", seat="pontus")
    assert not listed(club, text, private=True).own_orders_due
    accept(club, text, private=True)
    assert goals(club) == {"pontus": None, "asia": None}


@pytest.mark.parametrize("heading", ["", "Me: ", "Ann: ", "[20:00] Ann: ", "From: Ann\nTo: me\n\n"])
def test_our_own_bulletin_is_no_reply(club, heading):
    club.do(moving.make_moves)
    post = ByHand(club.campaigns, club.opened)
    bulletin = post.bulletin(post.waiting().bulletin).text
    assert [row for row in accept(club, heading + bulletin, private=True) if row.take] == []


def test_a_reply_with_no_heading_is_read_whole_and_never_skipped(club):
    for text in ("hold", "Orders: march to Gangra\n\n" + mail("Bob", "hold"), "hold"):
        assert [row.take for row in accept(club, text, seat="pontus")] == [True]
    assert goals(club) == {"pontus": None}


def eml(sender, text, hour=10, more=""):
    return (
        f"From: {sender}\nDate: Wed, 6 Jan 2027 {hour}:00:00 +0100\nMessage-ID: <{hour}@a>\n"
        f"To: umpire@example.org\n{more}\n{text}\n"
    ).encode()


def zipped(name, content):
    with zipfile.ZipFile(packed := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return packed.getvalue()


def test_mail_files_and_a_mailbox(club):
    mails = [eml("ann@example.org", "march to Gangra", 12), eml("ann@example.org", "hold")]
    box = b"".join(b"From - Wed Jan  6 10:00:00 2027\n" + one + b"\n" for one in mails)
    forged = eml("king@example.org", "hold", 13, "Authentication-Results: a; dmarc=fail\n")
    away = eml("orr@example.org", "hold", 14, "Auto-Submitted: auto-replied\n")
    bob = eml("=?utf-8?q?Bob_M=C3=BCller?= <work@example.com>", "hold", 15)
    files = [File("a.mbox", box), *(File("b.eml", one) for one in (forged, away, bob, bob))]
    rows = accept(club, files=files)
    assert statuses(rows) == ["replaced", "sure", "refused", "skipped", "sure", "skipped"]
    assert goals(club) == BOTH


@pytest.mark.parametrize(("title", "wanted"), [("Ann Lee", GANGRA), ("Wargamers", {})])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_is_private_if_it_is_named_after_the_player(club, title, wanted, encoding):
    chat = "[05/01/2027, 19:00:00] Uma: hold?\r\n[05/01/2027, 19:02:11] Ann Lee: march to Gangra"
    file = File(f"WhatsApp Chat - {title}.zip", zipped("_chat.txt", chat.encode(encoding)))
    accept(club, files=[file])
    assert goals(club) == wanted


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        (b"\x89PNG\r\n\x1a\n\0\x81\x8d", UnreadableError),
        (b"PK\x03\x04 cut short", UnreadableError),
        (zipped("a.txt", b" " * 20_000_001), TooLargeError),
    ],
    ids=["picture", "damaged", "huge"],
)
def test_a_file_that_cannot_be_read_is_named(club, content, refusal):
    with pytest.raises(refusal, match="“holiday”"):
        listed(club, files=[File("holiday", content)])
