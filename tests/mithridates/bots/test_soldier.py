import pytest
from msgspec.structs import replace

from annales.engine.dice import Dice
from annales.mithridates import setup, turn
from annales.mithridates.bots import soldier
from annales.mithridates.model.orders import Demand, Loan
from annales.mithridates.model.position import Side, Siege
from annales.mithridates.model.rule_set import Grade, RuleSet
from annales.mithridates.view import Options, View
from annales.scenarios import standard_campaign

SCENARIO = standard_campaign()
BOARD = SCENARIO.board


def view(seat, demand=None, **armies):
    """Six players at their starts, but for those given as (place, morale)."""
    position = setup.opening(SCENARIO, 6)
    for key, (place, morale) in armies.items():
        position.players[key].at, position.players[key].morale = place, morale
    return View(BOARD, Options(last_turn=8), position, seat, demand)


def orders(seen):
    return [soldier.order(seen, Dice(seed)) for seed in range(20)]


def paths(seen):
    previews = [turn.preview(seen, order) for order in orders(seen)]
    assert not any(preview.refusals for preview in previews)
    return [preview.path for preview in previews]


def without_prizes(seen):
    """Every place belongs to the seat, so that only armies matter."""
    seen.position.control = dict.fromkeys(seen.position.control, seen.seat)
    return seen


def test_he_sets_out_for_new_cities_by_more_than_one_road():
    seen = view("pontus")
    chosen = paths(seen)
    assert all(any(seen.position.control[place] != "pontus" for place in path) for path in chosen)
    assert len(set(chosen)) > 1


def test_he_rests_a_worn_army():
    assert set(paths(without_prizes(view("armenia", armenia=("Artaxata", 2))))) == {("Artaxata",)}


def test_he_attacks_a_weak_enemy_and_shuns_a_strong_one():
    weak = without_prizes(view("asia", asia=("Amisus", 9), pontus=("Sinope", 2)))
    assert all("Sinope" in path for path in paths(weak))
    strong = without_prizes(view("asia", asia=("Amisus", 3), pontus=("Sinope", 12)))
    assert all(BOARD.distance("Sinope", path[-1]) > 1 for path in paths(strong))


def test_he_never_risks_an_evasion_that_would_mean_mutiny():
    seen = view("asia", asia=("Amisus", 1), pontus=("Sinope", 12))
    assert not any(order.cautious for order in orders(seen))


def test_he_does_not_leave_the_last_rival_alone_in_anatolia():
    gone = dict.fromkeys(["bithynia", "cappadocia", "galatia"], (None, 0))
    assert all(BOARD.places[path[-1]].anatolia for path in paths(view("pontus", **gone)))


@pytest.mark.parametrize(("morale", "storms"), [(14, True), (3, False)])
def test_he_storms_or_blockades_as_the_odds_say(morale, storms):
    seen = without_prizes(view("asia", asia=("Amasia", morale), pontus=("Amasia", 4)))
    seen.position.sieges["Amasia"] = Siege("asia", "pontus")
    for order in orders(seen):
        assert (not order.move and not order.cautious) is storms


def test_he_stays_behind_his_walls_against_a_stronger_besieger():
    seen = view("pontus", asia=("Amasia", 12), pontus=("Amasia", 5))
    seen.position.sieges["Amasia"] = Siege("asia", "pontus")
    assert all(order.cautious and not order.move for order in orders(seen))


def test_he_demands_troops_only_when_a_fight_is_likely():
    assert soldier.demand(view("asia"), Dice(1)) is None
    demand = soldier.demand(view("asia", pontus=("Abydus", 9)), Dice(1))
    assert demand.of in ("bithynia", "galatia")


def test_a_client_obeys_a_demand_unless_revolt_pays():
    demand = Demand("asia", "bithynia")
    content = without_prizes(view("bithynia", demand))
    assert not any(order.side or order.move or order.lend for order in orders(content))
    tempted = view("bithynia", demand, bithynia=("Nicomedia", 10), asia=("Abydus", 2))
    assert all(order.side is Side.INDEPENDENT for order in orders(tempted))


def test_he_lends_while_he_rests_to_a_friend_who_faces_a_fight():
    seen = view("armenia", armenia=("Trapezus", 3), pontus=("Nicaea", 6))
    assert {order.lend for order in orders(without_prizes(seen))} == {Loan("pontus")}


def test_he_lends_in_the_units_of_the_clubs_own_rules():
    rules = RuleSet("Ours", "stand", "stands", 12, 1, 0, 3, grades=(Grade("clear", 20, 5),))
    seen = without_prizes(view("armenia", armenia=("Trapezus", 3), pontus=("Nicaea", 6)))
    seen = replace(seen, board=replace(BOARD, rule_set=rules))
    assert {order.lend for order in orders(seen)} == {Loan("pontus", 3)}


def test_he_garrisons_a_province_that_lies_open():
    seen = view("pontus", asia=("Amisus", 5), pontus=("Panticapaeum", 9))
    assert ("Pontus",) in {order.garrison for order in orders(seen)}
