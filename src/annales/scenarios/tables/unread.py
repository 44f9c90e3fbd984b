"""Finds the sheets, columns and rows that were not read: misnamed tables and notes."""

from annales.scenarios.tables.book import HEADER_WITHIN, Book, Shape, fold_title
from annales.scenarios.tables.grids import Grid
from annales.scenarios.tables.mistakes import Mistake
from annales.scenarios.tables.spellings import fold

NOTES = "notes"  # how a sheet's name begins, to say that it is no table


def misnamed(book: Book) -> list[Mistake]:
    """Each spare sheet that has the columns of a table which the scenario lacks."""
    given = set(map(fold, book.given))
    absent = {table: shape for table, shape in book.shapes.items() if fold(table) not in given}
    told, mistakes = {mistake.file for mistake in book.mistakes}, []
    for name, grid in _spare(book).items():
        fits = {table: fit for table, shape in absent.items() if (fit := _fit(grid, shape))}
        if fits and grid.file not in told and not fold(name).startswith(NOTES):
            table = max(fits, key=fits.__getitem__)
            problem = (
                f"No table has this name, so it would be ignored. If it is {table}, name it so. "
                f"If it is not for play, begin its name with “{NOTES}”."
            )
            mistakes.append(Mistake(grid.file, None, None, problem))
    return mistakes


def passed_over(book: Book) -> list[str]:
    """Every sheet, column and row that holds something and has no effect on play."""
    spare = [grid.file for grid in _spare(book).values()]
    given = [(name, book.skipped.get(fold(name), [])) for name in book.given]
    return sorted(
        spare + [f"{book.given[name].file}: {', '.join(parts)}" for name, parts in given if parts]
    )


def _spare(book: Book) -> dict[str, Grid]:
    asked = set(map(fold, book.shapes))
    return {
        name: grid for name, grid in book.given.items() if grid.rows and fold(name) not in asked
    }


def _fit(grid: Grid, shape: Shape) -> int:
    """How many of the table's own words the sheet has; none, unless it has the header."""
    rows = [set(map(fold_title, row)) for row in grid.rows[:HEADER_WITHIN]]
    if not any(row.issuperset(map(fold, shape.required)) for row in rows):
        return 0
    own = set(map(fold, (*shape.required, *shape.others)))
    return len(own & set().union(*rows))
