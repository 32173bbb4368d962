"""A written question's choices: each marked right or wrong, or listed plainly with an `answer`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.questions.drafts import right_places
from quizgen.questions.fields import Fields
from quizgen.questions.images import ImageCollector
from quizgen.questions.model import LETTERS, MAX_CHOICES, Choice, Kind

_LABEL = re.compile(r"^\(?([A-Za-z])[.)] +(?=\S)")


def listed_choices(fields: Fields) -> list[str]:
    """Choices given as plain texts, lettered or not, which leave the key to `answer`."""
    given = fields.given.get("choices")
    if isinstance(given, Mapping) and list(given) == list(LETTERS.lower()[: len(given)]):
        lettered = Fields(given, given, fields.faults)
        return [lettered.text(letter, required=True) for letter in given]
    if not isinstance(given, list | tuple) or not all(isinstance(item, str) for item in given):
        return []
    texts = fields.texts("choices")
    labels = [_LABEL.match(text) for text in texts]
    if "".join(label[1].upper() for label in labels if label) == LETTERS[: len(texts)]:
        return [_LABEL.sub("", text) for text in texts]
    return list(texts)


def choices_and_key(
    kind: Kind, fields: Fields, listed: list[str], markdown: ImageCollector
) -> dict[str, Any]:
    faults_before = len(fields.faults)
    offered = list(_keyed_by_answer(fields, listed, markdown) if listed else _marked(fields, markdown))
    choices, key = [choice for choice, _ in offered], [choice.id for choice, right in offered if right]
    if len(fields.faults) == faults_before:
        check_choices(fields, "choices", choices)
        if choices and not key:
            fields.fault("choices", "no choice is marked 'right'")
        if kind is Kind.SINGLE and len(key) > 1:
            fields.fault("choices", f"{len(key)} choices are marked 'right'; keep one or use 'kind: multi'")
    return {"choices": tuple(choices), "key": tuple(key)}


def _keyed_by_answer(
    fields: Fields, listed: list[str], markdown: ImageCollector
) -> Iterator[tuple[Choice, bool]]:
    try:
        right = right_places(listed, fields.texts("answer", required=True))
    except QuizgenError as error:
        fields.fault("answer", str(error))
        return
    for place, written in enumerate(listed):
        text = markdown.linked(fields, "choices", written)
        yield Choice(choice_id(text), text), place in right


def _marked(fields: Fields, markdown: ImageCollector) -> Iterator[tuple[Choice, bool]]:
    for part in fields.parts("choices", ("right", "wrong", "why", "mistake"), "right: The text"):
        is_right = "right" in part.given
        if list(part.given) == ["why"]:
            part.fault("why", "'why' goes under its choice, with no '-' before it")
        elif is_right == ("wrong" in part.given):
            part.fault("", "a choice needs either 'right:' or 'wrong:', and starts with its own '-'")
        else:
            text = markdown.text(part, "right" if is_right else "wrong", required=True)
            yield Choice(choice_id(text), text, markdown.text(part, "why"), part.text("mistake")), is_right


def check_choices(fields: Fields, name: str, choices: Iterable[Choice]) -> None:
    texts = [" ".join(choice.text.split()) for choice in choices]
    if not 2 <= len(texts) <= MAX_CHOICES:
        fields.fault(name, f"'{name}' needs from 2 to {MAX_CHOICES} items, and has {len(texts)}")
    elif repeated := [text for text in texts if texts.count(text) > 1]:
        fields.fault(name, f"'{repeated[0]}' is among the choices twice")


def choice_id(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]
