"""Reading folders of question files. Only YAML is read from them, never code."""

import os
from collections.abc import Iterable, Iterator
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from quizgen.bank.bank import Bank
from quizgen.bank.documents import read_document
from quizgen.bank.entries import Entry, Written
from quizgen.bank.syllabus import BUILTIN
from quizgen.errors import QuizgenError
from quizgen.files import read_bytes
from quizgen.generators.catalogue import builtin_generators, generators_in
from quizgen.questions.fields import Fault, Fields
from quizgen.questions.images import MAX_IMAGE_BYTES
from quizgen.questions.written import FaultyQuestion, build_question, fingerprint, same_key

FORMAT = 1


class FaultyBank(QuizgenError):
    """Its arguments are all the faults found, each with its file, line and cause."""

    sound: Bank
    """The questions that have no fault."""

    def __str__(self) -> str:
        return "\n".join(self.args)


def load_bank(
    *folders: str | PathLike[str], builtin: bool = True, generators: str | PathLike[str] | None = None
) -> Bank:
    """The built-in bank plus the questions in `folders`, which win over a built-in one of the same id.

    `generators` names a folder of your own Python generators. They are code, and run when drawn.
    """
    own: list[Entry] = list(read_folders(map(Path, folders)))
    if generators:
        own += generators_in(Path(generators))
    return Bank([*(_builtin_entries() if builtin else ()), *own])


def read_folders(folders: Iterable[Path]) -> list[Written]:
    faults: list[str] = []
    found: dict[str, Written] = {}
    for folder in folders:
        if not folder.exists():
            faults.append(f"{folder}: there is no such folder")
        for entry in _read_folder(folder, faults):
            earlier = found.setdefault(entry.id, entry)
            if earlier is entry:
                continue
            one, other = earlier.question, entry.question
            if fingerprint(one) != fingerprint(other):
                faults.append(f"{entry.source}: the id '{entry.id}' is already used at {earlier.source}")
            elif not same_key(one, other):
                faults.append(f"{entry.source}: the same question is at {earlier.source} with another key")
            elif entry.reserved:  # a second copy must not put an exam question into practice
                found[entry.id] = entry
    if faults:
        error = FaultyBank(*faults)
        error.sound = Bank(found.values())
        raise error
    return list(found.values())


def question_entries(document: Any, faults: list[Fault]) -> tuple[str, list[Any]]:
    """The topic and the entries of a parsed question file."""
    if document is None:
        return "", []
    if not isinstance(document, dict):
        document = {"questions": document}
    fields = Fields(document, ("format", "topic", "questions"), faults)
    if fields.text("format") not in ("", str(FORMAT)):
        fields.fault("format", f"this release reads format {FORMAT}; upgrade quizgen to read this file")
        return "", []
    entries = document.get("questions") or []
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        fields.fault("questions", "expected 'questions:' and then items that start like '- kind: single'")
        return "", []
    return fields.text("topic"), entries


def image_beside(file: Path, folder: Path, path: str) -> bytes:
    """The image that `file` names, which must lie within `folder`."""
    if "://" in path:
        raise QuizgenError("images are not fetched from the web; save it beside the question file")
    target = (file.parent / unquote(path).replace("\\", "/").replace("\0", "")).resolve()
    if not target.is_relative_to(folder.resolve()):
        raise QuizgenError(f"it is outside the bank's folder, {folder}")
    return read_bytes(target, MAX_IMAGE_BYTES)


@cache
def _builtin_entries() -> list[Entry]:
    return [*builtin_generators(), *read_folders([BUILTIN / "questions"])]


def _read_folder(folder: Path, faults: list[str]) -> Iterator[Written]:
    if folder.is_file():
        yield from _read_file(folder, folder.parent, faults)
    elif folder.exists():
        for path in _question_files(folder, faults):
            yield from _read_file(path, folder, faults)


def _question_files(folder: Path, faults: list[str]) -> list[Path]:
    """Hidden ones aside. A folder that cannot be listed is a fault, or its questions would go unmissed."""

    def unreadable(error: OSError) -> None:
        faults.append(f"Cannot read {error.filename}: {error.strerror}.")

    found: list[Path] = []
    for parent, folders, files in os.walk(folder, onerror=unreadable):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in files if not name.startswith(".")]
    return sorted(path for path in found if path.suffix.lower() in (".yaml", ".yml"))


def _read_file(path: Path, folder: Path, messages: list[str]) -> Iterator[Written]:
    try:
        document = read_document(path)
    except QuizgenError as error:
        messages.append(str(error))
        return
    if isinstance(document, dict) and "sections" in document:  # a blueprint, kept beside its questions
        return
    faults: list[Fault] = []
    topic, entries = question_entries(document, faults)
    image, topic, name = partial(image_beside, path, folder), topic or path.stem, str(path)
    for entry in entries:
        try:
            yield Written(build_question(entry, topic=topic, image=image), f"{name}:{entry.line}")
        except FaultyQuestion as error:
            faults += error.faults
    messages += [f"{name}:{line or 1}: {cause}" for line, cause in sorted(faults, key=lambda f: f.line or 1)]
