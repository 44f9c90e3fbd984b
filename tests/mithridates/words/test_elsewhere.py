"""Words follow the campaign's own names and house rules."""

from html import escape

import pytest
from msgspec import to_builtins
from msgspec.structs import astuple, replace

from annales.atlas.campaign import legend
from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates import orders as language, sandbox, setup
from annales.mithridates.model.event_queries import battles_in, revealed
from annales.mithridates.model.events import Refused
from annales.mithridates.model.names import Names
from annales.mithridates.model.orders import Order
from annales.mithridates.model.position import Side
from annales.mithridates.orders import Reading
from annales.mithridates.view import Options, View
from annales.mithridates.words.advice import advise
from annales.mithridates.words.briefing import briefing
from annales.mithridates.words.report import report
from annales.mithridates.words.variant import variant
from annales.scenarios import standard_campaign
from tests.mithridates.orders.seats import seat
from tests.mithridates.words.elsewhere import HOUSE, MARKUP, NAMES, elsewhere, survivors
from tests.mithridates.words.situations import CASES

PUNIC = Names("Carthage", "Punic", "Carthaginians", "the Romans", "Roman")


def opening(key):
    return View(elsewhere().board, Options(), setup.opening(elsewhere(), 11), key, None)


def renamed(view, names):
    return replace(view, board=replace(view.board, names=names))


def text_of(*things):
    """Their values, without the names of their fields."""

    def strings(value):
        if isinstance(value, dict):
            value = list(value.values())
        return "\n".join(map(strings, value)) if isinstance(value, list | tuple) else str(value)

    return strings(to_builtins(things))


@pytest.mark.parametrize(
    ("key", "text", "side"),
    [
        ("commagene", "join Carthage", Side.ROME),
        ("commagene", "go over to the Carthaginians", Side.ROME),
        ("bithynia", "renounce Carthage", Side.INDEPENDENT),
        ("bithynia", "join the Romans", Side.INDEPENDENT),
        ("bithynia", "join Pontus", Side.INDEPENDENT),
        ("bithynia", "declare independence", Side.INDEPENDENT),
    ],
)
def test_the_sides_are_read_by_their_own_names(key, text, side):
    view = renamed(seat(key), PUNIC)
    reading = language.read(view, text)
    assert reading.order.side is side
    assert language.looks_like_order(view, text)
    assert language.read(view, language.write(view, reading)) == reading


def test_rome_is_not_taken_for_the_side_that_carthage_leads():
    with pytest.raises(UnreadableError, match='"declare for Carthage" or "declare for the Romans"'):
        language.read(renamed(seat("commagene"), PUNIC), "join Rome")


def test_every_example_reads_and_every_answer_keeps_to_the_campaigns_names():
    views = [opening(key) for key in elsewhere().seats]
    examples = language.examples(views[0].board, views[0].position)
    said, legal = [examples], set()
    for view in views:
        for text, _ in examples:
            try:
                reading = language.read(view, text)
            except (IllegalError, language.AmbiguousError) as refusal:
                said.append(str(refusal))
            else:
                legal.add(text.split()[0])
                said += [language.write(view, reading), language.receipt(view, reading)]
    assert legal >= {"hold", "march", "forced", "declare", "demand", "garrison", "retire"}
    assert survivors(text_of(said, advise(views[2]))) == []


def test_reach_receipts_and_loans_follow_the_house_rules():
    view = opening("seat-a")
    reach = language.reach(view, Order())
    assert max(stop.mp for stop in reach) == HOUSE.forced_allowance
    assert max(stop.mp for stop in reach if not stop.forced) == HOUSE.allowance
    far = language.extend(view, Order(), [stop for stop in reach if stop.stop][-1].place)
    assert "The forced march costs 2 morale." in language.receipt(view, Reading(far, None)).costs
    choices = language.choices(view)
    assert "seat-c" in choices.clients
    assert "seat-c" in choices.borrowers
    client = view.position.players["seat-c"].name
    assert language.read(view, f"lend to {client}").order.lend.ap == HOUSE.largest_loan


def test_every_worked_example_is_told_in_the_campaigns_names():
    """Between them they have every kind of event. Their places and players keep their names."""
    said = []
    for path in CASES:
        for played in sandbox.play(sandbox.read(path.read_bytes())):
            board, events = replace(played.board, names=NAMES), played.events
            worded = [event for event in events if not isinstance(event, Refused)]  # by the engine
            start = revealed(played.before, events)
            terms = [briefing(board, start, battle).terms for battle in battles_in(events)]
            lines = [line for part in report(board, played.before, worded) for line in part.lines]
            said.append(text_of([line.text for line in lines], terms))
    told = "\n".join(said)
    assert all(
        name in told for name in astuple(NAMES) if MARKUP in name and name != NAMES.rivals_adjective
    )
    assert [name for name in astuple(Names()) if name in told] == []


def test_the_legend_has_the_campaigns_names_as_text():
    key = legend(elsewhere().board)
    assert escape(f"Limit of {NAMES.heartland}") in key
    assert MARKUP not in key
    assert survivors(key) == []


def test_only_what_differs_from_the_rules_is_listed():
    standard = standard_campaign()
    for board in standard.board, standard.small_board:
        assert (variant(board).amendments, variant(board).key) == ([], "")
    punic = variant(replace(standard.board, names=PUNIC, rhodes=None, house=HOUSE))
    assert punic.key == (
        "Read Carthage for Rome; Carthaginians for Romans; the Romans for the independents. "
        "Nothing on this board stands for Rhodes."
    )
    settings = [(rule.value, rule.source_value) for rule in punic.amendments]
    assert {("210", "300"), ("no", "yes")} <= set(settings)
