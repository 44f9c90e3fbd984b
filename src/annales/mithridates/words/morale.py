"""Each change of morale, with its reasons and the new total."""

from annales.engine.english import listed, signed
from annales.mithridates.model.events import MoraleChanged
from annales.mithridates.model.reasons import Change, Reason
from annales.mithridates.words.scene import Line, Scene, sentence

_REASONS = {
    Reason.JOINED_ROME: "going over to {power}",
    Reason.GARRISONS: "garrisoning {}",
    Reason.FORCED_MARCH: "the forced march",
    Reason.SEA_ESCAPE: "escaping from {} by sea",
    Reason.EVASION: "trying to evade {}",
    Reason.TOLL: "passing the stronghold of {}",
    Reason.MAJOR_VICTORY: "the major victory",
    Reason.MAJOR_DEFEAT: "the major defeat",
    Reason.MINOR_DEFEAT: "the minor defeat",
    Reason.VICTORY: "the victory",
    Reason.DEFEAT: "the defeat",
    Reason.DRAW: "the drawn battle",
    Reason.TRAPPED: "having nowhere to withdraw",
    Reason.FORAGE: "want of forage at {}",
    Reason.LOAN_DEFEATED: "the defeat of the troops sent to {}",
    Reason.BESIEGED: "being besieged in {}",
    Reason.BESIEGING: "sickness in the camp before {}",
    Reason.STORMED_GARRISON: "assaulting the garrison of {}",
    Reason.REST: "resting in a friendly province",
    Reason.PROVINCE_GAINED: "winning {}",
    Reason.PROVINCE_LOST: "the loss of {}",
}
_ABOUT_A_PLAYER = (Reason.EVASION, Reason.LOAN_DEFEATED)
_ABOUT_A_PROVINCE = (Reason.GARRISONS, Reason.PROVINCE_GAINED, Reason.PROVINCE_LOST)
_WHOLE_ARMY = {
    Reason.DISBANDED: "The army of {name} disbands, and its morale of {before} is lost.",
    Reason.NEW_ARMY: "{name} starts at morale {after}.",
}


@sentence()
def changed(scene: Scene, event: MoraleChanged) -> Line:
    rules = tuple(dict.fromkeys(change.reason.rule for change in event.changes))
    places = tuple(
        change.about
        for change in event.changes
        if change.about and change.reason not in _ABOUT_A_PLAYER + _ABOUT_A_PROVINCE
    )
    return Line(_text(scene, event), rules, (event.player,), tuple(dict.fromkeys(places)))


def _text(scene: Scene, event: MoraleChanged) -> str:
    name, first = scene.names[event.player], event.changes[0]
    if first.reason in _WHOLE_ARMY:
        return _WHOLE_ARMY[first.reason].format(name=name, before=event.before, after=event.after)
    if len(event.changes) == 1:
        verb, way = ("gains", "up") if first.amount > 0 else ("loses", "down")
        why = _reason(scene, first)
        return f"{name} {verb} {abs(first.amount)} morale for {why}, and is {way} to {event.after}."
    items = listed(f"{signed(c.amount)} for {_reason(scene, c)}" for c in event.changes)
    if event.after == event.before:
        return f"{name} stays at morale {event.after}: {items}."
    verb = "rises" if event.after > event.before else "falls"
    return f"{name} {verb} from morale {event.before} to {event.after}: {items}."


def _reason(scene: Scene, change: Change) -> str:
    about = change.about
    if about and change.reason in _ABOUT_A_PLAYER:
        about = scene.names[about]
    elif change.reason in _ABOUT_A_PROVINCE:
        about = scene.province(about)
    return _REASONS[change.reason].format(about, power=scene.board.names.power)
