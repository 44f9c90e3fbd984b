"""Corners of the order of resolution that the worked cases do not reach."""

from annales.mithridates.model.battles import BattleKind
from tests.mithridates.words.situations import king, one_turn, roman, siege

FORT, ROAD = {"kind": "stronghold"}, {"kind": "transit"}
AT_A = siege("A", "Sulla", "Pontus")


def standing(played):
    return {key: (player.at, player.morale) for key, player in played.after.players.items()}


def test_a_relief_that_dies_of_its_toll_leaves_the_storm_to_go_ahead():
    """MQ15, MQ55: the evasion was not in the price of the march."""
    board = {"places": {"Fort": FORT}, "routes": [["B", "Fort", "A"]]}
    players = {"Sulla": roman("A"), "Pontus": king("A"), "Armenia": king("B", morale=2)}
    orders = {"Sulla": {}, "Armenia": {"move": ["Fort", "A"], "cautious": True}}
    played = one_turn(board, players, {"orders": orders}, sieges=AT_A)
    assert played.turn.armies["Armenia"].eliminated
    assert [battle.kind for battle in played.turn.battles] == [BattleKind.STORM]


def test_an_army_whose_meeting_is_off_may_rest():
    """MQ13: no battle was fixed for it."""
    board = {"provinces": {"Asia": ["A"]}, "places": {"F": FORT}, "routes": [["B", "F", "A"]]}
    players = {"Sulla": roman("A", home="Asia", morale=3), "Pontus": king("B", morale=2)}
    played = one_turn(
        board, players, {"orders": {"Pontus": {"move": ["F", "A"], "cautious": True}}}
    )
    assert standing(played) == {"Sulla": ("A", 4), "Pontus": (None, 0)}


def test_a_besieger_who_dies_evading_frees_the_city_and_the_relief_falls_back():
    players = {"Sulla": roman("A", morale=1), "Pontus": king("A"), "Armenia": king("B")}
    turn = {"orders": {"Armenia": {"move": ["A"]}}}
    played = one_turn({"routes": [["A", "B"]]}, players, turn, sieges=AT_A)
    assert standing(played) == {"Sulla": (None, 0), "Pontus": ("A", 5), "Armenia": ("B", 5)}


def test_a_besieger_who_dies_for_his_loan_starves_nobody():
    """Lenders pay at step 9, and sieges at step 10."""
    players = {"Sulla": roman("A", morale=1), "Pontus": king("A")}
    players |= {"Pompey": roman("C"), "Armenia": king("D")}
    orders = {"Sulla": {"cautious": True, "lend": {"to": "Pompey"}}, "Armenia": {"move": ["C"]}}
    turn = {"orders": orders, "results": [{"vp": {"Armenia": 13, "Pompey": 12}}]}
    played = one_turn({"routes": [["A", "B", "C", "D"]]}, players, turn, sieges=AT_A)
    assert (standing(played)["Sulla"], standing(played)["Pontus"]) == ((None, 0), ("A", 5))


def test_a_winner_can_starve_on_the_road_and_the_loser_still_withdraws_away_from_him():
    board = {"places": {"Pass": ROAD}, "routes": [["A", "Pass", "B"]]}
    players = {"Sulla": roman("A", morale=1), "Pontus": king("B")}
    orders = {"Sulla": {"move": ["Pass", "B"]}, "Pontus": {"move": ["Pass", "A"]}}
    turn = {"orders": orders, "prefer": ["Pass"], "results": [{"vp": {"Sulla": 13, "Pontus": 12}}]}
    assert standing(one_turn(board, players, turn)) == {"Sulla": (None, 0), "Pontus": ("B", 3)}


def test_a_stronghold_passed_in_mid_loop_is_paid_for_though_it_was_the_start():
    """MQ19."""
    board = {"places": {"Fort": FORT}, "routes": [["A", "Fort", "B"], ["Y", "Z"]]}
    turn = {"orders": {"Sulla": {"move": ["A", "Fort", "B"]}}}
    played = one_turn(board, {"Sulla": roman("Fort"), "Pontus": king("Z")}, turn)
    assert standing(played)["Sulla"] == ("B", 4)


def test_a_besieged_king_who_retires_leaves_his_city_to_his_side():
    """MQ75: places are settled, with the siege still on, before he goes."""
    board = {"provinces": {"Home": ["A"]}, "routes": [["A", "B"]]}
    players = {"Sulla": roman("A"), "Pontus": king("A", home="Home")}
    turn = {"orders": {"Pontus": {"cautious": True, "retire": "independent"}}}
    after = one_turn(board, players, turn, sieges=AT_A).after
    assert (after.control["A"], after.sieges) == ("independent", {})
