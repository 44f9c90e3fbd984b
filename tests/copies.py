from msgspec import Struct
from msgspec.structs import astuple


def changeable_parts(value):
    """Everything within `value` that can be altered in place, by identity."""
    if isinstance(value, Struct):
        parts, frozen = astuple(value), value.__struct_config__.frozen
    elif isinstance(value, dict | list | set | tuple):
        parts = value.values() if isinstance(value, dict) else value
        frozen = isinstance(value, tuple)
    else:
        return {}
    found = {} if frozen else {id(value): value}
    for part in parts:
        found |= changeable_parts(part)
    return found


def shared(original, copy):
    """The parts through which a change to the copy would reach the original."""
    theirs = changeable_parts(copy)
    return [part for key, part in changeable_parts(original).items() if key in theirs]
