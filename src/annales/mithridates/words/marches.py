"""Steps 2 to 4: what each player declared, and where he set out for."""

from annales.engine.english import listed
from annales.mithridates.model import events
from annales.mithridates.model.board import Kind
from annales.mithridates.model.position import Side
from annales.mithridates.model.reasons import Part
from annales.mithridates.words.scene import Line, Scene, Stage, sentence

_REFUSALS = {
    Part.ALL: "The orders of {} are refused.",
    Part.DEMAND: "The demand made by {} is refused.",
    Part.GARRISON: "The garrisons ordered by {} are refused.",
    Part.LEND: "The loan ordered by {} is refused.",
    Part.MOVE: "The move ordered by {} is refused.",
    Part.RETIRE: "The retirement of {} is refused.",
    Part.SIDE: "The change of side ordered by {} is refused.",
}


@sentence(Stage.ORDERS)
def refused(scene: Scene, event: events.Refused) -> Line:
    refusal = _REFUSALS[event.part].format(scene.names[event.player])
    return Line(f"{refusal} {event.cause}", (event.rule,), (event.player,))


@sentence(Stage.ORDERS)
def side_changed(scene: Scene, event: events.SideChanged) -> Line:
    scene.sides[event.player] = event.side
    deed = "goes over to" if event.side is Side.ROME else "declares against"
    text = f"{scene.names[event.player]} {deed} {scene.board.names.power}."
    return Line(text, ("M68",), (event.player,), headline=True)


@sentence(Stage.ORDERS)
def demand_lapsed(scene: Scene, event: events.DemandLapsed) -> Line:
    text = f"{scene.names[event.by]} demanded troops of {scene.names[event.of]}, and gets none."
    return Line(text, ("M74",), (event.by, event.of))


@sentence(Stage.ORDERS)
def garrisoned(scene: Scene, event: events.Garrisoned) -> Line:
    name = scene.names[event.player]
    if event.places:
        text = f"{name} garrisons {listed(event.places)}."
    else:
        text = f"{name} finds no city left to garrison in {scene.province(event.province)}."
    return Line(text, ("MQ20",), (event.player,), event.places)


@sentence(Stage.ORDERS)
def lent(scene: Scene, event: events.Lent) -> Line:
    lender, to = scene.names[event.lender], scene.names[event.to]
    if event.demanded:
        text, rule = (
            f"{lender} sends the {scene.board.amount(event.ap)} of troops that {to} demanded.",
            "M72",
        )
    else:
        text, rule = f"{lender} lends {scene.board.amount(event.ap)} of troops to {to}.", "M82"
    return Line(text, (rule,), (event.lender, event.to))


@sentence(Stage.MARCHES)
def plotted(scene: Scene, event: events.Plotted) -> Line:
    scene.paths[event.player] = event.path
    if event.cautious:
        scene.cautious.add(event.player)
    rules = {"M186": event.sailed, "M90": event.forced, "M91": event.cautious}
    cited = tuple(rule for rule, applies in rules.items() if applies) or ("M89",)
    completed = scene.travelled.get(event.player, event.path)[: len(event.path)] == event.path
    text = f"{scene.names[event.player]} {_journey(event, completed)}."
    return Line(text, cited, (event.player,), event.path)


def _journey(event: events.Plotted, completed: bool) -> str:
    """A move that will be cut short is told as an intention."""
    start, *steps = event.path
    sail, march = ("sails", "marches") if completed else ("sail", "march")
    march = f"force-{march}" if event.forced else march
    intent, manner = "" if completed else "sets out to ", " cautiously" if event.cautious else ""
    if not event.sailed:
        return f"{intent}{march}{manner} from {start} {_onward(start, steps)}"
    port, *inland = steps
    voyage = f"{intent}{sail}{manner} from {start} to {port}"
    return f"{voyage}, and {march} on {_onward(start, inland)}" if inland else voyage


def _onward(start: str, steps: list[str]) -> str:
    *by, end = steps
    goal = f"back to {end}" if end == start else f"to {end}"
    return f"through {listed(by)} {goal}" if by else goal


@sentence(Stage.MARCHES)
def shifted(scene: Scene, event: events.Shifted) -> Line:
    scene.paths[event.player] = (event.to,)
    scene.diverted.add(event.player)
    if scene.board.places[event.origin].kind is Kind.TRANSIT:
        where, rule = f"on the road at {event.origin}", "MQ41"
    else:
        where, rule = f"with a friend at {event.origin}", "MQ24"
    text = f"{scene.names[event.player]} cannot stay {where}, and moves to {scene.drawn(event.to)}."
    return Line(text, (rule,), (event.player,), (event.origin, event.to))
