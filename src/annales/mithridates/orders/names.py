"""Every spelling of the places, provinces and players."""

from functools import lru_cache

from annales.mithridates.model.board import Place, Province
from annales.mithridates.orders.scanner import Phrases
from annales.mithridates.view import View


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


@lru_cache(maxsize=64)
def _spellings(things: tuple[Place | Province, ...]) -> Phrases[str]:
    aliases = [(alias, thing.name) for thing in things for alias in thing.aliases]
    return Phrases([*((thing.name, thing.name) for thing in things), *aliases])


@lru_cache(maxsize=256)
def _indexed(spellings: tuple[tuple[str, str], ...]) -> Phrases[str]:
    return Phrases(spellings)
