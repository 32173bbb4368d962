"""Moodle's GIFT, and the looser GIFT in which LaTeX is written without escapes."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

from quizgen.formats import entries
from quizgen.formats.entries import BLANK, Answer, NumberAnswer
from quizgen.formats.html_text import from_html, from_plain_or_html
from quizgen.formats.items import Entry, Item, Unusable, parts_of
from quizgen.formats.source import Source
from quizgen.formats.texts import Shelf, from_markdown, from_plain

TITLE = "GIFT"

_CONVERTERS: dict[str, Callable[[str], str]] = {
    "html": from_html,
    "markdown": from_markdown,
    "plain": from_plain,
    "moodle": from_plain_or_html,
}
_MARKUP = re.compile(rf"\[({'|'.join(_CONVERTERS)})\]")
_SIGN = re.compile(
    r"(?<![\\{\w^])\{\s*(?:[~=]|#\s*[-+=.\d]|(?:T|F|TRUE|FALSE)\s*[#}])|\w\{[~=]|\s\{\s*\}$", re.M
)
_MATHS = (
    r"\$\$[^$]{1,2000}\$\$"
    r"|(?<![\\$])\$(?![\s$}~=])[^$\n]{1,1000}(?<![\s~=\\{])\$(?!\w)"
    r"|\\{1,2}\((?:(?!\\\().){1,2000}?\\\)|\\{1,2}\[(?:(?!\\\[).){1,2000}?\\\]"
)
_ESCAPE = re.compile(r"\\([\\:#={}~n])")
# An entity's # and the = of a tag's attribute are left unescaped more often than not.
_PROTECTED = re.compile(
    rf"(?P<maths>{_MATHS})|\\[\\:#={{}}~n]|&#\w+;|<(?:img|a|span|p|div) [^<>{{}}]*>", re.S
)
_COMMAND_WITH_N = re.compile(
    r"n(?:eq?|u|abla|ot(?:in)?|i|eg|[lg]eq|mid|sim|onumber|ewline|exists)(?![a-zA-Z])"
)
_BARE_BRACE = re.compile(r"(?<!\\)[{}]")
_ANSWERS = re.compile(r"\{([^{}]*)\}")
_WEIGHT = re.compile(r"%(-?\d{1,3}(?:[.,]\d*)?)%")


def confidence(source: Source) -> float:
    signs = len(_SIGN.findall(source.head))
    titled = source.count(re.compile(r"::.*::|\$CATEGORY:"))
    if source.suffix == ".gift" or (signs and titled):
        return 0.95
    return 0.9 if signs and signs * 25 >= source.head.count("\n") else 0


def read(source: Source) -> Iterator[Item]:
    # Escaped GIFT has no bare brace in its maths. One shows that the author escaped none of it.
    spans = (found["maths"] for found in _PROTECTED.finditer(source.text) if found["maths"])
    loose = any(_BARE_BRACE.search(span) and _is_maths(span) for span in spans)
    topic = ""
    for number, block in _blocks(source.lines):
        if block.startswith("$CATEGORY:"):
            topic = block.removeprefix("$CATEGORY:")
            continue
        shelf = Shelf()
        masked = _PROTECTED.sub(partial(_protect, shelf, loose), block)
        for question in _questions(masked):
            yield Item(f"line {number}", parts_of(_question, question.strip(), shelf), topic)
            number += shelf.restore(question).count("\n")


def _blocks(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Blank lines part questions, except where what follows can only be more of the same question."""
    block: list[str] = []
    start, parted = 0, False
    for number, raw in enumerate(lines, 1):
        line = raw.strip()
        if line.startswith("//"):
            continue
        if not line:
            parted = True
            continue
        only_title = len(block) == 1 and block[0].startswith("::") and block[0].endswith("::")
        continues = line[0] in "~=}#" or line == "{" or only_title
        fresh = line.startswith(("::", "$CATEGORY:")) or (block and block[0].startswith("$CATEGORY:"))
        if block and (fresh or (parted and not continues)):
            yield start, "\n".join(block)
            block = []
        start, parted = start if block else number, False
        block.append(raw if block else line)
    if block:
        yield start, "\n".join(block)


