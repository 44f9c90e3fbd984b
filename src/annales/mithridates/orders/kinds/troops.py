"""Reads the player and army points that follow "lend" or "demand" in an order."""

from annales.engine.english import listed
from annales.engine.errors import UnreadableError
from annales.mithridates.orders.names import name_of, player_names
from annales.mithridates.orders.parsed import AmbiguousError
from annales.mithridates.orders.scanner import Scanner, did_you_mean, word_set, words_of
from annales.mithridates.view import View

_TROOPS = word_set("to from of a an the my ap aps points pts troops contingent allies :")


def take_troops(view: View, scanner: Scanner, form: str, contrary: str) -> tuple[str, int]:
    """A player and a number of AP, in either order. `contrary` would reverse the gift."""
    players = player_names(view)
    rules = view.board.rule_set
    filler = _TROOPS.union(words_of(f"{rules.unit} {rules.units}") if rules else ())
    player, ap, start = None, None, scanner.at
    while True:
        before = scanner.words[start : scanner.at]
        if player is None and (player := scanner.take(players)):
            if [word for word in before if word in ("to", "from")][-1:] == [contrary]:
                raise AmbiguousError(_which_way(view, player))
            continue
        if ap is None and (ap := scanner.take_number()) is not None:
            continue
        if scanner.word not in filler and (player or scanner.word != "\n"):
            break
        scanner.at += 1
    if player is None:
        raise UnreadableError(_no_player(view, scanner, form))
    return player, view.board.largest_loan if ap is None else ap


def _no_player(view: View, scanner: Scanner, form: str) -> str:
    if near := scanner.near(player_names(view)):
        hint = did_you_mean([name_of(view, key) for key in near])
        return f"No player is called {scanner.quoted}. {hint}"
    others = [name_of(view, key) for key in view.position.players if key != view.seat]
    return f'Write "{form}" and a player: {listed(others, "or")}.'


def _which_way(view: View, key: str) -> str:
    name, roman = name_of(view, key), view.board.names.a_roman
    return (
        f'Who is to get the troops? To send him yours, write "lend troops to {name}". To get his, '
        f'ask him to lend them or, as {roman}, write "demand troops from {name}".'
    )
