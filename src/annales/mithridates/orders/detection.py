"""Tells orders from the chat around them, one line of a mail at a time.

In doubt a line counts: a faulty order is answered, but a skipped one is lost.
"""

from annales.engine.errors import UnreadableError
from annales.mithridates.orders.kinds import KINDS
from annales.mithridates.orders.names import place_names, player_names, province_names
from annales.mithridates.orders.parser import parse, words
from annales.mithridates.orders.scanner import LONGEST_TEXT, Scanner, phrases, word_set
from annales.mithridates.orders.vocabulary import (
    CONDITIONS,
    NEGATIONS,
    PREAMBLE,
    STOPS,
    Word,
    sides,
)
from annales.mithridates.view import View

_LEAD = PREAMBLE | NEGATIONS | CONDITIONS | word_set("do to then and so actually instead sorry")
_PROSE = phrases(
    {
        True: "hold on|hold that|hold your|hang on|march is|march was|march will|march would"
        "|go on|go ahead|go well|go easy|go figure|going to be|move along|stay safe|stay well"
        "|stay tuned|stay in touch|stand by|rest assured|rest of|wait for|wait a|wait until"
        "|wait till|pass on|pass it|pass the|send me|send my|send you|send it|give me|give my"
        "|give you|give it|give us|lend me|join us|join me|join you|stop by|careful with"
    }
)
_VERBS = ("forced", "sail", "hold", "cautious", *(kind.keyword for kind in KINDS))
# Nobody opens a sentence of chat with one of these, whatever follows.
_SURE = phrases(
    {
        True: "|".join(_VERBS) + "|force march|renounce|cautiously|blockade|besiege|storm|assault"
        "|sortie|move to|go to|advance|stay at|stay in|rest at|rest in"
    }
)
_MISSPELT = phrases({verb: verb for verb in _VERBS})
_ENDS = STOPS | {"", "?"}
_JOINTS = ("and", "to", "from")  # a wrapped line may open with one
_LINKS = (Word.FROM, Word.TO, Word.VIA, Word.TURN)


def looks_like_order(view: View, line: str) -> bool:
    line = line[:LONGEST_TEXT]
    scanner = Scanner(line)
    if scanner.word in _JOINTS and _ends_in_name(view, line):
        return True
    while scanner.word in _LEAD and not _opens(view, scanner):
        scanner.at += 1
    if _parses(view, line):
        return True
    if scanner.sees(_PROSE):
        return _goes_on_to_order(view, scanner)
    if scanner.sees(_SURE):
        return True
    if scanner.take(place_names(view)):
        return scanner.word in ("", "-", "to", ",") or bool(scanner.sees(place_names(view)))
    word = scanner.take(words(view.board.names))
    if word in _LINKS:
        return _goes_on_to_order(view, scanner) or (word is Word.VIA and _names(view, scanner))
    if word:
        return scanner.word in _ENDS or _names(view, scanner)
    return _is_misspelt_order(view, scanner) or _goes_on_to_order(view, scanner)


def _opens(view: View, scanner: Scanner) -> bool:
    return scanner.sees(words(view.board.names)) > 1 or bool(scanner.sees(place_names(view)))


def _parses(view: View, line: str) -> bool:
    try:
        parse(view, line)
    except UnreadableError:
        return False
    return True


def _names(view: View, scanner: Scanner) -> bool:
    """Whether anything in the game is named within the next few words."""
    tables = place_names(view), province_names(view), player_names(view), sides(view.board.names)
    ahead = range(scanner.at, scanner.at + 5)
    return any(table.match(scanner.words, at) for at in ahead for table in tables)


def _ends_in_name(view: View, line: str) -> bool:
    """Whether a player or province is all that follows the first word."""
    scanner = Scanner(line)
    scanner.at = 1
    named = scanner.take(player_names(view)) or scanner.take(province_names(view))
    return bool(named) and scanner.word in _ENDS


def _is_misspelt_order(view: View, scanner: Scanner) -> bool:
    return bool(scanner.near(_MISSPELT)) and _names(view, scanner)


def _goes_on_to_order(view: View, scanner: Scanner) -> bool:
    """As in "Hi Rob, march to Gangra", or "Pontus: hold"."""
    while scanner.word:
        opens_clause = scanner.word in STOPS
        scanner.at += 1
        if scanner.sees(_PROSE) or not scanner.take(_SURE):
            continue
        if _names(view, scanner) or (opens_clause and scanner.word in _ENDS):
            return True
    return False
