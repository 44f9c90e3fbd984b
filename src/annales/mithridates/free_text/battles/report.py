"""Weighs what a reply says of a battle, and writes it in the strict language."""

from itertools import pairwise

from annales.engine.errors import RefusalError
from annales.mithridates.free_text.battles import answers
from annales.mithridates.free_text.battles.breaking import find_breaking
from annales.mithridates.free_text.battles.grades import GradedStory
from annales.mithridates.free_text.battles.scores import find_scores
from annales.mithridates.free_text.battles.story import Story
from annales.mithridates.free_text.battles.winning import find_winner
from annales.mithridates.free_text.findings import NOTHING, Evidence, Finding, UnclearError, reading
from annales.mithridates.free_text.interpretation import Situation, Verdict
from annales.mithridates.free_text.text import Clause, Sense, Sentence
from annales.mithridates.model.battles import TOTAL_VP, Battle, Result
from annales.mithridates.orders import read_result
from annales.mithridates.orders.graded_results import write_graded
from annales.mithridates.orders.names import written_name
from annales.mithridates.steps.s09_grades import grade_of
from annales.mithridates.view import View

WHO_WON = "Who won?"

# Words that the findings rest on without naming them one by one.
_CONNECTING = (
    Sense.PLAYER,
    Sense.HE,
    Sense.HIM,
    Sense.OTHERS,
    Sense.FAVOUR,
    Sense.GETS,
    Sense.PASSIVE,
    Sense.BY,
)


def read_report(situation: Situation, sentences: list[Sentence]) -> Finding:
    battle = situation.battle
    assert battle
    clauses = [clause for one in sentences if not one.has(Sense.FAR) for clause in one.stated]
    seat, rules = situation.view.seat, situation.view.board.rule_set
    story = GradedStory(rules, seat, battle, clauses) if rules else _story(seat, battle, clauses)
    try:
        found = _read(situation, battle, story, clauses)
    except (UnclearError, RefusalError) as question:
        found = Finding(Verdict.UNCLEAR, str(question), frozenset(story.used))
    connecting = [
        word
        for clause in clauses
        if clause.is_label or not found.used.isdisjoint(clause.words) or clause.has(Sense.PLACE)
        for word in clause.words
        if (word.has(*_CONNECTING) and word.player in (None, *battle.forces))
        or battle.site in word.places
    ]
    return found._replace(used=found.used.union(connecting)) if found.used else found


def _story(seat: str, battle: Battle, clauses: list[Clause]) -> Story:
    story = Story(seat, battle, clauses)
    find_scores(story, clauses)
    for clause, following in pairwise([*clauses, None]):
        if clause:
            find_winner(story, clause, following)
            find_breaking(story, clause, following)
    names_nobody = not any(story.parties(one.words) for one in clauses if one.has(Sense.NUMBER))
    told = story.winner or story.vague or any(one.value for one in story.broke.values())
    if story.by_order == story.him and names_nobody and not told:  # no winner writes "5-20"
        story.winner.add(story.him, outright=False)
    return story


def _read(situation: Situation, battle: Battle, story: Story, clauses: list[Clause]) -> Finding:
    if situation.answering and (answer := _answer(situation, story, clauses)):
        return answer
    if not story.is_scored and (said := answers.find_unplayed(story, clauses)):
        if said.value == answers.CONCEDE:
            read_result(situation.view, battle, answers.CONCEDE)  # only the weaker side may
        return reading(said.value_or(""), said.words, said.doubtful)
    if not (story.is_scored or story.winner or story.vague or any(story.broke.values())):
        return NOTHING
    if isinstance(story, GradedStory):
        result, doubtful = story.result()
        grade_of(story.rules, result)  # refuses a score that is off the scale
    else:
        result, doubtful = _result(situation.view, story)
    return reading(write_result(situation.view, result), story.used, doubtful)


