"""Finding “I am away until the 20th, keep marching to Ancyra” among a reply's words."""

import re
from calendar import monthrange
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from annales.club import dates
from annales.club.dates import MONTH, WEEKDAY
from annales.engine.errors import RefusalError, UnreadableError
from annales.mithridates import orders as language
from annales.mithridates.view import View

_NUMBERS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14, "month": 31}
_LONGEST_SENTENCE = 400  # characters

_NTH = r"\d{1,2}(?:st|nd|rd|th)?\b"
_DATE = (
    rf"(?:\d{{4}}-\d\d-\d\d|(?:the )?end of (?:{MONTH}|the month)"
    rf"|(?:{WEEKDAY},? )?(?:(?:the )?{_NTH}(?: of)? {MONTH}|{MONTH} (?:the )?{_NTH}"
    rf"|(?:the )?\d\d?(?:st|nd|rd|th)\b)(?:,? 20\d\d)?|(?:next )?{WEEKDAY})"
)
_COUNT = rf"\d\d?|{'|'.join(_NUMBERS)}|a couple of|a"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=\D)")
_AWAY = _pattern(
    r"(?:^\W*|[,;:–—-] ?|\b(?:i|we)(?:['’]?m| am| are|['’]re|(?:['’]ll| will| shall) be) )"
    r"(?:(?:now|also|going(?: to be)?|off) )*"
    r"(?:away|absent|abroad|offline|unavailable|travell?ing|out of (?:town|the country|contact)"
    r"|on (?:holiday|hols|vacation|leave)|in hospital"
    r"|in (?P<where>(?-i:[A-Z])\w+(?: (?-i:[A-Z])\w+)?)"
    r"(?= (?:from|until|till?|for) )(?! \w+ \w* ?turn))"
    r"\b(?! (?:from|to) (?-i:[A-Z])\w+\W*$)"
    r"|^\W*standing orders?\b|\b(?:i|we)(?:['’]ll| will) miss\b"
)
_DOUBT = _pattern(r"\?|\b(?:if|unless|might|maybe|perhaps|may be)\b")
_TURNS = _pattern(rf"(?:for )?(?:the )?(?:next )?\b({_COUNT}|this|next) (?:more )?turns?\b")
_PERIOD = _pattern(rf"\bfor (?:the next )?({_COUNT})? ?((?a:day|week|fortnight|month))s?\b")
_LAST_TURN = _pattern(r"\b(?:until|till?|through|up to) turn (\d\d?)\b")
_UNTIL = _pattern(rf"(?:\b(?:until|till?|to|through|back(?: on| by)?) |[–-] ?)({_DATE})")
_SINCE = _pattern(rf"\bfrom ({_DATE}|\d\d?(?= ?(?:to|[–-])))")
_MEANWHILE = _pattern(
    r"\b(?:meanwhile|meantime|until then|till then|while i|in my absence|keep|bot|computer)\b"
)
_BOT = _pattern(r"\b(?:bot|computer|ai|autopilot)\b")
_HOLD = _pattern(
    r"\b(?:hold(?:ing|s)?|stay(?:ing|s)?|sit tight|stand still|do nothing"
    r"|(?:keep|leave) (?:me|us|my army|them) (?:where|put|here|there))\b"
)
_MARCH = _pattern(
    r"\b(?:march|head|mov|go|advanc|press|carry|continu|push|sail)\w* (?:on )?"
    r"(?:to|towards?|for|on) (?!the next\b)((?:[\w'’-]+ ?){1,3})"
)
_NEGATION = _pattern(r"\b(?:not|no|never|don['’]?t)\b")
_BACK = _pattern(
    r"(?:^\W*|, )(?:(?:i|we)(?:['’]?m| am| are|['’]re) (?:back|home)|back from \w+"
    r"|(?:please )?(?:cancel|end|stop) (?:my |the )?standing orders?)"
    r"(?: (?:now|early|again|home|from (?:my )?\w+))*(?:$|[,.!;:]+| and\b| [–—-])"
)
_HOW = (
    "Write, for example, “I am away until 20 January” or “I am away for two turns”, and add "
    "“hold”, “keep marching to” a place, or “let a bot play”."
)


@dataclass
class Leave:
    """With no span at all, he is back."""

    turns: int | None = None
    last_turn: int | None = None
    since: date | None = None
    until: date | None = None
    goal: str | None = None
    bot: bool = False

    @property
    def is_return(self) -> bool:
        return self.turns is None and self.last_turn is None and self.until is None


