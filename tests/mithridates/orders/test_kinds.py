from pkgutil import iter_modules
from typing import get_args

import pytest

from annales.mithridates.model.events import Event, PlaceChanged, ProvinceChanged
from annales.mithridates.orders import kinds, looks_like_order
from annales.mithridates.orders.kinds.kind import Sample
from annales.mithridates.orders.parser import parse, words
from annales.mithridates.orders.scanner import words_of
from annales.mithridates.words import report
from tests.mithridates.orders.seats import seat

VIEW = seat("asia")


def test_every_kind_is_listed():
    files = {module.name for module in iter_modules(kinds.__path__)}
    listed = {kind.__module__.rpartition(".")[2] for kind in kinds.KINDS}
    assert files - listed == {"kind", "troops", "widgets"}


@pytest.mark.parametrize("kind", kinds.KINDS, ids=lambda kind: kind.keyword)
def test_a_kind_has_its_own_verbs_and_readable_examples(kind):
    names = VIEW.board.names
    for action, spellings in kind.verbs(names).items():
        assert {words(names).meanings[tuple(words_of(one))].parse for one in spellings} == {action}
    for text, _ in kind.examples(VIEW.board, Sample()):
        assert parse(VIEW, text)
        assert looks_like_order(VIEW, text)


def test_every_event_has_a_sentence():
    assert set(get_args(Event)) - report.SENTENCES.keys() == {PlaceChanged, ProvinceChanged}
