import pytest

from annales.engine.errors import IllegalError
from annales.mithridates.model.orders import Demand, Order
from annales.mithridates.model.position import Side
from annales.mithridates.orders import Reach, extend, reach
from tests.mithridates.orders.seats import seat

PONTUS = seat("pontus")


def clicks(view, *places):
    order = Order()
    for place in places:
        order = extend(view, order, place)
    return order


@pytest.mark.parametrize(
    ("places", "order"),
    [
        (["Amnias"], Order(move=("Amnias",))),
        (["Gangra", "Ancyra"], Order(move=("Amnias", "Gangra", "Ancyra"), forced=True)),
        (["Ancyra", "Gangra"], Order(move=("Amnias", "Gangra"))),
        (["Satala"], Order(sail="Trapezus", move=("Satala",))),
        (["Satala", "Trapezus"], Order(sail="Trapezus")),
        (["Satala", "Sinope"], Order()),
        (["Gangra", "Phasis"], Order(sail="Phasis")),
    ],
)
def test_clicks_plot_a_route(places, order):
    assert clicks(PONTUS, *places) == order


@pytest.mark.parametrize(
    ("view", "place", "why"),
    [
        (PONTUS, "Antioch", "even a forced march"),
        (PONTUS, "Atlantis", "no such place"),
        (seat("pontus", pontus={"morale": 1}), "Ancyra", "mutiny"),
        (seat("cappadocia", besieger="pontus"), "Tyana", "besieged"),
        (seat("asia", asia={"at": None}), "Sardis", "off the map"),
    ],
)
def test_a_click_out_of_reach_says_why(view, place, why):
    with pytest.raises(IllegalError, match=why):
        clicks(view, place)


def test_reach_goes_on_from_the_end_of_the_route():
    found = reach(PONTUS, Order(move=("Amnias", "Gangra")))
    assert found[0] == Reach("Ancyra", 4, forced=True, stop=True, by_sea=False)
    assert Reach("Parnassus", 5, forced=True, stop=False, by_sea=False) in found


def test_renouncing_rome_frees_a_client_and_opens_the_sea():
    view = seat("bithynia", Demand("asia", "bithynia"))
    assert reach(view, Order()) == []
    assert Reach("Sinope", 1, False, True, by_sea=True) in reach(view, Order(Side.INDEPENDENT))
