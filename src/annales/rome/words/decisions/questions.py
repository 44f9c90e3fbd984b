"""The wording of each question: its lesson, an answer in a few words, and the steward's reason."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from annales.rome.bots import steward
from annales.rome.bots.advice import Advice, Why
from annales.rome.model import decisions
from annales.rome.model.decisions import Decision, Phase
from annales.rome.model.scenario import ROME
from annales.rome.model.state import POINT
from annales.rome.phases.p2_economy import LEVY_LIMIT
from annales.rome.view import View
from annales.rome.words import phrases as say

Answer = TypeVar("Answer")


class Question(ABC, Generic[Answer]):
    topic: str | None = None  # completes "He always decides"; None if it is not offered
    lesson: str  # two sentences, shown the first time that it is asked

    @abstractmethod
    def describe(self, view: View, answer: Answer, /) -> str:
        """A legal answer in a few words."""

    @abstractmethod
    def advise(self, view: View, answer: Answer, advice: Advice, /) -> str:
        """Completes "The steward would"."""


def describe(view: View, decision: Decision) -> str:
    """`view` is the game just before the decision."""
    return QUESTIONS[view.phase].describe(view, decision)


def explain_advice(view: View, advice: Advice) -> str:
    return f"The steward would {QUESTIONS[view.phase].advise(view, advice.decision, advice)}."


class _Tax(Question[decisions.Tax]):
    topic = "the tax"
    lesson = (
        "Tax pays pensions, then buys recruits until one Roman in ten is a soldier; a larger army "
        "shrinks as men retire. A high rate costs popularity and raises prices, and every foreign "
        "army next door raids part of a region's tax, the more boldly the longer Rome goes "
        "without a conquest."
    )

    def describe(self, view: View, tax: decisions.Tax) -> str:
        return f"Tax at {tax.rate:g}"

    def advise(self, view: View, tax: decisions.Tax, advice: Advice) -> str:
        return f"tax at {tax.rate:g}: {_why_tax(view, advice.why)}"


def _why_tax(view: View, why: Why | None) -> str:
    standing = say.popularity(view.popularity)
    if why is Why.EMERGENCY:
        if view.popularity < -POINT:
            return f"money is short, and at {standing} there is little goodwill left to lose"
        return "the enemy is upon us, and men matter more than goodwill"
    if why is Why.KEEP_GOODWILL:
        return f"money is short, but more would take popularity from {standing} to below zero"
    if why is Why.MONEY_SHORT:
        usual = say.talents(view.base_revenue())
        return f"the usual rate brings in {usual}, too little to keep the army at full strength"
    if view.army() > view.citizens() // LEVY_LIMIT:
        return "the army is already over its limit, and it is Romans that we lack more than money"
    return "the treasury and the usual revenue will pay for most of the men that we can raise"


class _Postings(Question[decisions.Postings]):
    topic = "postings"
    lesson = (
        "An army fights better under an able Commander, so send your best men where war is "
        "likely. A disloyal man with many legionaries may revolt, and demotion makes him worse."
    )

    def describe(self, view: View, postings: decisions.Postings) -> str:
        if not postings.posts:
            return "Post nobody"
        first, *others = postings.posts
        name = view.officers[first.officer.upper()].name
        more = f" and make {say.counted(len(others), 'other posting')}" if others else ""
        if not first.region:
            return f"Recall {name}{more}"
        return f"Post {name} to {say.place(view.scenario, first.region.upper())}{more}"

    def advise(self, view: View, postings: decisions.Postings, advice: Advice) -> str:
        if not postings.posts:
            return "leave every man where he is: no change would give a large army a better leader"
        first, *others = postings.posts
        man = view.officers[first.officer]
        where = say.place(view.scenario, first.region or view.capital)
        more = f" and make {say.counted(len(others), 'other posting')}" if others else ""
        return (
            f"give {man.name} the command in {where}{more}: "
            "the largest frontier armies need the ablest men who can be trusted"
        )


class _Bribe(Question[decisions.Bribe]):
    topic = "bribes"
    lesson = (
        "A plotter is about to revolt, and rebels help themselves from the treasury. Paying the "
        "whole army may make him think again, but the money is gone whether it works or not."
    )

    def describe(self, view: View, bribe: decisions.Bribe) -> str:
        return f"Pay the troops {say.talents(bribe.talents) if bribe.talents else 'nothing'}"

    def advise(self, view: View, bribe: decisions.Bribe, advice: Advice) -> str:
        if not (at_stake := steward.legionaries_at_stake(view)):
            return "pay nothing: no plotter has legionaries to lead"
        force = f"{say.men(at_stake)} legionaries"
        if advice.why is Why.SMALL_PLOT:
            army = say.men(view.army())
            return f"pay nothing: the plot touches only {force}, in an army of {army}"
        return f"pay {say.talents(bribe.talents)}: a revolt of {force} would cost far more"


class _Command(Question[decisions.Command]):
    topic = "the capital's command"
    lesson = (
        "Whoever commands the capital defends it, and can seize power without a march. Choose a "
        "loyal man to keep the regime, or a disloyal one to be rid of it."
    )

    def describe(self, view: View, command: decisions.Command) -> str:
        man = command.officer and view.officers[command.officer.upper()]
        return f"Give {man.name} the capital" if man else "Leave the capital's command as it is"

    def advise(self, view: View, command: decisions.Command, advice: Advice) -> str:
        present = view.commander(view.capital)
        hated = f"at {say.popularity(view.popularity)} the regime is hated"
        if not command.officer:
            if not present:
                return "appoint nobody: no man can be spared for the capital"
            if advice.why is Why.LET_COUP_HAPPEN:
                return f"leave {present.name} to his plot: {hated}, and a coup is its cheapest end"
            return f"keep {present.name} in command: no man who is free would do much better"
        man = view.officers[command.officer]
        because: dict[Why | None, str] = {
            Why.INVITE_COUP: f"{hated}, and with loyalty {man.loyalty} he may well end it",
            Why.CAPITAL_UNLED: "it has no Commander, and he best combines ability and loyalty",
        }
        if present:
            because[Why.REMOVE_PLOTTER] = f"{present.name} is plotting there"
            because[Why.ABLER_MAN] = (
                f"his ability is {man.ability}, and that of {present.name} only {present.ability}"
            )
        return f"give {man.name} the capital: {because[advice.why]}"


class _CivilWar(Question[decisions.Manoeuvres]):
    topic = "civil wars"
    lesson = (
        "Rebels take one step towards the capital each round, and your loyal legions may meet "
        "them or stand aside. You play on whoever wins, but the dead will be missed on the "
        "frontier."
    )

    def describe(self, view: View, orders: decisions.Manoeuvres) -> str:
        if not orders.moves:
            return "Let the loyal legions stand"
        origins = say.places(view.scenario, (move.origin.upper() for move in orders.moves))
        return f"Move the legions out of {origins}"

    def advise(self, view: View, orders: decisions.Manoeuvres, advice: Advice) -> str:
        if advice.region is None:
            return "move nobody: no loyal army with a leader stands in the rebels' next step"
        where = say.place(view.scenario, advice.region)
        if orders.moves:
            origins = say.places(view.scenario, (move.origin for move in orders.moves))
            because = (
                f"at {say.popularity(view.popularity)} this regime is not worth Roman lives"
                if view.popularity < POINT
                else "victory is not sure, and every Roman who dies here is missed on the frontier"
            )
            return f"draw the legions out of {origins} and let the rebels pass: {because}"
        ours = view.romans(advice.region).legionaries
        theirs = max(foe.legionaries for foe in view.rebels() if foe.road[0] == advice.region)
        if ours > steward.SAFE_MARGIN * theirs:
            odds = f"our {say.men(ours)} legionaries should beat {say.men(theirs)} rebels"
            return f"stand in {where}: {odds}"
        return f"stand in {where}: the legions there have no safe road out"


class _March(Question[decisions.March | decisions.Stay]):
    topic = "all marches"
    lesson = (
        "Each region gets one chance a turn to send troops to a neighbour, and armies that meet "
        "fight a battle a year with no retreat. Leave at least a thousand men behind, or the "
        "region is lost."
    )

    def describe(self, view: View, order: decisions.March | decisions.Stay) -> str:
        origin = say.place(view.scenario, view.active or view.capital)
        if isinstance(order, decisions.Stay):
            return f"Stay in {origin}"
        to, men = order.to.upper(), say.men(order.legionaries + order.auxiliaries)
        if view.is_secure(to):
            return f"Send {men} men from {origin} to {say.place(view.scenario, to)}"
        verb = "Relieve" if view.romans(to).men else "Attack" if view.foreigners(to) else "Occupy"
        return f"{verb} {say.place(view.scenario, to)} with {men} men from {origin}"

    def advise(self, view: View, order: decisions.March | decisions.Stay, advice: Advice) -> str:
        if isinstance(order, decisions.Stay):
            return f"stay: {_why_stay(view, advice.why)}"
        scenario, force = view.scenario, say.men(order.legionaries + order.auxiliaries)
        where = say.place(scenario, order.to)
        if advice.why is not Why.REINFORCE:
            return f"march on {where} with {force}: {_why_attack(view, advice.why, order.to)}"
        goal = advice.region or order.to
        need = (
            "that frontier" if goal == order.to else f"the frontier in {say.place(scenario, goal)}"
        )
        return f"send {force} to {where}: {need} has more use for them"


def _why_attack(view: View, why: Why | None, target: str) -> str:
    scenario, holder = view.scenario, view.holder(target)
    foes, ours = say.hosts(scenario, view.foreigners(target)), view.romans(target).men
    if why is Why.RETAKE_CAPITAL:
        return "the capital must be won back, and our revenue is halved until it is"
    if why is Why.RELIEVE:
        if not ours:
            return f"the province is ours, and {foes} are fighting over it"
        return f"{say.men(ours)} of ours are still holding out there"
    if why is Why.RAID_HOMELAND and holder and holder != ROME:
        return f"it is the homeland of {say.people(scenario, holder)}, and holds their treasury"
    if not foes:
        return "it lies undefended"
    return f"it is the best prize within reach, and we are a match for {foes}"


def _why_stay(view: View, why: Why | None) -> str:
    if why is Why.TOO_FEW:
        return "too few men can be spared here to be worth a march"
    if why is Why.WELL_PLACED:
        return "no attack promises well, and no frontier within reach needs these men more"
    hostile, scenario = view.hostile(), view.scenario
    beside = [code for code in view.hostile_beside(view.active or view.capital) if hostile[code]]
    if not beside:
        return "the capital needs its guard, with enemies only two marches away"
    worst = max(beside, key=hostile.__getitem__)
    foes = say.hosts(scenario, view.foreigners(worst))
    return f"these men are needed to watch {foes} in {say.place(scenario, worst)}"


class _Transfer(Question[decisions.Transfer]):
    lesson = (
        "While the capital is in enemy hands your revenue is halved, so you may name a new one. "
        "If Rome itself is lost and you stay true to it, its people rise once to win it back."
    )

    def describe(self, view: View, transfer: decisions.Transfer) -> str:
        if not transfer.region:
            return "Keep the capital where it is"
        return f"Move the capital to {say.place(view.scenario, transfer.region.upper())}"

    def advise(self, view: View, transfer: decisions.Transfer, advice: Advice) -> str:
        if advice.why is Why.NOWHERE_SAFE:
            return (
                "name no new capital yet: no region is safe, "
                "and another sack would cost us the treasury again"
            )
        if transfer.region is None:
            return (
                f"stay true to Rome: {say.men(view.rising_in_italia())} legionaries will rise for "
                "it, and so small a realm needs them more than a new capital"
            )
        links = steward.shelter(view, transfer.region)
        safety = (
            f"the nearest enemy is at least {say.number(links)} marches away"
            if links > 1
            else "its garrison can stand up to the enemy next door"
        )
        where = say.place(view.scenario, transfer.region)
        return f"move the capital to {where}: that restores our revenue, and {safety}"


QUESTIONS: dict[Phase, Question[Any]] = {
    Phase.TAX: _Tax(),
    Phase.POSTINGS: _Postings(),
    Phase.BRIBE: _Bribe(),
    Phase.COMMAND: _Command(),
    Phase.CIVIL_WAR: _CivilWar(),
    Phase.MARCH: _March(),
    Phase.TRANSFER: _Transfer(),
}
