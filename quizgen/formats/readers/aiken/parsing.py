"""The lines of a typed quiz, grouped into questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from quizgen.formats.card_choices import letter_positions
from quizgen.formats.readers.aiken.dress import Undressed
from quizgen.formats.readers.aiken.labels import CHOICE, FEEDBACK, KEY, KIND, is_numbered, number_of
from quizgen.render.markdown import MAX_TEXT_LENGTH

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


def typed_questions(text: Undressed) -> Iterator[TypedQuestion]:
    lines = text.lines
    current: TypedQuestion | None = None
    after_blank = True
    for number, line in enumerate(lines, 1):
        if current and current.key is not None and number - 1 in text.explaining:
            current.feedback.append(FEEDBACK.sub("", line, count=1) if FEEDBACK.match(line) else line)
            after_blank = True
            continue
        if current and number - 1 in text.code:
            _add_code(current, line)
            continue
        if not line:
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
    if FEEDBACK.match(line) or (KEY.match(line) and current.key is None):
        return False
    if after_blank and (KIND.match(line) or current.kind == "category"):
        return True
    if current.key == "" and _names_a_choice(line):
        return False
    if current.feedback == [""]:  # Its label stands alone.
        return is_numbered(line) or bool(CHOICE.match(following))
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


def _names_a_choice(line: str) -> bool:
    return bool(letter_positions(line.strip()) or CHOICE.match(line))


def _add_code(question: TypedQuestion, line: str) -> None:
    if question.key is not None or question.feedback:
        question.feedback.append(line)
    elif question.choices:
        _add_to_last_choice(question, line)
    else:
        question.prompt.append(line)


def _add_to_last_choice(question: TypedQuestion, line: str) -> None:
    if len(question.choices[-1]) <= MAX_TEXT_LENGTH:  # A longer one is refused, and slow to add to.
        question.choices[-1] += f"\n{line}"


def _add(question: TypedQuestion, line: str, following: str) -> None:
    choice, next_choice = CHOICE.match(line), CHOICE.match(following)
    is_initial = not question.prompt and next_choice and next_choice[1] in "Aa"  # A. Turing proposed...
    if feedback := FEEDBACK.match(line):
        question.feedback.append(line[feedback.end() :])
    elif (key := KEY.match(line)) and question.key is None:
        question.key = _TEST_BANK_FIELDS.sub("", line[key.end() :]).strip()
    elif question.feedback:
        question.feedback.append(line)
    elif question.key is not None:
        question.key = f"{question.key} {line}".strip()
    elif choice and (question.choices or (choice[1] in "Aa" and not is_initial)):
        question.choices.append(line[choice.end() :])
        question.labels += choice[1].lower()
    elif question.choices:
        _add_to_last_choice(question, line)
    elif KIND.match(line) and not question.prompt and not question.kind:
        question.kind = line
    else:
        question.prompt.append(line)
