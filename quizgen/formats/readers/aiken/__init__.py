"""Aiken, and quizzes typed like it: numbered, with feedback, kind lines, or the keys in a list at the end."""

import re
from collections.abc import Iterator
from itertools import pairwise

from quizgen.formats import entries
from quizgen.formats.card_choices import letter_positions, same_words
from quizgen.formats.entries import Answer, NumberAnswer
from quizgen.formats.flashcards import QUESTION_NUMBER, SELECT_ALL, flashcard_entry, is_sequence
from quizgen.formats.items import Entry, Item, Unusable, excerpt, parts_of
from quizgen.formats.readers.aiken.key_list import matched, split_off_keys
from quizgen.formats.readers.aiken.marks import mark_of, take_marks
from quizgen.formats.readers.aiken.parsing import (
    CHOICE,
    KEY,
    KIND,
    QUESTION_HEADING,
    TICK,
    TypedQuestion,
    is_numbered,
    number_of,
    typed_questions,
)
from quizgen.formats.readers.moodle.cloze import cloze_entries
from quizgen.formats.source import Source
from quizgen.formats.texts import from_plain

TITLE = "Aiken"

_STEP = re.compile(r"\n *(\d{1,2})[.)]\s+")


def confidence(source: Source) -> float:
    lines = source.head.split("\n")
    # A card's back may start with "A)" too, but then no "B)" comes before the next question.
    letters = [choice[1].lower() if (choice := CHOICE.match(line)) else "?" * ("?" in line) for line in lines]
    firsts = sum(pair == ("a", "b") for pair in pairwise(filter(None, letters)))
    keys = sum(bool(KEY.match(line.replace("**", ""))) for line in lines)
    if not firsts:
        return 0
    if keys and (firsts * 2 >= keys or source.count(KIND)) and keys * 2 >= firsts:
        return 0.92
    return 0.88 if split_off_keys(source.lines)[1] or mark_of(lines) else 0


def read(source: Source) -> Iterator[Item]:
    lines, listed = split_off_keys(source.lines)
    questions = list(typed_questions(lines))
    for index, question in enumerate(questions):
        if question.kind != "category":
            _drop_preamble(question, source, first=not index)
    keys = matched([number_of("".join(question.prompt[:1])) for question in questions], listed)
    if listed and not any(keys):
        source.note("", "the numbers in the list of keys do not run like those of the questions")
    mark, topic = mark_of(lines), ""
    for question, key in zip(questions, keys, strict=True):
        if question.kind == "category":
            topic = "/".join(question.prompt)
            continue
        question.key = question.key or key
        yield Item(f"line {question.line}", parts_of(_marked_entry, question, mark), topic)


def _marked_entry(question: TypedQuestion, mark: re.Pattern[str] | None) -> Entry | list[Entry | Unusable]:
    if mark and (mark is TICK or not question.key) and (letters := take_marks(question, mark)):
        stated = letter_positions((question.key or letters).partition(")")[0])
        if stated and stated != letter_positions(letters):
            raise Unusable(f"choice {letters} is marked, but its answer is {excerpt(question.key or '')}")
        question.key = question.key or letters
    return _entry(question)


def _drop_preamble(question: TypedQuestion, source: Source, first: bool) -> None:
    """Titles and instructions, which stand apart from the question that follows."""
    prompt = question.prompt
    starts = [index for index in range(1, len(prompt)) if prompt[index] and not prompt[index - 1]]
    numbered = [
        index for index, line in enumerate(prompt) if is_numbered(line) and (first or index in starts)
    ]
    if len(numbered) == 1 and sum(map(is_numbered, prompt)) == 1:
        start = numbered[0]
    elif first and starts[:1] == [2] and len(prompt[0]) < 60 and prompt[0][-1] not in ".?:!":
        start = 0 if is_numbered(prompt[0]) else 2
    else:
        start = 0
    if start:
        source.note(f"line {question.line}", f"{excerpt(prompt[0])} was taken for a heading and left out")
        question.prompt, question.line = prompt[start:], question.line + start


def _entry(question: TypedQuestion) -> Entry | list[Entry | Unusable]:
    lines = question.prompt[bool(question.prompt and QUESTION_HEADING.match(question.prompt[0])) :]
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
    # Such as "B) the text", "B - because", or the text of the choice "Both A and B".
    if right is None or (len(right) > 1 and any(same_words(key, choice) for choice in choices)):
        listed = "\n".join(f"{label}) {choice}" for label, choice in zip(labels, choices, strict=True))
        entry = flashcard_entry(f"{text}\n{listed}", key, _markdown)
        if entry["kind"] == "card":
            raise Unusable(f"its answer {excerpt(key)} is not clearly one of its choices")
        return entry | {"explanation": entries.explanation_of(entry.get("explanation", ""), explanation)}
    if max(right) >= len(choices):
        raise Unusable(f"its answer {excerpt(key)} is not among its {len(choices)} choices")
    answers = [Answer(from_plain(choice), 100 * (place in right)) for place, choice in enumerate(choices)]
    if is_sequence(text, right):
        raise Unusable(f"its answer {excerpt(key)} puts its choices in an order, or matches them")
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
