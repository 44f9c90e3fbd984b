"""Steps 5 to 7: who met whom and why, and what was drawn by lot."""

from annales.engine.english import listed
from annales.mithridates.model import events
from annales.mithridates.model.reasons import Contact, Miss, Pick
from annales.mithridates.words.scene import Line, Scene, Stage, sentence

_LOTS = {
    Pick.SHIFT_ORDER: "By lot, the stranded armies move in this order: {order}.",
    Pick.FIRST_CHECKED: "{among} have equally many enemies in the way. By lot, {order} goes first.",
    Pick.NEAREST_ENEMY: "{among} started equally near to {name}. By lot, {order} is faced first.",
    Pick.INTERCEPTION_ORDER: "By lot, the chance to intercept goes to {order}.",
    Pick.TARGET: "{name} has {among} within reach, and by lot goes after {order}.",
    Pick.LEADER: "{among} both find a friend in the way. By lot, they take the road of {order}.",
    Pick.FALL_BACK_ORDER: "By lot, the armies fall back in this order: {order}.",
    Pick.RETURN_ORDER: "By lot, the new commands go to the players of {order}.",
}
_MISSES = {
    Miss.BOTH_CAUTIOUS: "both are cautious, and they pass each other by",
    Miss.NO_ROOM: "only where others are fighting, so they do not meet",
}


@sentence()
def picked(scene: Scene, event: events.Picked) -> Line | None:
    """A lot among places is told with the place that it chose."""
    if event.what not in _LOTS:
        scene.lot = event.candidates
        return None
    if event.what is Pick.FIRST_CHECKED and all(_foes(scene, k) < 2 for k in event.candidates):
        return None  # each has just one enemy to check, whoever goes first
    text = _LOTS[event.what].format(
        name=scene.names.get(event.player or ""),
        among=listed(scene.names[key] for key in event.candidates),
        order=", then ".join(scene.names[key] for key in event.chosen),
    )
    return Line(text, (event.what.rule,), scene.players((event.player, *event.candidates)))


def _foes(scene: Scene, key: str) -> int:
    """How many enemies' paths share a place with his."""
    area = set(scene.paths[key])
    return sum(
        scene.sides[other] is not scene.sides[key] and not area.isdisjoint(path)
        for other, path in scene.paths.items()
    )


@sentence(Stage.ENCOUNTERS)
def missed(scene: Scene, event: events.Missed) -> Line:
    pair = f"{scene.names[event.one]} and {scene.names[event.other]}"
    text = f"{pair} cross paths, but {_MISSES[event.why]}."
    return Line(text, (event.why.rule,), (event.one, event.other))


@sentence(Stage.ENCOUNTERS)
def evasion_tried(scene: Scene, event: events.EvasionTried) -> Line:
    evader, pursuer = scene.names[event.evader], scene.names[event.pursuer]
    players = (event.evader, event.pursuer)
    if event.die is None:
        text = f"{evader} cannot evade {pursuer}, since they finish in the same place."
        return Line(text, ("M109",), players)
    roll = f"{evader} needs {event.needed} or more to evade {pursuer}, rolls {event.die}"
    return Line(f"{roll} and {'gets away' if event.escaped else 'is caught'}.", ("M108",), players)


@sentence(Stage.ENCOUNTERS)
def interception_tried(scene: Scene, event: events.InterceptionTried) -> Line:
    cautious = event.needed < scene.board.house.intercepts_on
    needed = "a 1" if event.needed == 1 else f"{event.needed} or less"
    target = f"{'the cautious army of ' if cautious else ''}{scene.names[event.target]}"
    text = (
        f"{scene.names[event.interceptor]} needs {needed} to intercept {target} at {event.place}, "
        f"rolls {event.die} and {'succeeds' if event.caught else 'fails'}."
    )
    if event.needed < 1:
        text = f"{scene.names[event.interceptor]} cannot intercept {target} at {event.place}."
    rule = "M116" if cautious else "M114"
    return Line(text, (rule,), (event.interceptor, event.target), (event.place,))


@sentence(Stage.ENCOUNTERS)
def met(scene: Scene, event: events.Met) -> Line:
    one, other = scene.names[event.one], scene.names[event.other]
    if event.how is Contact.INTERCEPTED:
        scene.diverted.add(event.one)
        text = f"{one} advances to meet {other} at {event.site}."
    elif event.how is Contact.CROSSED:
        text = f"{one} and {other} cross paths, and meet at {scene.drawn(event.site)}."
    else:
        text = _together(scene, event)
    return Line(text, (event.how.rule,), (event.one, event.other), (event.site,))


def _together(scene: Scene, event: events.Met) -> str:
    comer, host = sorted((event.one, event.other), key=lambda key: len(scene.paths[key]) == 1)
    if len(scene.paths[host]) == 1 < len(scene.paths[comer]):
        return f"{scene.names[comer]} finds {scene.names[host]} at {event.site}."
    return f"{scene.names[comer]} and {scene.names[host]} both finish at {event.site}, and meet."


@sentence(Stage.ENCOUNTERS)
def fell_back(scene: Scene, event: events.FellBack) -> Line:
    players = scene.players((event.player, event.enemy))
    scene.diverted.update(players)
    move = "falls back" if event.retraced else "moves aside"
    text = (
        f"There is no room at {event.origin} for {scene.names[event.player]}, "
        f"who {move} to {scene.drawn(event.to)}."
    )
    if event.enemy:
        text += f" {scene.names[event.enemy]} follows, and they meet there."
    return Line(text, ("M119" if event.enemy else "M118",), players, (event.origin, event.to))


@sentence(Stage.ENCOUNTERS)
def travelled(scene: Scene, event: events.Travelled) -> Line | None:
    """Worth a line only if a meeting cut the march short."""
    name, end, goal = scene.names[event.player], event.path[-1], scene.paths[event.player][-1]
    if event.player in scene.diverted or end == goal:
        return None
    if len(event.path) == 1:
        text = f"{name} is caught before leaving {end}."
    else:
        text = f"{name} gets no farther than {end}."
    return Line(text, ("MQ34",), (event.player,), (end,))
