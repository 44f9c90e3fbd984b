import re
from pathlib import Path

import pytest

from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates.model.orders import Demand, Loan, Order
from annales.mithridates.model.position import Side
from annales.mithridates.orders import (
    AmbiguousError,
    Reading,
    examples,
    looks_like_order,
    read,
    write,
)
from tests.mithridates.orders.seats import seat

PONTUS, BITHYNIA, ASIA = seat("pontus"), seat("bithynia"), seat("asia")
MANUAL = Path(__file__).parents[3] / "docs" / "orders.md"

SPELLINGS = [
    (PONTUS, Order(move=("Amisus", "Amasia"), cautious=True), [
        "march Sinope - Amisus - Amaseia, cautious", "MARCH SINOPE–AMISOS—AMASEIA. CAUTIOUSLY!",
        "move\u00a0Sinōpē → Amīsus -> Amaseia (cautious)", "cautious march Amisus, Amasia",
        "go from Sinope to Amisus to Amasia carefully", "Sinope Amisus Amasia cautious",
        "“march to Amasia via Amisus”\r\ncautious", "march via Amisus to Amasia with caution",
        "march to Amasia cautiously through Amisus", "1. march to Amisus then to Amasia\n2. evade",
        "Orders for turn 1: I’ll march to Amisus and then march on to Amasia, cautiously please",
        "march to Amisus and Amasia and besiege it", "• march Sinope - Amisus -\nAmasia, cautious",
    ]),
    (PONTUS, Order(move=("Amnias", "Gangra")), [
        "march to Gangra", "Gangra", "march Sinope - Gangra", "march to Gangra from Sinope",
        "march to Gangra via Amnias Valley, not cautious", "march to Gangra and storm it",
        "march to Gangra and stay there", "advance by land to Gangra",
    ]),
    (PONTUS, Order(move=("Amnias", "Gangra", "Ancyra"), forced=True), [
        "forced march to Ancyra", "force-march to Ankara", "march to Ancyra, forced",
        "to Ancyra, forced march",
        "march to Ancyra by forced march", "make a forced march to Ancyra via Amnias and Gangra",
        "forced march to Gangra via Amnias, then to Ancyra",
    ]),
    (PONTUS, Order(move=("Amnias", "Sinope")), ["march to Amnias and back to Sinope"]),
    (PONTUS, Order(sail="Phasis"), [
        "sail to Phasis", "sail Sinope - Phasis", "go to Phasis by sea", "go by sea to Phasis",
        "set sail for Phasis", "sail from Sinope to Phasis",
    ]),
    (PONTUS, Order(sail="Trapezus", move=("Satala",)), [
        "sail to Trapezus then march to Satala", "sail to Trebizond; march Trapezus - Satala",
        "sail to Trapezus and then by land to Satala",
    ]),
    (PONTUS, Order(), [
        "hold", "Stay put.", "stand fast", "rest at Sinope", "storm", "assault the city",
        "we will remain where we are", "- hold position", "no move", "Pontus: hold",
    ]),
    (PONTUS, Order(cautious=True), ["blockade", "hold, cautious", "continue the siege"]),
    (PONTUS, Order(garrison=("Pontus", "Colchis")), [
        "garrison Pontus and Colchis", "garrison Pontos, Kolchis and hold",
        "garrison Pontus; garrison Colchis; garrison Pontus",
    ]),
    (PONTUS, Order(lend=Loan("bosporus", 80)), [
        "lend 80 to Bosporus", "lend Crimea 80AP", "hold and send 80 points of troops to bosporus",
    ]),
    (BITHYNIA, Order(lend=Loan("asia")), ["lend troops to Cassius", "lend to Roman Asia"]),
    (BITHYNIA, Order(side=Side.INDEPENDENT), [
        "declare independence", "declare for independence", "I renounce Rome", "change sides",
        "go independent and hold",
    ]),
    (BITHYNIA, Order(side=Side.ROME), ["declare for Rome", "side with the Romans", "stay loyal"]),
    (BITHYNIA, Order(retire=Side.ROME), ["retire to Rome", "retire in favour of Rome"]),
]  # fmt: skip


