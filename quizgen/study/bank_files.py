"""A stored bank as question files that hold their own images, for `/add` or `quizgen import`."""

import base64
import mimetypes
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from quizgen.bank.saving import IMAGE_FOLDER, to_yaml
from quizgen.questions.model import Question

_LINK = re.compile(rf"(?<=\]\(){IMAGE_FOLDER}/([\w.]+)(?=\))")


def bank_files(stem: str, questions: Sequence[Question], most_bytes: int) -> dict[str, bytes]:
    """By name: one file, or as many as it takes to keep each within that size."""
    parts = list(_parts([replace(each, id="") for each in questions if not each.reserved], most_bytes))
    numbers = [f"-{number}" for number in range(1, len(parts) + 1)] if len(parts) > 1 else [""]
    return {f"{stem}{number}.yaml": part for number, part in zip(numbers, parts, strict=False)}


def _parts(questions: list[Question], most_bytes: int) -> Iterator[bytes]:
    if not questions:
        return
    data = _file(questions)
    if len(data) <= most_bytes or len(questions) == 1:
        yield data
    else:
        yield from _parts(questions[: len(questions) // 2], most_bytes)
        yield from _parts(questions[len(questions) // 2 :], most_bytes)


def _file(questions: list[Question]) -> bytes:
    images = {image.name: image.data for question in questions for image in question.images}

    def inline(link: re.Match[str]) -> str:
        if link[1] not in images:
            return link[0]
        media_type = mimetypes.guess_type(link[1])[0] or "image/webp"  # the one that Python 3.11 may not know
        return f"data:{media_type};base64,{base64.b64encode(images[link[1]]).decode()}"

    return _LINK.sub(inline, to_yaml(questions)).encode()
