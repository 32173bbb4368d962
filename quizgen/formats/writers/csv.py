"""A row for each question and variant, under the headings of the import template."""

import base64
import io
import re
from itertools import chain

from quizgen.formats.batch import Batch, Variant
from quizgen.formats.typed_keys import key_window, window
from quizgen.questions.images import relinked
from quizgen.questions.model import LETTERS, Image, Kind, Question
from quizgen.sheets import write_csv

TITLE = "CSV"
SUFFIX = ".csv"
NEXT_STEP = "Edit it in any spreadsheet program; `quizgen import` reads it back."

MAX_CELL_LENGTH = 32_767
"""Excel breaks a longer cell across rows."""

_MEDIA_TYPES = {"svg": "svg+xml", "jpg": "jpeg"}
_LIKE_LETTERS = re.compile(r"\W*[a-t](?:\W+[a-t])*\W*", re.IGNORECASE)


def write(batch: Batch) -> bytes:
    rows = []
    for variant in batch:
        question = variant.question
        row = {heading: _with_pictures(text, question) for heading, text in _row(variant, batch).items()}
        if max(map(len, row.values())) > MAX_CELL_LENGTH:
            what = "a picture" if question.images else "a text"
            batch.skip(
                variant, f"it has {what} too large for a cell, which holds {MAX_CELL_LENGTH:,} characters"
            )
            continue
        rows.append(row)
        if question.images:
            batch.note(question, "its picture is stored in the cell as code, which only an import can show")
        if variant.number > 1:
            batch.note(question, "each variant is a row of its own")
    used = set(chain.from_iterable(rows))
    letters = [letter for letter in LETTERS if f"choice {letter}" in used]
    mistakes = range(1, sum(heading.startswith("why mistake") for heading in used) + 1)
    headings = [
        *("id", "kind", "question", *(f"choice {letter}" for letter in letters), "answer", "tolerance"),
        *("explanation", *(f"why {letter}" for letter in letters)),
        *(heading for number in mistakes for heading in (f"mistake {number}", f"why mistake {number}")),
        *("topic", "concepts", "tags", "difficulty", "reserved", "shuffle", "markup"),
    ]
    return write_csv([headings, *([row.get(heading, "") for heading in headings] for row in rows)])


def _row(variant: Variant, batch: Batch) -> dict[str, str]:
    question = variant.question
    return {
        "id": variant.name,
        "kind": question.kind.value,
        "question": question.prompt,
        **_key_cells(question, batch),
        "explanation": question.explanation,
        "topic": question.topic,
        "concepts": ", ".join(question.concepts),
        "tags": ", ".join(question.tags),
        "difficulty": question.difficulty.value,
        "reserved": "true" if question.reserved else "",
        "shuffle": "" if question.shuffle else "false",
        "markup": "markdown",
    }


def _key_cells(question: Question, batch: Batch) -> dict[str, str]:
    if key := question.number:
        accepted = key_window(question, batch)  # As a decimal, since a spreadsheet makes a date of 3/8.
        cells = {"answer": accepted.value + "%" * key.percent, "tolerance": accepted.tolerance}
        for number, wrong in enumerate(key.wrong, 1):
            cells[f"mistake {number}"] = window(wrong.value, key.tolerance).value
            cells[f"why mistake {number}"] = wrong.why or wrong.mistake
        return cells
    if question.kind is Kind.SHORT:
        if any("|" in text for text in question.key):  # In the answer's cell, a bar parts accepted texts.
            return {f"choice {letter}": text for letter, text in zip(LETTERS, question.key, strict=False)}
        return {"answer": " | ".join(question.key)}
    if question.kind in (Kind.CARD, Kind.TRUEFALSE):
        return {"answer": question.key[0]}
    # Beside a choice that reads "B", the answer B could mean either.
    confusable = any(_LIKE_LETTERS.fullmatch(choice.text[:200]) for choice in question.choices)
    cells = {"answer": "choice " * confusable + question.typed_key}
    for letter, choice in question.lettered:
        cells |= {f"choice {letter}": choice.text, f"why {letter}": choice.why}
    return cells


def _with_pictures(text: str, question: Question) -> str:
    images = {image.name: image for image in question.images}
    return relinked(text, lambda name: _inline(images[name]) if name in images else name) if images else text


def _inline(image: Image) -> str:
    suffix, data = image.name.rpartition(".")[2], image.data
    if suffix == "svg" and len(data) > MAX_CELL_LENGTH // 2:
        suffix, data = "png", _small_png(image)
    return f"data:image/{_MEDIA_TYPES.get(suffix, suffix)};base64,{base64.b64encode(data).decode()}"


def _small_png(drawing: Image) -> bytes:
    """A drawing has few colours, and with a palette it takes a fraction of the room."""
    import PIL.Image

    from quizgen.render.picture import png_of

    out = io.BytesIO()
    with PIL.Image.open(io.BytesIO(png_of(drawing))) as picture:
        picture.quantize(64, PIL.Image.Quantize.FASTOCTREE).save(out, "PNG", optimize=True)
    return out.getvalue()
