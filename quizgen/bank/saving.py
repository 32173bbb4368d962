"""Writing questions as YAML that a person can go on editing."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, ClassVar

import yaml

from quizgen.bank.documents import MAX_FILE_BYTES, parse_document
from quizgen.bank.loading import FORMAT
from quizgen.errors import QuizgenError
from quizgen.files import decode, locked, read_bytes, write_atomically
from quizgen.questions.fields import slug
from quizgen.questions.images import relinked
from quizgen.questions.model import Question
from quizgen.questions.written import entry_of

IMAGE_FOLDER = "images"

_HEADER = f"format: {FORMAT}\nquestions:\n"
_FEW_WORDS = re.compile(r"[\w ./%-]{1,29}")
_ESCAPES = {"t": "\t", "n": "\n", "r": "\r", "N": "\x85", "L": "\u2028", "P": "\u2029"}
_LINE_START = re.compile("(?<![^\n\u2028\u2029])(?=[^\n\u2028\u2029])")  # YAML ends a line at each of these


class _Dumper(yaml.CSafeDumper):
    """With no implicit types, since we read every scalar as text: 0.375 needs no quotes."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


def _represent_text(dumper: _Dumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


def _represent_list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    fits_on_a_line = all(isinstance(item, str) and _FEW_WORDS.fullmatch(item) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=fits_on_a_line)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(list, _represent_list)


def to_yaml(questions: Sequence[Question]) -> str:
    """A whole question file. It looks for its images in `images/` beside it."""
    return _HEADER + _items(questions, indent="  ")


def save_questions(folder: Path, name: str, questions: Sequence[Question]) -> Path:
    """Append to `folder/name.yaml`, keeping its comments, or to `name-2.yaml` if its layout forbids that."""
    stem = slug(name)[:80] or "questions"
    paths = (folder / (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml") for number in count(1))
    with locked(folder):
        path, text = next((path, text) for path in paths if (text := _with_appended(path, questions)))
        if len(data := text.encode()) > MAX_FILE_BYTES:
            raise QuizgenError(f"{path} would be larger than the limit of {MAX_FILE_BYTES >> 20} MiB.")
        # Images go first: one without its question is harmless, unlike the reverse.
        for image in {image for question in questions for image in question.images}:
            write_atomically(folder / IMAGE_FOLDER / image.name, image.data)
        write_atomically(path, data)
    return path


def _with_appended(path: Path, questions: Sequence[Question]) -> str | None:
    if not path.exists():
        return to_yaml(questions)
    try:
        old, assumed_cp1252 = decode(read_bytes(path, MAX_FILE_BYTES), path)
        first_item = re.search(r"^( *)- ", old, re.MULTILINE)
        text = old.rstrip("\n") + "\n\n" + _items(questions, first_item[1] if first_item else "  ")
        before, after = parse_document(old, path), parse_document(text, path)
    except QuizgenError:
        return None
    if assumed_cp1252 or not isinstance(before, dict) or "questions" not in before:
        return None
    expected = before | {"questions": [*before["questions"], *map(_entry, questions)]}
    return text if after == expected else None


def _items(questions: Sequence[Question], indent: str) -> str:
    dump = partial(yaml.dump, Dumper=_Dumper, allow_unicode=True, width=1 << 30, sort_keys=False)
    items = (_unlike_latex(str(dump([_entry(question)]))) for question in questions)
    return "\n".join(_LINE_START.sub(indent, item) for item in items)


def _unlike_latex(item: str) -> str:
    r"""In double quotes, a line that starts with "e.g." would be written \ne.g. and refused as a lost \ne."""
    if '"' not in item or "$" not in item:
        return item

    def numbered(escape: re.Match[str]) -> str:
        return f"\\u{ord(_ESCAPES[escape[1]]):04X}" if escape[1] in _ESCAPES and escape[2] else escape[0]

    quoted: list[Any] = [
        each for each in yaml.scan(item, yaml.CBaseLoader) if getattr(each, "style", "") == '"'
    ]
    for token in reversed(quoted):
        start, end = token.start_mark.index, token.end_mark.index
        item = item[:start] + re.sub(r"\\(.)(?=([a-z]?))", numbered, item[start:end]) + item[end:]
    return item


def _entry(question: Question) -> Any:
    def link(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: link(item) for name, item in value.items()}
        if isinstance(value, list):
            return [link(item) for item in value]
        return relinked(value, lambda name: f"{IMAGE_FOLDER}/{name}")

    return link(entry_of(question)) if question.images else entry_of(question)
