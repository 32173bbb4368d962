"""Markdown checklists: a question, then its choices as a list with the right ones ticked."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from quizgen.formats import entries
from quizgen.formats.entries import Answer
from quizgen.formats.flashcards import QUESTION_NUMBER, SELECT_ALL
from quizgen.formats.items import Entry, Item, Unusable, excerpt, parts_of
from quizgen.formats.source import Source

TITLE = "a Markdown checklist"

_LINES_LOOKED_AT = 5000
"""A long table of contents may come first."""
_CHOICE = re.compile(
    r"\s*(?:[-*+]|\d{1,2}[.)])\s+(?:\\?(?P<box>[\[(])(?P<tick>[ xX*✓✔]?)\\?[\])](?:\s+|$)|R:=\s*)"
)
_HEADING = re.compile(r"(#{1,6})\s+")
_NUMBERED = re.compile(r"(?:\*\*)?(?:(?:Q|Question) ?\d*[.):]|\d+\\?[.)])(?:\*\*)?\s", re.IGNORECASE)
_LABEL = re.compile(r"#+ +(?:Q|Question)? ?\d+[.:]?$", re.IGNORECASE)
_RULE = re.compile(r"(?:-{3,}|\*{3,}|_{3,})$")
_ASIDE = re.compile(
    r"\s*(?:>|<details|\W{0,2}(?:explanation|answer|solution|reference|note)s?\W{0,2}:)", re.I
)
_WRAPPING = re.compile(r"</?details>|<summary>[^<]*</summary>|^[ \t]*> ?", re.MULTILINE)


@dataclass
class _Question:
    line: int
    prompt: list[str]
    level: int = 0
    """Of its heading; 7 for a numbered line, and 0 for a bare paragraph."""
    marks: list[re.Match[str]] = field(default_factory=list)
    choices: list[list[str]] = field(default_factory=list)


def confidence(source: Source) -> float:
    marks = [mark for line in source.lines[:_LINES_LOOKED_AT] if (mark := _CHOICE.match(line))]
    if len(marks) < 2:
        return 0
    # With nothing ticked, the boxes are likelier a list of things to do in somebody's notes.
    return 0.93 if any(mark["tick"] not in ("", " ") for mark in marks) else 0.75


def read(source: Source) -> Iterator[Item]:
    questions = list(_questions(source.lines))
    levels = {question.level for question in questions if question.choices}
    has_radios = any(mark["box"] == "(" for question in questions for mark in question.marks)
    for index, question in enumerate(questions):
        where, first = f"line {question.line}", question.prompt[0] if question.prompt else ""
        # A heading over bare paragraphs is their title, and "Question 3" is a mere label.
        is_title = questions[index + 1 : index + 2] and not questions[index + 1].level and "?" not in first
        if _HEADING.match(first) and any(question.prompt[1:]) and (is_title or _LABEL.match(first)):
            del question.prompt[0]
        if question.choices:
            yield Item(where, parts_of(_entry, question, has_radios))
        elif question.level in levels and question.level and (index or first.endswith("?")):
            yield Item(where, [Unusable(f"{excerpt(first)} has no list of choices to tick")])
        elif sum(map(bool, question.prompt)) > 1 or not question.level:
            source.note(where, f"the text from {excerpt(first)} is part of no question and was left out")


def _questions(lines: list[str]) -> Iterator[_Question]:
    current: _Question | None = None
    in_fence = in_details = False
    for number, line in enumerate(lines, 1):
        fence = line.lstrip().startswith(("```", "~~~"))
        verbatim, in_fence = in_fence or fence, in_fence != fence
        mark = None if verbatim else _CHOICE.match(line)
        if not verbatim and _RULE.match(line):
            continue
        level = None if verbatim or mark or in_details else _starts_question(line, current)
        in_details = "<details" in line or (in_details and not _HEADING.match(line))
        in_details = in_details and "</details>" not in line
        if current and level is not None:
            yield current
            current = None
        if not current and not line:
            continue
        current = current or _Question(number, [], level or 0)
        if mark:
            current.marks.append(mark)
            current.choices.append([line[mark.end() :]])
        else:
            (current.choices[-1] if current.choices else current.prompt).append(line)
    if current:
        yield current


def _starts_question(line: str, current: _Question | None) -> int | None:
    """The level of the question that starts at this line, if one does."""
    if heading := _HEADING.match(line):
        return len(heading[1])
    if _NUMBERED.match(line):
        # A list inside a prompt is numbered too.
        in_prompt = current and not current.choices and current.prompt[0].endswith((":", "?"))
        in_list = current and not current.choices and current.level == 7 and current.prompt[-1] != ""
        return None if (in_prompt and current and current.level != 7) or in_list else 7
    if current and current.choices and not current.level and line[:1].strip() and not _ASIDE.match(line):
        return 0
    # Under one heading there may be several questions, each a bare paragraph.
    ends_like_one = line.rstrip("*_").endswith("?") and line[:1].strip() and not _ASIDE.match(line)
    return 0 if current and current.choices and ends_like_one else None


def _entry(question: _Question, has_radios: bool) -> Entry:
    prompt = _joined(question.prompt)
    prompt = prompt[heading.end() :] if (heading := _HEADING.match(prompt)) else prompt
    prompt = re.sub(r"\A\*\*([^*\n]+)\*\*(?=$|\s)", r"\1", prompt) if _NUMBERED.match(prompt) else prompt
    prompt = prompt[number.end() :] if (number := QUESTION_NUMBER.match(prompt)) else prompt
    *choices, last = question.choices
    end = _end_of_last_choice(last, with_code=any("```" in line for lines in choices for line in lines))
    explanation = _WRAPPING.sub("", textwrap.dedent("\n".join(last[end:]))).strip()
    explanation = re.sub(r"\A\W{0,2}explanation\W{0,2}:\**\s*", "", explanation, flags=re.IGNORECASE)
    answers = []
    for mark, lines in zip(question.marks, [*choices, last[:end]], strict=True):
        quoted = [line.lstrip() for line in lines[1:] if line.lstrip().startswith("> ")]
        text = _joined([lines[0], *(line for line in lines[1:] if line.lstrip() not in quoted)])
        right = not mark["box"] or bool(mark["tick"].strip())
        answers.append(Answer(text, 100 * right, "\n".join(line[2:] for line in quoted)))
    if not question.marks[0]["box"]:
        return entries.short_entry(prompt, answers, explanation)
    several = sum(answer.weight > 0 for answer in answers) > 1
    multi = several or (has_radios and question.marks[0]["box"] == "[") or bool(SELECT_ALL.search(prompt))
    return entries.choice_or_truefalse_entry(prompt, _unlettered(answers), explanation, multi)


def _end_of_last_choice(lines: list[str], with_code: bool) -> int:
    """What follows the last choice is the explanation, but its code block, if all have one, is its own."""
    fences = [index for index, line in enumerate(lines) if line.lstrip().startswith("```")]
    if with_code and len(fences) > 1 and not any(lines[1 : fences[0]]):
        return fences[1] + 1
    return next((index for index, line in enumerate(lines) if index and not line[:1].isspace()), len(lines))


def _unlettered(answers: list[Answer]) -> list[Answer]:
    """Without the author's "A) ", which would contradict the letters after a shuffle."""
    labels = [
        re.match(rf"\(?{chr(97 + n % 26)}[.)]\s+", a.text, re.IGNORECASE) for n, a in enumerate(answers)
    ]
    if not all(labels):
        return answers
    return [Answer(a.text.split(maxsplit=1)[1], a.weight, a.feedback) for a in answers]


def _joined(lines: list[str]) -> str:
    return (lines[0] + "\n" + textwrap.dedent("\n".join(lines[1:]))).strip() if lines else ""
