"""Puts the steps together: layout, words, clauses, pronouns and moods."""

from collections.abc import Iterable

from annales.mithridates.free_text.interpretation import Situation
from annales.mithridates.free_text.text.clauses import Mood, Sentence, clauses_in
from annales.mithridates.free_text.text.layout import sentences_in
from annales.mithridates.free_text.text.lexicon import Lexicon, lexicon_for
from annales.mithridates.free_text.text.moods import judge_moods
from annales.mithridates.free_text.text.senses import Sense


def parse(situation: Situation, lines: Iterable[str]) -> list[Sentence]:
    lexicon, seat = lexicon_for(situation), situation.view.seat
    sentences = [
        Sentence(text, clauses, speaker)
        for text, speaker in sentences_in(lines)
        if (clauses := list(clauses_in(lexicon.words(text))))
    ]
    _resolve_pronouns(seat, sentences)
    strangers = _strangers(lexicon, seat, {one.speaker for one in sentences if one.speaker})
    for sentence in sentences:
        judge_moods(situation, sentence)
        if sentence.speaker in strangers:
            sentence.set_mood(Mood.OTHERS)
    return sentences


def _resolve_pronouns(seat: str, sentences: list[Sentence]) -> None:
    """The last player named is "he", even the writer in role-play. Only another is "him"."""
    last = last_other = None
    for sentence in sentences:
        role = None
        for word in sentence.words:
            if word.has(Sense.HIM):
                word.player = last_other
            elif word.has(Sense.HE):
                word.player = role or last
            elif word.player or word.has(Sense.RULER):
                last = word.player or seat
                role = role or (seat if last == seat else None)
                last_other = last if last != seat else last_other


def _strangers(lexicon: Lexicon, seat: str, speakers: set[str]) -> set[str]:
    """In a pasted chat, those who are not the writer. A lone nickname is taken for his."""
    words = {name: lexicon.words(name) for name in speakers}
    own = {
        name for name in speakers if any(w.player == seat or w.has(Sense.ME) for w in words[name])
    }
    if own or len(speakers) > 1:
        return speakers - own
    return {name for name in speakers if any(word.player for word in words[name])}
