import pytest

from annales.mithridates.model.orders import Demand, Order
from annales.mithridates.orders import Choices, Reading, choices, read, receipt
from tests.mithridates.orders.seats import seat

DEMAND = Demand("asia", "bithynia")


def test_threats_come_nearest_first_and_say_if_they_are_by_sea():
    view = seat("asia", asia={"at": "Heraclea"})
    threats = [risk for risk in receipt(view, read(view, "hold")).risks if " MP from " in risk]
    assert "Pontus is 1 MP from your army at Heraclea, by sea." in threats
    view = seat("pontus")
    risks = " ".join(receipt(view, read(view, "march to Gangra")).risks)
    assert risks.index("Galatia is 1 MP") < risks.index("Bithynia is")


def test_a_receipt_gives_the_route_and_every_cost():
    view = seat("pontus")
    got = receipt(view, read(view, "sail to Trapezus, forced march to Sinoria then Satala"))
    assert got.understood == [
        "Your army sails from Sinope to Trapezus, then marches Trapezus – Sinoria – Satala "
        "(4 MP, forced), and is not cautious."
    ]
    assert got.costs == [
        "The forced march costs 1 morale.",
        "Passing the stronghold of Sinoria costs 1 morale.",
        "That leaves morale 5.",
    ]
    assert (got.faults, got.path[-1], got.sails, got.mp) == ([], "Satala", True, 4)


@pytest.mark.parametrize(
    ("view", "text", "risk"),
    [
        (seat("pontus", pontus={"morale": 1}), "cautious", "At morale 1, evading means mutiny."),
        (seat("pontus"), "march to Gangra", "Galatia is 1 MP from your army's path at Gangra"),
        (seat("pontus"), "hold", "Bithynia could come near enough to Sinope to intercept"),
        (seat("pontus"), "sail to Byzantium", "will storm for 1 morale"),
        (seat("pontus"), "sail to Byzantium, cautious", "does not storm"),
        (seat("pontus", pontus={"at": "Caunus"}), "sail to Rhodes", "only on a die of 6"),
        (seat("pontus"), "sail to Panticapaeum", "Friends cannot stack"),
        (seat("pontus"), "lend 80 to Bithynia", "no troops go unless he joins"),
        (seat("pontus"), "lend 80 to Armenia", "If Armenia loses a battle"),
        (seat("pontus", pontus={"morale": 4}), "hold", "rests"),
        (seat("pontus", pontus={"at": "Zela"}), "hold", "cannot stay at Zela"),
        (seat("pontus", besieger="asia"), "hold", "a sortie by night if Cassius is cautious"),
        (seat("cappadocia", besieger="pontus"), "blockade", "you lose 1 morale"),
        (seat("bithynia", DEMAND), "hold", "binds you, unless you declare independence"),
        (seat("bithynia", DEMAND), "declare independence", "lapses"),
        (seat("asia"), "demand troops from Bithynia", "can refuse it by renouncing"),
        (seat("asia"), "hold", "Bithynia and Galatia could change sides"),
    ],
)
def test_a_receipt_names_the_risk(view, text, risk):
    assert risk in " ".join(receipt(view, read(view, text)).risks)


def test_a_half_plotted_route_has_a_receipt_with_its_fault():
    got = receipt(seat("pontus"), Reading(Order(move=("Amnias",)), None))
    assert (got.path, got.mp) == (["Sinope", "Amnias"], 1)
    assert "transit point" in got.faults[0]


def test_the_controls_offer_only_what_the_seat_may_do():
    assert choices(seat("asia", table=4)) == Choices(
        False, False, ["Asia"], ["bithynia"], ["bithynia"]
    )
    assert choices(seat("bithynia", table=4)) == Choices(
        True, True, ["Bithynia"], ["asia", "pontus", "cappadocia"], []
    )
    assert choices(seat("asia", asia={"at": None})) == Choices(False, False, [], [], [])
