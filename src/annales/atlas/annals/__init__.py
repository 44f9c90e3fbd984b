"""The map of Annals of Rome."""

from annales.atlas.annals.colours import Palette, colour, palette
from annales.atlas.annals.drawing import draw, draw_changes
from annales.atlas.annals.timelapse import time_lapse

__all__ = ["Palette", "colour", "draw", "draw_changes", "palette", "time_lapse"]
