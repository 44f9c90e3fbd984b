"""The soldier bot: he looks one turn ahead, and takes the course that promises most."""

from collections.abc import Iterator

from msgspec.structs import replace

from annales.engine.dice import Dice
from annales.mithridates import quick_battle
from annales.mithridates.bots import plans, stakes
from annales.mithridates.bots.outlook import Outlook
from annales.mithridates.bots.plans import Plan
from annales.mithridates.model.orders import Demand, Loan, Order
from annales.mithridates.model.position import NORMAL_MORALE, Role, Side
from annales.mithridates.steps import (
    s01_demands as demands,
    s02_allegiance as allegiance,
    s03_garrisons as garrisons,
    s04_loans as loans,
)
from annales.mithridates.view import View

STRIKING_DISTANCE = 3  # MP
LOYALTY = 0.9  # how much more the other side must promise
WAVERING = 0.3  # how often he thinks of it when nobody presses him
MOOD = 0.3  # chance's part in the value of a plan
SAFE = 0.2  # the chance of a battle of his own, below which he can spare troops


def demand(view: View, dice: Dice) -> Demand | None:
    """Only when a fight is likely, since a demand may drive the client to revolt."""
    if not _enemies_near(view, view.me.side, view.me.at or ""):
        return None
    return next(lawful_demands(view, dice), None)


def lawful_demands(view: View, dice: Dice) -> Iterator[Demand]:
    """In random order, each for as many troops as the rules allow."""
    for key in dice.shuffled(view.position.players):
        wish = Demand(view.seat, key, view.board.largest_loan)
        if not demands.objection(view.board, view.position, [], wish):
            yield wish


def order(view: View, dice: Dice) -> Order:
    if view.position.is_pinned(view.seat):
        return Order()
    outlook = Outlook(view)
    plan = _best_plan(outlook, dice)
    if _wavers(view, dice):
        turned = Outlook(on_the_other_side(view))
        other = _best_plan(turned, dice)
        cost = stakes.change(outlook.morale, turned.morale - outlook.morale)
        if other.value + cost > plan.value + LOYALTY:
            return replace(_order_for(turned, other, dice), side=turned.side)
    return _order_for(outlook, plan, dice)


def _best_plan(outlook: Outlook, dice: Dice) -> Plan:
    courses = list(plans.courses(outlook, dice))
    moods = {plan.march.path: MOOD * dice.random() for plan in courses}
    return max(courses, key=lambda plan: plan.value + moods[plan.march.path])


def _wavers(view: View, dice: Dice) -> bool:
    if allegiance.objection(view.me, view.board):
        return False
    return bool(view.demand) or view.position.is_besieged(view.seat) or dice.chance(WAVERING)


def on_the_other_side(view: View) -> View:
    """Joining Rome costs morale (M47)."""
    imagined = replace(view, position=view.position.copy())
    me = imagined.me
    me.side = me.side.other
    me.morale -= view.board.house.joining_cost * (me.side is Side.ROME)
    return imagined


def _order_for(outlook: Outlook, plan: Plan, dice: Dice) -> Order:
    garrison, stays = _garrison(outlook, plan, dice), len(plan.march.path) == 1
    return replace(plan.order, garrison=garrison, lend=_loan(outlook) if stays else None)


def _garrison(outlook: Outlook, plan: Plan, dice: Dice) -> tuple[str, ...]:
    """A province that lies open to an enemy, if he has morale to spare. Romans lose none (M49)."""
    view, board, position = outlook.view, outlook.board, outlook.position
    if plan.morale < NORMAL_MORALE or view.me.role is Role.ROMAN or not outlook.has_future:
        return ()
    if dice.chance(0.5):
        return ()
    for province in position.provinces_of(board, view.seat):
        bare = garrisons.ungarrisoned(board, position, view.seat, province)
        exposed = [city for city in bare if _enemies_near(view, outlook.side, city)]
        if 2 * len(exposed) > len(board.cities[province]):
            return (province,)
    return ()


def _loan(outlook: Outlook) -> Loan | None:
    """To a friend who faces a fight and should then win it: a defeat costs the lender 1 (M87)."""
    view, demanded = outlook.view, outlook.view.demand
    danger = sum(chance for chance, _ in outlook.threats((outlook.start,)))
    if danger > SAFE or outlook.morale == 1 or view.position.siege_of(view.seat):
        return None
    if demanded and demanded.of == view.seat:
        return None
    for key, friend in view.position.players.items():
        loan = Loan(key, view.board.largest_loan)
        if friend.at and not loans.objection(view.board, view.position, view.seat, loan):
            enemies = _enemies_near(view, outlook.side, friend.at)
            lead = outlook.ap(key) + loan.ap - max(map(outlook.ap, enemies), default=0)
            if enemies and quick_battle.points_for(lead, view.board.rule_set) > 0:
                return loan
    return None


def _enemies_near(view: View, side: Side, place: str) -> list[str]:
    return [
        key
        for key, player in view.position.players.items()
        if player.at
        and player.side is not side
        and view.board.distance(player.at, place) <= STRIKING_DISTANCE
    ]
