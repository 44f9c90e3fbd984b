"""Places and players named outside an order, spelt as freely as inside one."""

from annales.engine.errors import UnreadableError
from annales.mithridates.orders.names import name_of, place_names, player_names
from annales.mithridates.orders.scanner import Scanner, did_you_mean
from annales.mithridates.view import View

_EVERYONE = ("all", "everyone", "everybody")


def read_place(view: View, text: str) -> str:
    scanner = Scanner(text)
    if (place := scanner.take(place_names(view))) and not scanner.word:
        return place
    hint = did_you_mean(Scanner(text).near(place_names(view)))
    raise UnreadableError(f"There is no place called “{text}”. {hint}".strip())


def read_players(view: View, text: str) -> list[str] | None:
    """Such as "Pontus and Armenia". None is everyone."""
    scanner, players = Scanner(text), []
    if scanner.word in _EVERYONE:
        return None
    while scanner.word:
        if key := scanner.take(player_names(view)):
            players.append(key)
        elif scanner.word in (",", "&", "and"):
            scanner.at += 1
        else:
            hint = did_you_mean([name_of(view, key) for key in scanner.near(player_names(view))])
            raise UnreadableError(f"No player is called {scanner.quoted}. {hint}".strip())
    return players
