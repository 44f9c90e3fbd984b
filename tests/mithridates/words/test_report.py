"""Reports of turns: exact sentences, and what holds over all the cases."""

from functools import cache
from typing import get_args

from annales.mithridates.model import events
from annales.mithridates.words.report import ending, report
from tests.mithridates.test_carried_battles import called_off
from tests.mithridates.test_rules_text import RULES, numbers_in
from tests.mithridates.words.situations import CASES, case, king, one_turn, roman

ROAD = {
    "provinces": {"Asia": ["Pergamum"], "Pontus": ["Amasia", "Sinope", "Zela"]},
    "places": {"Halys": {"kind": "transit"}, "Sinope": {"kind": "capital"}},
    "routes": [["Pergamum", "Ancyra", "Halys", "Amasia", "Zela", "Sinope"]],
}
RIVALS = {"Sulla": roman("Pergamum", home="Asia"), "Pontus": king("Amasia", home="Pontus")}
INVASION = {"Sulla": {"move": ["Ancyra", "Halys", "Amasia", "Zela"], "forced": True}}


def sections(played):
    return report(played.board, played.before, played.events)


def lines(played):
    return [line for section in sections(played) for line in section.lines]


def texts(played):
    return [line.text for line in lines(played)]


@cache
def every_turn():
    return [played for path in CASES for played in case(path.stem)]


def test_a_whole_turn_is_told_in_order():
    result = {"vp": {"Sulla": 20, "Pontus": 5}, "broke": ["Pontus"]}
    played = one_turn(ROAD, RIVALS, {"orders": INVASION, "results": [result]})
    assert {s.title: [line.text for line in s.lines] for s in sections(played)} == {
        "Marches": [
            "Sulla sets out to force-march from Pergamum through Ancyra, Halys and Amasia to Zela.",
            "Sulla loses 1 morale for the forced march, and is down to 4.",
        ],
        "Encounters": [
            "Pontus and Sulla cross paths, and meet at Amasia.",
            "Sulla gets no farther than Amasia.",
        ],
        "Battles": [
            "Sulla (380 AP) meets Pontus (420 AP) in open battle at Amasia.",
            "Sulla breaks Pontus in the battle of Amasia: a major victory, by 20 VP to 5.",
            "Pontus learns from fighting Romans, and may now field up to 8 imitation legionaries.",
            "Sulla gains 1 morale for the major victory, and is up to 5.",
            "Pontus loses 2 morale for the major defeat, and is down to 3.",
            "Pontus is routed, and must find a refuge when the turn closes.",
        ],
        "Places and provinces": [
            "Sulla occupies Ancyra and one transit point, and takes Amasia from Pontus."
        ],
        "The close of the turn": ["Pontus, routed at Amasia, rallies at Sinope."],
    }
    assert [line.rules for line in lines(played) if line.headline] == [("M144",)]


def test_a_battle_is_the_headline_while_it_waits():
    (news,) = (
        line for line in lines(one_turn(ROAD, RIVALS, {"orders": INVASION})) if line.headline
    )
    assert (news.players, news.places) == (("Pontus", "Sulla"), ("Amasia",))


def test_a_die_is_told_with_what_was_needed_and_a_province_apart_from_its_namesake():
    turn = {
        "orders": INVASION | {"Pontus": {"cautious": True}},
        "dice": {"intercept": {"Sulla": 2}},
    }
    players = RIVALS | {"Pontus": king("Amasia", home="Pontus", morale=6)}
    assert texts(one_turn(ROAD, players, turn, control={"Sinope": "Sulla"}))[2:] == [
        "Pontus loses 1 morale for trying to evade Sulla, and is down to 5.",
        "Pontus needs 3 or more to evade Sulla, rolls 4 and gets away.",
        "Sulla needs a 1 to intercept the cautious army of Pontus at Amasia, rolls 2 and fails.",
        "Sulla occupies Ancyra and one transit point, and takes Zela from Pontus.",
        "Sulla takes control of the province of Pontus from Pontus.",
        "Pontus loses 2 morale for the loss of the province of Pontus, and is down to 3.",
        "Sulla gains 2 morale for winning the province of Pontus, and is up to 6.",
    ]


def test_a_quiet_turn_says_so():
    assert texts(one_turn(ROAD, RIVALS, {})) == ["Every army stays where it is."]


def test_a_name_is_left_as_its_player_typed_it():
    players = RIVALS | {"Sulla": roman("Pergamum", name="{name} <b>")}
    played = one_turn(ROAD, players, {"orders": {"Sulla": {"move": ["Ancyra"]}}})
    assert texts(played)[0] == "{name} <b> marches from Pergamum to Ancyra."


def test_a_returning_general_is_called_by_his_new_name():
    assert texts(case("result-mutiny-and-return")[1])[-2:] == [
        "The player of Mithridates returns as Lucullus, with a Roman army in Illyricum.",
        "Lucullus starts at morale 5.",
    ]


def test_a_shared_victory():
    played = case("victory-shared")[-1]
    verdict = "Time is up. Mithridates and Sulla share the victory, with 60 VP each."
    assert (
        ending(played.after, played.game_over, played.board.names) == texts(played)[-1] == verdict
    )


def test_every_kind_of_event_is_told():
    told = {
        type(event)
        for played in (*every_turn(), called_off())
        for index, event in enumerate(played.events)
        if report(played.board, played.before, played.events[:index])
        != report(played.board, played.before, played.events[: index + 1])
    }
    assert told == set(get_args(events.Event))


def test_every_line_is_a_sentence_about_things_that_exist():
    rules = numbers_in(RULES)
    for played in every_turn():
        for line in lines(played):
            assert line.text.endswith(".")
            assert not any(slip in line.text for slip in ("None", "{", "  ", ".."))
            assert set(line.rules) <= rules
            assert set(line.players) <= played.before.players.keys()
            assert set(line.places) <= played.board.places.keys()


def test_every_die_and_every_change_of_morale_has_its_line():
    for played in every_turn():
        assert sum(" rolls " in text for text in texts(played)) == len(played.dice)
        for event in played.events:
            if isinstance(event, events.MoraleChanged):
                rules = {change.reason.rule for change in event.changes}
                assert any(
                    line.players == (event.player,) and set(line.rules) == rules
                    for line in lines(played)
                )
