"""A notice becomes a letter as it leaves, written from the campaign as it then stands."""

from annales.channels.letters.bulletin import news
from annales.channels.letters.composing import compose

__all__ = ["compose", "news"]
