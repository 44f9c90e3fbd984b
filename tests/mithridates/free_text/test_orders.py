import pytest

from annales.mithridates.free_text import Situation, Verdict, interpret
from annales.mithridates.view import View

SURE, LIKELY = Verdict.SURE, Verdict.LIKELY
GANGRA = "march Sinope - Amnias - Gangra"
TO_ANCYRA = f"forced {GANGRA} - Ancyra"


@pytest.mark.parametrize(
    ("who", "text", "meaning"),
    [
        ("pontus", "Off to Gangra", GANGRA),
        ("pontus", "Hi Rob,\n\nGangra please, nice and careful.\n\nPete", f"{GANGRA}, cautious"),
        ("pontus", "march to Gangra\navoid battle", f"{GANGRA}, cautious"),
        ("pontus", "sinope ➡️ amnias ➡️ gangra", GANGRA),
        ("pontus", "[13/01/2027, 07:52] Pete: heading to gangra", GANGRA),
        ("pontus", "Mithridates leads his army to Gangra.", GANGRA),
        ("pontus", "1) Garrison Colchis\n2) Army to Gangra", f"garrison Colchis; {GANGRA}"),
        ("pontus", "Taking the fleet to Phasis", "sail to Phasis"),
        ("pontus", "defend Sinope", "hold"),
        ("syria", "I'm switching sides\nmarch to Issus", "declare for Rome; march Antioch - Issus"),
        ("bosporus", "Lending Pete 80 points", "hold; lend 80 to Pontus"),
        ("asia", "demand 50 from Geoff", "demand 50 from Bithynia; hold"),
        ("later armenia", "same as last turn", "hold; lend 40 to Gordyene"),
        ("siege pontus", "Starve them out", "hold, cautious"),
        ("siege galatia", "We sally forth!", "hold"),
        ("starts pontus", "start at Amasia", "start at Amasia"),
        ("starts pontus", "Cabira for me please", "start at Cabira"),
        ("hannibal spain", "Hannibal heads for Tarraco", "march Saguntum - Tarraco"),
        ("hannibal numidia", "I'm joining Carthage", "declare for Carthage; hold"),
    ],
)
def test_what_is_said_outright_is_sure(reply, who, text, meaning):
    found = reply(who, text)
    assert (found.verdict, found.text) == (SURE, meaning)


@pytest.mark.parametrize(
    ("who", "text", "meaning"),
    [
        ("pontus", "march on Ancyra", TO_ANCYRA),
        ("pontus", "hodl", "hold"),
        ("pontus", "march to Gangar", GANGRA),
        ("pontus", "Into Paphlagonia", GANGRA),
        ("pontus", "Amisus\nno wait\nGangra", GANGRA),
        ("pontus", "sneak over to Gangra", f"{GANGRA}, cautious"),
        ("bithynia", "I've had enough of Rome", "declare independence; hold"),
    ],
)
def test_a_guess_is_only_proposed(reply, who, text, meaning):
    found = reply(who, text)
    assert (found.verdict, found.text) == (LIKELY, meaning)


@pytest.mark.parametrize("other", ["Swords to stay sheathed.", "hodl", "Unless Ken objects."])
def test_a_sentence_that_was_not_understood_makes_a_proposal(reply, other):
    assert reply("pontus", f"March to Gangra.\n{other}").verdict is not SURE


@pytest.mark.parametrize(
    "text",
    [
        "I have Gangra",
        "Take care at Gangra",
        "stop marching to Gangra",
        "Leave Amisus",
        "I love Amisus",
    ],
)
def test_a_place_that_is_only_mentioned_is_never_sure(reply, text):
    assert reply("pontus", text).verdict is not SURE


def test_a_misspelt_order_that_is_not_followed_is_quoted_back(reply):
    assert reply("pontus", "March to Gangra\nHodl").unused == ["Hodl"]


def test_an_unused_sentence_is_quoted_back(reply):
    found = reply("pontus", "Hi Rob. Off to Gangra. Mum's the watchword, ambush Ken if he stirs.")
    assert found.source == "Off to Gangra."
    assert found.unused == ["Mum's the watchword, ambush Ken if he stirs."]


@pytest.mark.parametrize(
    "text",
    [
        "Can I reach Gangra?",
        "Gangra or Amasia, hmm",
        "If Ken comes north I'll march to Gangra",
        "Ken is marching to Gangra",
        "Last turn I marched to Gangra",
        "Next turn I sail to Phasis",
        "March to Gangra. Only joking!",
        "Sail to Phasis, he says.",
        "thanks raj for the loan of 40",
        "[20:14] Ken: march to Gangra",
        "Sit tight Rob, you'll have my answer by Sunday",
        "See you at the club on Thursday",
    ],
)
def test_questions_musings_and_talk_of_others_are_no_orders(reply, text):
    assert reply("pontus", text).verdict is Verdict.NOTHING


@pytest.mark.parametrize(
    ("sent", "text", "meaning"),
    [
        (GANGRA, "Also garrison Colchis", f"garrison Colchis; {GANGRA}"),
        ("march to Amisus", "then on to Amasia", "march Sinope - Amisus - Amasia"),
        (GANGRA, "cautious", f"{GANGRA}, cautious"),
        ("lend 80 to Armenia", "sorry, make that 30", "hold; lend 30 to Armenia"),
        ("hold, cautious; lend 80 to Armenia", "cancel the loan", "hold, cautious"),
    ],
)
def test_orders_already_sent_can_be_amended(reply, sent, text, meaning):
    assert reply("pontus", text, sent).text == meaning


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Heading for Artaxata", "a move to Artaxata"),
        ("march to Narnia", "no place on the map"),
        ("I'm retiring", "“retire to Rome”"),
    ],
)
def test_a_question_shows_what_was_understood(reply, text, shown):
    found = reply("galatia", text)
    assert found.verdict is Verdict.UNCLEAR
    assert shown in found.text


def test_a_reading_says_which_stop_it_leaves_out(situation):
    usual = situation("pontus")
    position = usual.view.position.copy()
    position.players["pontus"].at = "Amasia"
    view = View(usual.view.board, usual.view.options, position, "pontus", None)
    found = interpret(Situation(view), ["Back to Gangra by way of Amnias"])
    assert (found.verdict, found.text) == (LIKELY, "march Amasia - Pimolisa - Gangra")
    assert "leaves out Amnias" in found.warning


def test_a_stop_that_he_corrected_is_not_missed(reply):
    found = reply("pontus", "Off to Amisus, sorry, I mean Gangra")
    assert (found.text, found.warning) == (GANGRA, "")
