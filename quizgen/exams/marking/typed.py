"""Reading a whole paper's answers from one text, as a student would type it."""

import re
import unicodedata
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.exams.record import Variant

MAX_TYPED_LENGTH = 100_000

_HINT = "Type one answer a line after its number, such as '1 B' and '2 0.375'."
_LABEL = r"(?:(?:question|q|no\.?|#) ?)?\(?([0-9]{1,4})"
_NUMBERED = re.compile(
    rf"(?:[-*•] )?{_LABEL}(?: ?(->|=>|\.\)|[):=→\]])|(\.|,(?= )| ?[-–—])|(?= |$)|(?=[^\W\d_])(?!e-?\d))(.*)",
    re.IGNORECASE,
)
_ANOTHER = re.compile(
    rf"(?:(?<=[^-+*/^(,; ])[,;]? |(?<=[^\W\d_]),|;)(?={_LABEL}(?:[.):=] ?\S| ?[^\W\d_]| [-.]?\d))",
    re.IGNORECASE,
)


class _Line(NamedTuple):
    number: int
    answer: str
    doubtful: str
    """The point or dash after the number, if it could belong to the answer: 2.375, or 2 - 0.5."""
    separator: str


def read_typed_answers(text: str, variant: Variant) -> dict[int, str]:
    """Responses by question number, for `mark_paper`.

    Takes "1 B", "2. 0.375", "Q3: A, C" and "1B 2C 3A", or no numbers at all if every question has a line.
    """
    if len(text) > MAX_TYPED_LENGTH:
        raise QuizgenError(f"The answers are longer than the limit of {MAX_TYPED_LENGTH:,} characters.")
    texts = [" ".join(line.split()) for line in text.splitlines() if line.strip(" \t`")]
    if texts and re.fullmatch(rf"(?:form)?(?: code)?:? ?{variant.code}", texts[0], re.IGNORECASE):
        del texts[0]
    if not texts:
        raise QuizgenError(f"No answers were typed. {_HINT}")
    count = len(variant.items)
    lines = [_parsed(each) for each in texts]
    numbered = sum(bool(line and line.answer and not line.doubtful) for line in lines)
    in_sequence = len(lines) > 1 and all(line and line.number == at for at, line in enumerate(lines, 1))
    if 2 * numbered < len(lines) and not (numbered and (in_sequence or len(lines) != count)):
        return _unnumbered(texts, count)
    return _by_number(texts, lines, count)


def _parsed(text: str) -> _Line | None:
    if not (found := _NUMBERED.fullmatch(text)):
        return None
    number, separator, rest = int(found[1]), found[3] or "", found[4]
    digit_follows = bool(re.match(r"[\d.(]|sqrt|ln|log|exp", rest.strip()))
    if separator.startswith(" ") and digit_follows and not rest.startswith(" "):
        return _Line(number, separator.strip() + rest, "", "")  # "2 -0.5"
    separator = separator.strip()
    is_dash = bool(separator) and unicodedata.category(separator) == "Pd"
    doubtful = digit_follows if is_dash else separator == "." and bool(re.fullmatch(r"\d[^.]*", rest))
    return _Line(
        number, rest.strip(), separator * doubtful, separator + " " * (rest.startswith(" ") and not is_dash)
    )


def _unnumbered(texts: list[str], count: int) -> dict[int, str]:
    readings = [texts]
    if len(texts) == 1:
        readings += [texts[0].split(";"), re.split(r",? |(?<=\D),", texts[0])]
        readings += [list(texts[0])] * texts[0].isalpha()
    for answers in readings:
        if len(answers) == count:
            return {number: answer.strip() for number, answer in enumerate(answers, 1)}
    raise QuizgenError(f"The paper has {count} questions, and it is not clear which these answer. {_HINT}")


def _by_number(texts: list[str], lines: list[_Line | None], count: int) -> dict[int, str]:
    starts = {line.number for line in lines if line}
    faults = [
        f"'{text[:40]}' has no question number." for text, line in zip(texts, lines, strict=True) if not line
    ]
    parts = [part for line in lines if line for part in _split(line, starts, count)]
    habits = {part.separator for part in parts if not part.doubtful}
    answers: dict[int, str] = {}
    for number, answer, doubtful, _ in parts:
        if not 1 <= number <= count:
            faults.append(f"There is no question {number}: the paper has {count}.")
        elif doubtful and doubtful not in habits:
            faults.append(f"'{number}{doubtful}{answer[:40]}' can be read in two ways.")
        elif answers.setdefault(number, answer) != answer:
            faults.append(f"Question {number} is answered twice.")
    if faults:
        raise QuizgenError("\n".join([*dict.fromkeys(faults), _HINT]))
    return answers


def _split(line: _Line, starts: set[int], count: int) -> list[_Line]:
    """A line may go on to later questions, unless they have lines of their own."""
    parts, start, whole = [line], 0, line.answer
    for found in _ANOTHER.finditer(whole):
        number = int(found[1])
        later = parts[-1].number < number <= count and number not in starts and found.start() > start
        if later and (following := _parsed(whole[found.end() :])):
            parts[-1:] = [parts[-1]._replace(answer=whole[start : found.start()]), following]
            start = len(whole) - len(following.answer)
    return parts
