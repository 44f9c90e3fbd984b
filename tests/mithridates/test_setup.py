import pytest

from annales.engine.errors import IllegalError
from annales.mithridates.model.board import Kind
from annales.mithridates.model.position import NEUTRAL, Side
from annales.mithridates.setup import board_for, opening, starts
from annales.scenarios import standard_campaign

SCENARIO = standard_campaign()
SIZES = range(4, 12)


@pytest.mark.parametrize(
    ("players", "pontus", "armenia"),
    [(4, 9, None), (5, 9, 9), (6, 9, 9), (7, 9, 9), (8, 9, 9), (9, 9, 7), (10, 7, 7), (11, 7, 5)],
)
def test_each_unplayed_province_held_gives_two_morale(players, pontus, armenia):
    morale = {key: player.morale for key, player in opening(SCENARIO, players).players.items()}
    assert len(morale) == players
    assert (morale.pop("pontus"), morale.pop("armenia", None)) == (pontus, armenia)
    assert set(morale.values()) == {5}


@pytest.mark.parametrize("players", SIZES)
def test_everyone_holds_his_home_and_only_neutrals_have_garrisons(players):
    board, position = board_for(SCENARIO, players), opening(SCENARIO, players)
    for key, player in position.players.items():
        assert position.controller(board, player.home) == position.control[player.at] == key
        assert starts(SCENARIO, players, key)[0] == player.at
    strongholds = {name for name, place in board.places.items() if place.kind is Kind.STRONGHOLD}
    neutral = {name for name, holder in position.control.items() if holder == NEUTRAL}
    assert strongholds <= neutral == position.garrisons
    assert position.control.keys() == board.places.keys() - {"Illyricum"}
    assert (position.control["Tius"], position.control["Gangra"]) == ("pontus", "bithynia")
    assert position.control["Cratia"] is None
    assert set(position.seas.values()) == {Side.INDEPENDENT}


@pytest.mark.parametrize(
    ("players", "place", "holder"),
    [
        (7, "Larissa", "asia"),
        (8, "Larissa", "macedonia"),
        (5, "Ancyra", NEUTRAL),
        (5, "Antioch", "armenia"),
        (5, "Apsarus", "pontus"),
        (5, "Harmozica", NEUTRAL),
    ],
)
def test_unplayed_homes_are_held_or_neutral(players, place, holder):
    assert opening(SCENARIO, players).control[place] == holder


def test_clients_begin_on_the_side_of_rome():
    players = opening(SCENARIO, 11).players.values()
    romans = [player.name for player in players if player.side is Side.ROME]
    assert romans == ["Cassius", "Bithynia", "Cappadocia", "Galatia", "Sentius"]


def test_four_players_are_confined_to_asia_minor():
    board = board_for(SCENARIO, 4)
    assert board is board_for(SCENARIO, 4)
    assert board.links["Illyricum"] == {"Abydus": 3}
    assert len(board.distances("Illyricum")) == len(board.places) == 63
    assert "Colchis" not in board.provinces


def test_a_player_picks_a_city_of_his_home():
    assert opening(SCENARIO, 4, {"pontus": "Cabira"}).players["pontus"].at == "Cabira"
    with pytest.raises(IllegalError, match=r"cannot start at Zela\. Pick a city of Pontus: Sinope"):
        opening(SCENARIO, 4, {"pontus": "Zela"})
    with pytest.raises(IllegalError, match="no seat “armenia” at a table of 4"):
        opening(SCENARIO, 4, {"armenia": "Artaxata"})


@pytest.mark.parametrize("players", [3, 12])
def test_a_table_too_small_or_too_large_is_refused(players):
    with pytest.raises(IllegalError, match=f"4 to 11 players, not {players}"):
        opening(SCENARIO, players)


def test_one_campaign_leaves_no_mark_on_the_opening_of_the_next():
    played = opening(SCENARIO, 6, {"pontus": "Amasia"})
    played.players["asia"].morale = 1
    played.control["Sinope"] = "asia"
    played.garrisons.clear()
    assert opening(SCENARIO, 6) == opening(SCENARIO, list(played.players))
