"""A place in words, for its tooltip and for screen readers. It is text, yet to be escaped."""

from annales.mithridates.model.board import Kind, Place, Sea
from annales.mithridates.model.names import Names
from annales.mithridates.model.position import NEUTRAL, Player, Position, Side


def sea_name(names: Names, sea: Sea) -> str:
    return names.internum if sea is Sea.INTERNUM else names.euxinus


def supreme(names: Names, side: Side | None) -> str:
    who = {Side.ROME: f"{names.power} is", Side.INDEPENDENT: f"{names.rivals} are"}
    return f"{who[side] if side else 'nobody is'} supreme"


def describe(
    position: Position, place: Place, armies: list[str], battle: bool, names: Names
) -> str:
    def holder(key: str | None) -> str:
        return _holder(names, position, key)

    nouns = {
        Kind.TRANSIT: "transit point",
        Kind.ENTRY: f"where {names.power_adjective} generals arrive",
    }
    within = f" in {place.province}" if place.province else ""
    sentences = [f"{place.name}, {nouns.get(place.kind, place.kind)}{within}"]
    if place.seas:
        seas = " and the ".join(sea_name(names, sea) for sea in place.seas)
        sentences.append(f"Port on the {seas}")
    if place.kind is not Kind.ENTRY:
        garrison = ", with a garrison" if place.name in position.garrisons else ""
        sentences.append(f"Held by {holder(position.control.get(place.name))}{garrison}")
    sentences += [army(position.players[key], names) for key in armies]
    if siege := position.sieges.get(place.name):
        sentences.append(f"{holder(siege.besieger)} besieges {holder(siege.besieged)}")
    if battle:
        sentences.append("Battle here")
    return ". ".join(sentences) + "."


def army(player: Player, names: Names) -> str:
    side = f"for {names.power}" if player.side is Side.ROME else names.independent
    return f"Army of {player.name}, {side}, morale {player.morale}"


def _holder(names: Names, position: Position, holder: str | None) -> str:
    if player := position.players.get(holder or ""):
        return player.name
    others: dict[str | None, str] = {
        Side.ROME: names.power,
        Side.INDEPENDENT: names.rivals,
        NEUTRAL: "neutrals",
        None: "nobody",
    }
    return others.get(holder, str(holder))
