"""A turn's news as headlines, the weightiest first."""

from collections.abc import Sequence

from annales.engine.english import listed
from annales.mithridates.model import events as ev
from annales.mithridates.model.names import capital
from annales.mithridates.model.position import Side
from annales.mithridates.model.reasons import Fate, Taking
from annales.mithridates.words.scene import Scene

_ROUTS = ("routs", "crushes", "shatters")
_DEFEATS = ("beats", "gets the better of", "drives back")


def headlines(scene: Scene, events: Sequence[ev.Event]) -> list[str]:
    """At least one."""
    news = filter(None, (_weighed(scene, event, number) for number, event in enumerate(events)))
    if ranked := [capital(text) for _, text in sorted(news, key=lambda one: -one[0])]:
        return ranked
    marched = [key for key, path in scene.travelled.items() if path[0] != path[-1]]
    if len(marched) == 1:
        return [f"{scene.names[marched[0]]} marches on {scene.travelled[marched[0]][-1]}"]
    heartland = scene.board.names.heartland
    return [f"Armies on the march in {heartland}" if marched else f"An uneasy quiet in {heartland}"]


def _of_battle(scene: Scene, event: ev.BattleDecided, variety: int) -> tuple[int, str]:
    winner, loser = scene.names[event.winner], scene.names[event.loser]
    if event.conceded:
        return 6, f"{loser} yields {event.site} to {winner}"
    if event.drawn:
        return 6, f"{winner} and {loser} fight to a standstill at {event.site}"
    weight, verbs = (8, _ROUTS) if event.major else (6, _DEFEATS)
    return weight, f"{winner} {verbs[variety % len(verbs)]} {loser} at {event.site}"


def _weighed(scene: Scene, event: ev.Event, variety: int) -> tuple[int, str] | None:
    names = scene.names
    match event:
        case ev.GameEnded():
            deed = "share the victory" if len(event.winners) > 1 else "wins the war"
            return 10, f"{listed(names[key] for key in event.winners)} {deed}"
        case ev.Eliminated(why=Fate.MUTINY):
            return 9, f"Mutiny at {event.place}: the end of {names[event.player]}"
        case ev.Eliminated():
            return 9, f"The fall of {names[event.player]}"
        case ev.BattleDecided():
            return _of_battle(scene, event, variety)
        case ev.SideChanged():
            deed = "goes over to" if event.side is Side.ROME else "defies"
            return 7, f"{names[event.player]} {deed} {scene.board.names.power}"
        case ev.BattleFixed(battle=battle) if battle.site not in scene.decided:
            return 7, f"{listed(names[key] for key in battle.forces)} face to face at {battle.site}"
    return _lesser(scene, event)


def _lesser(scene: Scene, event: ev.Event) -> tuple[int, str] | None:
    names = scene.names
    match event:
        case ev.Retired():
            return 5, f"{names[event.player]} lays down arms"
        case ev.SiegeBegan():
            return 4, f"{names[event.besieged]} besieged in {event.place}"
        case ev.Returned():
            return 3, f"{event.name} takes command"
        case ev.ProvinceChanged() if event.new in names:
            land = scene.province(event.province)
            return 2 + (event.old in names), f"{scene.holder(event.new)} seizes {land}"
        case ev.PlaceChanged(how=Taking.STORMED | Taking.SAT_OUT):
            return 1, f"{event.place} falls to {scene.holder(event.new)}"
    return None