def _questions(masked: str) -> list[str]:
    """Questions on consecutive lines, with the blank line between them forgotten."""
    pieces = re.split(r"(?<=\})(?=\n)", masked)
    if len(pieces) > 1 and "{" not in pieces[-1]:
        pieces[-2:] = [pieces[-2] + pieces[-1]]
    return pieces


def _is_maths(span: str) -> bool:
    """False for the stretch between two prices, which may cross the brace that opens the answers."""
    depth = 0
    for brace in _BARE_BRACE.findall(span):
        depth += 1 if brace == "{" else -1
        if depth < 0:
            return False
    return depth == 0 and not re.search(r"(?<!\\)\{\s*[~#]", span)


def _protect(shelf: Shelf, loose: bool, found: re.Match[str]) -> str:
    text = found[0]
    if not found["maths"]:
        follows_n = text == "\\n" and _COMMAND_WITH_N.match(found.string, found.start() + 1)
        is_command = follows_n and len(follows_n[0]) > 3
        return shelf.put(text if is_command else _ESCAPE.sub(_unescaped, text))
    if not _is_maths(text):
        return _ESCAPE.sub(lambda escape: shelf.put(_unescaped(escape)), text)
    if loose:
        return shelf.put(re.sub(r"(?<!\\)\\=", "=", text))
    doubled = not re.search(r"(?<!\\)\\(?:[a-mo-zA-Z(\[])", text)

    def in_maths(escape: re.Match[str]) -> str:
        is_command = _COMMAND_WITH_N.match(text, escape.start() + 1)
        return escape[0] if is_command or (escape[1] == "\\" and not doubled) else _unescaped(escape)

    return shelf.put(_ESCAPE.sub(in_maths, text))


def _unescaped(escape: re.Match[str]) -> str:
    return "\n" if escape[1] == "n" else escape[1]


@dataclass(frozen=True)
class _Texts:
    """Turns masked pieces of one question back into text."""

    shelf: Shelf
    convert: Callable[[str], str]

    def plain(self, masked: str) -> str:
        return self.shelf.restore(masked).strip()

    def markdown(self, masked: str) -> str:
        masked = masked.strip()
        if markup := _MARKUP.match(masked):
            return _CONVERTERS[markup[1]](self.plain(masked[markup.end() :]))
        return self.convert(self.plain(masked))


def _question(masked: str, shelf: Shelf) -> Entry | list[Entry | Unusable]:
    title = ""
    if masked.startswith("::") and "::" in masked[2:]:
        title, _, masked = (part.strip() for part in masked[2:].partition("::"))
    markup = _MARKUP.match(masked)
    texts = _Texts(shelf, _CONVERTERS[markup[1] if markup else "moodle"])
    blocks = list(_ANSWERS.finditer(masked))
    if re.search("[{}]", _ANSWERS.sub("", masked)):
        raise Unusable(r"its braces do not pair up (write \{ and \} for braces in the text)")
    if not blocks:
        raise Unusable("it has no answers in braces")
    if len(blocks) > 1:
        if not all(re.match(r"\s*[~=#]", block[1]) for block in blocks):
            raise Unusable(r"it has braces that hold no answers (write \{ and \} for braces in the text)")
        marks = iter(range(len(blocks)))
        text = texts.markdown(_ANSWERS.sub(lambda _: entries.gap_mark(next(marks)), masked))
        makers = [partial(_answered, block[1], texts) for block in blocks]
        return entries.gap_entries(text, [(entries.gap_mark(n), make) for n, make in enumerate(makers)])
    before, after = masked[: blocks[0].start()], masked[blocks[0].end() :]
    ends_sentence = before.rstrip().endswith(("?", ".", "!", ":")) and not re.search(r"\w", after)
    prompt = texts.markdown(before if ends_sentence or not after.strip() else before + BLANK + after)
    return _answered(blocks[0][1], texts, prompt or from_plain(texts.plain(title)))


