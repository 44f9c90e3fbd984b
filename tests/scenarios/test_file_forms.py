"""Tables as people really save them give the same game as clean ones."""

import csv
import io
import re
import zipfile

import pytest
from msgspec.structs import replace
from xlsxwriter import Workbook

from annales.engine.errors import RefusalError, TooLargeError, UnreadableError
from annales.rome.model.calendar import date
from annales.scenarios import catalogue
from annales.scenarios.tables import export, grids, workbooks
from annales.scenarios.tables.files import from_files, from_path
from annales.scenarios.tables.grids import Grid

STANDARD = ("annals", "mithridates")


def saved(rows, delimiter=",", encoding="utf-8", ending="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows(rows)
    return text.getvalue().encode(encoding)


def each_cell(rows, change):
    return [[change(cell) for cell in row] for row in rows]


def decimal_comma(cell):
    return re.sub(r"(?<=\d)\.(?=\d)", ",", cell) if re.fullmatch(r"[-\d.; ]+", cell) else cell


def spoken_years(rows):
    dated = [title in ("enters", "leaves", "year") for title in rows[0]]
    body = [
        [date(int(cell)) if cell and year else cell for cell, year in zip(row, dated, strict=True)]
        for row in rows[1:]
    ]
    return [rows[0], *body]


FORMS = {
    "semicolons": lambda rows: saved(each_cell(rows, decimal_comma), ";"),
    "tabs in UTF-16": lambda rows: saved(rows, "\t", "utf-16"),
    "byte-order mark": lambda rows: saved(rows, encoding="utf-8-sig"),
    "Windows": lambda rows: saved(rows, encoding="cp1252"),
    "old Mac lines": lambda rows: saved(rows, ending="\r"),
    "title": lambda rows: saved([["Our winter campaign, 2nd draft"], [], *rows]),
    "capital titles": lambda rows: saved(
        [[title.upper().replace("_", " ") for title in rows[0]], *rows[1:]]
    ),
    "column order": lambda rows: saved([row[::-1] for row in rows]),
    "blank rows": lambda rows: saved([line for row in rows for line in (row, [""] * len(row))]),
    "stray spaces": lambda rows: saved(each_cell(rows, lambda cell: f" {cell}\u00a0")),
    "a column of notes": lambda rows: saved([[*rows[0], "Rob"], *([*r, "ok"] for r in rows[1:])]),
    "spoken years": lambda rows: saved(spoken_years(rows)),
}


def padded(grid):
    width = max(map(len, grid.rows))
    return [[*row, *[""] * (width - len(row))] for row in grid.rows]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("key", STANDARD)
def test_every_table_reads_the_same(key, form):
    tables = catalogue.grids_of(key)
    files = {f"{name.title()}.CSV": FORMS[form](padded(grid)) for name, grid in tables.items()}
    assert catalogue.read(from_files(files)) == catalogue.shipped(key)


@pytest.mark.parametrize("name", ["folder", "book.xlsx", "all.zip"])
@pytest.mark.parametrize("key", catalogue.SHIPPED)
def test_what_is_written_reads_back(key, name, tmp_path):
    export.write(catalogue.grids_of(key), tmp_path / name)
    assert catalogue.read(from_path(tmp_path / name)) == catalogue.shipped(key)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["Orléans", "Zürich", "Cádiz", "Étienne’s hall", "“€” – ½…"])
def test_accents_survive(name, encoding):
    tables = from_files({"generals.csv": saved([["name"], [name]], encoding=encoding)})
    assert tables["generals"].rows == [["name"], [name]]


@pytest.mark.parametrize("table", ["generals", "places"])
@pytest.mark.parametrize("name", ["Orléans", "Ægir", "−5", "€"])
def test_utf8_is_never_taken_for_windows_text(table, name):
    rows = [*catalogue.grids_of("hannibal")[table].rows, [name]]
    assert from_files({"table.csv": saved(rows)})["table"].rows == rows


def test_windows_text_may_begin_with_a_sign():
    rows = [["“Our war”"], ["name"]]
    assert from_files({"places.csv": saved(rows, encoding="cp1252")})["places"].rows == rows


def test_an_unknown_encoding_is_refused():
    with pytest.raises(UnreadableError, match="Save it as CSV in UTF-8"):
        from_files({"places.csv": saved([["name"], ["Besançon"]], encoding="mac_roman")})


