"""Sets put in order for writing, since Python lists them differently in each process.

msgspec's own `order` option would sort mappings too, and the games depend on their order.
"""

from functools import cache
from typing import Any, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields, replace


def with_sets_sorted(value: object) -> object:
    """A copy that is fit only to be encoded: each set in it has become a sorted list."""
    if isinstance(value, Struct):
        names = _fields_with_sets(type(value))
        changes = {name: with_sets_sorted(getattr(value, name)) for name in names}
        return replace(value, **changes) if changes else value
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, dict):
        return {key: with_sets_sorted(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [with_sets_sorted(item) for item in value]
    return value


@cache
def _fields_with_sets(kind: type[Struct]) -> list[str]:
    """Few fields can hold one, and the rest are left to the encoder, which is far quicker."""
    return [field.name for field in fields(kind) if _may_hold_set(field.type, set())]


def _may_hold_set(hint: Any, seen: set[type]) -> bool:
    if (get_origin(hint) or hint) in (set, frozenset, object, Any):
        return True
    inner = get_args(hint)
    if isinstance(hint, type) and issubclass(hint, Struct) and hint not in seen:
        seen.add(hint)
        inner = tuple(field.type for field in fields(hint))
    return any(_may_hold_set(each, seen) for each in inner)
