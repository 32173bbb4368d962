"""A question as it is typed into a form or at a prompt: lettered choices, and the key named apart."""

from collections.abc import Sequence
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.questions.arithmetic import Unreadable
from quizgen.questions.model import LETTERS, MAX_CHOICES, Choice, Kind, Question
from quizgen.questions.responses import read_choices


def key_fields(
    kind: Kind, choices: Sequence[str], answers: Sequence[str], reasons: Sequence[str] = ()
) -> dict[str, Any]:
    """The fields that give `build_question` its key.

    With choices, `answers` are letters or texts, and `reasons` say why each wrong choice in turn is wrong.
    """
    if kind is Kind.ORDER and not answers:
        return {"answer": list(choices)}
    if kind not in (Kind.SINGLE, Kind.MULTI, Kind.ORDER):
        if choices or reasons:
            raise QuizgenError(f"A {kind} question has no choices.")
        if len(answers) > 1 and kind is not Kind.SHORT:
            raise QuizgenError(f"A {kind} question has one answer, but {len(answers)} were given.")
        return {"answer": list(answers) if kind is Kind.SHORT else "".join(answers)}
    if kind is Kind.ORDER:
        places = right_places(choices, answers) if choices else []
        if len(places) != len(choices):
            raise QuizgenError("The answer to an order question names every choice once.")
        return {"answer": [choices[place] for place in places] or list(answers)}
    right = right_places(choices, answers)
    if len(reasons) > len(choices) - len(right):
        raise QuizgenError("There are more reasons than wrong choices.")
    why = iter(reasons)
    return {
        "choices": [
            {"right": text} if place in right else {"wrong": text, "why": next(why, "")}
            for place, text in enumerate(choices)
        ]
    }


def right_places(choices: Sequence[str], answers: Sequence[str]) -> list[int]:
    if not 2 <= len(choices) <= MAX_CHOICES:
        raise QuizgenError(f"The question needs from 2 to {MAX_CHOICES} choices, and has {len(choices)}.")
    offered = tuple(Choice(str(place), text) for place, text in enumerate(choices))
    draft = Question(id="", kind=Kind.MULTI, prompt="", choices=offered)
    places: list[int] = []
    for answer in answers:
        try:
            named = [int(choice.id) for choice in read_choices(draft, answer)]
        except Unreadable as error:
            span = f"A to {LETTERS[len(choices) - 1]}"
            raise QuizgenError(f"'{answer}' is neither a choice's text nor a letter from {span}.") from error
        if answer in choices and named != [choices.index(answer)]:
            raise QuizgenError(
                f"'{answer}' could be a letter or a choice's text. To mean the letter, type '({answer})'; "
                f"to mean the text, type '({LETTERS[choices.index(answer)]})'."
            )
        places += named
    return list(dict.fromkeys(places))
