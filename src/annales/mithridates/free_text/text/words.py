"""A word or set phrase of a reply, with all that it may mean."""

from msgspec import Struct

from annales.mithridates.free_text.text.senses import Sense
from annales.mithridates.model.position import Side


class Word(Struct, eq=False):
    """Each occurrence is its own object, so a reading can say which ones it used."""

    text: str
    senses: frozenset[Sense] = frozenset()
    places: tuple[str, ...] = ()  # several, if they share a name
    province: str | None = None
    player: str | None = None  # also of a pronoun, once it is resolved
    side: Side | None = None
    number: int | None = None
    grade: str | None = None  # of a result, under the campaign's rule set
    past: bool = False  # a verb with -ed
    guessed: bool = False  # its meaning is that of a word that it resembles
    capital: bool = False
    negated: bool = False

    def has(self, *senses: Sense) -> bool:
        return not self.senses.isdisjoint(senses)

    @property
    def unknown(self) -> bool:
        return self.guessed or not self.senses


class Entries(dict[tuple[str, ...], Word]):
    """Words by their spelling, while a lexicon is being built."""

    def enter(self, spelling: tuple[str, ...], sense: Sense) -> Word:
        word = self.setdefault(spelling, Word(" ".join(spelling)))
        word.senses |= {sense}
        return word
