"""Marking a cell, mindful of what a spreadsheet may have done to what was typed in it."""

import re
from dataclasses import replace
from decimal import Decimal

from quizgen.exams.marking.marks import Amendment, Mark, mark_item
from quizgen.exams.record import Item
from quizgen.questions.grading import Outcome, Verdict
from quizgen.questions.model import Kind

# A typed TRUE or FALSE is saved in the spreadsheet's own language, or as 1 or 0.
_TRUE = "1 wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda pravda igaz doğru истина"
_FALSE = "0 falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis yanliş ложь"
_TRUTHS = dict.fromkeys(_TRUE.split(), "true") | dict.fromkeys(_FALSE.split(), "false")
_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mrz|mär|mrt|mai|mei|maj|okt|dez"
    r"|janv|févr|mars|avr|juin|juil|août|sept|déc|ene|abr|ago|dic)\.?"
)
_DATE = re.compile(
    rf"""(?: \d\d? [-./ ]+ {_MONTH} (?: [-./ ]+ \d{{2,4}} )?
           | {_MONTH} [-./ ]+ \d{{1,4}} (?: ,? [ ] \d{{4}} )?
           | \d\d? ([-./]) \d\d? \1 (?: \d\d | (?:19|20)\d\d )
           | (?:19|20)\d\d ([-./]) \d\d? \2 \d\d?
           | 0\d [-/] \d\d | \d\d [-/] 0\d | \d\d \. \d\d \.
        ) (?: [ T] \d\d?:\d\d.* )?""",
    re.IGNORECASE | re.VERBOSE,
)
# What a date of these decades shows once its cell is formatted as a number or as text.
_DAY_COUNTS = range(43_831, 54_789)
_ERROR = re.compile(r"#+|#[^\W\d][\w/]*[!?]|#N/?[AV]|Err:\d+")
_LONG_DECIMAL = re.compile(r"-?\d+[.,]\d{12,40}")

_RETYPE = "Format the cell as text and type the answer again."


def mark_cell(item: Item, cell: str, amendment: Amendment, *, is_date: bool, decimal_comma: bool) -> Mark:
    """A cell that no longer says what was typed is unreadable, unless its question no longer counts."""

    def marked(text: str) -> Mark:
        return mark_item(item, text, amendment, decimal_comma=decimal_comma, from_marker=True)

    mark, kind = marked(cell), item.question.kind
    if not mark.verdict:
        return mark
    right = mark.verdict.outcome is Outcome.RIGHT
    if right and kind not in (Kind.NUMERIC, Kind.CARD):
        return mark
    if is_date or _DATE.fullmatch(cell):
        mark = _unreadable(mark, f"That is a date, which is what a spreadsheet makes of 3/8. {_RETYPE}")
    elif _ERROR.fullmatch(cell):
        mark = _unreadable(mark, f"That is a spreadsheet's error. {_RETYPE}")
    elif not right and _is_day_count(mark):
        mark = _unreadable(mark, f"That looks like a date shown as a count of days. {_RETYPE}")
    elif not right and (typed := _as_typed(cell, kind)) != cell:
        mark = marked(typed)
    if mark.unreadable and (amendment.dropped or amendment.credited):
        return replace(mark, verdict=Verdict(Outcome.WRONG))
    return mark


def unwrapped(cell: str) -> str:
    """Without the '007 or ="007" that keeps a spreadsheet from changing it."""
    found = re.fullmatch(r"""="(.*)"|'([^']*\d[^']*)""", cell)
    return (found[1] or found[2] or "").strip() if found else cell


def _as_typed(cell: str, kind: Kind) -> str:
    cell = unwrapped(cell)
    if _LONG_DECIMAL.fullmatch(cell):  # 0.30000000000000004
        cell = f"{Decimal(format(float(cell.replace(',', '.')), '.15g')):f}"
    if kind in (Kind.SHORT, Kind.TRUEFALSE):
        cell = re.sub(r"^(\d+)[.,]0$", r"\1", cell)
    return _TRUTHS.get(cell.casefold(), cell) if kind is Kind.TRUEFALSE else cell


def _is_day_count(mark: Mark) -> bool:
    key, cell = mark.item.question.number, mark.response
    if not key or len(cell) != 5 or not cell.isdecimal() or (mark.verdict and mark.verdict.feedback):
        return False
    return int(cell) in _DAY_COUNTS and abs(key.value) < 1000


def _unreadable(mark: Mark, cause: str) -> Mark:
    return replace(mark, verdict=Verdict(Outcome.UNREADABLE, feedback=cause))
