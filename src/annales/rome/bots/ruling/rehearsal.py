"""An order played out by the steward in an imagined game, with its delays and the enemy's moves."""

from collections.abc import Sequence

from msgspec import Struct

from annales.engine.dice import Dice
from annales.rome import turn
from annales.rome.bots.ruling import agenda
from annales.rome.bots.ruling.orders import ATTACKS, Order, Task
from annales.rome.bots.ruling.reign import Reign
from annales.rome.model.decisions import Decision, March, Phase
from annales.rome.model.events import Conflict
from annales.rome.model.scenario import ROME
from annales.rome.view import View

TURNS = {Task.CONQUER: 3, Task.WAR: 2, Task.HOLD: 1, Task.RESERVE: 1}  # after the present


class Rehearsal(Struct):
    won: bool = False  # the region is taken, or still held
    lost: bool = False  # the army is destroyed, or the region has fallen
    men: int = 0  # in the first army to go in, or the guard at its strongest
    wait: int | None = None  # turns until that army goes in
    dead: int = 0


def rehearse(
    view: View, orders: Sequence[Order], order: Order, first: Decision | None, dice: Dice
) -> Rehearsal:
    """`orders` include `order`. `first` answers the present question, if the steward does not."""
    game, reign, run = view.imagine(dice), Reign(list(orders)), Rehearsal()
    field, attack = game.regions[order.region], order.task in ATTACKS
    last = view.turn + TURNS[order.task]
    while (now := View(game)).phase is not Phase.OVER and now.turn <= last:
        reign.review(now)
        if attack and all(other.subject != order.subject for other in reign.orders):
            break
        decision, first = first or agenda.routine(now, reign), None
        if isinstance(decision, March):
            reign.note_march(decision)
            if attack and decision.to == order.region and run.wait is None:
                run.wait = now.turn - view.turn
                run.men = field.romans.men + decision.legionaries + decision.auxiliaries
        if not attack:
            run.men = max(run.men, field.romans.men)
        following = turn.answer(game, decision)
        taken = field.secure
        turn.play_on(game, following)
        run.dead += sum(
            battle.lost
            for event in game.take_events()
            if isinstance(event, Conflict) and event.region == order.region
            for battle in event.battles
        )
        if attack:
            run.won = taken or field.secure
            run.lost = not run.won and run.wait is not None and not field.romans.men
        else:
            run.lost = field.holder != ROME
        if run.lost or run.won:
            return run
    run.won = not attack
    return run
