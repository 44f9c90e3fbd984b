"""The words of an order, other than names."""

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
    DECLARE = auto()
    REBEL = auto()
    LOYAL = auto()
    CHANGE_SIDES = auto()
    SWITCH = auto()
    LEND = auto()
    DEMAND = auto()
    GARRISON = auto()
    RETIRE = auto()
    TURN = auto()
    FROM = auto()
    TO = auto()
    VIA = auto()
    THEN = auto()
    AND = auto()


WORDS = phrases(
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
        Word.DECLARE: "declare|declares|join|joins|rejoin|side with|allegiance|go over",
        Word.REBEL: "rebel|revolt|renounce",
        Word.LOYAL: "stay loyal|remain loyal|stay with|remain with",
        Word.CHANGE_SIDES: "defect|switch side|switch sides|change side|change sides"
        "|change allegiance|switch allegiance",
        Word.SWITCH: "switch",
        Word.LEND: "lend|lends|lending|loan|send|sends|give",
        Word.DEMAND: "demand|demands|requisition|levy",
        Word.GARRISON: "garrison|garrisons|fortify|install garrisons|place garrisons",
        Word.RETIRE: "retire|retires|abdicate",
        Word.TURN: "turn|for turn",
        Word.FROM: "from",
        Word.TO: "to|into|on to|onto|back to|for",
        Word.VIA: "via|through|pass through|passing through|thru|by way of",
        Word.THEN: "then|thence",
        Word.AND: "and|&|+",
    }
)
_AGAINST = (
    "renounce", "renounces", "leave", "declare against", "rebel against", "revolt against",
)  # fmt: skip
_BECOMING = ("go", "become", "stay", "remain")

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
    power = _spellings(names.power, names.power_adjective, names.power_people)
    rivals = _spellings(names.rivals, names.rivals_adjective, "independence", "independent")
    latin = ["roma"] if names.power == Names().power else []
    return Phrases(
        [*((one, Side.ROME) for one in power + latin), *((one, Side.INDEPENDENT) for one in rivals)]
    )


@lru_cache(maxsize=16)
def words(names: Names) -> Phrases[Word]:
    rebellions = [
        *(f"{verb} {power}" for verb in _AGAINST for power in _spellings(names.power)),
        *(f"{verb} {how}" for verb in _BECOMING for how in ("independent", names.rivals_adjective)),
    ]
    usual = ((" ".join(phrase), word) for phrase, word in WORDS.meanings.items())
    return Phrases([*usual, *((phrase, Word.REBEL) for phrase in rebellions)])


def _spellings(*names: str) -> list[str]:
    """With and without the article."""
    return [*names, *(name[4:] for name in names if name.casefold().startswith("the "))]
