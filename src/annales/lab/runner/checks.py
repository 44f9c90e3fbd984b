"""Checks of a batch's bot and seeds, for either game."""

from collections.abc import Collection

from rapidfuzz import fuzz, process

from annales.engine.errors import IllegalError

LAST_SEED = 2**63 - 1


def check_bot(name: str, known: Collection[str]) -> None:
    if name not in known:
        raise IllegalError(f"No bot is called “{name}”. Choose from {', '.join(known)}.")


def check_seeds(seeds: range) -> None:
    if seeds.start < 0 or seeds.stop - 1 > LAST_SEED:
        raise IllegalError(f"Every game's seed must be from 0 to {LAST_SEED}.")


def unknown(noun: str, name: str, known: Collection[str]) -> IllegalError:
    near = process.extractOne(name, list(known), scorer=fuzz.ratio, processor=str.casefold)
    guess = f" Did you mean {near[0]}?" if near and near[1] >= 50 else ""
    return IllegalError(f"No {noun} is called “{name}”.{guess} Choose from {', '.join(known)}.")
