"""One row of a sheet as an entry."""

import re
from collections.abc import Callable

from quizgen.formats import entries
from quizgen.formats.card_choices import letter_positions, same_words
from quizgen.formats.entries import Answer
from quizgen.formats.flashcards import SELECT_ALL, flashcard_entry
from quizgen.formats.items import Entry, Unusable, excerpt, noted
from quizgen.formats.readers.spreadsheet import moodef
from quizgen.formats.readers.spreadsheet.columns import Columns
from quizgen.formats.texts import Convert, from_markdown
from quizgen.sheets import Row, Sheet

_KINDS = {
    "single": "single|singlechoice|multiplechoice|multichoice|mcq?|choice",
    "multi": "multi|checkbox|multipleanswers?|multipleresponse|multi(?:ple)?select|selectall|ma",
    "truefalse": "true(?:or)?false|tf|boolean",
    "numeric": "numeric(?:al)?|number|num",
    "short": "short(?:answer)?|fillin(?:the)?(?:blanks?)?|fib|text|sa",
    "order": "order(?:ing)?|sequence",
    "card": "(?:flash)?card|basic|open(?:ended)?|essay",
}
_KIND = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
_Naming = Callable[[str, list[str]], list[int] | None]


def _kind_of(named: str) -> str | None:
    found = _KIND.fullmatch(re.sub(r"[\W_]", "", named.lower()).removesuffix("question"))
    return found.lastgroup if found else None


def _by_text(key: str, choices: list[str]) -> list[int] | None:
    for texts in ([key], re.split(r"\s*[;|\n]\s*", key), key.split(", ")):
        found = [
            [place for place, choice in enumerate(choices) if choice == text]
            or [place for place, choice in enumerate(choices) if choice and same_words(choice, text)]
            for text in texts[:40]
        ]
        if all(len(places) == 1 for places in found):
            return [places[0] for places in found]
    return None


def _by_letter(key: str, choices: list[str]) -> list[int] | None:
    key = re.sub(r"^(?:option|choice|answer)[ _]?", "", key, flags=re.IGNORECASE)
    if len(key) > 1 and "," not in key and key in choices:
        return None  # The choice "AB", or "Both A and B".
    labelled = re.fullmatch(r"([A-Ta-t])[.)] (.+)", key, re.DOTALL)
    places = letter_positions(labelled[1] if labelled else key)
    return places if not labelled or places == _by_text(labelled[2], choices) else None


def _by_number(key: str, first: int) -> list[int] | None:
    key = re.sub(r"^(?:option|choice|answer)[ _]?", "", key, flags=re.IGNORECASE).removesuffix(".0")
    # Where the comma is the decimal mark, a typed 1,3 is stored as the number 1.3.
    if not re.fullmatch(r"[0-9]{1,2}(?:(?:[,;.] ?| )[0-9]{1,2})*", key):
        return None
    return [int(number) - first for number in re.findall(r"\d+", key)]


