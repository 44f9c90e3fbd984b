"""Any decision, in a few words."""

from annales.rome.model import decisions
from annales.rome.model.decisions import Decision
from annales.rome.view import View
from annales.rome.words import phrases as say


def describe(view: View, decision: Decision) -> str:
    """`view` is the game just before the decision."""
    scenario = view.scenario
    match decision:
        case decisions.Tax(rate):
            return f"Tax at {rate:g}"
        case decisions.Postings(posts):
            return _postings(view, posts) if posts else "Post nobody"
        case decisions.Bribe(talents):
            return f"Pay the troops {say.talents(talents) if talents else 'nothing'}"
        case decisions.Command(letter):
            man = letter and view.officers[letter.upper()]
            return f"Give {man.name} the capital" if man else "Leave the capital's command as it is"
        case decisions.Manoeuvres(moves):
            origins = say.listed(say.place(scenario, move.origin.upper()) for move in moves)
            return f"Move the legions out of {origins}" if moves else "Let the loyal legions stand"
        case decisions.March():
            return _march(view, decision)
        case decisions.Stay():
            return f"Stay in {say.place(scenario, view.active or view.capital)}"
        case decisions.Transfer(region):
            if not region:
                return "Keep the capital where it is"
            return f"Move the capital to {say.place(scenario, region.upper())}"


def _postings(view: View, posts: tuple[decisions.Post, ...]) -> str:
    first, *others = posts
    name = view.officers[first.officer.upper()].name
    more = f" and make {say.counted(len(others), 'other posting')}" if others else ""
    if not first.region:
        return f"Recall {name}{more}"
    return f"Post {name} to {say.place(view.scenario, first.region.upper())}{more}"


def _march(view: View, march: decisions.March) -> str:
    scenario, to = view.scenario, march.to.upper()
    men, origin = say.men(march.legionaries + march.auxiliaries), view.active or view.capital
    if view.is_secure(to):
        return f"Send {men} men from {say.place(scenario, origin)} to {say.place(scenario, to)}"
    verb = "Relieve" if view.romans(to).men else "Attack" if view.foreigners(to) else "Occupy"
    return f"{verb} {say.place(scenario, to)} with {men} men from {say.place(scenario, origin)}"
