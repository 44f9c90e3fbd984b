"""Step 14: generals fall, rally and return, seas change hands, and the campaign ends."""

from annales.engine.english import listed
from annales.mithridates import events
from annales.mithridates.position import Position, Side
from annales.mithridates.reasons import Ending, Fate
from annales.mithridates.words.scene import Line, Scene

_FATES = {
    Fate.MUTINY: "The army of {name} mutinies at {place}, and kills its general.",
    Fate.NO_FREE_PLACE: "{name} cannot stay at {place}, has nowhere to go, and is eliminated.",
    Fate.NO_REFUGE: "{name} finds no refuge after the rout at {place}, and is eliminated.",
}
_SEAS = {"internum": "Mare Internum", "euxinus": "Pontus Euxinus"}
_ENDINGS = {Ending.ONLY_ROMANS: "Only Romans are left.", Ending.TIME: "Time is up."}


def eliminated(scene: Scene, event: events.Eliminated) -> Line:
    text = _FATES[event.why].format(name=scene.names[event.player], place=event.place)
    return Line(text, (event.why.rule,), (event.player,), (event.place,), headline=True)


def retired(scene: Scene, event: events.Retired) -> Line:
    text = f"{scene.names[event.player]} retires, in favour of {scene.holder(event.heir)}."
    return Line(text, ("M191",), (event.player,), headline=True)


def became_roman(scene: Scene, event: events.BecameRoman) -> Line:
    player = f"The player of {scene.names[event.player]}"
    if event.returns is None:
        return Line(f"{player} has no way back onto this map.", ("MQ73",), (event.player,))
    text = f"{player} is due back as a new Roman general, to move in turn {event.returns}."
    return Line(text, ("MQ71",), (event.player,))


def took_refuge(scene: Scene, event: events.TookRefuge) -> Line:
    name, refuge = scene.names[event.player], scene.drawn(event.to)
    text = f"{name}, routed at {event.origin}, rallies at {refuge}."
    return Line(text, ("M146",), (event.player,), (event.origin, event.to))


def returned(scene: Scene, event: events.Returned) -> Line:
    former, scene.names[event.player] = scene.names[event.player], event.name
    text = f"The player of {former} returns as {event.name}, with a Roman army in {event.place}."
    return Line(text, ("M193", "M194"), (event.player,), (event.place,), headline=True)


def sea_changed(_: Scene, event: events.SeaChanged) -> Line:
    why = "Rome's side holds Pontus" if event.rule == "M184" else "Two new Roman generals have come"
    sea = _SEAS[event.sea]
    if event.supreme is Side.ROME:
        text = f"{why}, so Rome is now supreme in the {sea}."
    else:
        text = f"{why}, so the independents lose the {sea}. Nobody is supreme there now."
    return Line(text, (event.rule,), headline=True)


def game_ended(scene: Scene, event: events.GameEnded) -> Line:
    text = _verdict(event, scene.names, event.scores[event.winners[0]])
    return Line(text, (event.reason.rule, "M14"), event.winners, headline=True)


def ending(position: Position, game_over: events.GameOver) -> str:
    """Who won and why, from the final position."""
    names = {key: player.name for key, player in position.players.items()}
    return _verdict(game_over, names, position.players[game_over.winners[0]].score)


def _verdict(end: events.GameOver | events.GameEnded, names: dict[str, str], score: int) -> str:
    winners = listed(names[key] for key in end.winners)
    if end.reason is Ending.SOLE_GENERAL:
        return f"{winners} has the only army left in Anatolia, and wins the campaign."
    if len(end.winners) > 1:
        return f"{_ENDINGS[end.reason]} {winners} share the victory, with {score} VP each."
    return f"{_ENDINGS[end.reason]} {winners} wins the campaign with {score} VP."
