"""What templates are given. A paper's values hold no key, seed or id, so no template can print one."""

import re
from dataclasses import dataclass
from fractions import Fraction

from quizgen.errors import QuizgenError
from quizgen.exams.fitting import choice_columns, most_pages
from quizgen.exams.record import Item, Layout
from quizgen.exams.templating import Markup, markdown
from quizgen.questions.model import Kind, Question
from quizgen.questions.rounding import rounded, unrounded
from quizgen.render.markdown import escape

_NEGATIVE_NUMBER = re.compile(r"-[0-9./]+%?")
_MISTAKES_SHOWN = 3
_SPELLINGS_SHOWN = 5
_ROOM = {Kind.NUMERIC: 4, Kind.CARD: 6}


@dataclass(frozen=True, slots=True)
class ChoiceView:
    letter: str
    text: Markup


@dataclass(frozen=True, slots=True)
class MistakeView:
    answer: str
    """Its letter, or the number that it leads to."""
    why: Markup


@dataclass(frozen=True, slots=True)
class SolutionView:
    id: str
    key: str
    """As a student would write it: letters, a number or a word. Empty for an open question."""
    letters: list[str]
    answer: Markup
    """The key in full, where `key` and the choices do not say it all."""
    explanation: Markup
    mistakes: list[MistakeView]
    code: str


@dataclass(frozen=True, slots=True)
class QuestionView:
    number: int
    points: Fraction
    partial_credit: bool
    kind: str
    prompt: Markup
    hint: str
    """How to answer, where the prompt does not say."""
    choices: list[ChoiceView]
    columns: int
    room: int
    """Lines to leave for working."""
    long: bool
    """It may not fit on one page."""
    overlong: bool
    """It probably does not."""
    solution: SolutionView | None


def question_view(item: Item, layout: Layout, *, solved: bool, brief: bool = False) -> QuestionView:
    """For the macros of question.typ.j2. `solution` needs it `solved`.

    A `brief` solution is read beside its paper. Of a generated question it repeats only what is asked and
    the right choice, and it lists no mistakes.
    """
    try:
        return _question_view(item, layout, solved, brief)
    except QuizgenError as error:
        raise QuizgenError(f"Question {item.question.id}: {error}") from error


def _question_view(item: Item, layout: Layout, solved: bool, brief: bool) -> QuestionView:
    question = item.question
    brief = brief and solved and question.generated
    prompt = _last_paragraph(question.prompt) if brief else question.prompt
    choices = [] if brief else question.lettered
    texts = [prompt, *(choice.text for _, choice in choices)]
    pages = most_pages(texts, layout)
    room = _ROOM.get(question.kind, 3 if question.generated else 0)
    return QuestionView(
        number=item.number,
        points=item.points,
        partial_credit=item.partial_credit and question.kind in (Kind.MULTI, Kind.ORDER),
        kind=question.kind.value,
        prompt=markdown(prompt),
        hint=_hint(question),
        choices=[ChoiceView(letter, markdown(_signed(choice.text))) for letter, choice in choices],
        columns=1 if brief else choice_columns(question, layout),
        room=room,
        long=pages >= 1,
        overlong=pages > 1.6,
        solution=_solution_view(question, brief) if solved else None,
    )


def _last_paragraph(prompt: str) -> str:
    """Or all of it, where the last blank line lies within a block of code."""
    last = prompt.rpartition("\n\n")[2]
    return prompt if last.count("```") % 2 else last


def _hint(question: Question) -> str:
    unsaid = question.kind is Kind.MULTI and "all that apply" not in question.prompt.casefold()
    return "Select all that apply." if unsaid else ""


def _solution_view(question: Question, brief: bool) -> SolutionView:
    mistakes = [] if brief else _mistakes(question)
    answer = ""
    if question.kind is Kind.CARD:
        answer = question.key[0]
    elif brief and question.choices:
        answer = _signed(str(question.answer))
    elif question.kind is Kind.SHORT and len(question.key) > 1:
        others = "; ".join(question.key[1 : 1 + _SPELLINGS_SHOWN])
        answer = escape(
            f"Also accepted: {others}{'; and others' * bool(question.key[1 + _SPELLINGS_SHOWN :])}."
        )
    return SolutionView(
        id=question.id,
        key="" if question.kind is Kind.CARD else _signed(question.typed_key),
        letters=question.typed_key.split(", ") if question.choices else [],
        answer=markdown(answer),
        explanation=markdown(question.explanation),
        mistakes=[MistakeView(_signed(given), markdown(why)) for given, why in mistakes],
        code=question.code,
    )


def _signed(text: str) -> str:
    """A negative number gets a real minus sign."""
    return text.replace("-", "−") if _NEGATIVE_NUMBER.fullmatch(text) else text


def _mistakes(question: Question) -> list[tuple[str, str]]:
    if question.number:
        places = len(question.number.shown.partition(".")[2])
        reasons: dict[str, str] = {}
        for wrong in question.number.wrong:
            reasons.setdefault(
                rounded(wrong.value, places) if question.generated else unrounded(wrong.value), wrong.why
            )
        return [(given, why) for given, why in reasons.items() if why][:_MISTAKES_SHOWN]
    # A generator's made-up distractors have nothing to teach.
    return [
        (letter, choice.why)
        for letter, choice in question.lettered
        if choice.why and choice.id not in question.key and (choice.mistake or not question.generated)
    ]
