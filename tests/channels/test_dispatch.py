from datetime import timedelta

import pytest

from annales.channels.envelopes import Ticket
from annales.club.acts import orders
from annales.club.records import DAILY_LIMIT
from annales.club.records.notices import Topic
from tests.club.tables import told, words

HOUR = timedelta(hours=1)


@pytest.mark.parametrize(
    ("unusual", "answered", "listed"),
    [
        ({"forged": True}, False, True),
        ({"sender": "stranger@example.org"}, False, True),
        ({"automatic": True}, False, False),
        ({"ticket": None}, True, False),
    ],
)
def test_doubtful_mail_is_never_applied(club, unusual, answered, listed):
    notices = club.mail("pontus", "hold", **unusual)
    assert club.now.sent == {}
    assert told(notices) == [("pontus", Topic.REFUSAL)] * answered
    assert len(club.campaigns.post.strays(club.id)) == listed


def test_a_forwarded_mail_hands_over_no_seat(club):
    notices = club.mail("pontus", "hold", sender="asia@example.org")
    assert (told(notices), club.now.sent) == ([("asia", Topic.REFUSAL)], {})


def test_mail_for_a_deleted_campaign_is_listed(club):
    mail = club.letter("pontus", "hold")
    club.campaigns.store.delete(club.id)
    club.deliver(mail)
    assert len(club.campaigns.post.strays(None)) == 1


@pytest.mark.parametrize("text", ["hold", "march to Gangr", "tell Asia: hello"])
def test_a_mail_delivered_twice_counts_once(club, text):
    mail = club.letter("pontus", text)
    assert club.deliver(mail)
    assert club.deliver(mail) == []


@pytest.mark.parametrize("older", ["hold", "ready", "march to Gangr"])
def test_an_older_mail_never_undoes_a_newer_order(club, time, older):
    mail = club.letter("pontus", older)
    time.now = club.now.deadline.due - HOUR
    club.mail("pontus", "march to Amisus")
    before = club.now
    assert told(club.deliver(mail)) == [("pontus", Topic.REFUSAL)]
    assert (club.now.sent, club.now.deadline) == (before.sent, before.deadline)


def test_a_mail_servers_fast_clock_blocks_no_later_order(club, time):
    club.mail("pontus", "hold", received=time.now + HOUR)
    club.do(orders.take, "pontus", "march to Amisus", False, time.now)
    assert club.now.sent["pontus"].text == "march to Amisus"


def test_a_refused_order_keeps_the_turn_from_resolving_early(club):
    club.mail("pontus", "hold, ready")
    club.mail("pontus", "Thanks!")
    assert club.now.sent["pontus"].ready
    assert "Your earlier orders stand: hold" in words(club.mail("pontus", "march to Atlantis"))
    assert "pontus" in club.now.awaited()


def use_up(club, kind):
    club.do(
        lambda step: [
            step.campaign.seats["pontus"].allow(step.now, kind) for _ in range(DAILY_LIMIT - 1)
        ]
    )


@pytest.mark.parametrize("text", ["hold", "march to Gangr"])
def test_receipts_and_refusals_stop_at_the_days_limit(club, time, text):
    use_up(club, "mails")
    assert [len(club.mail("pontus", text)) for _ in range(3)] == [1, 0, 0]
    time.now += timedelta(1)
    assert club.mail("pontus", text)


def test_a_forger_cannot_use_up_a_players_limit(club):
    use_up(club, "unproven")
    guess = Ticket(club.id, "guess")
    assert [len(club.mail("pontus", "hold", ticket=guess)) for _ in range(3)] == [1, 0, 0]
    assert told(club.mail("pontus", "hold")) == [("pontus", Topic.RECEIPT)]


def test_messages_stop_at_the_days_limit(club):
    use_up(club, "messages")
    club.mail("pontus", "tell Asia: one")
    assert "a day" in words(club.mail("pontus", "tell Asia: two"))


def test_a_reply_to_a_message_goes_to_its_parties_alone(club):
    thread = club.mail("asia", "tell Pontus and Bithynia: peace?")[0].thread
    notices = club.mail("pontus", "Only if you march to Gangra.", thread=thread)
    assert {n.to for n in notices if n.topic is Topic.MESSAGE} == {"asia", "bithynia"}
    assert told(club.mail("cappadocia", "Hi", thread=thread)) == [("cappadocia", Topic.REFUSAL)]
    assert club.now.sent == {}


def test_an_order_in_reply_to_a_message_is_neither_obeyed_nor_passed_on(club):
    thread = club.mail("asia", "tell Bithynia: stay loyal")[0].thread
    notices = club.mail("bithynia", "Hi Rob,\ndeclare independence", thread=thread)
    assert (told(notices), club.now.sent) == ([("bithynia", Topic.REFUSAL)], {})


@pytest.fixture
def old_ticket(club):
    """That of a message to Pontus, two turns ago."""
    thread = club.mail("asia", "tell Pontus: where next?")[0].thread
    ticket = Ticket(club.id, club.now.reply_code("pontus"), thread)
    club.play(pontus="hold")
    club.play(pontus="hold")
    return ticket


def test_an_answer_after_the_turn_has_changed_is_passed_on(club, old_ticket):
    def answer():
        before = club.now.sent
        notices = club.mail("pontus", "Gangra, I think. And you?", ticket=old_ticket)
        assert told(notices) == [("asia", Topic.MESSAGE), ("pontus", Topic.RECEIPT)]
        assert club.now.sent == before

    answer()
    club.roll_back(2)
    club.notices()
    answer()


def test_an_old_messages_code_allows_nothing_but_its_answer(club, time, old_ticket):
    newer = club.mail("bithynia", "tell Pontus: peace?")[0].thread
    club.mail("pontus", "march to Amisus, ready")
    time.now = club.now.deadline.due - HOUR
    before = club.now
    for text, unusual in [
        ("hold", {"ticket": old_ticket}),
        ("hold", {"ticket": Ticket(club.id, old_ticket.code)}),
        ("Never", {"ticket": Ticket(club.id, old_ticket.code, newer)}),
        ("Never", {"ticket": Ticket(club.id, "guess", old_ticket.thread)}),
        ("Never", {"ticket": old_ticket, "sender": "asia@example.org"}),
    ]:
        assert [notice.topic for notice in club.mail("pontus", text, **unusual)] == [Topic.REFUSAL]
    assert (club.now.sent, club.now.deadline) == (before.sent, before.deadline)


@pytest.mark.parametrize(
    ("text", "reader"), [("tell Bithynia: beware of Asia", "bithynia"), ("Tell me: why?", "asia")]
)
def test_an_answer_that_names_its_readers_goes_to_them_alone(club, text, reader):
    thread = club.mail("asia", "tell Pontus: peace?")[0].thread
    notices = club.mail("pontus", text, thread=thread)
    assert [notice.to for notice in notices if notice.topic is Topic.MESSAGE] == [reader]
