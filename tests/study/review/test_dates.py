from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.errors import QuizgenError
from quizgen.study.review.dates import read_exam_date

TUESDAY = date(2027, 1, 12)


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "2027-01-15",
            "2027/1/15",
            "20270115",
            "2027-01-15T09:00:00Z",
            "2027-01-15 09:00",
            "２０２７-01-15",
        ),
        *("15/1", "1/15", "15/01/2027", "1/15/27", "15.1.", "15.01.2027", "15-01-2027"),
        *("15 Jan", "jan 15", "January 15th, 2027", "the 15th of January", "15-JAN-27", "15jan2027"),
        *("Friday", "fri", "this Friday", "on Friday at 9am", "Friday, 15 January 2027", " 15 Jan. 14:30 "),
        *("in 3 days", "3 days", "in three days", "three days from now", "15th"),
    ],
)
def test_one_day_in_many_spellings(typed):
    assert read_exam_date(typed, TUESDAY) == date(2027, 1, 15)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("today", "2027-01-12"),
        ("Tomorrow", "2027-01-13"),
        ("the day after tomorrow", "2027-01-14"),
        ("in a week", "2027-01-19"),
        ("tuesday", "2027-01-19"),
        ("next monday", "2027-01-18"),
        ("5/5", "2027-05-05"),
        ("1/2/2027", "2027-02-01"),  # 2 January has passed
        ("Sept 3", "2027-09-03"),
        ("29 Feb", "2028-02-29"),
        ("the 3rd", "2027-02-03"),
    ],
)
def test_other_days(typed, day):
    assert read_exam_date(typed, TUESDAY).isoformat() == day


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/4/2027", "4 March 2027 or Saturday 3 April 2027"),
        ("3/4", "could be"),
        ("next friday", "15 January 2027 or Friday 22 January"),
        ("2026-12-01", "has passed"),
        ("10 Jan", "10 January 2027 has passed"),
        ("2031-01-01", "more than 730 days"),
        *(
            (typed, "not a date")
            for typed in ("31 Feb", "soon", "May", "3", "Monday 15 Jan", "-3 days", "9" * 5000)
        ),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(typed, cause):
    with pytest.raises(QuizgenError, match=cause):
        read_exam_date(typed, TUESDAY)


@given(st.lists(st.sampled_from([*"0123456789/-. :²٣", "jan", "in ", " weeks", "days", "99999", "fri"])))
def test_any_text_is_a_coming_day_or_a_message(parts):
    with suppress(QuizgenError):
        assert read_exam_date("".join(parts), TUESDAY) >= TUESDAY
