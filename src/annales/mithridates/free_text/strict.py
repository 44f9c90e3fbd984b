"""What is written in the strict language means just what that language says."""

from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates.free_text.battles import write_result
from annales.mithridates.free_text.findings import Finding
from annales.mithridates.free_text.interpretation import Situation, Verdict
from annales.mithridates.free_text.leftovers import is_left_over
from annales.mithridates.free_text.text import Mood, Sense, Sentence
from annales.mithridates.model.orders import Order
from annales.mithridates.orders import AmbiguousError, Reading, read, read_result, write

_SAYS_WHERE = (Sense.PLACE, Sense.HOLD, Sense.STILL, Sense.LEND, Sense.STORM, Sense.BLOCKADE)


def read_strictly(situation: Situation, sentences: list[Sentence]) -> Finding | None:
    """Greetings and gossip are set aside. None if the rest is not in the strict language."""
    seat = situation.view.seat
    bearing = [one for one in sentences if is_left_over(seat, one, used=frozenset())]
    if situation.starts or _is_anothers(bearing) or _may_be_an_addition(situation, bearing):
        return None
    used = frozenset(word for sentence in bearing for word in sentence.words)
    try:
        text = _in_full(situation, "\n".join(sentence.text for sentence in bearing))
    except (IllegalError, AmbiguousError) as refusal:
        return Finding(Verdict.UNCLEAR, str(refusal), used) if bearing else None
    except UnreadableError:
        return None
    return Finding(Verdict.SURE, text, used)


def _in_full(situation: Situation, text: str) -> str:
    view = situation.view
    if situation.battle:
        return write_result(view, read_result(view, situation.battle, text))
    return write(view, read(view, text))


def _is_anothers(sentences: list[Sentence]) -> bool:
    return any(one.speaker and one.clauses[0].mood is Mood.OTHERS for one in sentences)


def _may_be_an_addition(situation: Situation, sentences: list[Sentence]) -> bool:
    """After "march to Gangra", a bare "cautious" is unlikely to mean "hold, cautious"."""
    if situation.battle or situation.sent in (None, Reading(Order())):
        return False
    follows_on = bool(sentences) and sentences[0].words[0].has(Sense.THEN, Sense.AND)
    adds = follows_on or any(sentence.has(Sense.ADD) for sentence in sentences)
    return adds or not any(sentence.has(*_SAYS_WHERE) for sentence in sentences)
