"""Our own sheet to fill in, with an example of each kind of question."""

from quizgen.errors import QuizgenError
from quizgen.sheets import write_csv, write_xlsx

_WIDTHS = {
    "kind": 10,
    "question": 50,
    **{f"choice {letter}": 20 for letter in "ABCDE"},
    "answer": 24,
    "tolerance": 10,
    "explanation": 40,
    "topic": 16,
    "difficulty": 10,
}
_EXAMPLES: list[tuple[str, str, list[str], dict[str, str]]] = [
    (
        "single",
        "Which penalty can set a slope to exactly zero?",
        ["Ridge", "Lasso", "Neither"],
        {"answer": "B", "explanation": "The absolute value has a corner at zero.", "difficulty": "easy"},
    ),
    (
        "multi",
        "Which of these combine many trees?",
        ["Bagging", "Pruning", "Boosting", "Standardizing"],
        {"answer": "A, C"},
    ),
    ("truefalse", "A larger $k$ makes $k$-nearest neighbours more flexible.", [], {"answer": "false"}),
    (
        "numeric",
        "A node holds 3 cats and 1 dog. What is its Gini impurity?",
        [],
        {"answer": "0.375", "tolerance": "0.001", "explanation": "$1 - (3/4)^2 - (1/4)^2$"},
    ),
    ("short", "A tree with one split is called a ____.", [], {"answer": "stump | decision stump"}),
    (
        "order",
        "Put the steps of bagging in order.",
        ["Draw bootstrap samples", "Fit a tree to each", "Average the predictions"],
        {},
    ),
    ("card", "Why hold out a test set?", [], {"answer": "Training error understates the error on new data."}),
]


def template_bytes(suffix: str) -> bytes:
    rows = [list(_WIDTHS)]
    for kind, question, choices, rest in _EXAMPLES:
        cells = {f"choice {letter}": choice for letter, choice in zip("ABCDE", choices, strict=False)}
        cells |= {"kind": kind, "question": question, "topic": "examples", **rest}
        rows.append([cells.get(heading, "") for heading in _WIDTHS])
    if suffix.lower() == ".xlsx":
        return write_xlsx(rows, list(_WIDTHS.values()))
    if suffix.lower() == ".csv":
        return write_csv(rows)
    raise QuizgenError("The template's name must end in .xlsx or .csv.")
