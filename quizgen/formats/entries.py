"""Entries of each kind, made from the weighted answers that most formats have in common."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from quizgen.formats.items import Entry, Unusable, excerpt, noted, parts_of
from quizgen.questions.model import MAX_CHOICES
from quizgen.questions.responses import plain_words

BLANK = "____"
OTHER_BLANK = "(…)"
MAX_PARTS = 100
FULL_MARKS = 99.9
"""Weights are percentages, often rounded."""

_TRUE = {"true", "t", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"}
_FALSE = {"false", "f", "falsch", "faux", "falso", "onwaar"}
_NUMBER = re.compile(r"[+-]?(?:\d{1,40}(?:[.,]\d{0,40})?|[.,]\d{1,40})(?:[eE][+-]?\d{1,2})?")
_VERDICT = re.compile(
    r"\A(?:(?:yes, |no, |sorry, )?(?:(?:your answer|that|this)(?: is|'s) )?(?:partially )?"
    r"(?:(?:in)?correct|right|wrong|well done|(?:very )?good(?: job)?|try again)(?:[.!;]+\s+|[.!]*\Z))+",
    re.IGNORECASE,
)
_LISTED_VERDICT = re.compile(r"^(?:-|\d+\.) \W*(?:true|false|(?:in)?correct)\b", re.IGNORECASE | re.MULTILINE)
_PART_MARKS = "an answer that earned part marks now counts as wrong"


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    weight: float
    feedback: str = ""


@dataclass(frozen=True, slots=True)
class NumberAnswer:
    value: Decimal
    tolerance: Decimal = Decimal(0)
    weight: float = 100
    feedback: str = ""


def truth_of(word: str) -> bool | None:
    word = word.strip(" .").casefold()
    return True if word in _TRUE else False if word in _FALSE else None


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text.strip().replace("−", "-")))


def number_of(text: str) -> Decimal:
    """A number as an LMS stores it: a comma is a decimal mark, and thousands are never grouped."""
    if not is_number(text):
        raise Unusable(f"{excerpt(text)} is not a number")
    return Decimal(text.strip().replace("−", "-").replace(",", "."))


def between(low: Decimal, high: Decimal) -> tuple[Decimal, Decimal]:
    """The value and tolerance that accept the same numbers as a range."""
    if low > high:
        raise Unusable(f"the range from {low} to {high} is backwards")
    return (low + high) / 2, (high - low) / 2


def tolerance_of(text: str, value: Decimal) -> Decimal:
    if text.strip().endswith("%"):
        return abs(value * number_of(text.strip()[:-1]) / 100)
    return abs(number_of(text))


def explanation_of(*feedback: str) -> str:
    """Several kinds of feedback as one text. It is shown whatever was answered, so "Correct!" goes."""
    return "\n\n".join(dict.fromkeys(filter(None, (_VERDICT.sub("", text) for text in feedback if text))))


def choice_entry(prompt: str, answers: Sequence[Answer], explanation: str = "", multi: bool = False) -> Entry:
    if any(not answer.text and answer.weight > 0 for answer in answers):
        raise Unusable("the right choice is empty")
    answers = [answer for answer in answers if answer.text]
    right = [answer.weight > 0 if multi else answer.weight >= FULL_MARKS for answer in answers]
    if len(answers) < 2:
        raise Unusable("it has fewer than two choices")
    if not any(right):
        raise Unusable("no choice is marked as right")
    if not multi and sum(right) == 1:  # Why the one right choice is right is for everybody to read.
        explanation = explanation_of(explanation, answers[right.index(True)].feedback)
        answers = [Answer(a.text, a.weight) if a.weight >= FULL_MARKS else a for a in answers]
    choices: dict[tuple[bool, str], Entry] = {}
    for answer, is_right in zip(answers, right, strict=True):
        choice = {"right" if is_right else "wrong": answer.text, "why": explanation_of(answer.feedback)}
        choices.setdefault((is_right, answer.text), {name: text for name, text in choice.items() if text})
    several = sum(is_right for is_right, _ in choices) > 1
    entry = _entry(
        "multi" if multi or several else "single", prompt, explanation, choices=[*choices.values()]
    )
    if len(_LISTED_VERDICT.findall(explanation)) == len(answers):
        entry["shuffle"] = "false"  # The explanation goes through the choices in their order.
    if len(choices) < len(answers):
        noted(entry, "a choice that was given twice is kept once")
    if several and not multi:
        noted(entry, "any one of several choices was right; it now asks for all of them")
    if not multi and any(0 < answer.weight < FULL_MARKS for answer in answers):
        noted(entry, _PART_MARKS)
    return entry


def choice_or_truefalse_entry(
    prompt: str, answers: Sequence[Answer], explanation: str = "", multi: bool = False
) -> Entry:
    """For formats in which a true/false question is just two choices."""
    right = [answer for answer in answers if answer.weight >= FULL_MARKS]
    truths = [truth_of(answer.text) if len(answer.text) > 1 else None for answer in answers]
    if len(right) == 1 and not multi and truths in ([True, False], [False, True]):
        feedback = (answer.feedback for answer in answers)
        return truefalse_entry(prompt, right[0].text, explanation_of(explanation, *feedback))
    return choice_entry(prompt, answers, explanation, multi)


def truefalse_entry(prompt: str, key: str, explanation: str = "") -> Entry:
    truth = truth_of(key)
    if truth is None:
        raise Unusable(f"{excerpt(key)} is neither true nor false" if key else "it has no answer")
    return _entry("truefalse", prompt, explanation, answer=str(truth).lower())


def short_entry(prompt: str, answers: Sequence[Answer], explanation: str = "") -> Entry:
    """The answers' texts are plain, as a student would type them."""
    right = [answer for answer in answers if answer.weight >= FULL_MARKS and answer.text]
    if not right:
        raise Unusable("it has no answer that earns full marks" if answers else "it has no answer")
    explanation = explanation_of(explanation, right[0].feedback)
    accepted: dict[str, str] = {}
    for answer in right:  # An LMS needs each spelling listed, and the grader here does not.
        accepted.setdefault(plain_words(answer.text), answer.text)
    entry = _entry("short", prompt, explanation, answer=list(accepted.values()))
    return noted(entry, _PART_MARKS) if any(0 < answer.weight < FULL_MARKS for answer in answers) else entry