def _answer(situation: Situation, story: Story, clauses: list[Clause]) -> Finding | None:
    """None if he gives no answer to the opponent's report, or gives a result of his own."""
    said = answers.find_answer(clauses)
    if situation.reported and _contradicts(story, situation.reported):
        if story.is_whole and answers.DISPUTE not in said.outright:
            return None  # his own result is the answer
        said = said if said.value == answers.DISPUTE else Evidence(hinted=[answers.DISPUTE])
    elif situation.reported and story.is_scored and not said:
        said.add(answers.CONFIRM, outright=False)
    elif not situation.reported and story.is_scored:
        return None  # the opponent asked for a quick battle, but here is a result
    return reading(said.value_or(""), [*said.words, *story.used], said.doubtful) if said else None


def _contradicts(story: Story, reported: Result) -> bool:
    if isinstance(story, GradedStory):
        return story.contradicts(reported)
    if not reported.vp:
        return bool(story.score)
    winner = max(reported.vp, key=reported.vp.__getitem__)
    return (
        story.score.value not in (None, reported.vp[winner])
        or story.winner.outright[-1:] not in ([], [winner])
        or any(one.value not in (None, key in reported.broke) for key, one in story.broke.items())
    )


def _result(view: View, story: Story) -> tuple[Result, bool]:
    """Also whether it is in doubt."""
    high, broken = story.score.value, [key for key, one in story.broke.items() if one.value]
    if len(broken) == 1:  # an army that alone broke has lost
        story.winner.add(story.other(broken[0]), outright=False)
    if high is None:
        example = _suggested(story, story.victor or story.winner.value_or(story.me), 20)
        raise _ask(view, f"What was the score, out of {TOTAL_VP}?", [example])
    if not (winner := story.victor):
        settled = len(broken) == len(story.signs) == 1  # only one legal result keeps his words
        winners = [*story.signs] if settled else [story.me, story.him]
        said = story.loser_broke or any(story.broke.values())
        question = WHO_WON if said else f"{WHO_WON} Say too if an army broke."
        raise _ask(view, question, [_suggested(story, key, high) for key in winners])
    loser = story.other(winner)
    broke, guessed = _who_broke(story, winner, loser)
    if broke is None:
        options = [_scored(story, winner, high, one) for one in ((loser,), (), (winner, loser))]
        raise _ask(view, "Did either army break?", options)
    doubts = (
        story.score.doubtful,
        story.winner.doubtful,
        story.vague,
        *(one.doubtful for one in story.broke.values()),
    )
    return _scored(story, winner, high, broke), guessed or any(doubts)


def _who_broke(story: Story, winner: str, loser: str) -> tuple[tuple[str, ...] | None, bool]:
    """The armies, or None if he does not say, and whether that is a guess."""
    of_winner, of_loser, unnamed = story.broke[winner], story.broke[loser], story.loser_broke
    if of_winner.value:
        both = of_loser.value or unnamed.value
        return ((winner, loser), not of_loser) if both else ((loser,), True)
    if of_loser.value_or(bool(unnamed.value)):
        return (loser,), unnamed.doubtful
    if of_loser or unnamed:
        return (), bool(unnamed.value) or not (of_winner and of_loser)
    return None, True


def _suggested(story: Story, winner: str, high: int) -> Result:
    """It keeps any break that he told of. An army that alone broke can only be the loser's."""
    return _scored(story, winner, high, _who_broke(story, winner, story.other(winner))[0] or ())


def _scored(story: Story, winner: str, high: int, broke: tuple[str, ...]) -> Result:
    return Result({winner: high, story.other(winner): TOTAL_VP - high}, broke)


def _ask(view: View, question: str, results: list[Result]) -> UnclearError:
    return UnclearError(question, [write_result(view, result) for result in results])


def write_result(view: View, result: Result) -> str:
    """In the strict language, as the view's own player would report it."""
    if result.concedes:
        own = result.concedes == view.seat
        return answers.CONCEDE if own else f"{written_name(view, result.concedes)} concedes"
    if view.board.rule_set:
        return write_graded(view.seat, result)
    mine = result.vp[view.seat]
    score = f"{'won' if 2 * mine > TOTAL_VP else 'lost'} {mine}-{TOTAL_VP - mine}"
    names = ["I" if key == view.seat else written_name(view, key) for key in result.broke]
    return f"{score}, {'both' if len(names) > 1 else next(iter(names), 'nobody')} broke"
