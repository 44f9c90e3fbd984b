from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings, strategies as st
from msgspec.structs import replace

from annales.engine.errors import RefusalError
from annales.mithridates import orders as language, turn
from annales.mithridates.model.orders import Demand, Loan, Order
from annales.mithridates.model.position import Side
from annales.mithridates.orders import Reading, extend, reach, read, receipt, write
from annales.mithridates.orders.parser import words as order_words
from tests.mithridates.orders.seats import BATTLE, random_seat, seat

PONTUS = seat("pontus")


def random_reading(dice, view):
    def sometimes(options):
        return dice.choice(list(options)) if options and dice.random() < 0.2 else None

    sail = sometimes(view.board.ports[dice.choice(list(view.board.ports))])
    path = [sail or view.me.at or view.board.entry]
    for _ in range(dice.choice([0, 0, 1, 2, 3, 4])):
        path.append(dice.choice(list(view.board.links[path[-1]])))
    province = sometimes(view.position.provinces_of(view.board, view.seat))
    borrower, client = sometimes(view.position.players), sometimes(view.position.players)
    order = Order(
        side=sometimes(Side),
        garrison=(province,) if province else (),
        sail=sail,
        move=tuple(path[1:]),
        forced=bool(sail or path[1:]) and dice.random() < 0.4,
        cautious=dice.random() < 0.5,
        lend=borrower and Loan(borrower, dice.randint(1, 100)),
        retire=sometimes(Side),
    )
    return Reading(order, client and Demand(view.seat, client, dice.choice([40, 100])))


@pytest.mark.parametrize("seed", range(40))
def test_what_is_written_is_read_back_unless_it_has_a_fault(seed):
    dice = Random(seed)
    view = random_seat(dice)
    for reading in (random_reading(dice, view) for _ in range(100)):
        text = write(view, reading)
        assert language.looks_like_order(view, text)
        assert not language.looks_like_result(text)
        if receipt(view, reading).faults:
            with pytest.raises(RefusalError):
                read(view, text)
        else:
            assert read(view, text) == reading


def legal_ends(view, order):
    """The least MP to each place, by asking the engine about every walk there is."""
    board, ends = view.board, {}
    ports = {port for ports in board.ports.values() for port in ports}
    walks = [(None, (), 0), *((port, (), 1) for port in ports)] if view.me.at else []
    for sail, move, mp in walks:
        here = move[-1] if move else sail or view.me.at
        seen = turn.preview(view, replace(order, sail=sail, move=move, forced=mp > 3))
        if len(seen.path) > 1 and here != view.me.at:
            ends[here] = min(mp, ends.get(here, mp))
        if move or not sail or seen.sailed:
            steps = board.links[here].items()
            walks += [(sail, (*move, to), mp + cost) for to, cost in steps if mp + cost <= 6]
    return ends


@pytest.mark.parametrize("seed", range(40))
def test_reach_and_clicks_agree_with_the_engine(seed):
    dice = Random(seed)
    view = random_seat(dice)
    order = Order(side=dice.choice([None, *Side]))
    stops = [found for found in reach(view, order) if found.stop]
    assert {found.place: found.mp for found in stops} == legal_ends(view, order)
    for found in stops:
        clicked = extend(view, order, found.place)
        seen = turn.preview(view, clicked)
        assert (seen.path[-1], seen.mp, seen.sailed) == (found.place, found.mp, found.by_sea)
        assert clicked.forced == found.forced == (seen.mp > view.board.house.allowance)


def answer_or_refuse(view, text):
    language.looks_like_order(view, text)
    language.looks_like_result(text)
    with suppress(RefusalError):
        language.read_result(view, BATTLE, text)
    with suppress(RefusalError):
        reading = read(view, text)
        assert not receipt(view, reading).faults


@pytest.mark.parametrize("seed", range(10))
def test_a_jumble_of_the_right_words_is_answered_or_refused(seed):
    dice = Random(seed)
    view = random_seat(dice)
    verbs = [" ".join(phrase) for phrase in order_words(view.board.names).meanings]
    names = [*list(view.board.distances(view.me.at or "Sinope"))[:6], "Illyricum", "Asia", "Rome"]
    others = ["via", "to", "then", ",", "-", "20", "5", "won", "broke", "I", "they", "both", "\n"]
    for _ in range(500):
        words = [dice.choice(dice.choice([verbs, names, others])) for _ in range(dice.randrange(8))]
        answer_or_refuse(view, " ".join(words))


@given(st.sampled_from(["", "march to ", "lend ", "won "]), st.text())
@settings(deadline=None, derandomize=True, database=None)
def test_any_text_is_answered_or_refused(opening, text):
    answer_or_refuse(PONTUS, opening + text)


@pytest.mark.parametrize("unit", ["Van Side ", "- ", "9", "to ", "a", "hold ", "won 1 "])
def test_the_longest_texts_are_answered_or_refused(unit):
    answer_or_refuse(PONTUS, (unit * 2000)[:2000])
