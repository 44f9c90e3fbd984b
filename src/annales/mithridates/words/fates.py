"""Step 14: generals fall, rally and return, seas change hands, and the campaign ends."""

from annales.engine.english import listed
from annales.mithridates.model import events
from annales.mithridates.model.names import Names, capital
from annales.mithridates.model.position import Position, Side
from annales.mithridates.model.reasons import Ending, Fate
from annales.mithridates.words.scene import Line, Scene, Stage, sentence

_FATES = {
    Fate.MUTINY: "The army of {name} mutinies at {place}, and kills its general.",
    Fate.NO_FREE_PLACE: "{name} cannot stay at {place}, has nowhere to go, and is eliminated.",
    Fate.NO_REFUGE: "{name} finds no refuge after the rout at {place}, and is eliminated.",
}
_ENDINGS = {Ending.ONLY_ROMANS: "Only {} are left.", Ending.TIME: "Time is up."}


@sentence()
def eliminated(scene: Scene, event: events.Eliminated) -> Line:
    text = _FATES[event.why].format(name=scene.names[event.player], place=event.place)
    return Line(text, (event.why.rule,), (event.player,), (event.place,), headline=True)


@sentence(Stage.CLOSE)
def retired(scene: Scene, event: events.Retired) -> Line:
    text = f"{scene.names[event.player]} retires, in favour of {scene.holder(event.heir)}."
    return Line(text, ("M191",), (event.player,), headline=True)


@sentence(Stage.CLOSE)
def became_roman(scene: Scene, event: events.BecameRoman) -> Line:
    player = f"The player of {scene.names[event.player]}"
    if event.returns is None:
        return Line(f"{player} has no way back onto this map.", ("MQ73",), (event.player,))
    general = f"a new {scene.board.names.power_adjective} general"
    text = f"{player} is due back as {general}, to move in turn {event.returns}."
    return Line(text, ("MQ71",), (event.player,))


@sentence(Stage.CLOSE)
def took_refuge(scene: Scene, event: events.TookRefuge) -> Line:
    name, refuge = scene.names[event.player], scene.drawn(event.to)
    text = f"{name}, routed at {event.origin}, rallies at {refuge}."
    return Line(text, ("M146",), (event.player,), (event.origin, event.to))


@sentence(Stage.CLOSE)
def returned(scene: Scene, event: events.Returned) -> Line:
    former, scene.names[event.player] = scene.names[event.player], event.name
    army = f"{scene.board.names.a_roman} army"
    text = f"The player of {former} returns as {event.name}, with {army} in {event.place}."
    return Line(text, ("M193", "M194"), (event.player,), (event.place,), headline=True)


@sentence(Stage.CLOSE)
def sea_changed(scene: Scene, event: events.SeaChanged) -> Line:
    names = scene.board.names
    if event.rule == "M184":
        why = f"{capital(names.power)}'s side holds {scene.board.pontus_province}"
    else:
        why = f"Two new {names.power_adjective} generals have come"
    sea = names.sea(event.sea)
    if event.supreme is Side.ROME:
        text = f"{why}, so {names.power} is now supreme in the {sea}."
    else:
        text = f"{why}, so {names.rivals} lose the {sea}. Nobody is supreme there now."
    return Line(text, (event.rule,), headline=True)


@sentence(Stage.CLOSE)
def game_ended(scene: Scene, event: events.GameEnded) -> Line:
    text = _verdict(scene.board.names, event, scene.names, event.scores[event.winners[0]])
    return Line(text, (event.reason.rule, "M14"), event.winners, headline=True)


def ending(position: Position, game_over: events.GameOver, names: Names) -> str:
    """Who won and why, from the final position."""
    players = {key: player.name for key, player in position.players.items()}
    return _verdict(names, game_over, players, position.players[game_over.winners[0]].score)


def _verdict(
    names: Names, end: events.GameOver | events.GameEnded, players: dict[str, str], score: int
) -> str:
    winners = listed(players[key] for key in end.winners)
    if end.reason is Ending.SOLE_GENERAL:
        return f"{winners} has the only army left in {names.heartland}, and wins the campaign."
    why = _ENDINGS[end.reason].format(names.power_people)
    if len(end.winners) > 1:
        return f"{why} {winners} share the victory, with {score} VP each."
    return f"{why} {winners} wins the campaign with {score} VP."
