from annales.mithridates.model.board import Sea
from annales.mithridates.model.position import Player, Position, Role, Side, Siege
from tests.copies import shared

PARTS = (
    3,
    {"asia": Player("Asia", Role.ROMAN, Side.ROME, "Pergamum")},
    {"Pergamum": "asia"},
    {"Pergamum"},
    {"Pergamum": Siege("pontus", "asia")},
    dict.fromkeys(Sea),
    2,
)


def test_a_copy_of_a_position_is_equal_and_shares_nothing():
    position = Position(*PARTS)
    assert position.copy() == position
    assert shared(position, position.copy()) == []


def test_a_copy_keeps_a_field_that_is_added_later():
    class Later(Position):
        tribute: int = 0

    assert Later(*PARTS, tribute=7).copy() == Later(*PARTS, tribute=7)
