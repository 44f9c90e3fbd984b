"""The game that a branch came from."""

from annales.engine.errors import NotFoundError, UnreadableError
from annales.solo.games import Solo, SoloGames
from annales.web.base_path import base


def origin_url(games: SoloGames, solo: Solo) -> str | None:
    """None if that game cannot be opened here: it was deleted, or played on another computer."""
    if solo.play.origin is None:
        return None
    try:
        games.store.read(solo.play.origin.game)
    except (NotFoundError, UnreadableError):
        return None
    return f"{base()}/games/{solo.play.origin.game}"
