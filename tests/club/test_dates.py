from datetime import date

import pytest

from annales.club import dates
from annales.engine.errors import UnreadableError

TUESDAY = date(2027, 1, 5)


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("we play Thursday 14th at 7.30", "Thursday 14 January, 19:30"),
        ("Thurs 14 Jan, 7pm", "Thursday 14 January, 19:00"),
        ("January 14 7:30 p.m.", "Thursday 14 January, 19:30"),
        ("Thursday 14 at 1930", "Thursday 14 January, 19:30"),
        ("the 2nd of Feb, half seven", "Tuesday 2 February, 19:30"),
        ("on the 3rd", "Wednesday 3 February"),
        ("Saturday at 10", "Saturday 9 January, 10:00"),
        ("tomorrow at noon", "Wednesday 6 January, 12:00"),
        ("tonight at 9", "Tuesday 5 January, 21:00"),
        ("Thursday 7-10pm", "Thursday 7 January, 19:00"),
        ("14/1", "Thursday 14 January"),
        ("1/14/27 at 7", "Thursday 14 January, 19:00"),
        ("Tuesday 2/3", "Tuesday 2 March"),
        ("2027-01-14 07:30", "Thursday 14 January, 07:30"),
        ("Thursday, table 3", "Thursday 7 January"),
    ],
)
def test_a_date_is_read(words, meant):
    assert dates.said(*dates.read(words, TUESDAY)) == meant


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("next Thursday", "Thursday 7 January or Thursday 14 January?"),
        ("Tuesday", "Tuesday 5 January or Tuesday 12 January?"),
        ("Thursday 15th", "Thursday 14 January or Friday 15 January?"),
        ("2/3", "Wednesday 3 February or Tuesday 2 March?"),
        ("Thursday or Friday", "more than one day"),
        ("the 14th or the 21st", "more than one day"),
        ("Thursday at 9", "morning, or in the evening"),
        ("30 February", "No day"),
        ("the Thursday after next", "No day"),
        ("4 January", "2028 is not in the next 120 days"),
        ("14 Jan at 25:00", "not a time"),
    ],
)
def test_a_doubtful_date_gets_a_question(words, asked):
    with pytest.raises(UnreadableError) as refusal:
        dates.read(words, TUESDAY)
    assert asked in str(refusal.value)
