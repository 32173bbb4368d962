"""YAML with every scalar read as text, so `No` and `1.10` stay as typed, and with line numbers."""

import re
from pathlib import Path
from typing import Any

import yaml

from quizgen.bank.slips import explained, misreading
from quizgen.errors import QuizgenError
from quizgen.files import MIB, decode, read_bytes

MAX_FILE_BYTES = 64 * MIB
MAX_DEPTH = 20

# Copied from a web page. At the margin, a no-break space cannot be part of a text.
_NO_BREAK_LAYOUT = re.compile(r"^(?:-|\w++:)?\xa0", re.MULTILINE)
_LAYOUT = re.compile(r"^[ \xa0-]*+(?:\w++:\xa0++)?", re.MULTILINE)


class Mapping(dict[str, Any]):
    """Its keys are in lower case."""

    line: int
    lines: dict[str, int]


class Sequence(list[Any]):
    line: int


def read_document(path: Path) -> Any:
    return parse_document(decode(read_bytes(path, MAX_FILE_BYTES), path).text, path)


def parse_document(text: str, where: object) -> Any:
    """Mappings, sequences and strings; None for an empty file."""
    if "\xa0" in text and _NO_BREAK_LAYOUT.search(text):
        text = _LAYOUT.sub(lambda layout: layout[0].replace("\xa0", " "), text)
    parser = yaml.CBaseLoader(text)
    try:
        return _build(parser, text, where)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        source = "".join(text.split("\n")[line - 1 : line])
        raise QuizgenError(f"{where}:{line}: {explained(error, source)}") from error
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise QuizgenError(f"{where}:{line}: {error.reason}") from error


def _build(parser: yaml.CBaseLoader, text: str, where: object) -> Any:
    """From events and not by recursion, so that depth is refused before it costs anything."""
    documents = Sequence()
    parent: Any = documents
    ancestors: list[Any] = []
    anchors: dict[str, Any] = {}
    slips: list[QuizgenError] = []
    unused: dict[str, int] = {}
    key: str | None = None
    field, column = "", 0  # the latest key, which a list's items also come under
    value: Any
    event: Any

    def fault(cause: str) -> QuizgenError:
        return QuizgenError(f"{where}:{event.start_mark.line + 1}: {cause}")

    for event in iter(parser.get_event, None):
        shape = type(event)
        if shape is yaml.ScalarEvent:
            value = event.value
            is_value = key is not None or type(parent) is Sequence
            if is_value and (slip := misreading(event, text, field, column)):
                slips.append(fault(slip))
            if event.anchor:
                unused[event.anchor] = event.start_mark.line + 1
        elif shape is yaml.MappingStartEvent:
            value = Mapping()
            value.line, value.lines = event.start_mark.line + 1, {}
        elif shape is yaml.SequenceStartEvent:
            value = Sequence()
            value.line = event.start_mark.line + 1
        elif shape is yaml.MappingEndEvent or shape is yaml.SequenceEndEvent:
            parent = ancestors.pop()
            continue
        elif shape is yaml.AliasEvent:
            if not isinstance(value := anchors.get(event.anchor), str):
                raise fault(f"*{event.anchor} names no earlier text; quote text that starts with *")
            unused.pop(event.anchor, None)
        else:
            continue
        if event.anchor:
            anchors[event.anchor] = value
        if shape is not yaml.AliasEvent and event.tag and not event.tag.startswith("tag:"):
            raise fault("quote text that starts with !")
        if type(parent) is Sequence:
            parent.append(value)
        elif key is not None:
            parent[key], key = value, None
        elif type(value) is not str:
            raise fault("quote text that starts with a bracket or a brace")
        elif (key := value.lower()) in parent:
            raise fault(f"'{key}' is given twice; is a '-' missing before it?")
        else:
            parent.lines[key] = event.start_mark.line + 1
            field, column = key, event.start_mark.column
        if type(value) is not str:
            ancestors.append(parent)
            parent = value
            if len(ancestors) > MAX_DEPTH:
                raise fault(f"nested deeper than the limit of {MAX_DEPTH}")
    for anchor, line in unused.items():
        slips.append(QuizgenError(f"{where}:{line}: YAML drops '&{anchor}'; quote text that starts with &"))
    if slips:
        raise QuizgenError("\n".join(map(str, slips)))
    written = [document for document in documents if document != ""]
    if len(written) > 1:
        raise QuizgenError(f"{where}:{getattr(written[1], 'line', 1)}: '---' starts a second document")
    return written[0] if written else None
