"""What is said of a battle besides its result: concede, quick battle, confirm or dispute."""

from annales.mithridates.free_text.battles.story import Story
from annales.mithridates.free_text.findings import Evidence
from annales.mithridates.free_text.text import Clause, Sense

CONCEDE, QUICK, CONFIRM, DISPUTE = "concede", "quick battle", "confirm", "dispute"


def find_unplayed(story: Story, clauses: list[Clause]) -> Evidence[str]:
    """A concession, or a call for a quick battle."""
    said: Evidence[str] = Evidence()
    for clause in clauses:
        own = story.party(clause.opening) != story.him
        if (word := clause.find(Sense.CONCEDE) or clause.find(Sense.GIVE_UP)) and own:
            if not word.negated and _is_to_the_point(clause):
                said.add(CONCEDE, word, outright=word.has(Sense.CONCEDE))
        elif (
            (word := clause.find(Sense.QUICK) or clause.find(Sense.DICE))
            and own
            and not word.negated
        ):
            said.add(QUICK, word, outright=word.has(Sense.QUICK))
    return said


def _is_to_the_point(clause: Clause) -> bool:
    return clause.unknown < (1 if clause.has(Sense.GOSSIP) else 3)


def find_answer(clauses: list[Clause]) -> Evidence[str]:
    """To the opponent's report."""
    said: Evidence[str] = Evidence()
    for clause in filter(_is_to_the_point, clauses):
        if word := clause.find(Sense.DISPUTE) or clause.find(Sense.CONFIRM, Sense.AGREE):
            agrees = word.has(Sense.DISPUTE) == word.negated
            words = clause.all(Sense.DISPUTE, Sense.CONFIRM, Sense.AGREE, Sense.NOT)
            said.add(CONFIRM if agrees else DISPUTE, *words, outright=not word.negated)
        elif clause.opening.has(Sense.YES) and not clause.has(Sense.GOSSIP) and clause.unknown < 2:
            said.add(CONFIRM, clause.opening, outright=len(clause.words) == 1)
        elif len(clause.words) < 3 and clause.opening.has(Sense.NO) and not clause.has(Sense.BROKE):
            said.add(DISPUTE, clause.opening, outright=False)
    return said
