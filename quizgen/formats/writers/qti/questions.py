"""One question as a QTI <item>, in the shapes that Canvas's importer looks for."""

from fractions import Fraction
from typing import assert_never
from xml.etree.ElementTree import Element

from quizgen.formats.batch import POSITION, Batch, Variant
from quizgen.formats.packing import add
from quizgen.formats.typed_keys import as_shown, lms_key_window, spellings
from quizgen.formats.web_pages import WebPages
from quizgen.questions.model import Kind, NumberKey
from quizgen.questions.rounding import rounded
from quizgen.questions.shuffling import suits_any_order

_RESPONSE = "response1"
_TYPES = {
    Kind.SINGLE: "multiple_choice_question",
    Kind.MULTI: "multiple_answers_question",
    Kind.TRUEFALSE: "true_false_question",
    Kind.NUMERIC: "numerical_question",
    Kind.SHORT: "short_answer_question",
    Kind.ORDER: "matching_question",
    Kind.CARD: "essay_question",
}


def add_item(section: Element, variant: Variant, pages: WebPages, batch: Batch) -> None:
    _Item(section, variant, pages, batch).fill()


class _Item:
    def __init__(self, section: Element, variant: Variant, pages: WebPages, batch: Batch) -> None:
        self.question, self.pages, self.batch = variant.question, pages, batch
        self.element = add(section, "item", ident="g" + variant.lasting_id, title=variant.name)
        self.metadata = add(self.element, "itemmetadata/qtimetadata")
        self.presentation = add(self.element, "presentation")
        self.rules = add(self.element, "resprocessing")
        # Students' browsers see these, so they follow the served order and nothing else.
        self.labels = {choice.id: str(1001 + place) for place, choice in enumerate(self.question.choices)}

    def fill(self) -> None:
        question = self.question
        self._describe("question_type", _TYPES[question.kind])
        self._describe("points_possible", "1")
        self._html(self.presentation, question.prompt)
        add(self.rules, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
        back = question.key[0] if question.kind is Kind.CARD else ""
        if solution := f"{back}\n\n{question.explanation}".strip():
            add(self._feedback("general_fb", solution), "other")
        match question.kind:
            case Kind.SINGLE | Kind.MULTI | Kind.TRUEFALSE:
                self._choices()
            case Kind.NUMERIC:
                assert question.number
                self._number(question.number)
            case Kind.SHORT:
                self._blank()
                # Strictly, tests side by side must all hold, so the alternatives need an <or>.
                either = add(self._scoring(), "or")
                for text in spellings(question):
                    add(either, "varequal", text, respident=_RESPONSE)
            case Kind.ORDER:
                self._order()
            case Kind.CARD:
                self._blank()
                add(add(self.rules, "respcondition", **{"continue": "No"}), "conditionvar/other")
                self._html(
                    add(add(self.element, "itemfeedback", ident="solution"), "solution/solutionmaterial"),
                    back,
                )
                self.batch.note(question, "a card becomes an essay question, which a teacher marks by hand")
            case _:
                assert_never(question.kind)

    def _choices(self) -> None:
        question = self.question
        multi = question.kind is Kind.MULTI
        cardinality = "Multiple" if multi else "Single"
        response = add(self.presentation, "response_lid", ident=_RESPONSE, rcardinality=cardinality)
        shuffle = suits_any_order(question) and question.kind is not Kind.TRUEFALSE
        offered = add(response, "render_choice", shuffle="Yes" if shuffle else "No")
        for choice in question.choices:
            label = self.labels[choice.id]
            self._html(add(offered, "response_label", ident=label), choice.text)
            if choice.why:
                add(self._feedback(f"{label}_fb", choice.why), "varequal", label, respident=_RESPONSE)
        test = add(self._scoring(), "and") if multi else self._scoring()
        for choice in question.choices:
            if multi or choice.id in question.key:
                path = "varequal" if choice.id in question.key else "not/varequal"
                add(test, path, self.labels[choice.id], respident=_RESPONSE)
        if len(question.key) < len(question.choices) < 2 * len(question.key):
            self.batch.note(
                question, "Canvas scores right ticks less wrong ones, so ticking all earns part marks"
            )
        elif len(question.key) > 1:
            self.batch.note(question, "Canvas gives part marks, for right ticks less wrong ones")

    def _number(self, key: NumberKey) -> None:
        self._blank(fibtype="Decimal")
        accepted = lms_key_window(self.question, self.batch)
        either = add(self._scoring(), "or")
        add(either, "varequal", accepted.value, respident=_RESPONSE)
        both = add(either, "and")
        for tag, bound in zip(("vargte", "varlte"), accepted.bounds, strict=True):
            add(both, tag, bound, respident=_RESPONSE)
        if key.percent:
            self._describe("unit", "%")
        # Canvas gives full marks for any number that a rule names, whatever score the rule sets.
        if mistakes := [wrong for wrong in key.wrong if wrong.why or wrong.mistake]:
            texts = (f"If you got {as_shown(m.value, key)}: {m.why or m.mistake}" for m in mistakes)
            add(self._feedback("general_incorrect_fb", "\n\n".join(texts)), "other")
            self.batch.note(
                self.question, "Canvas shows the feedback for all the mistakes after any wrong number"
            )

    def _order(self) -> None:
        """Each step is matched to its position. Steps go on the left, where formulas and pictures show."""
        steps = self.question.key
        share = rounded(Fraction(100, len(steps)), 2)
        for choice in self.question.choices:
            name = f"response_{self.labels[choice.id]}"
            response = add(self.presentation, "response_lid", ident=name)
            self._html(response, choice.text)
            offered = add(response, "render_choice")
            for place in range(len(steps)):
                label = add(offered, "response_label", ident=str(2001 + place))
                add(label, "material/mattext", f"{POSITION} {place + 1}")
            rule = add(self.rules, "respcondition", **{"continue": "Yes"})
            add(rule, "conditionvar/varequal", str(2001 + steps.index(choice.id)), respident=name)
            add(rule, "setvar", share, varname="SCORE", action="Add")
        self.batch.note(self.question, "it becomes a matching of steps to positions, which earns part marks")

    def _blank(self, **attributes: str) -> None:
        response = add(self.presentation, "response_str", ident=_RESPONSE, rcardinality="Single")
        add(add(response, "render_fib", **attributes), "response_label", ident="answer1")

    def _scoring(self) -> Element:
        """A rule that gives full marks. Its test is for the caller to fill in."""
        rule = add(self.rules, "respcondition", **{"continue": "No"})
        test = add(rule, "conditionvar")
        add(rule, "setvar", "100", action="Set", varname="SCORE")
        return test

    def _feedback(self, name: str, text: str) -> Element:
        """A rule that shows the text. Its test is for the caller to fill in."""
        self._html(add(add(self.element, "itemfeedback", ident=name), "flow_mat"), text)
        rule = add(self.rules, "respcondition", **{"continue": "Yes"})
        test = add(rule, "conditionvar")
        add(rule, "displayfeedback", feedbacktype="Response", linkrefid=name)
        return test

    def _html(self, parent: Element, text: str) -> None:
        html = self.pages.html(self.question, text)
        if (
            "&" in html
        ):  # Canvas strips a bare wrapper, takes what has no tags for plain text, and shows &lt;.
            html = f'<div class="quizgen">{html}</div>'
        add(parent, "material/mattext", html, texttype="text/html")

    def _describe(self, label: str, value: str) -> None:
        field = add(self.metadata, "qtimetadatafield")
        add(field, "fieldlabel", label)
        add(field, "fieldentry", value)
