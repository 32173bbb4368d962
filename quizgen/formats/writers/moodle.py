"""Moodle XML: a category for each topic, and inside it one for each generator's variants."""

import base64
from fractions import Fraction
from typing import assert_never
from xml.etree.ElementTree import Element

from quizgen.formats.batch import VARIANTS_OF, Batch, Variant
from quizgen.formats.packing import add, xml_bytes
from quizgen.formats.typed_keys import Window, lms_key_window, spellings, window
from quizgen.formats.web_pages import WebPages
from quizgen.questions.model import Kind, NumberKey
from quizgen.questions.rounding import rounded
from quizgen.questions.shuffling import suits_any_order

TITLE = "Moodle XML"
SUFFIX = ".xml"
NEXT_STEP = "In Moodle, open the question bank, then Import, and choose Moodle XML format."

_TYPES = {
    Kind.SINGLE: "multichoice",
    Kind.MULTI: "multichoice",
    Kind.TRUEFALSE: "truefalse",
    Kind.NUMERIC: "numerical",
    Kind.SHORT: "shortanswer",
    Kind.ORDER: "ordering",
    Kind.CARD: "essay",
}


def write(batch: Batch) -> bytes:
    quiz = Element("quiz")
    pages = WebPages("@@PLUGINFILE@@/")
    for topic in batch.topics:
        _add_category(quiz, [topic.title], "")
        for variant in topic.written:
            _Question(quiz, variant, pages, batch).fill()
        for generator, group in topic.groups.items():
            advice = "Add a random question from this category to a quiz, and each student gets one variant."
            _add_category(quiz, [topic.title, f"{VARIANTS_OF} {generator}"], advice)
            for variant in group:
                _Question(quiz, variant, pages, batch).fill()
    return xml_bytes(quiz)


def _add_category(quiz: Element, names: list[str], info: str) -> None:
    category = add(quiz, "question", type="category")
    add(category, "category/text", "$course$/top/quizgen/" + "/".join(n.replace("/", "//") for n in names))
    add(add(category, "info", format="html"), "text", info)


class _Question:
    def __init__(self, quiz: Element, variant: Variant, pages: WebPages, batch: Batch) -> None:
        self.variant, self.question, self.pages, self.batch = variant, variant.question, pages, batch
        self.element = add(quiz, "question", type=_TYPES[self.question.kind])

    def fill(self) -> None:
        question = self.question
        back = question.key[0] if question.kind is Kind.CARD else ""
        add(self.element, "name/text", self.variant.name)
        self._html(self.element, "questiontext", question.prompt)
        self._html(self.element, "generalfeedback", f"{back}\n\n{question.explanation}")
        self._settings(defaultgrade="1", idnumber=self.variant.name[-100:])
        match question.kind:
            case Kind.SINGLE | Kind.MULTI:
                self._choices()
            case Kind.TRUEFALSE:
                for choice in question.choices:
                    self._typed_answer(choice.id, right=choice.id in question.key)
            case Kind.NUMERIC:
                assert question.number
                self._number(question.number)
            case Kind.SHORT:
                self._settings(usecase="0")
                for text in spellings(question):
                    self._typed_answer(text.replace("*", r"\*"), right=True)  # A bare star matches anything.
            case Kind.ORDER:
                self._order()
            case Kind.CARD:
                self._settings(responseformat="editor", responsefieldlines="5")
                self._html(self.element, "graderinfo", back)
                self.batch.note(question, "a card becomes an essay question, which a teacher marks by hand")
            case _:
                assert_never(question.kind)
        tags = add(self.element, "tags")
        for tag in dict.fromkeys([*question.concepts, *question.tags]):
            add(tags, "tag/text", tag)

    def _choices(self) -> None:
        question = self.question
        single = question.kind is Kind.SINGLE
        shuffle = suits_any_order(question)
        self._settings(single=str(single).lower(), shuffleanswers=str(shuffle).lower())
        self._settings(answernumbering="ABCD", showstandardinstruction="1")
        shares = dict(zip(question.key, _shares(len(question.key)), strict=True))
        for choice in question.choices:
            # One wrong tick cancels every right one, so ticking everything earns nothing.
            fraction = shares.get(choice.id, "0" if single else "-100")
            self._html(
                self._html(self.element, "answer", choice.text, fraction=fraction), "feedback", choice.why
            )
        if len(question.key) > 1:
            self.batch.note(
                question, "Moodle gives part marks for some of the right choices and no wrong one"
            )

    def _number(self, key: NumberKey) -> None:
        # The first answer that fits is the one that counts, so no mistake can shadow the key.
        self._number_answer(lms_key_window(self.question, self.batch), right=True)
        for wrong in key.wrong:
            # Mistakes that lie close share the numbers between them, each taking those nearer to it.
            halfway = [(wrong.value + other.value) / 2 for other in key.wrong]
            low = max([wrong.value - key.tolerance, *(mid for mid in halfway if mid < wrong.value)])
            high = min([wrong.value + key.tolerance, *(mid for mid in halfway if mid > wrong.value)])
            near = window((low + high) / 2, (high - low) / 2)
            self._number_answer(near, right=False, why=wrong.why or wrong.mistake)
        if key.percent:  # An optional unit, so that 37.5 and 37.5% are both right.
            unit = add(self.element, "units/unit")
            add(unit, "multiplier", "1")
            add(unit, "unit_name", "%")
            self._settings(unitgradingtype="0", unitpenalty="0", showunits="0", unitsleft="0")

    def _order(self) -> None:
        steps = self.question.answer
        self._settings(layouttype="VERTICAL", selecttype="ALL", selectcount=str(len(steps)))
        self._settings(gradingtype="ALL_OR_NOTHING", showgrading="HIDE", numberingstyle="none")
        self._settings(shownumcorrect="0")
        for position, step in enumerate(steps, 1):
            self._html(self.element, "answer", step, fraction=str(position))
        self.batch.note(self.question, "an order question needs Moodle 4.4 or later, or the Ordering plugin")

    def _number_answer(self, accepted: Window, right: bool, why: str = "") -> None:
        add(self._typed_answer(accepted.value, right, why), "tolerance", accepted.tolerance)

    def _typed_answer(self, text: str, right: bool, why: str = "") -> Element:
        answer = add(self.element, "answer", fraction="100" if right else "0", format="plain_text")
        add(answer, "text", text)
        self._html(answer, "feedback", why)
        return answer

    def _html(self, parent: Element, tag: str, text: str, **attributes: str) -> Element:
        """Each field carries its own pictures, since Moodle guards those of the feedback separately."""
        html, files = self.pages.html_and_files(self.question, text)
        field = add(parent, tag, **attributes, format="html")
        add(field, "text", html)
        for name, data in files.items():
            add(field, "file", base64.b64encode(data).decode(), name=name, path="/", encoding="base64")
        return field

    def _settings(self, **settings: str) -> None:
        for name, value in settings.items():
            add(self.element, name, value)


def _shares(count: int) -> list[str]:
    """Percentages from Moodle's list that add up to 100. Of the equal shares, it has 1/1 to 1/10 and 1/20."""
    if count <= 10:
        return [rounded(Fraction(100, count), 5).removesuffix(".00000")] * count
    return ["10"] * (20 - count) + ["5"] * (2 * count - 20)
