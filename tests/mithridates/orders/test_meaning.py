"""An order is read as it was meant, or is sent back with a question."""

import re
from contextlib import suppress
from random import Random

import pytest

from annales.engine.errors import RefusalError
from annales.mithridates.orders import AmbiguousError, looks_like_order, read, receipt, write
from tests.mithridates.orders.seats import random_seat, seat
from tests.mithridates.orders.test_properties import random_reading

PONTUS, BITHYNIA, ASIA = seat("pontus"), seat("bithynia"), seat("asia")
BESIEGED = seat("cappadocia", besieger="pontus")


@pytest.mark.parametrize(
    ("view", "text", "meant"),
    [
        (BITHYNIA, "march to Nicaea, switch to cautious", "march Nicomedia - Nicaea, cautious"),
        (BITHYNIA, "switch to independence", "declare independence; hold"),
        (BITHYNIA, "garrison Bithynia: Nicomedia, Nicaea and Prusa", "garrison Bithynia; hold"),
        (BITHYNIA, "garrison Bithynia. Nicaea", "garrison Bithynia; march Nicomedia - Nicaea"),
        (BITHYNIA, "loan of 50 AP to Galatia", "hold; lend 50 to Galatia"),
        (
            PONTUS,
            "forced march to Cabira via Amisus, then via Amasia",
            "forced march Sinope - Amisus - Amasia - Cabira",
        ),
        (
            PONTUS,
            "forced march to Cabira via Amisus and via Amasia",
            "forced march Sinope - Amisus - Amasia - Cabira",
        ),
        (
            PONTUS,
            "forced march to Cabira via Amisus then Amasia",
            AmbiguousError,
        ),
        (
            PONTUS,
            "forced march to Amisus, then via Amasia to Cabira",
            "forced march Sinope - Amisus - Amasia - Cabira",
        ),
        (
            PONTUS,
            "forced march to Gangra via Amnias, then via Cratia to Bithynium",
            "forced march Sinope - Amnias - Gangra - Cratia - Bithynium",
        ),
        (PONTUS, "forced march to Cabira, then via Amasia", AmbiguousError),
        (PONTUS, "march via Amisus", AmbiguousError),
        (BITHYNIA, "switch to Nicaea", AmbiguousError),
        (BITHYNIA, "march to Nicaea, switch", AmbiguousError),
        (BITHYNIA, "loan of 50 AP from Galatia", AmbiguousError),
        (ASIA, "demand 50 AP to Bithynia", AmbiguousError),
        (BITHYNIA, "garrison Bithynia: Gangra", AmbiguousError),
        (BITHYNIA, "march to Nicaea, evade Prusa", AmbiguousError),
        (BITHYNIA, "garrison Bithynia and Nicaea", AmbiguousError),
        (BITHYNIA, "garrison Bithynia (Nicaea, Prusa)", AmbiguousError),
        (ASIA, "demand troops from Bithynia to Sardis", AmbiguousError),
        (BITHYNIA, "retire to Rome, Nicaea", AmbiguousError),
    ],
)
def test_as_meant_or_a_question(view, text, meant):
    if meant is AmbiguousError:
        with pytest.raises(AmbiguousError):
            read(view, text)
    else:
        assert write(view, read(view, text)) == meant


@pytest.mark.parametrize(
    "text", ["hold the walls", "stay in the city", "sit tight", "stay inside", "stay in Mazaca"]
)
def test_keeping_within_the_walls_is_cautious_only_when_besieged(text):
    assert looks_like_order(BESIEGED, text)
    assert read(BESIEGED, text).order.cautious
    assert not read(BESIEGED, f"{text}, not cautious").order.cautious
    assert not read(seat("cappadocia"), text).order.cautious


@pytest.mark.parametrize(("text", "warned"), [("hold", True), ("hold, cautious", False)])
def test_a_besieged_army_is_warned_that_it_will_come_out(text, warned):
    reading = read(BESIEGED, text)
    assert reading.order.cautious != warned
    assert ("comes out to fight" in " ".join(receipt(BESIEGED, reading).risks)) == warned


@pytest.mark.parametrize("seed", range(20))
def test_a_receipts_own_wording_is_the_same_order_or_is_refused(seed):
    dice = Random(seed)
    view = random_seat(dice)
    for reading in (random_reading(dice, view) for _ in range(100)):
        said = receipt(view, reading)
        text = " ".join(said.understood)
        mine = text.replace("You ", "I ").replace("Your ", "My ").replace("your ", "my ")
        bare = re.sub(r"You |Your army |\(\d+ MP|\)|and is ", "", text)
        for wording in () if said.faults else (text, mine, bare):
            with suppress(RefusalError):
                assert read(view, wording) == reading, wording
