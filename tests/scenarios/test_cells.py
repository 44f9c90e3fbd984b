"""Each cell is read as it was meant, or reported by file, row and column."""

import pytest

from annales.scenarios.tables.book import Book
from annales.scenarios.tables.grids import Grid
from annales.scenarios.tables.mistakes import ScenarioError


def book_of(*rows):
    return Book({"places": Grid("places.csv", [list(row) for row in rows])})


def read(cell, how, *limits):
    book = book_of(["value"], [cell])
    value = getattr(book.table("places", ["value"])[0], how)("value", *limits)
    return " ".join(map(str, book.mistakes)) or value


@pytest.mark.parametrize(
    ("cell", "how", "limits", "meant"),
    [
        ("0,12", "number", (), 0.12),
        ("12%", "number", (), 0.12),
        ("2,3 %", "number", (), 0.023),
        ("−3,125", "number", (-180, 180), -3.125),
        ("1.125", "number", (), 1.125),
        ("1,500", "whole", (), 1500),
        ("1.500", "whole", (), 1500),
        ("1 500", "whole", (), 1500),
        ("1,500.00", "whole", (), 1500),
        ("2.0", "whole", (), 2),
        ("273 BC", "year", (), -273),
        ("273 b.c.e.", "year", (), -273),
        ("−273", "year", (), -273),
        ("A.D. 117", "year", (), 117),
        ("1,075", "year", (), 1075),
        ("TRUE", "flag", (), True),
        ("cadiz", "choice", ({"Cádiz": 7}, "place"), 7),
    ],
)
def test_spellings(cell, how, limits, meant):
    assert read(cell, how, *limits) == meant


@pytest.mark.parametrize(
    ("cell", "how", "limits", "says"),
    [
        ("1,000", "whole", (), "could mean 1 or 1000"),
        ("1,300", "number", (), "could mean 1.3 or 1300"),
        ("nan", "number", (), "not a number"),
        ("2.5", "whole", (), "not a whole number"),
        ("9", "whole", (0, 5), "from 0 up to 5"),
        ("0", "year", (), "no year 0"),
        ("-273 BC", "year", (), "not a year"),
        ("perhaps", "flag", (), "neither yes nor no"),
        ("Sinop", "choice", ({"Sinope": 1, "Tius": 2}, "place"), "Did you mean Sinope?"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_explained(cell, how, limits, says):
    message = read(cell, how, *limits)
    assert message.startswith("places.csv, row 2, column value: ")
    assert says in message


def test_a_misspelt_column_is_not_silently_dropped():
    book = book_of(["name", "longtitude"], ["Tius", "32"])
    book.table("places", ["name"], ["longitude"])
    with pytest.raises(ScenarioError, match="Did you mean longitude"):
        book.settle()


def test_a_decimal_comma_that_splits_a_cell_is_caught():
    book = book_of(["name", "cost"], ["Tius", "1", "5"])
    book.table("places", ["name", "cost"])
    with pytest.raises(ScenarioError, match="row 2: “5” lies beyond the last column"):
        book.settle()


def test_a_setting_is_reported_on_its_own_row():
    book = book_of(["Ours"], ["name", "value"], ["Base AP", "lots"], ["base_ap", "2"], ["x", "1"])
    book.settings("places", ["base_ap"]).whole("base_ap")
    assert sorted(mistake.row for mistake in book.mistakes) == [3, 4, 5]
