"""A notice becomes a letter as it leaves, written from the campaign as it then stands."""

from annales.club.mail.letters.bulletin import news
from annales.club.mail.letters.composing import compose

__all__ = ["compose", "news"]
