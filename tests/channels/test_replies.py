import pytest

from annales.club.records.notices import Topic
from tests.club.tables import INTO_BATTLE, told, words


def dressed(text):
    return f"Hi Rob,\n\nHope the painting is going well.\n{text}\n\nCheers,\nMike"


@pytest.mark.parametrize(
    ("text", "topic"),
    [("HELP!", "help"), ("help please", "help"), ("Status?", "status"), ("Hi, status", "status")],
)
def test_a_player_can_ask(club, text, topic):
    assert told(club.mail("pontus", dressed(text))) == [("pontus", topic)]


@pytest.mark.parametrize(
    ("text", "ready"),
    [
        ("March to Amisus.", False),
        ("march to Amisus, ready", True),
        ("march to Amisus and I’m ready!", True),
        ("march to Amisus\nReady. Thanks, Mike", True),
        ("march to Amisus\nnot ready yet", False),
        ("Agreed.\nmarch\N{NO-BREAK SPACE}to Amisus", False),
        ("march to Amisus\nLet me know if you need a lift on Friday.", False),
    ],
)
def test_an_order_is_found_among_chat(club, text, ready):
    notices = club.mail("pontus", dressed(text))
    assert told(notices) == [("pontus", Topic.RECEIPT)]
    sent = club.now.sent["pontus"]
    assert (sent.order.move, sent.ready) == (("Amisus",), ready)


@pytest.mark.parametrize(
    ("label", "said"),
    [("(Pontus, turn 2)\n", "it is turn 1"), ("(Bithynia, turn 1) ", "not Pontus")],
)
def test_an_order_labelled_for_another_seat_or_turn_is_refused(club, label, said):
    assert said in words(club.mail("pontus", f"{label}hold"))
    assert club.now.sent == {}


def test_a_receipt_says_what_was_replaced(club):
    club.mail("pontus", "(Pontus, turn 1)\nmarch to Amisus")
    assert "earlier orders: march Sinope - Amisus" in words(club.mail("pontus", "hold"))


def test_ready_can_be_said_and_unsaid(club):
    assert "no orders" in words(club.mail("pontus", "ready"))
    club.mail("pontus", "hold")
    for text, ready in [("I am ready", True), ("Not ready", False), ("ok, ready", True)]:
        club.mail("pontus", dressed(text))
        assert club.now.sent["pontus"].ready == ready


@pytest.mark.parametrize(
    "line",
    [
        "unless Asia attacks",
        "unless he attacks",
        "but only if Bithynia stays put",
        "If that is blocked, hold",
        "or Amasia",
        "as long as the road is clear",
        "Actually, scratch that.",
        "Hang fire, I had the map upside down at the club",
        "Good luck with your march to Gangra",
    ],
)
def test_an_order_is_never_half_obeyed(club, line):
    notices = club.mail("pontus", dressed(f"march to Amisus\n{line}"))
    assert (Topic.RECEIPT in [one.topic for one in notices], club.now.sent) == (False, {})
    assert line.split()[-1] in words(notices)


@pytest.mark.parametrize(
    "text",
    [
        "march to Atlantis\ntell Asia: hello",
        "hold\ntell Gaul: hello",
        "hold\ntime zone Mars",
        "hold\nready\nnot ready",
        "tell Asia: peace?\nmarch to Amisus",
        "tell Asia: " + "a" * 5001,
        "Thanks!",
    ],
    ids=lambda text: text[:30],
)
def test_a_mail_is_applied_whole_or_not_at_all(club, text):
    assert (told(club.mail("pontus", text)), club.now.sent) == ([("pontus", Topic.REFUSAL)], {})
    assert club.campaigns.messages(club.opened, "asia") == []


@pytest.mark.parametrize(
    ("opening", "readers"), [("Tell asia", 1), ("message to Asia & Bithynia", 2), ("tell all", 3)]
)
def test_a_message_arrives_whole(club, opening, readers):
    text = "march to Gangra. " + "Please. " * 400 + "\n\nYours,\nMike"
    notices = club.mail("pontus", f"hold\n{opening}: {text}")
    assert [n.lines[1].split() for n in notices if n.thread] == [text.split()] * readers
    assert club.now.sent["pontus"].text == "hold"