@pytest.mark.parametrize(
    ("view", "order", "text"), [(v, o, text) for v, o, texts in SPELLINGS for text in texts]
)
def test_an_order_is_read_however_it_is_typed(view, order, text):
    assert read(view, text) == Reading(order, None)
    assert looks_like_order(view, text.splitlines()[0])


@pytest.mark.parametrize(
    ("text", "kind", "says"),
    [
        ("", UnreadableError, "no order"),
        ("hold " * 401, UnreadableError, "2,000"),
        ("march to Gangar", UnreadableError, "Did you mean Gangra?"),
        ("marhc to Gangra", UnreadableError, 'Did you mean "march"?'),
        ("lend 80 to Armenai", UnreadableError, "Did you mean Armenia?"),
        ("garrison Pontis", UnreadableError, "Did you mean Pontus?"),
        ("garrison Sinope", UnreadableError, '"garrison Pontus"'),
        ("march to Galatia", UnreadableError, "Ancyra"),
        ("don’t march to Gangra", UnreadableError, "not to do"),
        ("march to Gangra, not via Amnias", UnreadableError, "not to do"),
        ("march to Gangra or Amisus", UnreadableError, "alternatives"),
        ("march to Gangra quickly", UnreadableError, "quickly"),
        ("march to Amisus and back", UnreadableError, "back"),
        ("hold, march to Gangra", UnreadableError, "contradicts"),
        ("storm cautiously", UnreadableError, "contradicts"),
        ("declare for Rome, declare independence", UnreadableError, "contradicts"),
        ("march to Amisus\nmarch to Gangra", UnreadableError, "two marches"),
        ("march", UnreadableError, "Where to?"),
        ("hold, forced", UnreadableError, "Where to?"),
        ("sail to Trapezus then march", UnreadableError, "Where to?"),
        ("march to Gangra via", UnreadableError, "stops short"),
        ("march Sinope - Amisus -", UnreadableError, "stops short"),
        ("garrison Pontus and", UnreadableError, "stops short"),
        ("march to Gangra, withdraw", UnreadableError, "Where to?"),
        ("storm Gangra", UnreadableError, '"march to Gangra"'),
        ("lend -80 to Armenia", UnreadableError, "lend 80 to"),
        ("turn 2: hold", UnreadableError, "turn 1"),
        ("sail Trapezus - Satala", UnreadableError, "then march to Satala"),
        ("march to Amasia", AmbiguousError, '"march Sinope - Amisus - Amasia"'),
        ("retire", AmbiguousError, '"retire to Rome"'),
        ("march to Ancyra", IllegalError, '"forced march Sinope - Amnias - Gangra - Ancyra"'),
        ("march to Phasis", IllegalError, '"sail to Phasis"'),
        ("march to Amnias", IllegalError, "transit point"),
        ("march to Sinope", IllegalError, "already"),
        ("march from Amisus to Amasia", IllegalError, "from Sinope"),
        ("march to Amisus then sail to Phasis", IllegalError, "comes first"),
        ("declare for Rome", IllegalError, "always independent"),
        ("lend 101 to Armenia", IllegalError, "101"),
        ("lend 80 to Asia", IllegalError, "opposite sides"),
        ("march to Amisus, lend 80 to Armenia", IllegalError, "stays still"),
        ("demand troops from Bithynia", IllegalError, "Only a Roman"),
    ],
)
def test_each_refusal_has_its_kind_and_its_mend(text, kind, says):
    with pytest.raises(kind, match=re.escape(says)) as caught:
        read(PONTUS, text)
    assert type(caught.value) is kind


