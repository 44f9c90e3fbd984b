"""The calls that a live campaign makes, and rulings that no worked example shows."""

import pytest

from annales.engine.codec import pack
from annales.engine.errors import IllegalError
from annales.mithridates import sandbox, turn
from annales.mithridates.model.battles import Result
from annales.mithridates.model.chance import Sealed
from annales.mithridates.model.orders import Demand, Loan, Order
from annales.mithridates.model.position import Side
from annales.mithridates.model.reasons import Reason
from annales.mithridates.steps import s01_demands as demands, s04_movement as movement
from annales.mithridates.view import view_of
from tests.mithridates.random_files import play, read

CHANCE = Sealed("secret")
PORT = {"seas": ["internum"]}
MAP = {
    "provinces": {"Bithynia": ["Nicomedia", "Nicaea"]},
    "places": {
        "Illyricum": {"kind": "entry"},
        "Fort": {"kind": "stronghold"},
        "Nicomedia": PORT,
        "Sinope": PORT,
    },
    "routes": [["Illyricum", "Pergamum", "Nicaea", "Nicomedia", "Fort", "Amasia", "Sinope"]],
}
PLAYERS = {
    "sulla": {"name": "Sulla", "role": "roman", "at": "Pergamum"},
    "bithynia": {"name": "Bithynia", "role": "client", "home": "Bithynia", "at": "Nicomedia"},
    "pontus": {"name": "Pontus", "role": "foe", "at": "Sinope"},
}


def document(turns=(), players=PLAYERS, **position):
    return {"map": MAP, "position": {"players": players, **position}, "turns": list(turns)}


@pytest.fixture
def game():
    return sandbox.load(read(document()))


def test_a_preview_adds_up_an_order_and_changes_nothing(game):
    board, options, position = game
    before = position.copy()
    order = Order(Side.INDEPENDENT, ("Bithynia",), "Sinope", ("Amasia", "Fort", "Nicomedia"), True)
    preview = turn.preview(view_of(board, options, position, [], "bithynia"), order)
    assert [cost.reason for cost in preview.costs] == [Reason.GARRISONS, Reason.FORCED_MARCH]
    assert (preview.refusals, preview.tolls, preview.mp, preview.morale) == ((), ("Fort",), 4, 2)
    assert preview.path == ("Nicomedia", "Sinope", "Amasia", "Fort", "Nicomedia")
    assert position == before


def test_a_preview_knows_of_a_demand(game):
    view = view_of(*game, [Demand("sulla", "bithynia", 60)], "bithynia")
    loyal = turn.preview(view, Order(move=("Nicaea",)))
    assert ([r.rule for r in loyal.refusals], loyal.loan) == (["M73"], Loan("sulla", 60))
    assert "Sulla has demanded troops" in loyal.refusals[0].cause
    rebel = turn.preview(view, Order(Side.INDEPENDENT, move=("Nicaea",)))
    assert (rebel.refusals, rebel.loan) == ((), None)


def test_voyages_follow_the_side_that_he_will_be_on(game):
    board, _, position = game
    assert movement.voyages(board, position, "bithynia", Side.ROME) == []
    assert movement.voyages(board, position, "bithynia", Side.INDEPENDENT) == ["Sinope"]


def test_a_refused_demand_says_why(game):
    board, _, position = game
    with pytest.raises(IllegalError, match="Pontus is not on Rome's side"):
        demands.judge(board, position, [], Demand("sulla", "pontus"))


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        (Result(), "both armies"),
        (Result({"sulla": 20, "pontus": 5}), "No battle of Pontus and Sulla"),
        (Result({"bithynia": 26, "pontus": -1}), "from 0 to 25"),
        (Result({"bithynia": 20, "pontus": 5}, ("bithynia",)), "lower score"),
        (Result({"bithynia": 20, "pontus": 5}, ("sulla",)), "nobody else"),
        (Result(concedes="bithynia"), "fewer AP"),
        (Result({"bithynia": 25, "pontus": 0}, concedes="pontus"), "not both"),
    ],
)
def test_a_rejected_result_changes_nothing(game, result, cause):
    board, options, position = game
    state, _ = turn.begin(board, position, [], {"pontus": Order(sail="Nicomedia")}, CHANCE)
    before = pack(state)
    with pytest.raises(IllegalError, match=cause):
        turn.report(board, state, result, CHANCE)
    with pytest.raises(IllegalError, match="result from Nicomedia"):
        turn.close(board, options, state, CHANCE)
    assert pack(state) == before


@pytest.mark.parametrize(("entered", "name"), [(0, "Lucullus"), (2, "Pompey"), (3, "General 4")])
def test_a_returning_general_takes_the_next_name_not_in_play(entered, name):
    turns = [{"orders": {"bithynia": {"retire": "rome"}}}, {}]
    general = play(document(turns, generals_entered=entered))[-1].after.players["bithynia"]
    assert (general.name, general.army_list, general.at) == (name, "Marian Roman", "Illyricum")


def test_a_besieged_army_can_be_reached_once_its_besieger_has_mutinied():
    players = {
        "sulla": {"role": "roman", "at": "Amasia"},
        "murena": {"role": "roman", "at": "Sinope"},
        "bithynia": {"role": "independent", "at": "Fort"},
        "pontus": {"role": "foe", "at": "Amasia", "morale": 1},
    }
    orders = {
        "sulla": {},
        "murena": {"move": ["Amasia", "Sinope"]},
        "bithynia": {"move": ["Amasia"], "cautious": True},
    }
    siege = {"at": "Amasia", "besieger": "pontus", "besieged": "sulla"}
    turns = [{"orders": orders}]
    (played,) = play(document(turns, players, sieges=[siege]))
    assert played.turn.position.players["pontus"].at is None
    assert [list(battle.forces) for battle in played.turn.battles] == [["bithynia", "sulla"]]
