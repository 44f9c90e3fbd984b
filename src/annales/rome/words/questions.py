"""The steward's advice with its reason, and a newcomer's lesson for each question."""

from annales.rome.bots import steward
from annales.rome.bots.advice import Advice, Why
from annales.rome.model import decisions
from annales.rome.model.decisions import Phase
from annales.rome.model.scenario import ROME
from annales.rome.model.state import POINT
from annales.rome.phases.p2_economy import LEVY_LIMIT
from annales.rome.view import View
from annales.rome.words import phrases as say

LESSONS: dict[Phase, str] = {
    Phase.TAX: (
        "Tax pays pensions, then buys recruits until one Roman in ten is a soldier; a larger army "
        "shrinks as men retire. A high rate costs popularity and raises prices, and every foreign "
        "army next door raids part of a region's tax."
    ),
    Phase.POSTINGS: (
        "An army fights better under an able Commander, so send your best men where war is "
        "likely. A disloyal man with many legionaries may revolt, and demotion makes him worse."
    ),
    Phase.BRIBE: (
        "A plotter is about to revolt, and rebels help themselves from the treasury. Paying the "
        "whole army may make him think again, but the money is gone whether it works or not."
    ),
    Phase.COMMAND: (
        "Whoever commands the capital defends it, and can seize power without a march. Choose a "
        "loyal man to keep the regime, or a disloyal one to be rid of it."
    ),
    Phase.CIVIL_WAR: (
        "Rebels take one step towards the capital each round, and your loyal legions may meet "
        "them or stand aside. You play on whoever wins, but the dead will be missed on the "
        "frontier."
    ),
    Phase.MARCH: (
        "Each region gets one chance a turn to send troops to a neighbour, and armies that meet "
        "fight a battle a year with no retreat. Leave at least a thousand men behind, or the "
        "region is lost."
    ),
    Phase.TRANSFER: (
        "While the capital is in enemy hands your revenue is halved, so you may name a new one. "
        "If Rome itself is lost and you stay true to it, its people rise once to win it back."
    ),
}


def counsel(view: View, advice: Advice) -> str:
    match decision := advice.decision:
        case decisions.Tax():
            words = f"tax at {decision.rate:g}: {_tax(view, advice.why)}"
        case decisions.Postings():
            words = _postings(view, decision)
        case decisions.Bribe():
            words = _bribe(view, advice.why, decision.talents)
        case decisions.Command():
            words = _command(view, advice.why, decision.officer)
        case decisions.Manoeuvres():
            words = _manoeuvres(view, advice, decision)
        case decisions.March():
            words = _march(view, advice, decision)
        case decisions.Stay():
            words = f"stay: {_stay(view, advice.why)}"
        case decisions.Transfer():
            words = _transfer(view, decision.region)
    return f"The steward would {words}."


def _tax(view: View, why: Why) -> str:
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


def _postings(view: View, postings: decisions.Postings) -> str:
    if not postings.posts:
        return "leave every man where he is: no change would give a large army a better leader"
    first, *others = postings.posts
    man, where = (
        view.officers[first.officer],
        say.place(view.scenario, first.region or view.capital),
    )
    more = f" and make {say.counted(len(others), 'other posting')}" if others else ""
    return (
        f"give {man.name} the command in {where}{more}: "
        "the largest frontier armies need the ablest men who can be trusted"
    )


def _bribe(view: View, why: Why, talents: int) -> str:
    if not (at_stake := steward.legionaries_at_stake(view)):
        return "pay nothing: no plotter has legionaries to lead"
    force = f"{say.men(at_stake)} legionaries"
    if why is Why.SMALL_PLOT:
        return f"pay nothing: the plot touches only {force}, in an army of {say.men(view.army())}"
    return f"pay {say.talents(talents)}: a revolt of {force} would cost far more"


def _command(view: View, why: Why, letter: str | None) -> str:
    present = view.commander(view.capital)
    hated = f"at {say.popularity(view.popularity)} the regime is hated"
    if not letter:
        if not present:
            return "appoint nobody: no man can be spared for the capital"
        if why is Why.LET_COUP_HAPPEN:
            return f"leave {present.name} to his plot: {hated}, and a coup is its cheapest end"
        return f"keep {present.name} in command: no man who is free would do much better"
    man = view.officers[letter]
    because = {
        Why.INVITE_COUP: f"{hated}, and with loyalty {man.loyalty} he may well end it",
        Why.CAPITAL_UNLED: "it has no Commander, and he best combines ability and loyalty",
    }
    if present:
        because[Why.REMOVE_PLOTTER] = f"{present.name} is plotting there"
        because[Why.ABLER_MAN] = (
            f"his ability is {man.ability}, and that of {present.name} only {present.ability}"
        )
    return f"give {man.name} the capital: {because[why]}"


def _manoeuvres(view: View, advice: Advice, orders: decisions.Manoeuvres) -> str:
    if advice.region is None:
        return "move nobody: no loyal army with a leader stands in the rebels' next step"
    where = say.place(view.scenario, advice.region)
    if orders.moves:
        origins = say.listed(say.place(view.scenario, move.origin) for move in orders.moves)
        because = (
            f"at {say.popularity(view.popularity)} this regime is not worth Roman lives"
            if view.popularity < POINT
            else "victory is not sure, and every Roman who dies here is missed on the frontier"
        )
        return f"draw the legions out of {origins} and let the rebels pass: {because}"
    ours = view.romans(advice.region).legionaries
    theirs = max(rebel.legionaries for rebel in view.rebels() if rebel.road[0] == advice.region)
    if ours > steward.SAFE_MARGIN * theirs:
        odds = f"our {say.men(ours)} legionaries should beat {say.men(theirs)} rebels"
        return f"stand in {where}: {odds}"
    return f"stand in {where}: the legions there have no safe road out"


def _march(view: View, advice: Advice, march: decisions.March) -> str:
    scenario, force = view.scenario, say.men(march.legionaries + march.auxiliaries)
    where = say.place(scenario, march.to)
    if advice.why is not Why.REINFORCE:
        return f"march on {where} with {force}: {_prize(view, advice.why, march.to)}"
    goal = advice.region or march.to
    need = "that frontier" if goal == march.to else f"the frontier in {say.place(scenario, goal)}"
    return f"send {force} to {where}: {need} has more use for them"


def _prize(view: View, why: Why, target: str) -> str:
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


def _stay(view: View, why: Why) -> str:
    if why is Why.TOO_FEW:
        return "too few men can be spared here to be worth a march"
    if why is Why.WELL_PLACED:
        return "no attack promises well, and no frontier within reach needs these men more"
    hostile, scenario = view.hostile(), view.scenario
    beside = [
        code for code in scenario.neighbours[view.active or view.capital] if hostile.get(code)
    ]
    if not beside:
        return "the capital needs its guard, with enemies only two marches away"
    worst = max(beside, key=hostile.__getitem__)
    foes = say.hosts(scenario, view.foreigners(worst))
    return f"these men are needed to watch {foes} in {say.place(scenario, worst)}"


def _transfer(view: View, region: str | None) -> str:
    if region is None:
        return (
            f"stay true to Rome: {say.men(view.rising_in_italia())} legionaries will rise for it, "
            "and so small a realm needs them more than a new capital"
        )
    links = steward.shelter(view, region)
    safety = (
        f"the nearest enemy is at least {say.number(links)} marches away"
        if links > 1
        else "we have nowhere better"
    )
    where = say.place(view.scenario, region)
    return f"move the capital to {where}: that restores our revenue, and {safety}"