class Table:
    def __init__(
        self, sheet: Sheet, header: Row, columns: Columns, rows: tuple[Row, ...], swap: bool, convert: Convert
    ) -> None:
        self.sheet, self.columns, self.swap, self.convert = sheet, columns, swap, convert
        self.is_moodef = moodef.is_header(header)
        kinds = [named for row in rows if (named := columns.cell(row, "kind"))]
        self.kinds_are_foreign = len(kinds) > 2 and not any(map(_kind_of, kinds)) and not self.is_moodef
        """A column headed "type" may hold levels or subjects."""
        keyed = [(self._key(row), self._choices(row)) for row in rows]
        # Then an answer of B or 2 in a row that shows no choices is no card's back.
        may_have_choices = bool(columns.choices) or len(columns.unknown) > 2
        self.keys_name_choices = (
            may_have_choices and len(keyed) > 2 and all(_is_label(key) for key, _ in keyed if key)
        )
        keyed = [(key, choices) for key, choices in keyed if key and any(choices)]
        namings: dict[str, _Naming] = {
            "letter": _by_letter,
            "number": lambda key, _: _by_number(key, 1),
            "number from 0": lambda key, _: _by_number(key, 0),
            "text": _by_text,
        }
        # An answer of 2 may be the second choice or the choice "2". The column as a whole tells which.
        fits = {name: sum(bool(_named(naming, *row)) for row in keyed) for name, naming in namings.items()}
        self.choices_are_wrong = max(fits.values()) * 5 < len(keyed) and _are_further_choices(keyed)
        if fits["number from 0"] <= max(fits["number"], fits["text"]):
            del namings["number from 0"], fits["number from 0"]
        self.counts_from_zero = "number from 0" in fits and fits["number from 0"] == max(fits.values())
        if self.counts_from_zero:
            del namings["number"]
        likeliest = [name for name in namings if fits[name] == max(fits.values())]
        if "number" in likeliest and any("time limit" in heading.lower() for heading in header.cells):
            likeliest = ["number"]  # Kahoot's template and its imitators.
        self.namings = [{n: namings[n] for n in names} for names in (likeliest, namings)]

    def entry(self, row: Row) -> Entry | list[Entry | Unusable]:
        for column in row.dates.intersection([*self.columns.content, *self.columns.all("tolerance")]):
            raise Unusable(
                f"the spreadsheet made a date, {row.cell(column)}, of {self.sheet.place(row, column)}; "
                "format the cell as text and type it again"
            )
        if len(row.cells) > self.columns.width and self.sheet.separator:
            raise Unusable(
                f"it has more cells than the header; put quotes around text with {self.sheet.separator!r}"
            )
        convert = from_markdown if self.columns.cell(row, "markup").lower() == "markdown" else self.convert
        prompt = convert(self.columns.cell(row, "prompt"))
        if picture := self.columns.cell(row, "image"):
            prompt += f"\n\n![]({picture.replace(' ', '%20')})"
        if self.is_moodef:
            return moodef.entry(prompt, self.columns.cell(row, "kind"), self._key(row), self._choices(row))
        entry = self._answered(row, prompt, convert)
        explanation = convert(self.columns.cell(row, "explanation"))
        entry["explanation"] = entries.explanation_of(entry.get("explanation", ""), explanation)
        return self._described(entry, row)

    def _key(self, row: Row) -> str:
        return "\n".join(filter(None, map(row.cell, self.columns.keys)))

    def _choices(self, row: Row) -> list[str]:
        if not self.columns.choices and (listed := self.columns.cell(row, "choices")):
            separator = next((mark for mark in "\n|;" if mark in listed), ",")
            return [choice.strip() for choice in listed.split(separator)]
        return [row.cell(column) for column in self.columns.choices]

    def _answered(self, row: Row, prompt: str, convert: Convert) -> Entry:
        named = self.columns.cell(row, "kind")
        kind, key, choices = _kind_of(named), self._key(row), self._choices(row)
        # Under an unknown kind, several choices in a key may be an order or a matching.
        readings = (_named(naming, key, choices) or () for naming in self.namings[0].values())
        if named and not kind and (any(len(places) > 1 for places in readings) or not self.kinds_are_foreign):
            raise Unusable(f"its kind {excerpt(named)} is none of {', '.join(_KINDS)}")
        wrong = [cell for cell in map(row.cell, self.columns.wrong) if cell]
        if self.choices_are_wrong and kind in (None, "single", "multi"):
            wrong, choices = [*wrong, *filter(None, choices)], []
        if kind == "short":
            accepted = re.split(r"\s*[|\n]\s*", key) if key else choices
            return entries.short_entry(prompt, [Answer(text, 100) for text in accepted])
        if kind == "order":
            places = self._right_places(key, choices) if key else range(len(choices))
            if key and sorted(places) != [place for place, choice in enumerate(choices) if choice]:
                raise Unusable(f"its answer {excerpt(key)} does not name every choice once")
            return entries.order_entry(
                prompt, [convert(choices[place]) for place in places if choices[place]]
            )
        if not key:
            raise Unusable(f"{excerpt(prompt)} has no answer")
        if kind == "numeric" or (not kind and self.columns.cell(row, "tolerance")):
            numbers = {"answer": key, "tolerance": self.columns.cell(row, "tolerance")}
            if self.sheet.decimal_comma:
                numbers = {name: text.replace(",", ".") for name, text in numbers.items()}
            return {"kind": "numeric", "prompt": prompt, **numbers, "mistakes": self._mistakes(row, convert)}
        if kind == "card":
            return entries.card_entry(prompt, convert(key))
        if kind == "truefalse" and not any(choices):
            return entries.truefalse_entry(prompt, key)
        if wrong and not any(choices):
            rights = [cell for cell in map(row.cell, self.columns.keys) if cell]
            choices, right = [*rights, *wrong], list(range(len(rights)))
        elif any(choices) or kind or (self.keys_name_choices and _is_label(key)):
            right = self._right_places(key, choices)
            if not kind and sum(map(bool, choices)) == 1:
                return self._card(row, prompt, choices[right[0]], convert)
        else:
            return self._card(row, prompt, key, convert)
        reasons = [convert(row.cell(column)) for column in self.columns.reasons] + [""] * len(choices)
        answers = [
            Answer(convert(text), 100 * (n in right), reasons[n]) for n, text in enumerate(choices) if text
        ]
        multi = kind == "multi" or len(right) > 1 or (not kind and bool(SELECT_ALL.search(prompt)))
        make = entries.choice_entry if named.lower() == "single" else entries.choice_or_truefalse_entry
        return make(prompt, answers, "", multi)

    def _card(self, row: Row, prompt: str, answer: str, convert: Convert) -> Entry:
        asked = self.columns.cell(row, "prompt")
        front, back = (answer, asked) if self.swap else (asked, answer)
        entry = flashcard_entry(front, back, convert)
        return entry | {"prompt": entry["prompt"] + prompt.removeprefix(convert(asked))}

    def _mistakes(self, row: Row, convert: Convert) -> list[Entry]:
        mark = "." if self.sheet.decimal_comma else ","
        numbers = [row.cell(column).replace(",", mark) for column in self.columns.all("mistake")]
        reasons = [convert(row.cell(column)) for column in self.columns.all("why_mistake")]
        pairs = zip(numbers, reasons + [""] * len(numbers), strict=False)
        return [{"answer": number, "why": why} for number, why in pairs if number]

    def _right_places(self, key: str, choices: list[str]) -> list[int]:
        for namings in self.namings:
            readings = {name: places for name in namings if (places := _named(namings[name], key, choices))}
            if len(set(map(tuple, readings.values()))) > 1:
                raise Unusable(
                    f"its answer {excerpt(key)} could be a choice's {' or its '.join(readings)}; "
                    'write it like "choice B"'
                )
            if readings:
                return next(iter(readings.values()))
        raise Unusable(f"its answer {excerpt(key)} is not the letter, number or text of one of its choices")

    def _described(self, entry: Entry, row: Row) -> Entry:
        for field in ("topic", "concepts", "reserved", "shuffle"):
            if text := self.columns.cell(row, field):
                entry[field] = text
        if not (given_id := self.columns.cell(row, "id")).isdigit():  # A row's number is no lasting id.
            entry["id"] = re.sub(r"[^\w.-]+", "-", given_id)
        entry["tags"] = [
            tag.strip() for tag in re.split("[,;]", self.columns.cell(row, "tags")) if tag.strip()
        ]
        difficulty = self.columns.cell(row, "difficulty").lower()
        if difficulty in ("", "easy", "medium", "hard"):
            return entry | {"difficulty": difficulty}
        return noted(entry, "its difficulty is not easy, medium or hard, so it is now medium")


def _are_further_choices(keyed: list[tuple[str, list[str]]]) -> bool:
    """Whether the answers are texts beside the wrong choices, and not some unknown way of naming one."""
    keys = [key for key, _ in keyed]
    labels = sum(len(key) < 2 or _is_label(key) for key in keys)
    if len(keys) < 3 or len(set(keys)) < 0.8 * len(keys) or labels * 5 >= len(keys):
        return False
    quoting = sum(any(c and (c in key or key in c) for c in choices) for key, choices in keyed)
    return quoting * 2 < len(keys)


def _is_label(key: str) -> bool:
    return bool(re.match(r"(?:(?:option|choice|answer)[ _]?)?\(?[a-h0-9](?:$|[.,;)])", key, re.IGNORECASE))


def _named(naming: _Naming, key: str, choices: list[str]) -> list[int] | None:
    places = naming(key, choices)
    return (
        places if places and all(0 <= place < len(choices) and choices[place] for place in places) else None
    )
