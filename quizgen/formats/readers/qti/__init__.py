"""QTI 1.2, as Canvas and others write it: one XML file, or a zip of them with pictures."""

import posixpath
import re
from collections.abc import Callable, Iterator
from functools import partial

from quizgen.archives import Archive
from quizgen.errors import QuizgenError
from quizgen.formats.items import Item, excerpt, parts_of
from quizgen.formats.readers.qti.questions import item_entries
from quizgen.formats.source import Source
from quizgen.formats.xml_elements import elements, root_name

TITLE = "QTI 1.2"

_ROOT = "questestinterop"
_LATER_ROOTS = ("assessmentItem", "assessmentTest", "qti-assessment-item", "qti-assessment-test")
_SUFFIXES = (".xml", ".qti", ".dat")
_FILE_BASE = re.compile(r"^\$[A-Z_-]+\$/?")


def confidence(source: Source) -> float:
    if source.archive:
        names = source.archive.names
        if "[Content_Types].xml" in names or "mimetype" in names:  # An office document.
            return 0
        return 0.9 if any(name.lower().endswith(_SUFFIXES) for name in names) else 0
    return 1 if root_name(source.text) in (_ROOT, *_LATER_ROOTS) else 0


def read(source: Source) -> Iterator[Item]:
    roots = set()
    for name, text, picture in _documents(source):
        roots.add(root := root_name(text))
        if root == _ROOT:
            yield from _items(text, source, name, picture)
    if _ROOT not in roots:
        if roots.intersection(_LATER_ROOTS):
            raise QuizgenError(f"{source.name} is QTI 2 or 3. Export it as QTI 1.2 or Moodle XML.")
        raise QuizgenError(f"{source.name} holds no QTI 1.2 quiz, which starts with <{_ROOT}>.")


def _documents(source: Source) -> Iterator[tuple[str, str, Callable[[str], bytes | None] | None]]:
    archive = source.archive
    if not archive:
        yield "", source.text, None
        return
    by_file_name: dict[str, list[str]] = {}
    for name in archive.names:
        by_file_name.setdefault(posixpath.basename(name), []).append(name)
    for name in archive.names:
        if name.lower().endswith(_SUFFIXES) and b"<" in (data := archive.read(name))[:100]:
            text = source.decoded(data, f"{source.name}: {name}")
            del data
            yield name, text, partial(_picture, archive, by_file_name, posixpath.dirname(name))


def _picture(archive: Archive, by_file_name: dict[str, list[str]], folder: str, link: str) -> bytes | None:
    path = _FILE_BASE.sub("", link.partition("?")[0]).lstrip("/")
    for exact in (posixpath.normpath(posixpath.join(folder, path)), path, f"web_resources/{path}"):
        if exact in archive.names:
            return archive.read(exact)
    # Packages put their files under a folder of their own choosing.
    ending = "/" + path.lstrip("./")
    found = [name for name in by_file_name.get(posixpath.basename(path), []) if name.endswith(ending)]
    return archive.read(found[0]) if len(found) == 1 else None


def _items(
    text: str, source: Source, member: str, picture: Callable[[str], bytes | None] | None
) -> Iterator[Item]:
    file = f"{source.name}: {member}" if member else source.name
    number = 0
    for element, ancestors in elements(text, file, {"item", "sourcebank_ref"}):
        quiz = next((above.get("title", "") for above in ancestors if above.tag == "assessment"), "")
        if element.tag != "item":
            source.note(
                excerpt(quiz or file), "it also draws on a question bank, which is exported separately"
            )
            continue
        number += 1
        title = element.get("title")
        where = f"item {number} {excerpt(title)}" if title else f"item {number}"
        where = f"{excerpt(quiz or member)}, {where}" if member else where
        yield Item(where, parts_of(item_entries, element), quiz.replace("/", " "), picture=picture)
