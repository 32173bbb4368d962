"""Moodle XML."""

import base64
import binascii
import re
from collections.abc import Callable, Iterator
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from quizgen.errors import QuizgenError
from quizgen.formats import entries
from quizgen.formats.entries import Answer, NumberAnswer
from quizgen.formats.html_text import from_html, from_plain_or_html
from quizgen.formats.items import Entry, Item, Unusable, excerpt, noted, parts_of
from quizgen.formats.readers.moodle.cloze import cloze_entries
from quizgen.formats.source import Source
from quizgen.formats.texts import from_markdown, from_plain
from quizgen.formats.xml_elements import elements, root_name, text_of

TITLE = "Moodle XML"

_CONVERTERS: dict[str, Callable[[str], str]] = {
    "html": from_html,
    "markdown": from_markdown,
    "plain_text": from_plain,
}
_OWN_FILE = re.compile(r"@@PLUGINFILE@@/([^\"'<>?)\n]+)(?:\?[^\"'<>)\s]*)?")
_Made = Entry | list[Entry | Unusable]


def confidence(source: Source) -> float:
    return 1 if root_name(source.text) == "quiz" else 0


def read(source: Source) -> Iterator[Item]:
    if root_name(source.text) != "quiz":
        raise QuizgenError(f"{source.name} is not Moodle XML, which starts with <quiz>.")
    topic, number = "", 0
    for element, _ in elements(source.text, source.name, {"question"}):
        if element.get("type") == "category":
            topic = text_of(element.find("category"))
            continue
        number += 1
        name = text_of(element.find("name"))
        question = _Question(element)
        parts = parts_of(question.entries)
        tags = [text_of(tag) for tag in element.iterfind("tags/tag")]
        where = f"question {number} {excerpt(name)}" if name else f"question {number}"
        yield Item(where, parts, topic, tags, question.files.get)