def test_the_routes_in_a_question_can_be_copied():
    view = seat("pontus", pontus={"at": "Cabira"})
    with pytest.raises(AmbiguousError) as caught:
        read(view, "march to Amisus, cautious")
    offered = [read(view, text).order for text in re.findall('"(.*?)"', str(caught.value))]
    assert offered == [
        Order(move=move, cautious=True) for move in (("Amasia", "Amisus"), ("Amisus",))
    ]


def test_a_demand_alone_is_a_hold_and_may_be_repeated_but_not_changed():
    demand = Demand("asia", "bithynia")
    assert read(ASIA, "demand troops from Bithynia") == Reading(Order(), demand)
    assert read(seat("asia", demand), "demand 100 AP of Bithynia").demand == demand
    with pytest.raises(IllegalError, match="already"):
        read(seat("asia", demand), "demand 50 from Bithynia")


def test_a_client_under_demand_moves_only_by_renouncing():
    view = seat("bithynia", Demand("asia", "bithynia"))
    with pytest.raises(IllegalError, match="demanded"):
        read(view, "march to Nicaea")
    assert read(view, "declare independence and march to Nicaea").order.move == ("Nicaea",)


def test_the_town_of_side_is_not_a_change_of_side():
    view = seat("bithynia", bithynia={"at": "Attalia"})
    assert read(view, "change side, march to Side").order == Order(Side.INDEPENDENT, move=("Side",))


def test_a_general_off_the_map_gives_no_orders():
    with pytest.raises(IllegalError, match="off the map"):
        read(seat("asia", asia={"at": None}), "march to Sardis")


@pytest.mark.parametrize(
    "line",
    [
        "march to Gangar", "* Please march on Gangra at dawn", "Orders: sail", "marhc to Gangra",
        "don't march to Gangra", "I will lend 800 to Nobody", "Hi Rob, march to Gangra",
        "Pontus: hold", "Sinope - Amisos - Amazeia", "hold if Asia comes", "go to Gangar",
        "Hold on, make that: march to Gangra", "I think I'll march to Gangra",
        "If Asia moves, hold", "This turn I am going to sail to Phasis", "lend 80",
        "stay at Sinpoe", "and Colchis", "to Armenia",
        "Let's go to Gangra", "My move is to Gangra", "Cautious this time",
    ],
)  # fmt: skip
def test_a_faulty_order_still_looks_like_one(line):
    assert looks_like_order(PONTUS, line)


@pytest.mark.parametrize(
    "line",
    [
        "", "Hold on, I'll ring you", "March is a bad month for me", "Best, Rob", "Hi all,", "--",
        "Sent from my iPhone", "Thanks", "Stay safe", "Send my regards to Ann", "Orders:",
        "From: Rob", "To be honest I forgot", "Sinope is lovely in spring", "Mithridates", "Pontus",
        "Good luck, and see you on Friday", "Here are my orders for turn 1:", "Orders for turn 1",
        "I will be away until 3 March", "See you in March.", "won 20-5, they broke", "Mark",
        "Going away next week", "status", "help", "4 March 2027",
    ],
)  # fmt: skip
def test_chat_does_not_look_like_an_order(line):
    assert not looks_like_order(PONTUS, line)


@pytest.mark.parametrize("text", [text for text, _ in examples(PONTUS.board, PONTUS.position)])
def test_every_example_is_legal_for_somebody(text):
    def accepts(view):
        try:
            return read(view, text)
        except (IllegalError, AmbiguousError):
            return None

    assert any(accepts(seat(key)) for key in PONTUS.position.players)


def test_the_manual_reads_its_examples_as_it_says():
    rows = re.findall(r"^\| (\w+) \| `(.+?)` \| `(.+?)` \|$", MANUAL.read_text("utf-8"), re.M)
    assert len(rows) > 10
    for player, text, canonical in rows:
        view = seat(player.lower())
        assert write(view, read(view, text)) == canonical
