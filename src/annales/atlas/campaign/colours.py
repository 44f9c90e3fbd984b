"""A colour for each holder, dark enough to carry white lettering."""

from colorsys import hls_to_rgb

from annales.mithridates.model.position import NEUTRAL, Position, Side

_GOLDEN = 0.381966  # of a turn: hues this far apart never repeat

# In table order, so that neighbours on the standard board differ most.
_PLAYERS = (
    "#b01f24",  # red
    "#5b3a9e",  # violet
    "#b35900",  # amber
    "#1f57a8",  # blue
    "#0b7a5b",  # sea green
    "#5f7500",  # olive
    "#ad3f8f",  # magenta
    "#6e4a2c",  # brown
    "#8f7000",  # ochre
    "#007a99",  # cyan
    "#1b2a6b",  # navy
)
OTHERS: dict[str | None, str] = {
    Side.ROME: "#6b1020",
    Side.INDEPENDENT: "#1d3b2a",
    NEUTRAL: "#716f6a",
    None: "#fff8dc",
}


def colour(position: Position, holder: str | None) -> str:
    """A player keeps his seat's colour when he changes side or returns as a Roman."""
    if holder not in position.players:
        return OTHERS.get(holder, OTHERS[None])
    seat = list(position.players).index(holder)
    if seat < len(_PLAYERS):
        return _PLAYERS[seat]
    parts = hls_to_rgb(seat * _GOLDEN % 1, 0.26 + seat % 3 * 0.04, 0.55)
    return "#" + bytes(round(255 * part) for part in parts).hex()
