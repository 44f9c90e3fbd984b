"""Examples that are not obeyed when a mail program quotes them without marks."""

from collections.abc import Iterable

from annales.channels.letters.blocks import Item, Items

# With the score first, each would read as a result wherever it stood in a line.
RESULTS = {
    "they broke, 20–5": "The enemy's army gave way, and you scored 20 VP to his 5.",
    "nobody broke, 12–13, I lost": "Neither army gave way, and you scored 12 VP to his 13.",
}


def example(words: str) -> str:
    """An order word and then five that name nothing: the order reader takes that for chat."""
    return f"Send a line that says “{words}”"


def explained(examples: Iterable[tuple[str, str]]) -> Items:
    return Items([Item(f"{example(words)}. {meaning}") for words, meaning in examples])
