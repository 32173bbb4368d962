"""text2qti's Markdown quizzes, and the like of them that star the right choice. Their code is never run."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from quizgen.formats import entries
from quizgen.formats.entries import Answer, NumberAnswer, number_of
from quizgen.formats.items import Entry, Item, Unusable, excerpt, parts_of
from quizgen.formats.source import Source

TITLE = "text2qti"

_MARKER = re.compile(
    r"""(?:(?P<question>\d+[.)])|(?P<right>\*\ ?[a-zA-Z][.)])|(?P<wrong>[a-zA-Z][.)])
        |(?P<ticked>\[[*xX]\])|(?P<unticked>\[\ ?\])|(?P<accepted>\*)|(?P<number>=)
        |(?P<feedback>\.\.\.|…)|(?P<if_right>\+)|(?P<if_wrong>-)|(?P<solution>!)
        |(?P<text>[Tt]ext:)
        |(?P<setting>(?i:(?:quiz\ |text\ )?title|quiz\ description|points(?:\ per\ question)?|pick
            |shuffle\ answers|show\ correct\ answers|one\ question\ at\ a\ time|can't\ go\ back|type
            |feedback\ is\ solution|solutions\ [a-z\ ]+):))[ \t]+(?=\S)
      |(?:(?P<essay>_{3,})|(?P<upload>\^{3,})|(?P<group>(?:END_)?GROUP))$""",
    re.VERBOSE,
)
_KEYED = ("right", "ticked", "number", "essay")


@dataclass
class _Piece:
    role: str
    line: int
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return (self.lines[0] + "\n" + textwrap.dedent("\n".join(self.lines[1:]))).strip()


def confidence(source: Source) -> float:
    markers = (_MARKER.match(line.lstrip()) for line in source.head.split("\n"))
    roles = [marker.lastgroup for marker in markers if marker]
    questions, keyed = roles.count("question"), sum(map(roles.count, _KEYED))
    if questions and re.search(r"^quiz title:", source.head, re.IGNORECASE | re.MULTILINE):
        return 0.95
    if questions and keyed and (keyed + roles.count("accepted")) * 2 >= questions:
        return 0.9
    # Starred short answers alone look just like numbered notes with bullets.
    return 0.55 if questions and roles.count("accepted") >= questions else 0


def read(source: Source) -> Iterator[Item]:
    topic = ""
    question: list[_Piece] = []
    for piece in [*_pieces(source.lines), _Piece("end", 0)]:
        if piece.role not in ("question", "setting", "text", "group", "code", "end") and question:
            question.append(piece)
            continue
        if question:
            yield Item(f"line {question[0].line}", parts_of(_entry, question), topic)
        question = [piece] if piece.role == "question" else []
        where = f"line {piece.line}"
        if piece.role == "setting" and piece.lines[0].lower().startswith("quiz title:"):
            topic = piece.lines[0].partition(":")[2].replace("/", " ")
        elif piece.role == "code":
            yield Item(where, [Unusable("a program that writes questions, which is never run")])
        elif piece.role == "text":
            source.note(where, f"{excerpt(piece.text)} is part of no question and was left out")
        elif piece.role not in ("question", "setting", "group", "end"):
            yield Item(where, [Unusable(f"{excerpt(piece.text)} comes after no numbered question")])


def _pieces(lines: list[str]) -> Iterator[_Piece]:
    piece: _Piece | None = None
    skip_to, in_fence = "", False
    for number, line in enumerate(lines, 1):
        if skip_to:
            skip_to = "" if line == skip_to else skip_to
            continue
        if line == "COMMENT" or line.startswith("%"):
            skip_to = "END_COMMENT" if line == "COMMENT" else ""
            continue
        is_program = bool(re.match(r"```+ *\{[^}]*\.run", line))
        in_fence ^= line.lstrip().startswith("```") and not is_program
        marker = None if in_fence else _MARKER.match(line)
        if (
            not marker
            and not in_fence
            and line[:1].isspace()
            and (indented := _MARKER.match(line.lstrip()))
            and piece
        ):
            # Indented choices are not text2qti, but people type them. Without a star they may be a list.
            fresh = indented.lastgroup == "wrong" and piece.role in ("right", "wrong", "question")
            if fresh or indented.lastgroup in ("right", "ticked", "unticked"):
                marker, line = indented, line.lstrip()
        after_key = (
            piece and piece.role != "question" and not (piece.lines[-1] or in_fence) and line[:1].strip()
        )
        if marker or is_program or (line and (not piece or after_key)):
            if piece:
                yield piece
            role = "code" if is_program else (marker and marker.lastgroup) or "text"
            piece = _Piece(role, number, [line[marker.end() :] if marker and role != "setting" else line])
            skip_to = line[: len(line) - len(line.lstrip("`"))] if is_program else ""
        elif piece:
            piece.lines.append(line)
    if piece:
        yield piece


def _entry(pieces: list[_Piece]) -> Entry:
    prompt = pieces[0].text
    general: list[str] = []
    answers: list[Answer] = []
    roles: set[str] = set()
    for piece in pieces[1:]:
        if piece.role == "feedback" and answers and roles <= {"right", "wrong", "ticked", "unticked"}:
            answers[-1] = Answer(answers[-1].text, answers[-1].weight, piece.text)
        elif piece.role in ("feedback", "if_right", "if_wrong", "solution"):
            general.append(piece.text)
        else:
            roles.add(piece.role)
            answers.append(Answer(piece.text, 0 if piece.role in ("wrong", "unticked") else 100))
    explanation = entries.explanation_of(*general)
    if not roles:
        raise Unusable(f"{excerpt(prompt)} has no answer")
    if roles <= {"right", "wrong"}:
        multi = sum(answer.weight > 0 for answer in answers) > 1
        return entries.choice_or_truefalse_entry(prompt, answers, explanation, multi)
    if roles <= {"ticked", "unticked"}:
        return entries.choice_entry(prompt, answers, explanation, multi=True)
    if len(roles) > 1:
        raise Unusable("it mixes several kinds of answer")
    if roles == {"accepted"}:
        return entries.short_entry(prompt, answers, explanation)
    if roles == {"number"}:
        return entries.numeric_entry(prompt, [_number(answer.text) for answer in answers], explanation)
    if roles == {"essay"}:
        return entries.essay_entry(prompt, "", explanation)
    raise Unusable("it asks for a file")


def _number(text: str) -> NumberAnswer:
    text = text.replace("_", "")
    if text.startswith("["):
        low, _, high = text.strip("[]").partition(",")
        return NumberAnswer(*entries.between(number_of(low), number_of(high)))
    number, _, margin = text.replace("±", "+-").replace("+/-", "+-").partition("+-")
    value = number_of(number)
    return NumberAnswer(value, entries.tolerance_of(margin or "0", value))
