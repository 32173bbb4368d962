"""A question as it stands in the form, new or being edited."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from quizgen.errors import QuizgenError
from quizgen.questions.images import image_of
from quizgen.questions.model import Difficulty, Image, Kind, Question
from quizgen.questions.written import build_question, entry_of
from quizgen.render.validation import check_typesets
from quizgen.study.adding.key_text import KEY_FIELDS, read_key, write_key


@dataclass(frozen=True, slots=True, kw_only=True)
class TypedQuestion:
    KIND: ClassVar[str] = "question"
    MOST: ClassVar[int] = 20

    kind: Kind = Kind.SINGLE
    prompt: str = ""
    key: str = ""
    """See `key_text`."""
    explanation: str = ""
    topic: str = ""
    difficulty: Difficulty = Difficulty.MEDIUM
    images: tuple[Image, ...] = ()
    original: Question | None = None
    """The stored question that this edits. It supplies what the form has no field for."""
    checked: bool = False
    """It has been built and typeset as it now stands."""


def editing(question: Question) -> TypedQuestion:
    return TypedQuestion(
        kind=question.kind,
        prompt=question.prompt,
        key=write_key(entry_of(question)),
        explanation=question.explanation,
        topic=question.topic,
        difficulty=question.difficulty,
        original=question,
    )


def with_image(typed: TypedQuestion, data: bytes) -> TypedQuestion:
    """The image goes below the prompt, as a line that can be moved, described or deleted."""
    try:
        image = image_of(data)
    except QuizgenError as error:
        raise QuizgenError(f"I cannot use that image: {error}.") from error
    texts = typed.prompt + typed.key + typed.explanation
    others = tuple(each for each in typed.images if each.name in texts and each != image)
    prompt = typed.prompt if image.name in texts else f"{typed.prompt}\n\n![Figure]({image.name})"
    return replace(typed, prompt=prompt, images=(*others, image))


def question_of(typed: TypedQuestion) -> Question:
    original = typed.original
    before = entry_of(original) if original else {}
    entry = {name: value for name, value in before.items() if name not in ("id", *KEY_FIELDS)}
    entry |= {"kind": typed.kind.value, "prompt": typed.prompt, "explanation": typed.explanation}
    entry |= {"topic": typed.topic, "difficulty": typed.difficulty.value}
    if original and (typed.kind, typed.key.strip()) == (original.kind, write_key(before).strip()):
        entry |= {name: before[name] for name in KEY_FIELDS if name in before}
    else:
        entry |= _with_mistakes_named(read_key(typed.kind, typed.key), before)
    images = {image.name: image.data for image in (*typed.images, *(original.images if original else ()))}

    def image(name: str) -> bytes:
        if name not in images:
            raise QuizgenError("upload it in the form's Image field, as nothing is fetched from a link")
        return images[name]

    question = build_question(entry, image=image)
    return replace(question, id=original.id) if original else question


def checked_question(typed: TypedQuestion) -> Question:
    question = question_of(typed)
    try:
        check_typesets(question)
    except QuizgenError as error:
        raise QuizgenError(str(error).removeprefix(f"Question {question.id}: ")) from error
    return question


def _with_mistakes_named(key: dict[str, Any], before: dict[str, Any]) -> dict[str, Any]:
    """A choice or number that is still wrong keeps the name of its mistake."""
    for field, side in (("choices", "wrong"), ("mistakes", "answer")):
        names = {part[side]: part.get("mistake", "") for part in before.get(field, []) if side in part}
        for part in key.get(field, []):
            part["mistake"] = names.get(part.get(side), "")
    return key
