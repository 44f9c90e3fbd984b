"""The words of an order, other than names."""

from enum import Enum, auto

from annales.mithridates.language.scanner import phrases, word_set
from annales.mithridates.position import Side


class Word(Enum):
    MARCH = auto()
    FORCED_MARCH = auto()
    SAIL = auto()
    BY_SEA = auto()
    FORCED = auto()
    UNFORCED = auto()
    CAUTIOUS = auto()
    BOLD = auto()
    HOLD = auto()
    STORM = auto()
    BLOCKADE = auto()
    DECLARE = auto()
    REBEL = auto()
    LOYAL = auto()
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
        Word.CAUTIOUS: "cautious|cautiously|with caution|caution|careful|carefully|evade",
        Word.BOLD: "not cautious|not cautiously|non-cautious|non cautious|noncautious|incautious"
        "|bold|boldly|aggressive|aggressively",
        Word.HOLD: "hold|holds|holding|stay|stays|staying|stand|stands|rest|rests|resting|remain"
        "|remains|wait|halt|stop at|pass|sit tight|do nothing|no move",
        Word.STORM: "storm|storms|assault|assaults|sortie|sally|sally out",
        Word.BLOCKADE: "blockade|blockades|besiege|lay siege|continue the siege|continue siege",
        Word.DECLARE: "declare|declares|join|joins|rejoin|side with|allegiance|go over",
        Word.REBEL: "rebel|revolt|renounce|renounce rome|renounces rome|leave rome|go independent"
        "|become independent|stay independent|remain independent|declare against rome"
        "|rebel against rome|revolt against rome",
        Word.LOYAL: "stay loyal|remain loyal|stay with|remain with",
        Word.SWITCH: "switch|defect|switch side|switch sides|change side|change sides"
        "|change allegiance|switch allegiance",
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
SIDES = phrases(
    {
        Side.ROME: "rome|roma|roman|romans",
        Side.INDEPENDENT: "independence|independent|independents",
    }
)

STOPS = frozenset(",;.:!-/\n")
# Words that can be dropped without changing what is ordered.
PREAMBLE = STOPS | word_set(
    "order orders please i we ill will shall am im are is be my our army the a an make also "
    "would id like want just now ok okay"
)
FILLER = PREAMBLE | {"thanks"}
NEGATIONS = word_set("not no never dont doesnt wont cant cannot without except cancel")
CONDITIONS = word_set("if unless or otherwise else maybe perhaps when until ?")

EXAMPLES: list[tuple[str, str]] = [
    ("hold", "Stay where you are. In a friendly province, an army under 5 morale rests."),
    ("march to Gangra", "March by the cheapest route, up to 3 MP."),
    ("march Sinope - Amisus - Amasia, cautious", "March by this route, and try to evade enemies."),
    ("forced march to Ancyra", "March up to 6 MP, for 1 morale."),
    ("sail to Trapezus then march to Satala", "Cross a sea that your side commands, for 1 MP."),
    ("declare for Rome", "Join Rome's side, for 1 morale."),
    ("declare independence", "Leave Rome's side, and refuse any demand."),
    ("lend 80 to Pontus", "Stay still, and lend up to 100 AP to a friend within 6 MP."),
    ("demand troops from Bithynia", "As a Roman, make a client stay still and lend you 100 AP."),
    ("garrison Cappadocia", "Garrison your cities in a province that you control, for 1 morale."),
    ("retire to Rome", "Leave your lands to Rome, and come back as a Roman general."),
]
