"""Shorthand for the import tests."""

import io
import zipfile

from PIL import Image

from quizgen.formats.importing import Options, read_questions


def read(content, name="file.txt", known=(), **options):
    data = content.encode() if isinstance(content, str) else content
    reading = read_questions(data, name, Options(**options), known)
    accounted = len(reading.questions) + reading.duplicates + len(reading.skipped)
    assert accounted == reading.items + reading.extra_parts
    return reading


def keys(reading):
    return [(question.kind.value, question.prompt, question.answer) for question in reading.questions]


def only(content, name="file.txt", **options):
    reading = read(content, name, **options)
    assert not reading.skipped
    (question,) = reading.questions
    return question


def notes(reading):
    return " | ".join(note.text for note in reading.notes)


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def picture(colour="red", format="PNG"):
    out = io.BytesIO()
    Image.new("RGB", (4, 4), colour).save(out, format)
    return out.getvalue()
