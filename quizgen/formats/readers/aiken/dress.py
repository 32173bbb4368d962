"""A typed quiz without what a chat, a README or a results page puts around its labels."""

import re
from dataclasses import dataclass
from itertools import dropwhile, pairwise

from quizgen.formats.readers.aiken.labels import CHOICE, FEEDBACK, KEY, is_numbered

_RULE = re.compile(r"\s*(?:-{3,}|={3,}|\*{3,})$")
_FENCE = re.compile(r"\s*```[^`]*$")
_HASHES = re.compile(r"#{1,6} +")
_FOLDING = re.compile(r"</?details[^<>]*>|<summary[^<>]*>.{0,100}?</summary>|^\s*</?p>$")
_ORNAMENT = re.compile(r"\s*(?:[-*•>] +|[✅✔✓👉]\ufe0f? *(?=\W*(?:correct|answer)))+", re.IGNORECASE)
_NAMED_CHOICE = re.compile(r"\s*(?:option|choice) ([a-t])[.:)]\s*", re.IGNORECASE)
_BOLD = re.compile(r"\s*\*\*([^*]+)\*\*")
_LETTER = re.compile(r"\(?[A-Ta-t][.)]?")
_FURNITURE = re.compile(
    r"\s*\**(?:(?:view|show|reveal|hide) (?:answer|solution)s?|options:|choices:|question:|select one:"
    r"|flag question|question text|marks? [\d.,]+ out of [\d.,]+|[\d.]+ / [\d.]+ pts)\**$",
    re.IGNORECASE,
)
_RESULT = re.compile(r"(?:partially |in)?correct$|not answered$", re.IGNORECASE)


@dataclass
class Undressed:
    lines: list[str]
    """One for each line of the file."""
    code: set[int]
    explaining: set[int]
    """These lines follow a key, before the rule or heading that ends its question."""


def undressed(lines: list[str], is_markdown: bool) -> Undressed:
    text, breaks, in_stem = Undressed([], _code_lines(lines), set()), [0], False
    for index, (line, following) in enumerate(pairwise([*lines, ""])):
        is_rule = bool(_RULE.match(line))
        # Within a question, a rule is part of a table or of a program's output.
        if index in text.code or (is_rule and in_stem and following and not is_numbered(following)):
            text.lines.append(line)
            continue
        heading = _HASHES.match(line) if is_markdown else None
        bare = _bare_labels(_FOLDING.sub("", line[heading.end() if heading else 0 :]).rstrip())
        is_result = _RESULT.match(line) and index and is_numbered(text.lines[-1])
        text.lines.append(
            "" if is_rule or is_result or _FURNITURE.match(bare) or _FENCE.match(line) else bare
        )
        in_stem = is_numbered(bare) or (in_stem and not CHOICE.match(bare) and not KEY.match(bare))
        if is_rule or (heading and not KEY.match(bare) and not FEEDBACK.match(bare)):
            breaks.append(index)
        elif "</details>" in line:
            breaks.append(index + 1)
    for start, end in pairwise([*breaks, len(lines)] if breaks[1:] else []):
        text.explaining.update(_after_the_key(text, range(start, end), is_last=end == len(lines)))
    return text


def _code_lines(lines: list[str]) -> set[int]:
    """A block with choices and a key in it is no code: the quiz was fenced, or a fence was left open."""
    fences = [index for index, line in enumerate(lines) if _FENCE.match(line)]
    code: set[int] = set()
    for start, end in zip(fences[::2], fences[1::2], strict=False):
        block = lines[start:end]
        if not (any(map(KEY.match, block)) and any(map(CHOICE.match, block))):
            code.update(range(start, end + 1))
    return code


def _bare_labels(line: str) -> str:
    """The line without the bullet, tick or bold on its label. A line that has no label stays as it is."""
    bare = line[ornament.end() :] if (ornament := _ORNAMENT.match(line)) else line
    if named := _NAMED_CHOICE.match(bare):
        return f"{named[1]}) {bare[named.end() :]}"
    if bold := _BOLD.match(bare):
        label, rest = bold[1], bare[bold.end() :]
        if (key := KEY.match(label)) and _LETTER.fullmatch(label[key.end() :]) and rest[:1] == " ":
            return f"{label}\n{rest.strip()}"  # The bold shows where the key ends and its reason begins.
        if is_numbered(label + rest) and not ornament:
            return label + rest
        # A choice that is all bold may be marked as the right one.
        if KEY.match(label + rest) or FEEDBACK.match(label + rest) or _LETTER.fullmatch(label):
            bare = label + rest
    if key := KEY.match(bare):
        return bare[: key.end()] + re.sub(r"^\*\*([^*]+)\*\*", r"\1", bare[key.end() :])
    return bare if CHOICE.match(bare) or FEEDBACK.match(bare) else line


def _after_the_key(text: Undressed, section: range, is_last: bool) -> range:
    """Nothing, unless the section is one question. The last one has no rule below it to show its end."""
    prose = [index for index in section if index not in text.code]
    keys = [index for index in prose if KEY.match(text.lines[index])]
    if len(keys) != 1 or not text.lines[keys[0]][-1:].strip(":"):
        return range(0)
    later = [text.lines[index] for index in prose if index > keys[0]]
    from_a_number = list(dropwhile(lambda line: not is_numbered(line), later))
    if any(CHOICE.match(line) or line.endswith("?") for line in from_a_number):
        return range(0)  # Another question follows, which has no key.
    if not any(map(FEEDBACK.match, later)) and (is_last or any(map(CHOICE.match, later))):
        return range(0)
    return range(keys[0] + 1, section.stop)
