"""What each column of a sheet of questions holds, from its heading."""

import re
import unicodedata

from quizgen.sheets import Row

_PROMPT = "question|prompt|stem|front|term|word|q|pergunta|pregunta|frage|domanda|questao"
_ANSWER = "answers?|ans|resposta|respuesta|reponse|antwort|risposta"
_RIGHT = "correct[aoe]?|corret+a|right|richtige?|bonne"
_WRONG = "incorrect|wrong|false|distractors?|falsche?|errad[ao]|incorre[ct]+[ao]|mauvaise"
_CHOICE = "choices?|options?|opt|alternativ[ae]|opcao|opcion|opzione|choix"
_HEADINGS = {
    "prompt": f"(?:{_PROMPT})s?(?: text| stem| title)?|text",
    "right": rf"(?:{_RIGHT})(?: (?:{_ANSWER}|{_CHOICE}|letter|index|number))*"
    f"|(?:{_ANSWER}|{_CHOICE}) (?:{_RIGHT}|key|index)|key|gabarito|losung",
    "wrong": rf"(?:(?:{_ANSWER}|{_CHOICE}) )?(?:{_WRONG})(?: (?:{_ANSWER}|{_CHOICE}))?(?: ?(?:\d+|[a-t]))?",
    "answer": f"{_ANSWER}|back|definition|meaning|translation|solution",
    "choices": _CHOICE,
    "choice": rf"(?:(?:{_ANSWER}|{_CHOICE}) ?)+(?:\d{{1,2}}|[a-t])|[a-t]|a ?\d{{1,2}}",
    "why": r"(?:why|feedback) (?:\d{1,2}|[a-t])|explanation [a-t]",
    "mistake": r"mistake \d{1,2}",
    "why_mistake": r"why mistake \d{1,2}",
    "explanation": "(?:answer |general )?(?:explanation|feedback)|rationale|explica(?:cao|cion|tion)",
    "kind": "(?:question )?(?:kind|type)|tipo",
    "tolerance": "tolerance|margin",
    "topic": "topic|category|subject|deck|chapter|tema",
    "tags": "tags?",
    "concepts": "concepts?",
    "difficulty": "difficulty(?: level)?",
    "reserved": "reserved",
    "shuffle": "shuffle",
    "markup": "markup",
    "image": "(?:image|picture)(?: link| url| file)?",
    "id": "(?:question )?id",
    "ignored": r"(?:question )?(?:no|nr|number)|time(?: limit| in seconds)?|tempo|points?|marks?|image alt|",
}
_NO_COLUMN = 1 << 30
_PATTERN = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in _HEADINGS.items()))


def is_header(row: Row) -> bool:
    roles = set(map(_role, row.cells[:100]))
    return "prompt" in roles and bool(roles & {"right", "answer", "choice", "choices"})


class Columns:
    def __init__(self, header: Row, rows: tuple[Row, ...]) -> None:
        self.width = len(header.cells)
        self._by_role: dict[str, list[int]] = {}
        for column, heading in enumerate(header.cells):
            self._by_role.setdefault(_role(heading), []).append(column)
        # Of two columns headed like a question, one holds only its number.
        self.all("prompt").sort(
            key=lambda column: sum(row.cell(column).isdigit() for row in rows) * 2 > len(rows)
        )
        self.choices, self.wrong = self.all("choice"), self.all("wrong")
        self.keys = self.all("right") or self.all("answer")[:1]
        if self.all("right") and len(self.all("answer")) > 1:  # Several columns that are all headed "Answer".
            self.choices = self.choices or self.all("answer")
        elif self.all("right") and [_name(header.cell(c)) for c in self.all("answer")] == ["answers"]:
            self._by_role.setdefault("choices", self.all("answer"))
        if not self.keys and len(self.choices) == 1:  # Q and A.
            self.keys, self.choices = self.choices, []
        self.choices, self.reasons = _by_label(header, self.choices), _by_label(header, self.all("why"))
        self.content = [*self.all("prompt")[:1], *self.keys, *self.choices, *self.wrong, *self.all("choices")]
        spare = [*self.all("unknown"), *self.all("prompt"), *self.all("answer")]
        self.unknown = sorted(set(spare) - set(self.content))

    def all(self, role: str) -> list[int]:
        return self._by_role.get(role, [])

    def cell(self, row: Row, role: str) -> str:
        return row.cell(next(iter(self.all(role)), None))


def _by_label(header: Row, columns: list[int]) -> list[int]:
    """Answer B means the column headed B, wherever it stands. A label with no column gets an empty one."""
    labels = [re.search(r"(?:\d+|[a-t])$", _name(header.cell(column))) for column in columns]
    places = [int(x[0]) - 1 if x[0].isdigit() else ord(x[0]) - ord("a") for x in labels if x]
    if len(set(places)) != len(columns):
        return columns
    placed = dict(zip(places, columns, strict=True))
    return [placed.get(place, _NO_COLUMN) for place in range(min([0, *places]), max([-1, *places]) + 1)]


def _role(heading: str) -> str:
    found = _PATTERN.fullmatch(_name(heading)) if len(heading) <= 150 else None
    return found.lastgroup or "unknown" if found else "unknown"


def _name(heading: str) -> str:
    # Templates add advice, as in "Answer 1 - max 75 characters" and "Correct answer(s)".
    name = re.split(r" [-–] |[(\n]", heading.replace("#", " number"))[0]
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)  # correctAnswer
    name = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", name.casefold()))
