"""One QTI <item> as entries."""

import html
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from xml.etree.ElementTree import Element

from quizgen.formats import entries
from quizgen.formats.batch import POSITION
from quizgen.formats.entries import Answer, NumberAnswer, number_of
from quizgen.formats.html_text import from_html
from quizgen.formats.items import Entry, Unusable, excerpt, noted
from quizgen.formats.readers.qti.scoring import Rule, rules_of, weights
from quizgen.formats.texts import from_plain
from quizgen.formats.xml_elements import text_of

_RESPONSES = {"response_lid", "response_str", "response_num", "response_grp", "response_xy"}
_WHOLE_ITEM_FEEDBACK = ("general_fb", "general_incorrect_fb", "correct_fb")
_UNANSWERABLE = {
    "text_only_question": "a text, which asks nothing",
    "file_upload_question": "it asks for a file",
    "hot_spot_question": "it asks for a click on a picture",
}


def item_entries(element: Element) -> Entry | list[Entry | Unusable]:
    item = _Item(element)
    if item.kind in _UNANSWERABLE:
        raise Unusable(_UNANSWERABLE[item.kind])
    if not item.responses:
        raise Unusable("a text, which asks nothing")
    if item.kind == "calculated_question":
        return item.calculated()
    if item.kind == "matching_question":
        return item.matching()
    if len(item.responses) > 1 or item.kind.startswith(("fill_in_multiple", "multiple_dropdowns")):
        return item.gaps()
    return item.answered(item.responses[0], None, item.prompt)


