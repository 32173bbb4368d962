"""A question with its key, as text for a terminal."""

from decimal import Context
from textwrap import indent

from quizgen.questions.model import Kind, Question
from quizgen.render.plain import to_plain


def preview(question: Question, *, key: bool = True) -> str:
    about = [question.id, question.topic, question.kind.value, question.difficulty.value]
    about += [f"seed {question.seed}"] * question.generated + ["reserved"] * question.reserved
    choices = [f"  {letter}  {_hanging(choice.text)}" for letter, choice in question.lettered]
    parts = [" · ".join(about), to_plain(question.prompt), "\n".join(choices)]
    if key:
        wrong = [
            f"  Not {letter}: {_hanging(choice.why)}" for letter, choice in question.lettered if choice.why
        ]
        parts += [f"Key: {_key(question)}", to_plain(question.explanation), "\n".join(wrong)]
    return "\n\n".join(filter(None, parts))


def _hanging(text: str) -> str:
    return indent(to_plain(text), "     ").lstrip()


def _key(question: Question) -> str:
    if question.number and (tolerance := question.number.tolerance):
        return f"{question.number.shown} (± {Context(prec=6).divide(*tolerance.as_integer_ratio()):f})"
    if question.kind in (Kind.SHORT, Kind.CARD):
        return " / ".join(map(to_plain, question.key))
    if question.kind is Kind.TRUEFALSE:
        return str(question.answer)
    return question.typed_key
