"""The lines of a typed quiz, grouped into questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from quizgen.formats.flashcards import QUESTION_NUMBER
from quizgen.render.markdown import MAX_TEXT_LENGTH

CHOICE = re.compile(r"\s*(?:\*\*)?\(?([A-Ta-t])(?:\.?\)\s*|[.:]\s+|\.(?![A-Za-z]\.))(?=\S)")
KEY = re.compile(r"\s*(?:(?:correct|right) answers?|answers?|ans|correct|key)\s?[:=]\s*", re.IGNORECASE)
KIND = re.compile(
    r"(?:multichoice|truefalse|shortanswer|numerical|essay|description|cloze|order|matching|category)$"
)
QUESTION_HEADING = re.compile(r"question \d{1,5}[.:]?$|\d{1,4}[.)]$", re.IGNORECASE)
TICK = re.compile(r"(?:[(\[](?:correct|right)(?: answer)?[)\]]|<-+ ?correct|[✓✔✅☑]\ufe0f?)$", re.IGNORECASE)

_FEEDBACK = re.compile(r"\s*(?:(?:feedback|explanation|rationale|solution)\s?:|gfeed\.)\s*", re.IGNORECASE)
_BUTTON = re.compile(r"\s*(?:view|show|reveal|hide) (?:answer|solution)s?$", re.IGNORECASE)
_BOLD_LABEL = re.compile(r"\*\*((?:(?:Q|Question )?\d+[.):]|(?:Correct )?Answer|Explanation)[^*]*)\*\*", re.I)
_TEST_BANK_FIELDS = re.compile(r"\s(?:PTS|DIF|REF|OBJ|TOP|MSC):.*")


@dataclass
class TypedQuestion:
    line: int
    kind: str = ""
    prompt: list[str] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    labels: str = ""
    key: str | None = None
    feedback: list[str] = field(default_factory=list)


def is_numbered(line: str) -> bool:
    return bool(QUESTION_NUMBER.match(line.lstrip()) or QUESTION_HEADING.match(line))


def number_of(line: str) -> str:
    number = re.match(r"\s*[A-Za-z]{0,8} ?(\d{1,5})", line)
    return number[1] if number and is_numbered(line) else ""


def typed_questions(lines: list[str]) -> Iterator[TypedQuestion]:
    lines = [bold[1] + line[bold.end() :] if (bold := _BOLD_LABEL.match(line)) else line for line in lines]
    current: TypedQuestion | None = None
    after_blank = True
    for number, line in enumerate(lines, 1):
        if not line or _BUTTON.match(line):
            if current and not current.choices and current.key is None and not current.feedback:
                current.prompt.append("")
            after_blank = True
            continue
        following = lines[number] if number < len(lines) else ""
        if current and _begins_another(current, line, following, after_blank):
            yield current
            current = None
        current = current or TypedQuestion(number)
        _add(current, line, following)
        after_blank = False
    if current:
        yield current


def _begins_another(current: TypedQuestion, line: str, following: str, after_blank: bool) -> bool:
    if _FEEDBACK.match(line) or (KEY.match(line) and current.key is None):
        return False
    if after_blank and (KIND.match(line) or current.kind == "category"):
        return True
    if current.feedback:
        return after_blank or is_numbered(line) or bool(CHOICE.match(following))
    if current.key is not None:  # A written answer may be wrapped.
        if len(current.key) > MAX_TEXT_LENGTH:
            return True
        return (
            after_blank
            or bool(current.choices or current.kind)
            or not line[0].islower()
            or line.endswith("?")
        )
    if not current.choices:
        if not (is_numbered(line) and any(map(is_numbered, current.prompt[:1]))):
            return False
        # The next number starts a question, unless it goes on with a list in this one.
        own = number_of(current.prompt[0])
        is_next = bool(own) and number_of(line) == str(int(own) + 1)
        return after_blank or (is_next and "1" not in map(number_of, current.prompt[1:50]))
    if choice := CHOICE.match(line):
        return choice[1] in "Aa"
    next_choice = CHOICE.match(following)
    return after_blank or is_numbered(line) or bool(next_choice and next_choice[1] in "Aa")


def _add(question: TypedQuestion, line: str, following: str) -> None:
    choice, next_choice = CHOICE.match(line), CHOICE.match(following)
    is_initial = not question.prompt and next_choice and next_choice[1] in "Aa"  # A. Turing proposed...
    if feedback := _FEEDBACK.match(line):
        question.feedback.append(line[feedback.end() :])
    elif (key := KEY.match(line)) and question.key is None:
        question.key = _TEST_BANK_FIELDS.sub("", line[key.end() :]).strip()
    elif question.feedback:
        question.feedback.append(line)
    elif question.key is not None:
        question.key += f" {line}"
    elif choice and (question.choices or (choice[1] in "Aa" and not is_initial)):
        question.choices.append(line[choice.end() :])
        question.labels += choice[1].lower()
    elif question.choices:
        question.choices[-1] += f"\n{line}"
    elif KIND.match(line) and not question.prompt and not question.kind:
        question.kind = line
    else:
        question.prompt.append(line)