def _answered(block: str, texts: _Texts, prompt: str) -> Entry | list[Entry | Unusable]:
    block, _, general = block.rpartition("####") if "####" in block else (block, "", "")
    block, explanation = block.strip(), texts.markdown(general)
    if not block:
        return entries.essay_entry(prompt, "", explanation)
    if block.startswith("#"):
        return entries.numeric_entry(prompt, list(_numbers(block[1:], texts)), explanation)
    verdict, *feedback = (part.strip() for part in block.split("#", 2))
    if verdict.upper() in ("T", "F", "TRUE", "FALSE"):
        explanation = entries.explanation_of(explanation, *map(texts.markdown, feedback[:1]))
        return entries.truefalse_entry(prompt, verdict, explanation or "".join(map(texts.markdown, feedback)))
    answers = list(_split(block))
    if any(marker == "~" for marker, _, _, _ in answers):
        choices = [
            Answer(texts.markdown(text), weight, texts.markdown(why)) for _, weight, text, why in answers
        ]
        full = [marker for marker, weight, _, _ in answers if weight >= entries.FULL_MARKS]
        multi = "=" not in full and (len(full) != 1 or any(weight < 0 for _, weight, _, _ in answers))
        return entries.choice_entry(prompt, choices, explanation, multi)
    if len(answers) > 1 and any("->" in text for _, _, text, _ in answers):
        if not all("->" in text for _, _, text, _ in answers):
            raise Unusable("a pair of this matching question has no ->")
        sides = (text.partition("->") for _, _, text, _ in answers)
        pairs = [(texts.markdown(left), from_plain(texts.plain(right))) for left, _, right in sides]
        return entries.matching_entries(prompt, pairs, explanation)
    accepted = [Answer(texts.plain(text), weight, texts.markdown(why)) for _, weight, text, why in answers]
    return entries.wildcard_entry(prompt, accepted, explanation)


def _split(block: str) -> Iterator[tuple[str, float, str, str]]:
    """Each answer's marker, weight, text and feedback."""
    starts = re.findall(r"^[ \t]*([~=]%?)", block, re.MULTILINE)
    if len(starts) > 1 and {"=", "=%", "~%"} & set(starts):
        # One answer a line, with the key among them: so the = of "m = p" and the ~ of "y ~ x" are text.
        inside = "~" if any(start[0] == "~" for start in starts) else "="
        pieces = re.split(rf"^[ \t]*(?=[~=])|(?<=[ \t])(?={inside}\S)", block, flags=re.MULTILINE)
    else:
        pieces = re.split(r"(?=[~=])", block)
    pieces = [piece.strip() for piece in pieces if piece.strip()]
    if len(pieces) > 1 and pieces[0][0] not in "~=":
        raise Unusable("its first answer starts with neither = nor ~")
    for piece in pieces:
        marker, text = (piece[0], piece[1:].lstrip()) if piece[0] in "~=" else ("=", piece)
        weight = 100.0 if marker == "=" else 0.0
        if given := _WEIGHT.match(text):
            weight, text = float(given[1].replace(",", ".")), text[given.end() :]
        text, _, feedback = text.partition("#")
        yield marker, weight, text, feedback


def _numbers(block: str, texts: _Texts) -> Iterator[NumberAnswer]:
    for _, weight, masked, feedback in _split(block.partition("~")[0]):
        text = texts.plain(masked)
        if text in ("", "*") and weight <= 0:
            continue
        if ".." in text:
            low, _, high = text.partition("..")
            value, tolerance = entries.between(entries.number_of(low), entries.number_of(high))
        else:
            number, _, margin = text.partition(":")
            value = entries.number_of(number)
            tolerance = entries.tolerance_of(margin, value) if margin else Decimal(0)
        yield NumberAnswer(value, tolerance, weight, texts.markdown(feedback))
