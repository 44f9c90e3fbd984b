"""Every spelling of the places, provinces and players, and reading one by itself."""

from functools import lru_cache

from annales.engine.errors import UnreadableError
from annales.mithridates.model.board import Place, Province
from annales.mithridates.model.position import Side
from annales.mithridates.orders.scanner import Phrases, Scanner, did_you_mean, words_of
from annales.mithridates.view import View

_EVERYONE = ("all", "everyone", "everybody")


def place_names(view: View) -> Phrases[str]:
    return _spellings(tuple(view.board.places.values()))


def province_names(view: View) -> Phrases[str]:
    return _spellings(tuple(view.board.provinces.values()))


def player_names(view: View) -> Phrases[str]:
    """Each means a key. Keys outrank names, and names outrank homes."""
    players, provinces = view.position.players, view.board.provinces
    homes = [
        (spelling, key)
        for key, player in players.items()
        if player.home in provinces
        for spelling in (player.home, *provinces[player.home].aliases)
    ]
    names = [(player.name, key) for key, player in players.items()]
    return _indexed((*((key, key) for key in players), *names, *homes))


def name_of(view: View, key: str) -> str:
    player = view.position.players.get(key)
    return player.name if player else key


def written_name(view: View, key: str) -> str:
    """The player's name, or his key if the name would be read as somebody else."""
    name = name_of(view, key)
    return name if player_names(view).meanings.get(tuple(words_of(name))) == key else key


def side_name(view: View, side: Side) -> str:
    return view.board.names.power if side is Side.ROME else view.board.names.independence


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


@lru_cache(maxsize=64)
def _spellings(things: tuple[Place | Province, ...]) -> Phrases[str]:
    aliases = [(alias, thing.name) for thing in things for alias in thing.aliases]
    return Phrases([*((thing.name, thing.name) for thing in things), *aliases])


@lru_cache(maxsize=256)
def _indexed(spellings: tuple[tuple[str, str], ...]) -> Phrases[str]:
    return Phrases(spellings)
