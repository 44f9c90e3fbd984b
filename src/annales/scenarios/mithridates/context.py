"""The state kept while a campaign is read, so that each mistake is reported once, at its row."""

from collections.abc import Iterable, Mapping

from annales.mithridates.soundness import Fault
from annales.scenarios.tables.book import Book
from annales.scenarios.tables.cells import Row, fold, quoted, unknown
from annales.scenarios.tables.spellings import nearest

SURELY_MEANT = 70  # per cent alike


class Spellings(dict[str, str]):
    """Each name and alias of one kind of thing, with the name that it means."""

    def __init__(self, noun: str, aliases: Mapping[str, Iterable[str]], mend: str = "") -> None:
        super().__init__({name: name for name in aliases})
        self.noun, self.mend = noun, mend
        for name, others in aliases.items():
            for alias in others:
                self.setdefault(alias, name)
        self._folded = {fold(spelling): name for spelling, name in reversed(self.items())}

    def meaning(self, text: str) -> str | None:
        return self.get(text) or self._folded.get(fold(text))


class Reading:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.rows: dict[tuple[str, str | int | None], Row] = {}  # by a fault's table and item
        self.gaps: set[str] = set()  # each "table.column" in which something could not be read

    def named(self, table: str, rows: Iterable[Row], column: str = "name") -> dict[str, Row]:
        """The first row of each name."""
        firsts: dict[str, Row] = {}
        for row in rows:
            if not (name := row.required(column)):
                self.gaps.add(f"{table}.{column}")
            elif (first := firsts.setdefault(fold(name) or name, row)) is not row:
                problem = f"Row {first.line} has the name {quoted(name)} too. Rename or delete one."
                row.complain(column, problem)
        self.rows |= {(table, row.text(column)): row for row in firsts.values()}
        return {row.text(column): row for row in firsts.values()}

    def find(self, row: Row, where: str, text: str, known: Spellings) -> str | None:
        """After a misspelling, reading goes on with the closest name.

        Nothing is said if the names themselves are missing: that has been reported.
        """
        if known and text:
            if found := known.meaning(text):
                return found
            problem = f"{unknown(text, list(known), known.noun)} {known.mend}"
            row.complain(where.partition(".")[2], problem.strip())
            if meant := nearest(text, list(known), SURELY_MEANT):
                return known[meant]
        self.gaps.add(where)
        return None

    def one(self, row: Row, where: str, known: Spellings) -> str | None:
        return self.find(row, where, row.required(where.partition(".")[2]) or "", known)

    def maybe(self, row: Row, where: str, known: Spellings) -> str | None:
        return self.one(row, where, known) if row.text(where.partition(".")[2]) else None

    def many(self, row: Row, where: str, known: Spellings) -> tuple[str, ...]:
        texts = row.texts(where.partition(".")[2])
        found = dict.fromkeys(self.find(row, where, text, known) for text in texts)
        return tuple(name for name in found if name)

    def report(self, faults: Iterable[Fault]) -> None:
        """Leaves out those that may only follow from a mistake already found."""
        mistakes, count = self.book.mistakes, len(self.book.mistakes)
        told = {(old.file, old.row, old.column) for old in mistakes if old.row}
        for fault in faults:
            if self.gaps.isdisjoint(fault.rests_on):
                if row := self.rows.get((fault.table, fault.item)):
                    row.complain(fault.column, fault.problem)
                else:
                    self.book.complain(fault.table, fault.problem)
        mistakes[count:] = [m for m in mistakes[count:] if (m.file, m.row, m.column) not in told]
