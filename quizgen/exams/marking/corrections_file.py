"""corrections.yaml, beside exam.json. Entries are only ever added, so its comments survive."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from quizgen.bank.documents import parse_document
from quizgen.errors import QuizgenError
from quizgen.exams.marking.corrections import Action, Correction, amended
from quizgen.exams.marking.marks import Amendments
from quizgen.exams.record import Exam
from quizgen.files import MIB, decode, read_bytes
from quizgen.questions.fields import Fault, Fields

FILE_NAME = "corrections.yaml"
FORMAT = 1
MAX_CORRECTIONS_BYTES = MIB

_OPENING = f"""\
# Corrections to the marking, applied from the top. To take one back, delete it and mark again.
# Numbers and letters are variant 1's; "3:7" is question 7 of variant 3, in that variant's letters.
# Add a line such as "note: The wording allowed both." to tell the students why.
format: {FORMAT}
corrections:
"""


@dataclass(frozen=True)
class Corrections:
    amendments: Amendments
    path: Path
    unsaved: bytes | None
    """What the file should now hold, if a correction was added."""


def load_corrections(exam: Exam, folder: Path, added: Sequence[Correction] = ()) -> Corrections:
    """Those on file and then those `added`. Nothing is written."""
    path = folder / FILE_NAME
    text = decode(read_bytes(path, MAX_CORRECTIONS_BYTES), path).text if path.exists() else ""
    amendments = _applied(exam, text, path)
    saved = amendments
    for correction in added:
        try:
            changed = amended(exam, amendments, correction)
        except QuizgenError as error:
            raise QuizgenError(f"--{correction.action} {correction.question}: {error}") from error
        if changed != amendments:
            text, amendments = _appended(text, correction), changed
    if amendments == saved:
        return Corrections(amendments, path, None)
    try:
        if _applied(exam, text, path) == amendments:
            return Corrections(amendments, path, text.encode())
    except QuizgenError:
        pass
    raise QuizgenError(f"Cannot add to {path} as it is laid out. Write the correction in it yourself.")


def _appended(text: str, correction: Correction) -> str:
    entry = {
        "question": int(correction.question) if correction.question.isdecimal() else correction.question,
        correction.action.value: correction.answer or True,
    }
    lines = (text if text.strip() else _OPENING).rstrip("\n").split("\n")
    indent = next((line[: line.index("-")] for line in lines if line.lstrip().startswith("- ")), "  ")
    written = yaml.safe_dump([entry], sort_keys=False, allow_unicode=True)
    return "\n".join([*lines, textwrap.indent(written, indent)])


def _applied(exam: Exam, text: str, path: Path) -> Amendments:
    document = parse_document(text, path) or {}
    if not isinstance(document, dict):
        raise QuizgenError(f"{path}:1: start with the line 'corrections:', and list them below it.")
    faults: list[Fault] = []
    fields = Fields(document, ("format", "corrections"), faults)
    if (found := fields.text("format")) not in ("", str(FORMAT)):
        raise QuizgenError(f"{path} has format {found}, and this release reads {FORMAT}. Upgrade quizgen.")
    amendments: Amendments = {}
    for part in fields.parts("corrections", ("question", *Action, "note"), "question: 7"):
        try:
            for correction in _corrections(part):
                amendments = amended(exam, amendments, correction)
        except QuizgenError as error:
            part.fault("question", str(error))
    if faults:
        raise QuizgenError("\n".join(f"{path}:{fault.line}: {fault.cause}" for fault in faults))
    return amendments


def _corrections(part: Fields) -> list[Correction]:
    question, note = part.text("question", required=True), part.text("note")
    if not any(action in part.given for action in Action):
        part.fault("question", f"say what to do with the question: {', '.join(Action)}")
    asked = [(Action.KEY, key)] if (key := part.text("key", required="key" in part.given)) else []
    asked += [(Action.ACCEPT, answer) for answer in part.texts("accept", required="accept" in part.given)]
    asked += [
        (action, "")
        for action in (Action.DROP, Action.CREDIT)
        if part.flag(action, False, required=action in part.given)
    ]
    return [Correction(question, action, answer, note) for action, answer in asked if question]