def find(
    view: View, lines: Sequence[str], today: date, is_away: bool
) -> tuple[Leave | None, list[str]]:
    """What he asks, and the words that are left for the reader of orders."""
    parts = [_SENTENCE_END.split(line) for line in lines]
    sentences = [one for line in parts for one in line if len(one) <= _LONGEST_SENTENCE]
    leave, rewritten = _leaving(view, sentences, today)
    if not leave and is_away and (back := next(filter(_BACK.search, sentences), None)):
        leave, rewritten = Leave(), {back: _BACK.sub(" ", back)}
    if not leave:
        return None, list(lines)
    rest = (" ".join(rewritten.get(one, one) for one in line).strip() for line in parts)
    return leave, [line for line in rest if line]


def _leaving(view: View, sentences: list[str], today: date) -> tuple[Leave | None, dict[str, str]]:
    for sentence in sentences:
        if not (cue := _AWAY.search(sentence)) or _DOUBT.search(sentence):
            continue
        if cue["where"] and _place(view, cue["where"]):  # it is his army that is there
            continue
        if not (leave := _span(said := sentence[cue.start() :], today)):
            continue
        plans = [one for one in sentences if one != sentence and _MEANWHILE.search(one)]
        used = [one for one in plans if _plan(view, one, leave)]
        _plan(view, said, leave)
        rest = [sentence[: cue.start()].rstrip(" ,;"), *_other_clauses(said)]
        return leave, dict.fromkeys(used, "") | {sentence: ". ".join(filter(None, rest))}
    return None, {}


def _other_clauses(said: str) -> list[str]:
    """Such as “so Bob will stand in”, which must not be lost with the absence."""
    for span in (_SINCE, _UNTIL):
        said = span.sub(" ", said)
    _, *clauses = re.split(r"[,;:]| [–—-] | (?:so|and|but) ", said.lstrip(",;:–—- "))
    spent = (_BOT, _HOLD, _MARCH, _TURNS, _PERIOD, _LAST_TURN)
    others = (one.strip() for one in clauses if not any(kind.search(one) for kind in spent))
    return [re.sub(r"^(?:so|and|but) ", "", one) for one in others if re.search(r"\w", one)]


def _span(text: str, today: date) -> Leave | None:
    since = _SINCE.search(text)
    if last := _LAST_TURN.search(text):
        return Leave(last_turn=int(last[1]))
    if until := _UNTIL.search(text):
        end = _day(until[1], today)
        if not since:
            return Leave(until=end)
        # “From the 10th to 20 March” gives its month once.
        bare = re.fullmatch(r"(?:the )?(\d+)\w*", since[1])
        start = _latest_numbered(int(bare[1]), end) if bare else _day(since[1], today)
        return Leave(since=start if start <= end else None, until=end)
    if turns := _TURNS.search(text):
        return Leave(turns=_count(turns[1]))
    if period := _PERIOD.search(text):
        first = _day(since[1], today) if since else None
        length = timedelta(_count(period[1] or "a") * _DAYS_IN[period[2].lower()])
        return Leave(since=first, until=(first or today) + length)
    if re.search(r"\b(?:until|till?) \d", text):  # 3/4 is March to some, and April to others
        raise UnreadableError(f"I cannot tell on what day you are back. {_HOW}")
    return None


def _count(word: str) -> int:
    word = word.lower()
    if word in _NUMBERS:
        return _NUMBERS.index(word) + 1
    return int(word) if word.isdigit() else 2 if "couple" in word else 1


def _latest_numbered(number: int, end: date) -> date:
    days = (end - timedelta(back) for back in range(62))
    return next((day for day in days if day.day == number), end)


def _day(said: str, today: date) -> date:
    try:
        if end := re.search(r"end of (.*)", said.lower()):
            some = today if end[1] == "the month" else dates.read(f"28 {end[1]}", today)[0]
            return some.replace(day=monthrange(some.year, some.month)[1])
        return dates.read(said, today)[0]
    except UnreadableError:
        raise UnreadableError(
            f"“{said}” is not plainly one day of the next {dates.FURTHEST.days}. {_HOW}"
        ) from None


def _plan(view: View, text: str, leave: Leave) -> bool:
    """Adds what the army is to do, if these words say."""
    clauses = [one for one in re.split(r"[,;]| but ", text) if not _NEGATION.search(one)]
    text = ",".join(clauses)
    if _BOT.search(text):
        leave.bot = True
    elif goals := [goal for march in _MARCH.finditer(text) if (goal := _place(view, march[1]))]:
        leave.goal = goals[0]
    elif re.search(r"\bmarch(?:ing)? (?:on )?(?:to|towards?) [a-z]", text, re.IGNORECASE):
        raise UnreadableError(f"I cannot tell where your army is to march meanwhile. {_HOW}")
    else:
        return bool(_HOLD.search(text))
    return True


def _place(view: View, words: str) -> str | None:
    names = words.split()
    for length in range(len(names), 0, -1):
        try:
            return language.read_place(view, " ".join(names[:length]))
        except RefusalError:
            continue
    return None
