"""Typed data to bytes and back: MessagePack for the database, JSON for files and the API."""

import json
from base64 import b64decode, b64encode
from typing import Any, TypeVar

import msgspec

from annales.engine.dice import Dice
from annales.engine.errors import DamagedError, UnreadableError
from annales.engine.ordering import with_sets_sorted

T = TypeVar("T")


class Heading(msgspec.Struct):
    """What every version's file begins with."""

    annales: str
    format: int

    def require(self, kind: str, newest: int, *, game: str, noun: str) -> None:
        if self.annales != kind:
            raise UnreadableError(
                f"This file holds some other game, not {game}. Each game has its own import."
            )
        if self.format > newest:
            raise UnreadableError(
                f"A newer version of Annales made this {noun}. Update to open it."
            )


def _encode_dice(dice: Dice) -> str:
    return b64encode(dice.to_bytes()).decode()


def _decode_dice(_: type, stored: Any) -> Dice:
    return Dice.from_bytes(b64decode(stored, validate=True))


pack = msgspec.msgpack.Encoder(enc_hook=_encode_dice).encode
_encode_json = msgspec.json.Encoder(enc_hook=_encode_dice).encode


def to_json(value: object) -> bytes:
    """The same value gives the same bytes in every process."""
    return _encode_json(with_sets_sorted(value))


def unpack(stored: bytes, kind: type[T]) -> T:
    try:
        return msgspec.msgpack.decode(stored, type=kind, dec_hook=_decode_dice)
    except (msgspec.DecodeError, UnicodeError) as fault:
        raise DamagedError from fault


def from_json(sent: bytes, kind: type[T], complaint: str) -> T:
    """Read what came from outside. `complaint` is the refusal, with {} for the fault found."""
    try:
        text = sent.decode(json.detect_encoding(sent))
        return msgspec.json.decode(text, type=kind, dec_hook=_decode_dice)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
        raise UnreadableError(complaint.format(fault)) from fault
