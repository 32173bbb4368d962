"""Shorthand for the export tests."""

import io
import zipfile
from xml.etree import ElementTree

from quizgen.formats.exporting import export_questions
from quizgen.questions.written import build_question
from tests.samples import png

TRICKY = r"A ticket costs $5 or $10. Find $\bar{x}$ if $a \neq b$ and $a<b$."
TRICKY_HTML = r"A ticket costs $5 or $10. Find \(\bar{x}\) if \(a \neq b\) and \(a&lt;b\)."


def select_all(right, wrong):
    choices = [{"right": f"yes {n}"} for n in range(right)] + [{"wrong": f"no {n}"} for n in range(wrong)]
    return build_question({"kind": "multi", "prompt": "Which?", "choices": choices}, image=png)


def notes_of(format, *questions):
    return " | ".join(note.text for note in export_questions(questions, format).notes)


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def parsed(data):
    """Without namespaces, so that paths are short."""
    root = ElementTree.fromstring(data)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root