def test_one_sign_is_enough_to_show_utf8():
    table = saved(catalogue.grids_of("hannibal")["places"].rows).replace(b"-5.", "−5.".encode(), 1)
    assert "−5." in str(from_files({"places.csv": table}))


def test_nothing_written_opens_as_a_formula():
    cells = ["=1+1", "+Rob", "-Rob", "@Rob", "'=1", "-273"]
    tables = {"generals": Grid("generals.csv", [["name"], *([cell] for cell in cells)])}
    text = zipfile.ZipFile(io.BytesIO(export.archive(tables))).read("generals.csv").decode()
    assert [line for line in text.splitlines() if line[0] in "=+-@"] == ["-273"]
    assert grids.from_text("generals.csv", text) == tables["generals"]
    sheet = zipfile.ZipFile(io.BytesIO(export.workbook(tables))).read("xl/worksheets/sheet1.xml")
    assert b"<f>" not in sheet


def test_a_formula_is_read_as_its_value():
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.add_worksheet("routes").write_formula("B2", "=1+1", None, 2)
    read = from_files({"war.xlsx": file.getvalue()})["routes"]
    assert replace(read, file="") == Grid("", [[], ["", "2"]])


def far_cell():
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("places")
        sheet.write("A1", "name")
        sheet.write("XFD1048576", "stray")
    return file.getvalue()


def zipped(name, content, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        archive.writestr(name, content)
    return file.getvalue()


REPEATED = b'<table:table-row table:number-rows-repeated="999999"><c office:value-type="float"/>'
OVERSIZED = {
    "places.csv": lambda: b"x" * (grids.LARGEST_UPLOAD + 1),
    "rows.csv": lambda: b"a,b\n" * (grids.MOST_ROWS + 1),
    "columns.csv": lambda: b"a," * (grids.MOST_COLUMNS + 1),
    "cell.csv": lambda: b"name\n" + b"a" * (grids.LONGEST_CELL + 1),
    "far.xlsx": far_cell,
    "far.ods": lambda: zipped("content.xml", REPEATED),
    "dense.zip": lambda: zipped("places.csv", b" " * 11_000_000),
}


@pytest.mark.parametrize("name", OVERSIZED)
def test_an_oversized_file_is_refused(name):
    with pytest.raises(TooLargeError):
        from_files({name: OVERSIZED[name]()})


@pytest.mark.parametrize("name", ["war.xlsx", "war.ods", "war.zip", "war.pdf"])
@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 cut short", zipped("letter.doc", b"?")])
def test_what_is_no_scenario_is_explained(name, content):
    with pytest.raises(RefusalError, match=r"Save it|Start from a download"):
        catalogue.read(from_files({name: content}))


def test_two_copies_of_a_table_are_ambiguous():
    with pytest.raises(UnreadableError, match="same table"):
        from_files({"places.csv": b"name\n", "War - Places.csv": b"name\n"})


def test_joiners_are_part_of_a_name():
    name = "Rob \U0001f468\u200d\U0001f527"
    assert grids.from_text("generals.csv", f"name\n{name}\u200b").rows == [["name"], [name]]


def test_a_zip_whose_size_cannot_be_bounded_is_refused():
    with pytest.raises(UnreadableError, match="plain zip"):
        from_files({"war.zip": zipped("places.csv", b"name", zipfile.ZIP_BZIP2)})


def filled_with(length):
    """A small file, since its one text is stored once."""
    tables = {"places": Grid("places.csv", [["SHARED"] * 90] * 20)}
    source, file = zipfile.ZipFile(io.BytesIO(export.workbook(tables))), io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(b"SHARED", b"a" * length))
    return file.getvalue()


@pytest.mark.parametrize("length", [grids.LONGEST_CELL, 1_000_000])
def test_a_workbook_that_swells_in_memory_is_refused(length):
    with pytest.raises(RefusalError, match=r"too much|damaged|Shorten"):
        from_files({"war.xlsx": filled_with(length)})


def test_a_workbook_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(workbooks, "MOST_SECONDS", 0)
    with pytest.raises(UnreadableError, match="damaged"):
        from_files({"war.xlsx": filled_with(1)})


@pytest.mark.parametrize(
    ("key", "table"), [("annals", "regions"), ("annals", "nations"), ("mithridates", "routes")]
)
def test_a_table_that_lost_its_rows_is_refused(key, table):
    tables = catalogue.grids_of(key)
    bare = replace(tables[table], rows=tables[table].rows[:1])
    with pytest.raises(UnreadableError, match="header but no rows"):
        catalogue.read(tables | {table: bare})