def wildcard_entry(prompt: str, answers: Sequence[Answer], explanation: str = "") -> Entry:
    """A short answer of Moodle's, where * stands for any text and \\* for a star."""
    literal = [
        Answer(re.sub(r"^\*+|(?<![\\*])\*+$", "", a.text).replace("\\*", "*").strip(), a.weight, a.feedback)
        for a in answers
    ]
    entry = short_entry(prompt, literal, explanation)
    if any(answer.weight >= FULL_MARKS and re.search(r"(?<!\\)\*", answer.text) for answer in answers):
        noted(entry, "* no longer stands for any text, so fewer wordings are accepted")
    return entry


def numeric_entry(prompt: str, answers: Sequence[NumberAnswer], explanation: str = "") -> Entry:
    right = [answer for answer in answers if answer.weight >= FULL_MARKS]
    if not right:
        raise Unusable("it has no answer that earns full marks" if answers else "it has no answer")
    key = max(right, key=lambda answer: answer.tolerance)
    if any(abs(answer.value - key.value) + answer.tolerance > key.tolerance for answer in right):
        if key.tolerance:
            raise Unusable("it accepts several separate ranges of numbers, and a question here has one")
        entry = short_entry(prompt, [Answer(f"{answer.value:f}", 100) for answer in right], explanation)
        return noted(entry, "several different numbers are right, so they are compared as text")
    entry = _entry("numeric", prompt, explanation_of(explanation, key.feedback), answer=f"{key.value:f}")
    entry["tolerance"] = f"{key.tolerance:f}"
    mistakes = {
        answer.value: {"answer": f"{answer.value:f}", "why": answer.feedback}
        for answer in answers
        if explanation_of(answer.feedback) and abs(answer.value - key.value) > key.tolerance
    }
    if mistakes:
        entry["mistakes"] = list(mistakes.values())
    return noted(entry, _PART_MARKS) if any(0 < answer.weight < FULL_MARKS for answer in answers) else entry


def as_percentage(entry: Entry) -> Entry:
    """A number whose unit is %, so that the sign may be typed or left off."""
    return entry | {"answer": f"{entry['answer']}%"} if entry["kind"] == "numeric" else entry


def order_entry(prompt: str, steps: Sequence[str], explanation: str = "") -> Entry:
    return _entry("order", prompt, explanation, answer=list(steps))


def card_entry(front: str, back: str, explanation: str = "") -> Entry:
    if not back:
        raise Unusable(f"{excerpt(front)} has no answer")
    return _entry("card", front, explanation, answer=back)


def essay_entry(prompt: str, model_answer: str, feedback: str = "") -> Entry:
    if model_answer:
        return card_entry(
            prompt,
            model_answer,
            feedback.removeprefix(f"{model_answer}\n\n") if feedback != model_answer else "",
        )
    if not feedback:
        raise Unusable("an essay question with no model answer")
    return noted(
        card_entry(prompt, feedback), "an essay question became a card, with its feedback as the back"
    )


def matching_entries(
    prompt: str, pairs: Sequence[tuple[str, str]], explanation: str = ""
) -> list[Entry | Unusable]:
    """One question for each pair. A pair with no left side only adds a wrong choice."""
    check_parts(len(pairs))
    options = list(dict.fromkeys(right for _, right in pairs if right))

    def pair_entry(left: str, right: str) -> Entry:
        asked = f"{prompt}\n\n{left} → {BLANK}".strip()
        if not right or not 2 <= len(options) <= MAX_CHOICES:
            return card_entry(asked, right, explanation)
        return choice_entry(asked, [Answer(text, 100 * (text == right)) for text in options], explanation)

    parts = [part for left, right in pairs if left for part in parts_of(pair_entry, left, right)]
    return parts or [Unusable("a matching question with no pairs")]


def gap_mark(number: int) -> str:
    """Stands for a gap while the text around it is turned into Markdown."""
    return f"⟦{number}⟧"


def gap_entries(text: str, gaps: Sequence[tuple[str, Callable[[str], object]]]) -> list[Entry | Unusable]:
    """One question for each gap, given as its mark in the text and what makes an entry of the prompt."""
    check_parts(len(gaps))
    parts = []
    for asked, make in gaps:
        prompt = text.replace(asked, BLANK) if asked in text else f"{text}\n\n{asked}: {BLANK}"
        for other, _ in gaps:
            prompt = prompt.replace(other, OTHER_BLANK) if other != asked else prompt
        parts += parts_of(make, prompt)
    return parts or [Unusable("it has no gap to fill")]


def check_parts(count: int) -> None:
    if count > MAX_PARTS:
        raise Unusable(f"it has more than {MAX_PARTS} parts, which is the limit")


def _entry(kind: str, prompt: str, explanation: str, **key: object) -> Entry:
    if not prompt:
        raise Unusable("it has no question text")
    entry: Entry = {"kind": kind, "prompt": prompt, **key}
    if explanation:
        entry["explanation"] = explanation
    return entry
