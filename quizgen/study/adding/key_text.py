"""Any kind of key as lines in one text box, and back, since a form has room for few fields."""

import re
from collections.abc import Mapping
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.questions.drafts import key_fields, right_places
from quizgen.questions.model import LETTERS, Kind

KEY_FIELDS = ("choices", "answer", "tolerance", "mistakes")

_BREAK = "⏎"
"""Stands for a line break inside a choice."""
_REASON = re.compile(r"\s::(?:\s+|$)")
_TOLERANCE = re.compile(r"\s*(?:±|\+/?-)\s*")
_RIGHT = re.compile(r"\*\s+|(?:[-*] )?\[[xX]\]\s*|[✓✔✅]\ufe0f?\s*")
_WRONG = re.compile(r"(?:[-*] )?\[ ?\]\s*|[-•]\s+")
_RIGHT_AT_END = re.compile(r"\s+\*$|\s*(?:[✓✔✅]\ufe0f?|\((?:correct|right)\))$", re.IGNORECASE)
_ANSWER_LINE = re.compile(r"(?:correct |right )?(?:answers?|key)\s*[:=]\s*(.+)", re.IGNORECASE)
_LABEL = re.compile(r"\(?([A-Za-z]|\d{1,2})[.)]\s+")


def read_key(kind: Kind, text: str) -> dict[str, Any]:
    """The fields that give `build_question` its key."""
    lines = [line.strip().replace(_BREAK, "\n") for line in text.splitlines() if line.strip()]
    if not lines or kind is Kind.CARD:
        return {"answer": text.strip()}
    if kind in (Kind.SINGLE, Kind.MULTI):
        return _read_choices(kind, lines)
    if kind is Kind.NUMERIC:
        return _read_number(lines)
    if kind is Kind.ORDER:
        return key_fields(kind, _unlabelled([_without(_WRONG, line) for line in lines]), [])
    return key_fields(kind, [], lines)


def write_key(entry: Mapping[str, Any]) -> str:
    """The text that `read_key` turns back into this entry's key, but for the names of mistakes."""
    kind, answer = Kind(entry["kind"]), entry.get("answer", "")
    if kind in (Kind.SINGLE, Kind.MULTI):
        lines = [
            _with_reason(f"* {choice['right']}" if "right" in choice else f"- {choice['wrong']}", choice)
            for choice in entry["choices"]
        ]
    elif kind is Kind.NUMERIC:
        lines = [f"{answer} ± {entry['tolerance']}" if "tolerance" in entry else answer]
        lines += [_with_reason(mistake["answer"], mistake) for mistake in entry.get("mistakes", [])]
    elif kind is Kind.ORDER:
        lines = [f"{number}. {step}" for number, step in enumerate(answer, 1)]
    elif kind is Kind.SHORT:
        lines = answer
    else:
        return str(answer)
    return "\n".join(line.replace("\n", _BREAK) for line in lines)


def _read_choices(kind: Kind, lines: list[str]) -> dict[str, Any]:
    named = _ANSWER_LINE.fullmatch(lines[-1])
    parts = [_split(_REASON, line) for line in (lines[:-1] if named else lines)]
    marked = [_unmarked(text) for text, _ in parts]
    texts = _unlabelled([text for text, _ in marked])
    if not any(right for _, right in marked):  # the mark may also follow a label such as "B." or a bullet
        marked = list(map(_unmarked, texts))
        texts = [text for text, _ in marked]
    starred = [place for place, (_, right) in enumerate(marked) if right]
    answered = right_places(texts, [named[1]] if named else [])
    if starred and answered and starred != sorted(answered):
        raise QuizgenError(f"The marks and the line '{lines[-1][:40]}' disagree about what is right.")
    places = starred or answered
    if not places:
        raise QuizgenError(
            "No choice is marked as right. Put a * before each right one, or choose another kind of question."
        )
    if kind is Kind.SINGLE and len(places) > 1:
        raise QuizgenError(
            f"{len(places)} choices are marked as right. Keep one, or choose Select all that apply."
        )
    return {
        "choices": [
            {"right" if place in places else "wrong": text, "why": why}
            for place, (text, (_, why)) in enumerate(zip(texts, parts, strict=True))
        ]
    }


def _unmarked(line: str) -> tuple[str, bool]:
    if _WRONG.match(line) and not _RIGHT.match(line):
        return _without(_WRONG, line), False
    if _RIGHT.match(line):
        return _without(_RIGHT, line), True
    if line.startswith("*") and re.sub(r"\$[^$]*\$", "", line).count("*") % 2:  # an even number is emphasis
        return line[1:], True
    text = _RIGHT_AT_END.sub("", line)
    return text, text != line


def _unlabelled(lines: list[str]) -> list[str]:
    """Without "A." or "1.", if every line has the next one."""
    labels = [found[1].upper() if (found := _LABEL.match(line)) else "" for line in lines]
    in_turn = labels in (list(LETTERS[: len(lines)]), [str(place + 1) for place in range(len(lines))])
    return [_without(_LABEL, line) for line in lines] if in_turn else lines


def _read_number(lines: list[str]) -> dict[str, Any]:
    answer, tolerance = _split(_TOLERANCE, lines[0])
    mistakes = [_split(_REASON, line) for line in lines[1:]]
    if not all(_REASON.search(line) for line in lines[1:]):
        raise QuizgenError(
            "A typed number has one answer, such as 0.375 ± 0.01. "
            "Any further line explains a wrong number, such as 0.625 :: That is one minus it."
        )
    return {
        "answer": answer,
        "tolerance": tolerance,
        "mistakes": [{"answer": number, "why": why} for number, why in mistakes],
    }


def _with_reason(text: str, part: Mapping[str, str]) -> str:
    if "why" in part:
        return f"{text} :: {part['why']}"
    return f"{text} ::" if "answer" in part else text


def _split(separator: re.Pattern[str], line: str) -> tuple[str, str]:
    first, *rest = separator.split(line, maxsplit=1)
    return first.strip(), "".join(rest)


def _without(start: re.Pattern[str], line: str) -> str:
    found = start.match(line)
    return line[found.end() :] if found else line
