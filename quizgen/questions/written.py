"""A question as a person writes it, to and from a `Question`. Every way of adding one goes through here."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any, assert_never

from quizgen.errors import QuizgenError
from quizgen.questions.fields import Fault, Fields, slug
from quizgen.questions.images import ImageCollector
from quizgen.questions.model import Choice, Difficulty, Kind, Question
from quizgen.questions.number_keys import number_fields, read_number_key
from quizgen.questions.written_choices import check_choices, choice_id, choices_and_key, listed_choices

MAX_ID_LENGTH = 80
MAX_TOPIC_LENGTH = 80
TRUE_FALSE = (Choice("true", "True"), Choice("false", "False"))

_KEY_FIELDS = {
    Kind.SINGLE: ("choices",),
    Kind.MULTI: ("choices",),
    Kind.NUMERIC: ("answer", "tolerance", "mistakes"),
}
_ALL_KEY_FIELDS = ("choices", "answer", "tolerance", "mistakes")
_FIELDS = (
    *("id", "kind", "topic", "concepts", "tags", "difficulty", "prompt"),
    *(*_ALL_KEY_FIELDS, "explanation", "reserved", "shuffle"),
)
_MATHS = re.compile(r"(\$[^$]*\$)")


class FaultyQuestion(QuizgenError):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        return "; ".join(fault.cause for fault in self.faults)


def _no_images(_path: str) -> bytes:
    raise QuizgenError("no such image came with the question")


def build_question(
    entry: Mapping[str, Any], *, topic: str = "general", image: Callable[[str], bytes] = _no_images
) -> Question:
    """Validate `entry`, whose scalars are all text. `image` gives the bytes for each `![alt](path)`."""
    faults: list[Fault] = []
    fields = Fields(entry, _FIELDS, faults)
    markdown = ImageCollector(image)
    kind = fields.option("kind", Kind, required=True)
    prompt = markdown.text(fields, "prompt", required=True)
    given: dict[str, Any] = {
        "id": fields.text("id"),
        "topic": slug(fields.text("topic") or topic)[:MAX_TOPIC_LENGTH] or "general",
        "concepts": fields.names("concepts"),
        "tags": fields.texts("tags"),
        "difficulty": fields.option("difficulty", Difficulty) or Difficulty.MEDIUM,
        "explanation": markdown.text(fields, "explanation"),
        "reserved": fields.flag("reserved", False),
        "shuffle": fields.flag("shuffle", True),
    }
    if not re.fullmatch(rf"[\w.-]{{0,{MAX_ID_LENGTH}}}", given["id"]):
        fields.fault("id", f"an id is up to {MAX_ID_LENGTH} letters, digits, dots and hyphens")
    if kind:
        given |= _read_key(kind, fields, prompt, markdown)
    if faults or not kind:
        raise FaultyQuestion(faults)
    question = Question(kind=kind, prompt=prompt, images=tuple(markdown.images.values()), **given)
    return question if question.id else replace(question, id=_derived_id(question))


def entry_of(question: Question) -> dict[str, Any]:
    """The fields that `build_question` turns back into this question, defaults left out."""
    entry: dict[str, Any] = {
        "id": question.id,
        "kind": question.kind.value,
        "topic": question.topic,
        "concepts": list(question.concepts),
        "tags": list(question.tags),
        "difficulty": "" if question.difficulty is Difficulty.MEDIUM else question.difficulty.value,
        "prompt": question.prompt,
    }
    if question.number:
        entry |= number_fields(question.number)
    elif question.kind in (Kind.SINGLE, Kind.MULTI):
        entry["choices"] = [
            {"right" if c.id in question.key else "wrong": c.text, "why": c.why, "mistake": c.mistake}
            for c in question.choices
        ]
    else:
        entry["answer"] = list(question.key) if question.kind is Kind.SHORT else question.answer
    entry["explanation"] = question.explanation
    entry["reserved"] = "true" if question.reserved else ""
    entry["shuffle"] = "" if question.shuffle else "false"
    return _without_blanks(entry)


def fingerprint(question: Question) -> str:
    """Equal for questions that ask the same thing, whatever their key, case, spacing or choice order."""
    texts = [question.prompt, *sorted(_comparable(choice.text) for choice in question.choices)]
    return sha256("\0".join(map(_comparable, texts)).encode()).hexdigest()[:24]


def same_key(one: Question, other: Question) -> bool:
    """Whether two questions with one fingerprint also agree on what is right."""

    def key(question: Question) -> object:
        if question.number:
            return question.number.value
        texts = [question.answer] if isinstance(question.answer, str) else question.answer
        comparable = [_comparable(text) for text in texts]
        return comparable if question.kind is Kind.ORDER else sorted(comparable)

    return key(one) == key(other)


def _read_key(kind: Kind, fields: Fields, prompt: str, markdown: ImageCollector) -> dict[str, Any]:
    listed = listed_choices(fields) if kind in (Kind.SINGLE, Kind.MULTI) else []
    wanted = ("choices", "answer") if listed else _KEY_FIELDS.get(kind, ("answer",))
    for name in _ALL_KEY_FIELDS:
        if name in fields.given and name not in wanted:
            fields.fault(name, f"a {kind} question has no '{name}'; its key goes in '{wanted[0]}'")
    match kind:
        case Kind.SINGLE | Kind.MULTI:
            return choices_and_key(kind, fields, listed, markdown)
        case Kind.TRUEFALSE:
            return {"choices": TRUE_FALSE, "key": (str(fields.flag("answer", True, required=True)).lower(),)}
        case Kind.NUMERIC:
            return {"number": read_number_key(fields, prompt)}
        case Kind.SHORT:
            return {"key": fields.texts("answer", required=True)}
        case Kind.ORDER:
            texts = [markdown.linked(fields, "answer", text) for text in fields.texts("answer")]
            choices = tuple(Choice(choice_id(text), text) for text in texts)
            check_choices(fields, "answer", choices)
            return {"choices": choices, "key": tuple(choice.id for choice in choices)}
        case Kind.CARD:
            return {"key": (markdown.text(fields, "answer", required=True),)}
        case _:
            assert_never(kind)


def _comparable(text: str) -> str:
    parts = _MATHS.split(" ".join(text.split()))
    return "".join(part if place % 2 else part.casefold() for place, part in enumerate(parts))


def _derived_id(question: Question) -> str:
    words = "-".join(slug(question.prompt[:200]).split("-")[:4])[:32].rstrip("-")
    return f"{words or 'question'}-{fingerprint(question)[:10]}"


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_blanks(item) for name, item in value.items() if item}
    return [_without_blanks(item) for item in value] if isinstance(value, list) else value
