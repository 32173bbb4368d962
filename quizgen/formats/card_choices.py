"""Choices written on a card's front, and which of them its back names."""

import re
from string import ascii_lowercase

# Text from Anki is Markdown already, so a mark may have a backslash before it.
_LABEL = re.compile(
    r"(?<!\S)(\(|\\?\[|)([A-Ta-t]|[1-9])"
    r"\\?(\.?\)|\]|[.:](?=\s)|\.(?=[A-Z][a-z])| [-–](?=\s))(?:\s+|(?<=[)\].])(?=\w))"
)
_LETTER = r"[(\[]?[a-t][)\]]?"
_LETTERS = re.compile(
    rf"(?:both )?{_LETTER}(?:(?:, ?(?:and )?| and | ?[&;+] ?| ){_LETTER}){{0,19}}\.?", re.IGNORECASE
)
_RUN_TOGETHER = re.compile("A?B?C?D?E?F?G?H?")
_LEADING_LABEL = re.compile(
    r"[(\[]?([a-t]|[1-9](?!.\d))(?:\\?(?:\.?\)|[\].:,])| [-–—]| (?=because|since))\s*", re.IGNORECASE
)
_REASON = re.compile(r"(?:because|since|explanation|rationale)\b", re.IGNORECASE)
_AFTER_CHOICE = re.compile(r"\.?$|\.?\s*\n|[.:]\s|\s[-–—]\s|,? (?=because|since)|\s(?=\()")
_BOLD = re.compile(r"(?<!\S)\*\*(\w[^*]*)\*\*")
_STEM_LIKE = re.compile(r"[=;{]|<-|(?<=\w)\(|___|\.$")
_MAX_UNLETTERED = 6


def split_choices(text: str) -> tuple[str, list[str], bool]:
    """The stem, the choices after it (on one line or several), and whether letters label them."""
    runs: dict[tuple[str, str, str], list[re.Match[str]]] = {}
    for label in _LABEL.finditer(text):
        if label[3][0] == " " and text[label.start() - 1] != "\n":
            continue  # Within a line, "a - b" is a difference.
        first = "1" if label[2].isdigit() else "A" if label[2].isupper() else "a"
        style = (label[1], first, label[3])
        run = runs.setdefault(style, [])
        if label[2] == first and len(run) < 2:
            run[:] = [label]
        elif run and ord(label[2]) - ord(first) == len(run):
            run.append(label)
        elif len(run) > 1 and ord(label[2]) - ord(first) <= len(run) + 1:
            return text, [], False  # A label is repeated or missing, so where a choice ends is a guess.
    found = [run for run in runs.values() if len(run) > 1 and run[0].start()]
    if not found:
        return text, [], False
    run = max(found, key=lambda run: run[0].start())
    return text[: run[0].start()].strip().rstrip("\\"), _labelled_texts(text, run), run[0][2].isalpha()


def unlettered_choices(front: str, back: str) -> tuple[str, list[str], int] | None:
    """The stem, the lines below it, and the one that the back repeats, which shows them to be choices."""
    lines = [line.strip("\\ ") for line in front.split("\n")]
    ends = [index for index, line in enumerate(lines) if not line or line.endswith(("?", ":"))]
    start = ends[-1] + 1 if ends else 1
    choices = [line.removeprefix("- ").removeprefix("• ") for line in lines[start:]]
    named = _named(choices, back) if (2 if ends else 3) <= len(choices) <= _MAX_UNLETTERED else []
    if len(named) != 1 or len(set(choices)) < len(choices) or not any(map(str.isalnum, back)):
        return None
    # A sentence or a line of code that is unlike the key may be more of the stem.
    first, right = (_STEM_LIKE.findall(choices[position]) for position in (0, *named))
    if not set(first) <= set(right) or any(line.startswith("```") for line in choices):
        return None
    return "\n".join(front.split("\n")[:start]).strip().rstrip("\\"), choices, named[0]


