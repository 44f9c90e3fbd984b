"""The regions or the nations of an Annals scenario, as its cells name them: by code or by name."""

from sys import intern

from annales.rome.model.officer import Name
from annales.scenarios.tables.cells import Row, fold, quoted


class Index:
    def __init__(self, noun: str, spellings: dict[str, str]) -> None:
        self.noun = noun
        self.spellings = {text: intern(code) for text, code in spellings.items()}
        self.rows: dict[str, Row] = {}
        self.names: dict[str, str] = {}
        self._taken: dict[str, str] = {}

    def add(self, code: str, row: Row) -> None:
        code, name = intern(code), row.typed("name", Name) or ""
        self.rows[code], self.names[code] = row, name or code
        self._taken.setdefault(fold(code), code)
        self.spellings[code] = code
        if name and (first := self._taken.setdefault(fold(name), code)) != code:
            problem = f"{quoted(name)} is already the {self.noun} in row {self.rows[first].line}."
            row.complain("name", f"{problem} Give each its own name.")
        elif name:
            self.spellings[name] = code

    def peek(self, text: str) -> str | None:
        folded = fold(text)
        return next((code for each, code in self.spellings.items() if fold(each) == folded), None)

    def one(self, row: Row, column: str) -> str | None:
        return row.choice(column, self.spellings, self.noun)

    def several(self, row: Row, column: str) -> list[str | None]:
        """The codes that a cell names, each once. None stands for an unknown name."""
        texts = [text for part in row.texts(column) for text in self._split(part)]
        found = (row.look_up(column, text, self.spellings, self.noun) for text in texts)
        return list(dict.fromkeys(found))

    def _split(self, text: str) -> list[str]:
        """Commas or spaces will do between names, though a name may have them too."""
        if self.peek(text):
            return [text]
        if "," in text:
            return [each for part in text.split(",") for each in self._split(part.strip()) if each]
        return text.split() if any(map(self.peek, text.split())) else [text]