class _Question:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.files: dict[str, bytes] = {}
        body = element.find("questiontext")
        self.markup = body.get("format", "") if body is not None else ""

    def entries(self) -> _Made:
        kind = self.element.get("type", "")
        makers: dict[str, Callable[[str, str], _Made]] = {
            "multichoice": self._choice,
            "multichoiceset": self._choice,
            "oumultiresponse": self._choice,
            "truefalse": self._truefalse,
            "shortanswer": self._short,
            "numerical": self._numeric,
            "essay": self._essay,
            "matching": self._matching,
            "match": self._matching,
            "ddmatch": self._matching,
            "ordering": self._order,
            "gapselect": self._gaps,
            "ddwtos": self._gaps,
        }
        general, wrong, right = (
            self._field(f"{name}feedback") for name in ("general", "incorrect", "correct")
        )
        explanation = entries.explanation_of(general, wrong, right)
        if kind in ("cloze", "multianswer"):
            return cloze_entries(self._raw(self.element.find("questiontext")), self._convert, explanation)
        if kind == "description":
            raise Unusable("a description, which asks nothing")
        if kind not in makers:
            raise Unusable(f"Moodle's {excerpt(kind)} questions have no counterpart here")
        return makers[kind](self._field("questiontext"), explanation)

    def _raw(self, field: Element | None) -> str:
        """A field's text. Its files get names of their own, since each field may have its own a.png."""
        if field is None:
            return ""
        names = {}
        for file in field.findall("file"):
            path = (file.get("path", "") + file.get("name", "")).lstrip("/")
            names[path] = f"{len(self.files)}/" + re.sub(r"[^\w.-]", "-", file.get("name", ""))
            try:
                self.files[names[path]] = base64.b64decode(file.text or "")
            except (binascii.Error, ValueError):
                raise Unusable(f"its file {excerpt(path)} is damaged") from None
        text = text_of(field.find("text")) or (field.text or "").strip()
        return _OWN_FILE.sub(lambda link: names.get(unquote(link[1]), link[1]), text)

    def _convert(self, text: str, markup: str = "") -> str:
        return _CONVERTERS.get(markup or self.markup, from_plain_or_html)(text)

    def _text(self, field: Element | None) -> str:
        return "" if field is None else self._convert(self._raw(field), field.get("format", ""))

    def _field(self, name: str) -> str:
        return self._text(self.element.find(name))

    def _setting(self, name: str, default: bool) -> bool:
        value = text_of(self.element.find(name)).lower()
        return value in ("1", "true") if value else default

    def _answers(self, text: Callable[[Element], str]) -> list[Answer]:
        return [
            Answer(text(answer), _weight(answer), self._text(answer.find("feedback")))
            for answer in self.element.findall("answer")
        ]

    def _choice(self, prompt: str, explanation: str) -> Entry:
        multi = self.element.get("type") != "multichoice" or not self._setting("single", True)
        entry = entries.choice_entry(prompt, self._answers(self._text), explanation, multi)
        return entry if self._setting("shuffleanswers", True) else entry | {"shuffle": "false"}

    def _truefalse(self, prompt: str, explanation: str) -> Entry:
        answers = self._answers(self._raw)
        right = [answer for answer in answers if answer.weight >= entries.FULL_MARKS]
        if len(right) != 1:
            raise Unusable("not exactly one of true and false is marked as right")
        feedback = (answer.feedback for answer in sorted(answers, key=lambda answer: answer.weight))
        return entries.truefalse_entry(prompt, right[0].text, entries.explanation_of(explanation, *feedback))

    def _short(self, prompt: str, explanation: str) -> Entry:
        entry = entries.wildcard_entry(prompt, self._answers(self._raw), explanation)
        return noted(entry, "capitals no longer matter") if self._setting("usecase", False) else entry

    def _numeric(self, prompt: str, explanation: str) -> Entry:
        numbers = []
        for element, answer in zip(self.element.findall("answer"), self._answers(self._raw), strict=True):
            if answer.text != "*":
                value = entries.number_of(answer.text)
                tolerance = entries.tolerance_of(text_of(element.find("tolerance")) or "0", value)
                numbers.append(NumberAnswer(value, tolerance, answer.weight, answer.feedback))
        unit = text_of(self.element.find("units/unit/unit_name"))
        if unit == "%":
            return entries.as_percentage(entries.numeric_entry(prompt, numbers, explanation))
        if unit:
            prompt += f"\n\n({from_plain(unit)})"
            return noted(entries.numeric_entry(prompt, numbers, explanation), "only its first unit is kept")
        return entries.numeric_entry(prompt, numbers, explanation)

    def _essay(self, prompt: str, explanation: str) -> Entry:
        return entries.essay_entry(prompt, self._field("graderinfo"), explanation)

    def _matching(self, prompt: str, explanation: str) -> _Made:
        pairs = [
            (self._text(pair), from_plain_or_html(self._raw(pair.find("answer"))))
            for pair in self.element.findall("subquestion")
        ]
        return entries.matching_entries(prompt, pairs, explanation)

    def _order(self, prompt: str, explanation: str) -> Entry:
        # Here an answer's "fraction" is its position.
        steps = sorted(self._answers(self._text), key=lambda answer: answer.weight)
        return entries.order_entry(prompt, [step.text for step in steps], explanation)

    def _gaps(self, _: str, explanation: str) -> _Made:
        options = [
            (from_plain_or_html(self._raw(option)), text_of(option.find("group")))
            for option in self.element
            if option.tag in ("selectoption", "dragbox")
        ]

        def gap_entry(number: int, prompt: str) -> Entry:
            if not 1 <= number <= len(options):
                raise Unusable(f"the gap [[{number}]] has no choice of that number")
            right, group = options[number - 1]
            answers = [Answer(text, 100 * (text == right)) for text, among in options if among == group]
            return entries.choice_entry(prompt, answers, explanation)

        gaps: list[tuple[str, Callable[[str], Entry]]] = []

        def mark(gap: re.Match[str]) -> str:
            gaps.append((entries.gap_mark(len(gaps)), partial(gap_entry, int(gap[1]))))
            return gaps[-1][0]

        text = re.sub(r"\[\[(\d{1,4})\]\]", mark, self._raw(self.element.find("questiontext")))
        return entries.gap_entries(self._convert(text), gaps)


def _weight(answer: Element) -> float:
    if "fraction" in answer.attrib:
        return float(entries.number_of(answer.attrib["fraction"]))
    return 100 * float(entries.number_of(text_of(answer.find("fraction")) or "0"))  # Moodle 1.x
