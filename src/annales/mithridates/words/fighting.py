"""Steps 8 to 10: battles, their results, and sieges."""

from annales.mithridates.model import events
from annales.mithridates.model.reasons import SiegeEnd
from annales.mithridates.words.briefing import battle_name, summary
from annales.mithridates.words.results import kind_of
from annales.mithridates.words.scene import Line, Scene, Stage, sentence

_SIEGE_ENDS = {
    SiegeEnd.FRIENDS: "The siege of {place} ends, as {besieger} and {besieged} are now friends.",
    SiegeEnd.LIFTED: "{besieger} gives up the siege of {place}.",
    SiegeEnd.ESCAPED: "{besieged} has escaped by sea, and the siege of {place} is over.",
    SiegeEnd.BATTLE: "The battle ends the siege of {place}.",
    SiegeEnd.ARMY_GONE: "That ends the siege of {place}.",
}


@sentence(Stage.ENCOUNTERS)
def siege_began(scene: Scene, event: events.SiegeBegan) -> Line:
    text = f"{scene.names[event.besieger]} besieges {scene.names[event.besieged]} in {event.place}."
    return Line(text, ("M124",), (event.besieger, event.besieged), (event.place,), headline=True)


@sentence()
def siege_ended(scene: Scene, event: events.SiegeEnded) -> Line:
    besieger, besieged = scene.names[event.besieger], scene.names[event.besieged]
    text = _SIEGE_ENDS[event.why].format(place=event.place, besieger=besieger, besieged=besieged)
    return Line(text, (event.why.rule,), (event.besieger, event.besieged), (event.place,))


@sentence(Stage.BATTLES)
def battle_fixed(scene: Scene, event: events.BattleFixed) -> Line:
    """It is news only until its result is known."""
    battle = event.battle
    scene.battles[battle.site] = battle_name(battle)
    names = {
        key: f"{scene.names[key]} ({scene.board.amount(force.ap)})"
        for key, force in battle.forces.items()
    }
    text, rule = summary(scene.before, battle, names)
    waiting = battle.site not in scene.decided
    return Line(text, (rule, "M126"), tuple(battle.forces), (battle.site,), headline=waiting)


@sentence(Stage.BATTLES)
def battle_decided(scene: Scene, event: events.BattleDecided) -> Line:
    winner, loser = scene.names[event.winner], scene.names[event.loser]
    battle = scene.battles.get(event.site, f"battle of {event.site}")
    score = f"by {event.vp[event.winner]} VP to {event.vp[event.loser]}"
    if event.conceded:
        text, rule = (
            f"{loser} concedes the {battle}: {kind_of(event)} for {winner}, {score}.",
            "M129",
        )
    elif event.grade:
        text, rule = _graded(event, battle, winner, loser), "M144" if event.major else "M149"
    elif event.major:
        text, rule = f"{winner} breaks {loser} in the {battle}: a major victory, {score}.", "M144"
    else:
        broke = "Both armies break" if event.broke else "Neither army breaks"
        text, rule = f"{winner} beats {loser} in the {battle}, {score}.", "M149"
        text += f" {broke}, so it is a minor victory."
    return Line(text, (rule,), (event.winner, event.loser), (event.site,), headline=True)


def _graded(event: events.BattleDecided, battle: str, winner: str, loser: str) -> str:
    scores = event.scores
    score = f", {scores[event.winner]}–{scores[event.loser]}" if scores else ""
    won, lost = event.vp[event.winner], event.vp[event.loser]
    if event.drawn:
        return f"{winner} and {loser} draw the {battle}{score}, for {won} VP each."
    return (
        f"{winner} beats {loser} in the {battle}{score}: {kind_of(event)}, for {won} VP to {lost}."
    )


@sentence(Stage.BATTLES)
def legionaries_earned(scene: Scene, event: events.LegionariesEarned) -> Line:
    text = (
        f"{scene.names[event.player]} learns from fighting {scene.board.names.power_people}, "
        f"and may now field up to {event.allowance} {scene.board.names.legionaries}."
    )
    return Line(text, ("M187",), (event.player,))


@sentence(Stage.BATTLES)
def went_inside(scene: Scene, event: events.WentInside) -> Line:
    text = f"{scene.names[event.player]} keeps the walls of {event.place}, and the siege goes on."
    return Line(text, ("M171",), (event.player,), (event.place,))


@sentence(Stage.BATTLES)
def withdrew(scene: Scene, event: events.Withdrew) -> Line:
    text = f"{scene.names[event.player]} withdraws to {scene.drawn(event.to)}."
    return Line(text, ("M152",), (event.player,), (event.origin, event.to))


@sentence(Stage.BATTLES)
def routed(scene: Scene, event: events.Routed) -> Line:
    fate, rule = ("trapped and routed", "M155") if event.trapped else ("routed", "M146")
    text = f"{scene.names[event.player]} is {fate}, and must find a refuge when the turn closes."
    return Line(text, (rule,), (event.player,), (event.site,))


@sentence(Stage.ATTRITION)
def blockaded(scene: Scene, event: events.Blockaded) -> Line:
    text = (
        f"{scene.names[event.besieger]} blockades {scene.names[event.besieged]} in {event.place}, "
        f"needs {event.needed} or more to keep the camp healthy, "
        f"rolls {event.die} and {'fails' if event.suffered else 'succeeds'}."
    )
    return Line(text, ("M158", "M160"), (event.besieger, event.besieged), (event.place,))


@sentence(Stage.ATTRITION)
def supplied(scene: Scene, event: events.Supplied) -> Line:
    text = f"{event.place} is fed by sea, so the siege costs {scene.names[event.player]} no morale."
    return Line(text, ("M159",), (event.player,), (event.place,))
