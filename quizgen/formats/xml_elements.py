"""XML read one question at a time, with no entities and within a limit of nesting."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import cast
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from quizgen.errors import QuizgenError

MAX_DEPTH = 100
MAX_ELEMENTS_IN_ITEM = 100_000
_CHUNK = 64 * 1024


def root_name(text: str) -> str:
    """The name of the first element, or "" for a text that is not XML."""
    start = re.sub(r"<!--.*?(?:-->|$)", "", text[:20_000], flags=re.DOTALL).lstrip()
    found = re.search(r"<(?:\w+:)?([A-Za-z_][\w.-]*)", start) if start.startswith("<") else None
    return found[1] if found else ""


def elements(text: str, where: str, wanted: set[str]) -> Iterator[tuple[Element, list[Element]]]:
    """Each outermost element with a wanted name, and its ancestors. Names lose their namespace."""
    text = re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text, count=1)
    parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
    ancestors: list[Element] = []
    item = None
    size = 0
    try:
        _refuse_entities(text, where)
        for start in range(0, len(text) + _CHUNK, _CHUNK):
            if start < len(text):
                parser.feed(text[start : start + _CHUNK])
            else:
                parser.close()
            for event, element in cast(Iterator[tuple[str, Element]], parser.read_events()):
                if event == "start":
                    element.tag = element.tag.rpartition("}")[2]
                    ancestors.append(element)
                    size += 1
                    if item is None and element.tag in wanted:
                        item, size = element, 0
                    if len(ancestors) > MAX_DEPTH or size > MAX_ELEMENTS_IN_ITEM:
                        raise QuizgenError(
                            f"{where} nests more than {MAX_DEPTH} deep, or has more than "
                            f"{MAX_ELEMENTS_IN_ITEM:,} elements in one question, which are the limits."
                        )
                elif ancestors.pop() is item:
                    yield element, ancestors
                    element.clear()
                    item, size = None, 0
    except ParseError as error:
        raise QuizgenError(f"{where} is not well-formed XML: {error}.") from None


def text_of(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).strip()


def _refuse_entities(text: str, where: str) -> None:
    """Entities are declared before the first element, so the slower, defused parser need go no further."""
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import DefusedXMLParser

    class Begun(Exception):
        pass

    class StopAtRoot:
        def start(self, *_: object) -> None:
            raise Begun

    try:
        with suppress(Begun):
            DefusedXMLParser(target=StopAtRoot()).feed(text)
    except DefusedXmlException:
        raise QuizgenError(f"{where} declares XML entities, which are never loaded.") from None