def letter_positions(text: str) -> list[int] | None:
    """Where the letters of "B", "(a), (c)", "A and C" or "BCD" point, counting from 0."""
    if len(text) > 1 and _RUN_TOGETHER.fullmatch(text):
        text = " ".join(text)
    if not _LETTERS.fullmatch(text):
        return None
    return [ascii_lowercase.index(letter) for letter in re.findall(r"\b[a-t]\b", text.lower())]


def same_words(first: str, second: str) -> bool:
    return _words(first) == _words(second)


def right_choices(choices: list[str], back: str, lettered: bool) -> tuple[list[int], str] | None:
    """The choices that the back names, in its order, and the rest of the back."""
    lines = [line.strip("\\ ") for line in back.split("\n")]
    by_text = _named(choices, lines[0])
    by_label = letter_positions(", ".join(filter(None, lines))) if lettered else None
    if by_label is not None:
        return _agreed(choices, by_label, by_text, "")
    rest = back.partition("\n")[2]
    names_more = any(
        _named(choices, line) or letter_positions(line) or _leading_label(line, lettered)
        for line in lines[1:]
        if line
    )
    if names_more:
        return _listed(choices, back, lettered)
    if lettered and (by_label := letter_positions(lines[0])):
        return _agreed(choices, by_label, by_text, rest)
    if len(by_text) == 1:
        may_be_label = not lettered and lines[0] in map(str, range(1, len(choices) + 1))
        return _agreed(choices, [int(lines[0]) - 1] if may_be_label else by_text, by_text, rest)
    return _listed(choices, back, lettered) or _explained(choices, back, lettered)


def _agreed(
    choices: list[str], by_label: list[int], by_text: list[int], rest: str
) -> tuple[list[int], str] | None:
    if len(by_label) > 1 and len(by_text) == 1:
        return by_text, rest  # "Both A and B" is itself a choice.
    return (by_label, rest) if max(by_label) < len(choices) and by_text in ([], by_label) else None


def _listed(choices: list[str], back: str, lettered: bool) -> tuple[list[int], str] | None:
    """A back that repeats several choices, each with its letter."""
    labels = list(_LABEL.finditer(back))
    if not lettered or len(labels) < 2 or labels[0].start():
        return None
    positions = [_position(label[2]) for label in labels]
    texts = [re.sub(r",? (?:and|&)$", "", text) for text in _labelled_texts(back, labels)]
    fits = all(_named(choices, text) == [position] for text, position in zip(texts, positions, strict=True))
    return (positions, "") if fits else None


def _explained(choices: list[str], back: str, lettered: bool) -> tuple[list[int], str] | None:
    """A back that has one label, and then that choice's text, a reason, or both."""
    label = _leading_label(back, lettered)
    if not label or (position := _position(label[1])) >= len(choices):
        return None
    said, choice = back[label.end() :], choices[position].rstrip(".")
    if _REASON.match(said):
        return [position], said
    if _named(choices, said.partition("\n")[0]) == [position] and not _LABEL.search(said, len(choice)):
        return [position], said.partition("\n")[2].strip()
    after = _AFTER_CHOICE.match(said, len(choice))
    if same_words(said[: len(choice)], choice) and after and not _LABEL.search(said, len(choice)):
        return [position], said[after.end() :].strip()
    return None


def _leading_label(text: str, lettered: bool) -> re.Match[str] | None:
    label = _LEADING_LABEL.match(text)
    return label if label and label[1].isalpha() == lettered else None


def _position(label: str) -> int:
    return int(label) - 1 if label.isdigit() else ascii_lowercase.index(label.lower())


def _labelled_texts(text: str, labels: list[re.Match[str]]) -> list[str]:
    ends = [label.start() for label in labels[1:]] + [len(text)]
    return [text[label.end() : end].strip().rstrip(",;\\") for label, end in zip(labels, ends, strict=True)]


def _named(choices: list[str], text: str) -> list[int]:
    exact = [position for position, choice in enumerate(choices) if choice == text]
    return exact or [position for position, choice in enumerate(choices) if same_words(choice, text)]


def _words(text: str) -> str:
    return " ".join(_BOLD.sub(r"\1", text).casefold().split()).rstrip(".\\ ")
