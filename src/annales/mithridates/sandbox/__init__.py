"""Sandbox files: a map, a position and some turns, with every die written down."""

from annales.mithridates.sandbox.export import write
from annales.mithridates.sandbox.file import MOST_BYTES, File
from annales.mithridates.sandbox.playing import Played, order_of, play
from annales.mithridates.sandbox.reading import decode, load, read

__all__ = ["MOST_BYTES", "File", "Played", "decode", "load", "order_of", "play", "read", "write"]
