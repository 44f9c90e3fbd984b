from annales.rome.bots.ruling import odds
from annales.rome.view import View
from tests.rome.positions import occupy
from tests.rome.test_councils import conquest, gaul


def test_odds_are_played_out_once_until_something_in_view_changes():
    game = gaul(100, 15)
    order = conquest(game, at_once=True)
    easy = odds.of_order(View(game), [], order)
    assert odds.of_order(View(game), [], order) is easy
    occupy(game, "BR", "CE", 900)
    assert odds.of_order(View(game), [], order).victory < easy.victory