@pytest.mark.parametrize("text", ["I’ll start in amisos, thanks", "Start: Amisus", "amisus."])
def test_a_start_is_chosen(found, text):
    club = found(choose_starts=True)
    club.mail("pontus", dressed(text))
    assert club.now.position.players["pontus"].at == "Amisus"


@pytest.mark.parametrize("text", ["timezone: Asia/Tokyo", "My time zone is Asia/Tokyo."])
def test_a_time_zone_is_set(club, text):
    club.mail("pontus", dressed(text))
    assert club.now.seats["pontus"].zone == "Asia/Tokyo"


@pytest.mark.parametrize(
    ("text", "agreed"),
    [
        ("Yes, confirmed. Thanks", True),
        ("I agree", True),
        ("Confirmed - good game!", True),
        ("lost 10-15, nobody broke", True),
        ("dispute: it was 13-12", False),
        ("I don’t agree", False),
        ("confirm\nwon 15-10, nobody broke", False),
    ],
)
def test_a_report_is_answered(club, text, agreed):
    club.play(**INTO_BATTLE)
    club.mail("pontus", dressed("I won 15-10, nobody broke."))
    club.mail("bithynia", dressed(text))
    assert club.now.position.turn == 2 if agreed else club.now.claims["Gangra"].disputed


def test_an_order_sent_with_a_result_is_not_dropped_in_silence(club):
    club.play(**INTO_BATTLE)
    assert "Not used: “hold”" in words(club.mail("pontus", "won 15-10, nobody broke\nhold"))


def name_the_people(step):
    step.campaign.seats["bithynia"].person = "Dave Example"
    step.campaign.seats["asia"].person = step.campaign.seats["cappadocia"].person = "Sam"


def test_a_clubmate_may_be_called_by_name_unless_two_share_it(club):
    club.do(name_the_people)
    assert ("bithynia", Topic.MESSAGE) in told(club.mail("pontus", "tell Dave: join me"))
    assert told(club.mail("pontus", "tell Sam: join me")) == [("pontus", Topic.REFUSAL)]


def test_a_result_is_found_in_a_chatty_line(club):
    club.do(name_the_people)
    club.play(**INTO_BATTLE)
    club.mail("pontus", "Great game last night! I won 20-5, Dave's army broke.")
    result = club.now.claims["Gangra"].result
    assert (result.vp["pontus"], result.broke) == (20, ("bithynia",))


@pytest.mark.parametrize("slip", ["hodl", "holf", "Amasai please", "cautous"])
def test_a_short_misspelt_line_is_shown_and_the_turn_waits(club, slip):
    club.mail("pontus", "march to Gangra")
    said = words(club.mail("pontus", f"{slip}\nready"))
    assert any(answer in said for answer in ("I read this as", "Which way?", f"Not used: “{slip}”"))
    sent = club.now.sent["pontus"]
    assert (sent.text, sent.ready) == ("march to Gangra", False)


def test_no_usual_sign_off_is_taken_for_a_misspelt_order(club):
    club.do(lambda step: setattr(step.campaign.seats["pontus"], "person", "Marc Holt"))
    endings = "Thanks|Cheers,|Best|Regards|Kind regards,|Good luck!|All the best|Ta|Len|Sarah|Marc"
    club.mail("pontus", "Hi all,\nhold\nready\n" + endings.replace("|", "\n"))
    assert club.now.sent["pontus"].ready


@pytest.mark.parametrize("opening", ["Hi Tom, ", "Hello, ", "PS ", "P.S. "])
def test_an_order_may_share_its_line_with_a_greeting(club, opening):
    club.mail("pontus", f"{opening}march to Gangra")
    assert club.now.sent["pontus"].order.move == ("Amnias", "Gangra")


def test_a_misspelt_verb_is_not_taken_for_a_place(club):
    assert "I read this as: march Sinope - Amisus" in words(club.mail("pontus", "mrach to Amisus"))
