"""Aiken, and quizzes typed like it: numbered, with feedback, kind lines, or the keys in a list at the end."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from quizgen.formats import entries
from quizgen.formats.entries import Answer, NumberAnswer
from quizgen.formats.flashcards import QUESTION_NUMBER, SELECT_ALL, flashcard_entry, letter_positions
from quizgen.formats.items import Entry, Item, Unusable, excerpt, parts_of
from quizgen.formats.readers.moodle.cloze import cloze_entries
from quizgen.formats.source import Source
from quizgen.formats.texts import from_plain

TITLE = "Aiken"

_CHOICE = re.compile(r"\s*\(?([A-Ta-t])(?:\)\s*|[.:]\s+|\.(?![A-Za-z]\.))(?=\S)")
_STEP = re.compile(r"\n *(\d{1,2})[.)]\s+")
_KEY = re.compile(r"\s*(?:(?:correct|right) answers?|answers?|ans|correct|key)\s?[:=]\s*", re.IGNORECASE)
_FEEDBACK = re.compile(r"\s*(?:(?:feedback|explanation|rationale|solution)\s?:|gfeed\.)\s*", re.IGNORECASE)
_KIND = re.compile(
    r"(?:multichoice|truefalse|shortanswer|numerical|essay|description|cloze|order|matching|category)$"
)
_KEY_LIST_TITLE = re.compile(r"\W*(?:answer key|answers|key|solutions)\W*$", re.IGNORECASE)
_LISTED_KEY = re.compile(r"(?:^|(?<=[\s,;]))(\d{1,4})\s?[.):-]\s*")
_QUESTION_HEADING = re.compile(r"question \d+[.:]?$", re.IGNORECASE)


@dataclass
class _Question:
    line: int
    kind: str = ""
    prompt: list[str] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    labels: str = ""
    key: str | None = None
    feedback: list[str] = field(default_factory=list)


def confidence(source: Source) -> float:
    lines = source.head.split("\n")
    firsts = sum(bool(choice and choice[1] in "Aa") for choice in map(_CHOICE.match, lines))
    keys = [line[key.end() :] for line in lines if (key := _KEY.match(line))]
    if firsts and keys and (firsts * 2 >= len(keys) or source.count(_KIND)) and len(keys) * 2 >= firsts:
        return 0.92
    return 0.88 if firsts and _listed_keys(source.lines)[1] else 0


def read(source: Source) -> Iterator[Item]:
    lines, listed = _listed_keys(source.lines)
    topic = ""
    for index, question in enumerate(_questions(lines)):
        if question.kind == "category":
            topic = "/".join(question.prompt)
            continue
        _drop_preamble(question, source, first=not index)
        number = re.match(r"\D{0,10}(\d+)", question.prompt[0]) if question.prompt else None
        if question.key is None and number and _is_numbered(question.prompt[0]):
            question.key = listed.get(number[1])
        yield Item(f"line {question.line}", parts_of(_entry, question), topic)


def _is_numbered(line: str) -> bool:
    return bool(QUESTION_NUMBER.match(line.lstrip()) or _QUESTION_HEADING.match(line))


def _listed_keys(lines: list[str]) -> tuple[list[str], dict[str, str]]:
    """The lines before a closing list of keys, and its keys by question number."""
    titles = [index for index, line in enumerate(lines) if len(line) < 30 and _KEY_LIST_TITLE.match(line)]
    if len(titles) != 1:
        return lines, {}
    keys: dict[str, str] = {}
    for line in filter(None, map(str.strip, lines[titles[0] + 1 :])):
        pieces = _LISTED_KEY.split(line)
        if not all(letter_positions(key.strip(" ,;\t")) for key in pieces[2::2]):
            pieces = _LISTED_KEY.split(line, maxsplit=1)
        for number, key in zip(pieces[1::2], pieces[2::2], strict=True) if not pieces[0] else ():
            keys[number] = "" if number in keys else key.strip(" ,;\t")  # Numbered twice: either could be it.
    return (lines[: titles[0]], keys) if keys else (lines, {})


def _questions(lines: list[str]) -> Iterator[_Question]:
    current: _Question | None = None
    after_blank = True
    for number, line in enumerate(lines, 1):
        if not line:
            if current and not current.choices and current.key is None and not current.feedback:
                current.prompt.append("")
            after_blank = True
            continue
        following = lines[number] if number < len(lines) else ""
        if current and _begins_another(current, line, following, after_blank):
            yield current
            current = None
        current = current or _Question(number)
        _add(current, line, following)
        after_blank = False
    if current:
        yield current


def _begins_another(current: _Question, line: str, following: str, after_blank: bool) -> bool:
    if _FEEDBACK.match(line) or (_KEY.match(line) and current.key is None):
        return False
    if after_blank and (_KIND.match(line) or current.kind == "category"):
        return True
    if current.feedback:
        return after_blank or _is_numbered(line) or bool(_CHOICE.match(following))
    if current.key is not None:
        return True
    if not current.choices:
        return after_blank and _is_numbered(line) and any(map(_is_numbered, current.prompt[:1]))
    if choice := _CHOICE.match(line):
        return choice[1] in "Aa"
    next_choice = _CHOICE.match(following)
    return after_blank or _is_numbered(line) or bool(next_choice and next_choice[1] in "Aa")


def _add(question: _Question, line: str, following: str) -> None:
    choice, next_choice = _CHOICE.match(line), _CHOICE.match(following)
    is_initial = not question.prompt and next_choice and next_choice[1] in "Aa"  # A. Turing proposed...
    if feedback := _FEEDBACK.match(line):
        question.feedback.append(line[feedback.end() :])
    elif (key := _KEY.match(line)) and question.key is None:
        question.key = line[key.end() :]
    elif question.feedback:
        question.feedback.append(line)
    elif choice and (question.choices or (choice[1] in "Aa" and not is_initial)):
        question.choices.append(line[choice.end() :])
        question.labels += choice[1].lower()
    elif question.choices:
        question.choices[-1] += f"\n{line}"
    elif _KIND.match(line) and not question.prompt and not question.kind:
        question.kind = line
    else:
        question.prompt.append(line)


def _drop_preamble(question: _Question, source: Source, first: bool) -> None:
    """Titles and instructions, which stand apart from the question that follows."""
    prompt = question.prompt
    starts = [index for index in range(1, len(prompt)) if prompt[index] and not prompt[index - 1]]
    numbered = [index for index in starts if _is_numbered(prompt[index])]
    if len(numbered) == 1 and sum(map(_is_numbered, prompt)) == 1:
        start = numbered[0]
    elif first and starts[:1] == [2] and len(prompt[0]) < 60 and prompt[0][-1] not in ".?:!":
        start = 0 if _is_numbered(prompt[0]) else 2
    else:
        start = 0
    if start:
        source.note(f"line {question.line}", f"{excerpt(prompt[0])} was taken for a heading and left out")
        question.prompt, question.line = prompt[start:], question.line + start


def _entry(question: _Question) -> Entry | list[Entry | Unusable]:
    lines = question.prompt[bool(question.prompt and _QUESTION_HEADING.match(question.prompt[0])) :]
    text = "\n".join(lines).strip()
    text = text[number.end() :] if (number := QUESTION_NUMBER.match(text)) else text
    explanation, key = from_plain("\n".join(question.feedback)), question.key or ""
    if not text:
        raise Unusable("it has no question text")
    match question.kind:
        case "description":
            raise Unusable("a description, which asks nothing")
        case "essay":
            return entries.essay_entry(_markdown(text), from_plain(key), explanation)
        case "cloze":
            return cloze_entries(text, _markdown, explanation)
        case "matching":
            stem, steps = _numbered_lines(text)
            sides = [step.partition("\nmatch:") for step in steps]
            pairs = [(from_plain(left), from_plain(right)) for left, _, right in sides]
            return entries.matching_entries(_markdown(stem), pairs, explanation)
    if not key:
        raise Unusable(f"{excerpt(text)} has no ANSWER")
    if question.choices:
        return _choice_entry(text, question.choices, question.labels, key, explanation)
    return _unlettered_entry(question.kind, text, key, explanation)


def _choice_entry(text: str, choices: list[str], labels: str, key: str, explanation: str) -> Entry:
    if labels != "abcdefghijklmnopqrst"[: len(labels)]:
        raise Unusable(f"its choices are lettered {', '.join(labels.upper()[:25])}, which is out of order")
    right = letter_positions(key)
    if right is None:  # Such as "B) the text" or "B - because".
        listed = "\n".join(f"{label}) {choice}" for label, choice in zip(labels, choices, strict=True))
        entry = flashcard_entry(f"{text}\n{listed}", key, _markdown)
        if entry["kind"] == "card":
            raise Unusable(f"its answer {excerpt(key)} is not clearly one of its choices")
        return entry | {"explanation": entries.explanation_of(entry.get("explanation", ""), explanation)}
    if max(right) >= len(choices):
        raise Unusable(f"its answer {excerpt(key)} is not among its {len(choices)} choices")
    answers = [Answer(from_plain(choice), 100 * (place in right)) for place, choice in enumerate(choices)]
    multi = len(right) > 1 or bool(SELECT_ALL.search(text))
    return entries.choice_entry(_markdown(text), answers, explanation, multi)


def _unlettered_entry(kind: str, text: str, key: str, explanation: str) -> Entry:
    given = [piece.strip() for piece in key.split(",")]
    if kind == "truefalse":
        return entries.truefalse_entry(_markdown(text), key, explanation)
    if kind == "shortanswer":
        return entries.short_entry(_markdown(text), [Answer(piece, 100) for piece in given], explanation)
    if kind == "numerical":
        numbers = [NumberAnswer(entries.number_of(piece)) for piece in key.split(", ")]
        return entries.numeric_entry(_markdown(text), numbers, explanation)
    if kind in ("order", "multichoice"):
        stem, steps = _numbered_lines(text)
        numbers_of_steps = [str(number) for number in range(1, len(steps) + 1)]
        if not set(given) <= set(numbers_of_steps) or (kind == "order" and len(set(given)) != len(steps)):
            raise Unusable(f"its answer {excerpt(key)} does not fit the labels of its choices")
        texts = dict(zip(numbers_of_steps, map(from_plain, steps), strict=True))
        if kind == "order":
            return entries.order_entry(_markdown(stem), [texts[number] for number in given], explanation)
        answers = [Answer(step, 100 * (number in given)) for number, step in texts.items()]
        return entries.choice_entry(_markdown(stem), answers, explanation, len(given) > 1)
    entry = flashcard_entry(text, key, _markdown)
    if entry["kind"] == "card" and letter_positions(key):
        raise Unusable(f"its answer is the letter {excerpt(key)}, but it has no choices lettered from A")
    return entry | {"explanation": entries.explanation_of(entry.get("explanation", ""), explanation)}


def _numbered_lines(text: str) -> tuple[str, list[str]]:
    """A stem, and the items that are numbered from 1 below it."""
    stem, *pieces = _STEP.split(text)
    if pieces[::2] != [str(number) for number in range(1, len(pieces) // 2 + 1)]:
        raise Unusable("its choices are neither lettered from A nor numbered from 1")
    return stem, pieces[1::2]


def _markdown(text: str) -> str:
    """Aiken has no markup, but <pre> on a line of its own can only be meant to set code."""
    return from_plain(re.sub(r"^</?pre>$", "```", text, flags=re.MULTILINE))
