"""The words of a move, and those that every kind of order shares."""

from enum import Enum, auto
from functools import lru_cache

from annales.mithridates.model.names import Names
from annales.mithridates.model.position import Side
from annales.mithridates.orders.scanner import Phrases, phrases, word_set


class Word(Enum):
    MARCH = auto()
    FORCED_MARCH = auto()
    SAIL = auto()
    BY_SEA = auto()
    FORCED = auto()
    UNFORCED = auto()
    CAUTIOUS = auto()
    EVADE = auto()
    BOLD = auto()
    HOLD = auto()
    SIT_TIGHT = auto()
    STORM = auto()
    BLOCKADE = auto()
    TURN = auto()
    FROM = auto()
    TO = auto()
    VIA = auto()
    THEN = auto()
    AND = auto()


MOVE_WORDS = phrases(
    {
        Word.MARCH: "march|marches|marching|move|moves|moving|go|goes|going|advance|advances|head"
        "|proceed|travel|continue|return|withdraw|retreat|fall back|by land|overland",
        Word.FORCED_MARCH: "forced march|force march|forced-march|force-march|forcemarch"
        "|forced marches|force marches|forced move|by forced march|by forced marches",
        Word.SAIL: "sail|sails|sailing|set sail|take ship|embark|voyage|sea move|escape",
        Word.BY_SEA: "by sea|by ship|by boat|via sea",
        Word.FORCED: "forced",
        Word.UNFORCED: "not forced|unforced|normal|normally",
        Word.CAUTIOUS: "cautious|cautiously|with caution|caution|careful|carefully",
        Word.EVADE: "evade",
        Word.BOLD: "not cautious|not cautiously|non-cautious|non cautious|noncautious|incautious"
        "|bold|boldly|aggressive|aggressively",
        Word.HOLD: "hold|holds|holding|stay|stays|staying|stand|stands|rest|rests|resting|remain"
        "|remains|wait|halt|stop at|pass|do nothing|no move",
        Word.SIT_TIGHT: "sit tight|sits tight|sitting tight",
        Word.STORM: "storm|storms|assault|assaults|sortie|sally|sally out",
        Word.BLOCKADE: "blockade|blockades|besiege|lay siege|continue the siege|continue siege",
        Word.TURN: "turn|for turn",
        Word.FROM: "from",
        Word.TO: "to|into|on to|onto|back to|for",
        Word.VIA: "via|through|pass through|passing through|thru|by way of",
        Word.THEN: "then|thence",
        Word.AND: "and|&|+",
    }
)
MANNERS = (Word.CAUTIOUS, Word.EVADE, Word.BOLD, Word.FORCED, Word.UNFORCED)
TO_SIDE = word_set("for to with the my our myself ourselves lands leaving in favour of :")

STOPS = frozenset(",;.:!-/\n")
# Words that can be dropped without changing what is ordered.
PREAMBLE = STOPS | word_set(
    "order orders please i we ill will shall am im are is be my our army the a an make also "
    "would id like want just now ok okay"
)
FILLER = PREAMBLE | {"thanks"}
NEGATIONS = word_set("not no never dont doesnt wont cant cannot without except cancel")
CONDITIONS = word_set("if unless or otherwise else maybe perhaps when until ?")


@lru_cache(maxsize=16)
def sides(names: Names) -> Phrases[Side]:
    """Only the campaign's own names: in another war, Rome may be on the other side."""
    power = spellings(names.power, names.power_adjective, names.power_people)
    rivals = spellings(names.rivals, names.rivals_adjective, "independence", "independent")
    latin = ["roma"] if names.power == Names().power else []
    return Phrases(
        [*((one, Side.ROME) for one in power + latin), *((one, Side.INDEPENDENT) for one in rivals)]
    )


def spellings(*names: str) -> list[str]:
    """With and without the article."""
    return [*names, *(name[4:] for name in names if name.casefold().startswith("the "))]


def price(morale: int) -> str:
    """A cost in morale, which a house rule may set to 0."""
    return f"for {morale} morale" if morale else "at no cost"
