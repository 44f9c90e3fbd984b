"""The checks that every part of a sandbox file shares."""

from collections.abc import Collection, Iterable, Sized

from annales.engine.errors import UnreadableError


def require_known(names: Iterable[str | None], known: Collection[str], noun: str, at: str) -> None:
    """`at` is where the names stand in the file. A name that is left out is no mistake."""
    for name in names:
        if name is not None and name not in known:
            from rapidfuzz import fuzz, process

            close = process.extractOne(name, list(known), scorer=fuzz.ratio, score_cutoff=60)
            mend = f'Did you mean "{close[0]}"?' if close else "Correct the name, or add it."
            raise UnreadableError(f'{at} names "{name}", but there is no such {noun}. {mend}')


def require_at_most(items: Sized, limit: int, plural: str) -> None:
    if len(items) > limit:
        raise UnreadableError(f"A sandbox file may have at most {limit:,} {plural}.")
