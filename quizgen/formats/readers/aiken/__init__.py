"""Aiken, and quizzes typed like it: numbered, with feedback, kind lines, or the keys in a list at the end."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from quizgen.formats import entries
from quizgen.formats.card_choices import letter_positions, same_words
from quizgen.formats.entries import Answer, NumberAnswer
from quizgen.formats.flashcards import QUESTION_NUMBER, SELECT_ALL, flashcard_entry, is_sequence
from quizgen.formats.interruptions import uninterrupted
from quizgen.formats.items import Entry, Item, Unusable, excerpt, parts_of
from quizgen.formats.readers.aiken.dress import undressed
from quizgen.formats.readers.aiken.key_list import matched, split_off_keys
from quizgen.formats.readers.aiken.labels import (
    CHOICE,
    KEY,
    KIND,
    QUESTION_HEADING,
    TICK,
    is_numbered,
    number_of,
)
from quizgen.formats.readers.aiken.marks import mark_of, take_marks
from quizgen.formats.readers.aiken.parsing import TypedQuestion, typed_questions
from quizgen.formats.readers.moodle.cloze import cloze_entries
from quizgen.formats.source import Source
from quizgen.formats.texts import Convert

TITLE = "Aiken"

_STEP = re.compile(r"\n *(\d{1,2})[.)]\s+")


def confidence(source: Source) -> float:
    lines = list(filter(None, undressed(source.head.split("\n"), source.is_markdown).lines))
    # A card's back may start with "A)" too, but then no "B)" comes before the next question.
    letters = [choice[1].lower() if (choice := CHOICE.match(line)) else "?" * ("?" in line) for line in lines]
    firsts = sum(pair == ("a", "b") for pair in pairwise(filter(None, letters)))
    keys = sum(bool(KEY.match(line)) for line in lines)
    if not firsts:
        return 0
    if keys and (firsts * 2 >= keys or source.count(KIND)) and keys * 2 >= firsts:
        return 0.92
    if split_off_keys(undressed(source.lines, source.is_markdown).lines)[1] or mark_of(lines):
        return 0.88
    return 0.79 if _has_no_room_for_answers(lines) else 0


def _has_no_room_for_answers(lines: list[str]) -> bool:
    """A paper without its key: one line and then the same run of choices, again and again."""
    shape = "".join(choice[1].lower() if (choice := CHOICE.match(line)) else " " for line in lines)
    runs = Counter(re.findall(r"(?<=[b-h] )abcd?e?(?= |$)", shape))
    has_sides = any("\t" in line.strip()[4:] for line in lines)
    return not has_sides and max(runs.values(), default=0) >= max(2, 0.6 * shape.count("ab"))


def read(source: Source) -> Iterator[Item]:
    text = undressed(uninterrupted(source), source.is_markdown)
    text.lines, listed = split_off_keys(text.lines)
    questions = list(typed_questions(text))
    for index, question in enumerate(questions):
        if question.kind != "category":
            _drop_preamble(question, source, first=not index)
    keys = matched([number_of("".join(question.prompt[:1])) for question in questions], listed)
    if listed and not any(keys):
        source.note("", "the numbers in the list of keys do not run like those of the questions")
    mark, topic = mark_of(text.lines), ""
    convert = partial(_markdown, source.convert)
    for question, key in zip(questions, keys, strict=True):
        if question.kind == "category":
            topic = "/".join(question.prompt)
            continue
        question.key = question.key or key
        yield Item(f"line {question.line}", parts_of(_marked_entry, question, mark, convert), topic)


def _marked_entry(
    question: TypedQuestion, mark: re.Pattern[str] | None, convert: Convert
) -> Entry | list[Entry | Unusable]:
    if mark and (mark is TICK or not question.key) and (letters := take_marks(question, mark)):
        stated = letter_positions((question.key or letters).partition(")")[0])
        if stated and stated != letter_positions(letters):
            raise Unusable(f"choice {letters} is marked, but its answer is {excerpt(question.key or '')}")
        question.key = question.key or letters
    return _entry(question, convert)


def _drop_preamble(question: TypedQuestion, source: Source, first: bool) -> None:
    """Titles and instructions, which stand apart from the question that follows."""
    prompt = question.prompt
    starts = [index for index in range(1, len(prompt)) if prompt[index] and not prompt[index - 1]]
    numbered = [
        index for index, line in enumerate(prompt) if is_numbered(line) and (first or index in starts)
    ]
    titled = [
        index for index in numbered if prompt[index][0] in "Qq" and QUESTION_HEADING.match(prompt[index])
    ]
    if titled:
        start = titled[-1]
    elif len(numbered) == 1 and sum(map(is_numbered, prompt)) == 1:
        start = numbered[0]
    elif first and starts[:1] == [2] and len(prompt[0]) < 60 and prompt[0][-1] not in ".?:!":
        start = 0 if is_numbered(prompt[0]) else 2
    else:
        start = 0
    if start:
        source.note(f"line {question.line}", f"{excerpt(prompt[0])} was taken for a heading and left out")
        question.prompt, question.line = prompt[start:], question.line + start


def _entry(question: TypedQuestion, convert: Convert) -> Entry | list[Entry | Unusable]:
    lines = question.prompt[bool(question.prompt and QUESTION_HEADING.match(question.prompt[0])) :]
    text = "\n".join(lines).strip()
    text = text[number.end() :] if (number := QUESTION_NUMBER.match(text)) else text
    explanation, key = convert("\n".join(question.feedback)), question.key or ""
    if not text:
        raise Unusable("it has no question text")
    match question.kind:
        case "description":
            raise Unusable("a description, which asks nothing")
        case "essay":
            return entries.essay_entry(convert(text), convert(key), explanation)
        case "cloze":
            return cloze_entries(text, convert, explanation)
        case "matching":
            stem, steps = _numbered_lines(text)
            sides = [step.partition("\nmatch:") for step in steps]
            pairs = [(convert(left), convert(right)) for left, _, right in sides]
            return entries.matching_entries(convert(stem), pairs, explanation)
    if not key:
        raise Unusable(f"{excerpt(text)} has no ANSWER")
    if question.choices:
        return _choice_entry(text, question.choices, question.labels, key, explanation, convert)
    return _unlettered_entry(question.kind, text, key, explanation, convert)


def _choice_entry(
    text: str, choices: list[str], labels: str, key: str, explanation: str, convert: Convert
) -> Entry:
    if labels != "abcdefghijklmnopqrst"[: len(labels)]:
        raise Unusable(f"its choices are lettered {', '.join(labels.upper()[:25])}, which is out of order")
    right = letter_positions(key)
    # Such as "B) the text", "B - because", or the text of the choice "Both A and B".
    if right is None or (len(right) > 1 and any(same_words(key, choice) for choice in choices)):
        listed = "\n".join(f"{label}) {choice}" for label, choice in zip(labels, choices, strict=True))
        entry = flashcard_entry(f"{text}\n{listed}", key, convert)
        if entry["kind"] == "card":
            raise Unusable(f"its answer {excerpt(key)} is not clearly one of its choices")
        return entry | {"explanation": entries.explanation_of(entry.get("explanation", ""), explanation)}
    if max(right) >= len(choices):
        raise Unusable(f"its answer {excerpt(key)} is not among its {len(choices)} choices")
    answers = [Answer(convert(choice), 100 * (place in right)) for place, choice in enumerate(choices)]
    if is_sequence(text, right):
        raise Unusable(f"its answer {excerpt(key)} puts its choices in an order, or matches them")
    multi = len(right) > 1 or bool(SELECT_ALL.search(text))
    return entries.choice_entry(convert(text), answers, explanation, multi)


def _unlettered_entry(kind: str, text: str, key: str, explanation: str, convert: Convert) -> Entry:
    given = [piece.strip() for piece in key.split(",")]
    if kind == "truefalse":
        return entries.truefalse_entry(convert(text), key, explanation)
    if kind == "shortanswer":
        return entries.short_entry(convert(text), [Answer(piece, 100) for piece in given], explanation)
    if kind == "numerical":
        numbers = [NumberAnswer(entries.number_of(piece)) for piece in key.split(", ")]
        return entries.numeric_entry(convert(text), numbers, explanation)
    if kind in ("order", "multichoice"):
        stem, steps = _numbered_lines(text)
        numbers_of_steps = [str(number) for number in range(1, len(steps) + 1)]
        if not set(given) <= set(numbers_of_steps) or (kind == "order" and len(set(given)) != len(steps)):
            raise Unusable(f"its answer {excerpt(key)} does not fit the labels of its choices")
        texts = dict(zip(numbers_of_steps, map(convert, steps), strict=True))
        if kind == "order":
            return entries.order_entry(convert(stem), [texts[number] for number in given], explanation)
        answers = [Answer(step, 100 * (number in given)) for number, step in texts.items()]
        return entries.choice_entry(convert(stem), answers, explanation, len(given) > 1)
    entry = flashcard_entry(text, key, convert)
    if entry["kind"] == "card" and letter_positions(key):
        raise Unusable(f"its answer is the letter {excerpt(key)}, but it has no choices lettered from A")
    return entry | {"explanation": entries.explanation_of(entry.get("explanation", ""), explanation)}


def _numbered_lines(text: str) -> tuple[str, list[str]]:
    """A stem, and the items that are numbered from 1 below it."""
    stem, *pieces = _STEP.split(text)
    if pieces[::2] != [str(number) for number in range(1, len(pieces) // 2 + 1)]:
        raise Unusable("its choices are neither lettered from A nor numbered from 1")
    return stem, pieces[1::2]


def _markdown(convert: Convert, text: str) -> str:
    """Aiken has no markup, but <pre> on a line of its own can only be meant to set code."""
    return convert(re.sub(r"^</?pre>$", "```", text, flags=re.MULTILINE))