class _Item:
    def __init__(self, element: Element) -> None:
        self.element = element
        fields = {
            text_of(field.find("fieldlabel")): text_of(field.find("fieldentry"))
            for field in element.iter("qtimetadatafield")
        }
        self.kind = fields.get("question_type", fields.get("cc_profile", ""))
        self.unit = fields.get("unit", "")
        self.presentation = element.find("presentation")
        self.responses = [part for part in element.iter() if part.tag in _RESPONSES]
        self.rules = rules_of(element)
        self.feedback = {part.get("ident", ""): part for part in element.iter("itemfeedback")}
        self.prompt = _text(self.presentation)
        general = [name for rule in self.rules if not rule.equal + rule.unequal for name in rule.feedback]
        of_ranges = {name for rule in self.rules if rule.lower for name in rule.feedback}
        general = [name for name in general if name not in of_ranges]
        self.general = list(dict.fromkeys([*_WHOLE_ITEM_FEEDBACK, *general]))
        self.explanation = entries.explanation_of(*(_text(self.feedback.get(name)) for name in self.general))

    def answered(self, response: Element, name: str | None, prompt: str) -> Entry:
        """The entry for one response. `name` picks its rules out from those of the item's other responses."""
        if name is None:
            prompt = "\n\n".join(filter(None, [prompt, _text(response)]))
        if response.tag in ("response_xy", "response_grp"):
            raise Unusable("it asks for clicking or dragging")
        if response.tag == "response_lid":
            return self._chosen(response, name, prompt)
        scoring = [rule for rule in self.rules if rule.score > 0]
        fib = response.find("render_fib")
        numeric = fib is not None and fib.get("fibtype") in ("Decimal", "Integer", "Scientific")
        if self.kind == "numerical_question" or response.tag == "response_num" or numeric:
            rules = [rule for rule in self.rules if name is None or rule.values(name)]
            entry = entries.numeric_entry(prompt, list(self._numbers(rules)), self.explanation)
            return entries.as_percentage(entry) if self.unit == "%" else entry
        if "essay" in self.kind or not (self.kind or any(rule.equal for rule in scoring)):
            solution = _text(next(self.element.iter("solution"), None))
            return entries.essay_entry(prompt, solution, self.explanation)
        scored = weights(self.rules, name, multi=False)
        answers = [Answer(text, weight, self._why(name, text)) for text, weight in scored.items()]
        return entries.short_entry(prompt, answers, self.explanation)

    def _chosen(self, response: Element, name: str | None, prompt: str) -> Entry:
        labels = {label.get("ident", ""): label for label in response.iter("response_label")}
        entries.check_parts(len(labels))
        cardinality = response.get("rcardinality", "").lower()
        multi = cardinality == "multiple" or self.kind == "multiple_answers_question"
        scored = weights(self.rules, name, multi or cardinality == "ordered")
        if any(weight > 0 and value not in labels for value, weight in scored.items()):
            raise Unusable("its key names a choice that it does not have")
        # Canvas lists a blank's accepted texts as if they were choices, unless it is a list to pick from.
        typed = all(label.get("answer_type") not in ("dropdown", "wordbank") for label in labels.values())
        if self.kind == "fill_in_multiple_blanks_question" and typed:
            if any("regex" in label.get("scoring_algorithm", "").lower() for label in labels.values()):
                raise Unusable("its key is a regular expression")
            accepted = [Answer(text_of(label), 100) for label in labels.values()]
            return entries.short_entry(prompt, accepted, self.explanation)
        if cardinality == "ordered":
            if scored.keys() != labels.keys():
                raise Unusable("its key does not put every step in order")
            return entries.order_entry(prompt, [_text(labels[value]) for value in scored], self.explanation)
        answers = [
            Answer(_text(label), scored.get(value, 0), self._why(name, value))
            for value, label in labels.items()
        ]
        if "true_false" in self.kind:
            return entries.choice_or_truefalse_entry(prompt, answers, self.explanation)
        entry = entries.choice_entry(prompt, answers, self.explanation, multi)
        # Saying nothing also means no in QTI, but Canvas says nothing and leaves it to the quiz.
        in_fixed_order = response.find("render_choice[@shuffle='No']") is not None
        return entry | {"shuffle": "false"} if in_fixed_order else entry

    def _why(self, response: str | None, value: str) -> str:
        if not self.feedback:
            return ""
        return self._feedback([rule for rule in self.rules if rule.values(response) == [value]])

    def _feedback(self, rules: list[Rule]) -> str:
        names = (name for rule in rules for name in rule.feedback if name not in self.general)
        return entries.explanation_of(*(_text(self.feedback.get(name)) for name in names))

    def _numbers(self, rules: list[Rule]) -> Iterator[NumberAnswer]:
        best = max((rule.score for rule in rules), default=0)
        for rule in rules:
            weight, feedback = 100 * rule.score / best if best > 0 else 0, self._feedback([rule])
            exact = [number_of(value) for value in rule.values(None)]
            if rule.lower and rule.upper:
                value, tolerance = entries.between(number_of(rule.lower), number_of(rule.upper))
                # Bounds are often rounded, which moves their middle a little off the stated answer.
                if exact and abs(exact[0] - value) <= tolerance / 10:
                    value, tolerance = exact[0], tolerance - abs(exact[0] - value)
                yield NumberAnswer(value, tolerance, weight, feedback)
                outside = (number for number in exact if abs(number - value) > tolerance)
                yield from (NumberAnswer(number, Decimal(0), weight, feedback) for number in outside)
            elif (rule.lower or rule.upper) and weight > 0:
                raise Unusable("its range of right numbers has only one end")
            else:
                yield from (NumberAnswer(value, Decimal(0), weight, feedback) for value in exact)

    def matching(self) -> list[Entry | Unusable]:
        entries.check_parts(len(self.responses))
        pairs, options = [], {}
        for response in self.responses:
            labels = {label.get("ident", ""): _text(label) for label in response.iter("response_label")}
            scored = weights(self.rules, response.get("ident", ""), multi=False)
            right = [value for value, weight in scored.items() if weight >= entries.FULL_MARKS]
            pairs.append((_text(response), labels.get(right[0], "") if len(right) == 1 else ""))
            options.update(dict.fromkeys(labels.values()))
        steps = {position: step for step, position in pairs}
        positions = [f"{POSITION} {number}" for number in range(1, len(pairs) + 1)]
        if steps.keys() == set(positions):  # How an order is put to Canvas, which has no such kind.
            return [entries.order_entry(self.prompt, [steps[at] for at in positions], self.explanation)]
        unmatched = [("", text) for text in options if all(text != right for _, right in pairs)]
        return entries.matching_entries(self.prompt, pairs + unmatched, self.explanation)

    def gaps(self) -> list[Entry | Unusable]:
        entries.check_parts(len(self.responses))
        # A gap is [its response's name]. Its material is mostly that name too, but may be the answer.
        marks = {}
        for number, response in enumerate(self.responses):
            marks[f"[{response.get('ident', '').removeprefix('response_')}]"] = entries.gap_mark(number)
        for number, response in enumerate(self.responses):
            marks.setdefault(f"[{text_of(response.find('material'))}]", entries.gap_mark(number))
        marks.pop("[]", None)
        text = _text(self.presentation, marks)
        gaps = []
        for number, response in enumerate(self.responses):
            mark = entries.gap_mark(number)
            if mark not in text:
                lead = "" if self.kind.startswith("fill_in") else _text(response)
                text += f"\n\n{lead or number + 1}: {mark}"
            gaps.append((mark, partial(self.answered, response, response.get("ident", ""))))
        return entries.gap_entries(text, gaps)

    def calculated(self) -> Entry:
        """Canvas stores worked sets of values with a formula question, so no formula has to be run."""
        worked = next(self.element.iter("var_set"), None)
        if worked is None:
            raise Unusable("a formula question with no worked values")
        values = {f"[{var.get('name')}]": text_of(var) for var in worked.iter("var")}
        value = number_of(text_of(worked.find("answer")).replace("*10^", "e"))
        margin = text_of(next(self.element.iter("answer_tolerance"), None)) or "0"
        key = NumberAnswer(value, entries.tolerance_of(margin, value))
        entry = entries.numeric_entry(_text(self.presentation, values), [key], self.explanation)
        return noted(entry, "a formula question keeps only its first set of values")


def _text(element: Element | None, replacing: dict[str, str] | None = None) -> str:
    """The material under an element, as Markdown, less that of any response or choices inside it."""
    if element is None:
        return ""
    pieces = []
    for child in element:
        if child.tag in ("mattext", "mat_formattedtext", "matemtext"):
            text = text_of(child)
            for old, new in (replacing or {}).items():
                text = text.replace(old, new)
            is_html = "html" in child.get("texttype", child.get("type", "")).lower()
            pieces.append(from_html(text) if is_html else from_plain(text))
        elif child.tag == "matimage":
            link = child.get("uri") or f"data:;base64,{text_of(child)}"
            pieces.append(from_html(f'<img src="{html.escape(link)}">'))
        elif child.tag in ("mataudio", "matvideo", "matapplet"):
            raise Unusable(f"it needs the recording or applet {excerpt(child.get('uri', ''))}")
        elif child.tag not in _RESPONSES and not child.tag.startswith("render_"):
            pieces.append(_text(child, replacing))
    return "\n\n".join(filter(None, pieces))
