"""Slips that people make in YAML: those that it would read as other text, and those that it refuses."""

import re
from typing import Any

import yaml

_PROSE_FIELDS = frozenset(
    {"prompt", "choices", "right", "wrong", "answer", "accept", "key", "why", "mistake", "explanation"}
    | {"title", "subtitle", "instructions", "formula_sheet", "note", *"abcdefghijklmnopqrst"}
)
# In double quotes YAML reads these as a tab, a line break and so on, and the formula is silently lost.
_SWALLOWED_LATEX = re.compile(
    r"\\(?:t(?:heta|imes|ext|au|ilde|frac|an|riangle|(?:op|o|r)\b)|n(?:abla|otin|(?:u|eq?|ot)\b)"
    r"|r(?:ho|ight|angle|floor|ceil|m\b)|[abefvLNP][a-z]+)"
)
_HASH_IN_TEXT = re.compile(r" #| +#[^\s#]")
_HASH_ON_NEXT_LINE = re.compile(r" *\n( *)#")
_WHOLE_VALUE = re.compile(r"(?:[-+]?[\d.,/]+%?|true|false|yes|no)\Z", re.IGNORECASE)
_TABLE_RULE = re.compile(r"^[| ]*+:?-++:? *+\|[-:| ]*+$", re.MULTILINE)
_THOUSANDS = re.compile(r"\d,\d{3}\b")
_FORMULA_START = re.compile(r"[^$]*\$[^$\d][^$]*")
_VALUE = re.compile(r"[- ]*(?:\w+: +)?(.*)")


def misreading(scalar: Any, text: str, field: str, column: int) -> str:
    """Why YAML's reading of a value is not what was typed, if so. `field` is named at `column`."""
    value, end = scalar.value, scalar.end_mark.index
    if scalar.style == '"' and "$" in value:
        formulas = (
            text[scalar.start_mark.index : end].replace("\\\\", "").partition("$")[2].rpartition("$")[0]
        )
        if command := _SWALLOWED_LATEX.search(formulas):
            return f"double quotes swallow the backslash of {command[0]}; use single quotes"
    if (
        "|" in value
        and _TABLE_RULE.search(text, scalar.start_mark.index, end)
        and not _TABLE_RULE.search(value)
    ):
        return f"YAML joins the lines of this table; write '{field}: |' and put the text on the lines below"
    if scalar.style or field not in _PROSE_FIELDS:
        return ""
    if text.startswith(",", end):
        unclosed = value.count("(") > value.count(")") or _FORMULA_START.fullmatch(value)
        if unclosed or _THOUSANDS.match(text, end - 1):
            return f"the comma after '{value[-30:]}' starts a new item; quote an item that holds a comma"
    below = _HASH_ON_NEXT_LINE.match(text, end)
    cut_short = _HASH_IN_TEXT.match(text, end) or (below and len(below[1]) > column)
    if cut_short and not (_WHOLE_VALUE.match(value) or (field == "answer" and len(value) == 1)):
        return (
            "YAML drops everything from the '#' on; put the text in single quotes, "
            "or for a comment put two spaces before the '#' and one after"
        )
    return ""


def explained(error: yaml.MarkedYAMLError, line: str) -> str:
    """What to do about a syntax error, which was found on `line`."""
    problem, context = error.problem or "", error.context or ""
    value = _VALUE.sub(r"\1", line, count=1).strip()
    if "\t" in line:
        return "indent with spaces, not tabs"
    if line.startswith("```"):
        return "delete the ``` lines around the text"
    if "escape" in problem or "hexdecimal" in problem:
        return "double quotes give a backslash another meaning; put LaTeX in single quotes"
    if "mapping values" in problem:
        return "unexpected ':'; quote text that holds ': ', and check the indentation"
    began = f"line {error.context_mark.line + 1}" if error.context_mark else "an earlier line"
    if "quoted scalar" in context:
        return f"the quotation mark on {began} is never closed"
    if value.startswith("'") and value.count("'") > 2:
        return "inside single quotes, type an apostrophe twice: 'It''s'"
    if value.startswith(tuple('"*&>|%@`[{')) and not re.fullmatch(r'"[^"]*"|[|>][-+]?|\[.*\]|\{.*\}', value):
        return f"put single quotes around the whole of a text that starts with {value[0]}"
    if "simple key" in context:
        return f"{began} needs a ': ' after its field's name, or more indentation if it continues a text"
    if context.startswith("while parsing a block"):
        return f"this line does not line up with the item that starts on {began}; check the indentation"
    return f"{problem} {context} that starts on {began}" if context else problem
