"""Examples that are not obeyed when a mail program quotes them without marks."""

from collections.abc import Iterable

from annales.channels.letters.layout.blocks import Item, Items


def example(words: str) -> str:
    """An order word and then five that name nothing: the order reader takes that for chat."""
    return f"Send a line that says “{words}”"


def explained(examples: Iterable[tuple[str, str]]) -> Items:
    return Items([Item(f"{example(words)}. {meaning}") for words, meaning in examples])
