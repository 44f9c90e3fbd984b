import pytest

from annales.mithridates.free_text import Verdict


@pytest.mark.parametrize(
    ("who", "text", "meaning"),
    [
        ("battle galatia", "Pete stuffed me 20-5, army broke", "lost 5-20, I broke"),
        ("battle galatia", "13 for me, 12 for Pete. Nobody is broken.", "won 13-12, nobody broke"),
        ("battle galatia", "lost 6-19, my lot broke, his didnt", "lost 6-19, I broke"),
        ("battle pontus", "Twenty to five to me, the Galatians broke", "won 20-5, Galatia broke"),
        ("battle pontus", "quick battle please", "quick battle"),
        ("battle galatia", "I concede, sorry", "concede"),
        ("claim galatia", "confirm", "confirm"),
        ("claim galatia", "Agreed, thanks Rob", "confirm"),
        ("claim galatia", "I dispute that", "dispute"),
        ("hannibal-battle spain", "Beat Colin 18-7, neither broke", "won 18-7, nobody broke"),
    ],
)
def test_what_is_said_outright_is_sure(reply, who, text, meaning):
    found = reply(who, text)
    assert (found.verdict, found.text) == (Verdict.SURE, meaning)


@pytest.mark.parametrize(
    ("who", "text", "meaning"),
    [
        ("battle pontus", "won 20-5, they broke\nsorry, 19-6", "won 19-6, Galatia broke"),
        ("battle galatia", "I surrender", "concede"),
        ("claim galatia", "no it was 17-8 to him and nobody broke", "lost 8-17, nobody broke"),
    ],
)
def test_a_guess_is_only_proposed(reply, who, text, meaning):
    found = reply(who, text)
    assert (found.verdict, found.text) == (Verdict.LIKELY, meaning)


def test_a_missing_part_is_asked_for(reply):
    found = reply("battle pontus", "Thrashed Ken 20-5")
    assert found.verdict is Verdict.UNCLEAR
    assert "“won 20-5, nobody broke”" in found.text


@pytest.mark.parametrize("text", ["Last year I won 20-5 and he broke", "Should I concede?"])
def test_other_talk_is_no_result(reply, text):
    assert reply("battle galatia", text).verdict is Verdict.NOTHING


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Smashed him 20-5 win for Pontus", "won 20-5"),
        ("a 20-5 defeat for Ken", "won 20-5"),
        ("a 20-5 victory over Ken", "won 20-5"),
        ("He resigned at 20-5", "won 20-5"),
        ("I inflicted a 20-5 defeat", "Who won?"),
        ("I conceded a 20-5 victory", "Who won?"),
        ("20-5", "Who won?"),
    ],
)
def test_a_result_is_never_turned_round(reply, text, meaning):
    assert reply("battle pontus", f"{text}, nobody broke").text.startswith(meaning)
