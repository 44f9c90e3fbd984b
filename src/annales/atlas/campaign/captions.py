"""A place in words, for its tooltip and for screen readers."""

from annales.mithridates.board import Kind, Place, Sea
from annales.mithridates.position import NEUTRAL, Player, Position, Side

SEAS = {Sea.INTERNUM: "Mare Internum", Sea.EUXINUS: "Pontus Euxinus"}
SUPREME = {
    Side.ROME: "Rome is supreme",
    Side.INDEPENDENT: "the independents are supreme",
    None: "nobody is supreme",
}

_NOUNS = {Kind.TRANSIT: "transit point", Kind.ENTRY: "where Roman generals arrive"}
_SIDES = {Side.ROME: "for Rome", Side.INDEPENDENT: "independent"}
_HOLDERS: dict[str | None, str] = {
    Side.ROME: "Rome",
    Side.INDEPENDENT: "the independents",
    NEUTRAL: "neutrals",
    None: "nobody",
}


def describe(position: Position, place: Place, armies: list[str], battle: bool) -> str:
    within = f" in {place.province}" if place.province else ""
    sentences = [f"{place.name}, {_NOUNS.get(place.kind, place.kind)}{within}"]
    if place.seas:
        sentences.append(f"Port on the {' and the '.join(SEAS[sea] for sea in place.seas)}")
    if place.kind is not Kind.ENTRY:
        garrison = ", with a garrison" if place.name in position.garrisons else ""
        sentences.append(f"Held by {_holder(position, position.control.get(place.name))}{garrison}")
    sentences += [army(position.players[key]) for key in armies]
    if siege := position.sieges.get(place.name):
        outside, inside = _holder(position, siege.besieger), _holder(position, siege.besieged)
        sentences.append(f"{outside} besieges {inside}")
    if battle:
        sentences.append("Battle here")
    return ". ".join(sentences) + "."


def army(player: Player) -> str:
    return f"Army of {player.name}, {_SIDES[player.side]}, morale {player.morale}"


def _holder(position: Position, holder: str | None) -> str:
    player = position.players.get(holder or "")
    return player.name if player else _HOLDERS.get(holder, str(holder))
