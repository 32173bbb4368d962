"""Reading a typed number or a line of arithmetic. Nothing here evaluates text as code."""

import re
import unicodedata
from fractions import Fraction

from quizgen.questions.arithmetic import FUNCTIONS, MAX_MAGNITUDE, E, Unreadable, bounded, divide, power
from quizgen.questions.rounding import unrounded

__all__ = ["SUPERSCRIPT", "Unreadable", "read_number"]

MAX_LENGTH = 200
MAX_NESTING = 20

_HINT = "Type one number, such as 0.375, 3/8 or 1-(1/4)^2."
_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*", "÷": "/", "⁄": "/", "√": "sqrt", "[": "(", "]": ")"}
)
SUPERSCRIPT = re.compile("⁻?[⁰¹²³⁴-⁹]+")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_SPACED_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[ '’]\d{3})+(?![\d/])")
_TOKEN = re.compile(r"(?:\d+(?:[.,]\d+)*\.?|[.,]\d+)(?:e[-+]?\d+)?|log2|log10|[a-z]+|\*\*|\S", re.ASCII)
_NUMERAL = re.compile(r"[.,]?\d", re.ASCII)
_COMMA_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?")
_POINT_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")


def read_number(
    text: str, *, decimal_comma: bool = False, whole: bool = False, percent: bool = False
) -> Fraction:
    """The exact value of `text`; irrational values are good to 50 digits.

    `1,250` is 1.25 given `decimal_comma`, 1250 given that a `whole` number is asked for, and otherwise
    unreadable. With `percent`, a percentage is asked for and the sign is only its unit.
    """
    if len(text) > MAX_LENGTH:
        raise Unreadable(f"That is longer than {MAX_LENGTH} characters. {_HINT}")
    return _Reader(_tokens(text), decimal_comma, whole, percent).read()


def _tokens(text: str) -> list[str]:
    text = SUPERSCRIPT.sub(r"^(\g<0>)", text)
    text = _VULGAR_FRACTION.sub(r" \g<0>", text)  # or 1½ would become 11/2
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).lower().strip().lstrip("=≈~")
    text = _SPACED_THOUSANDS.sub(lambda number: re.sub(r"\D", "", number[0]), text)
    return _TOKEN.findall(text.removesuffix("."))


class _Reader:
    """Recursive descent, one method for each level of precedence."""

    def __init__(self, tokens: list[str], decimal_comma: bool, whole: bool, percent: bool) -> None:
        self.left = tokens[::-1]
        self.decimal_comma, self.whole, self.percent = decimal_comma, whole, percent
        self.depth = 0

    def read(self) -> Fraction:
        if not self.left:
            raise Unreadable(f"Nothing was typed. {_HINT}")
        value = self.sum()
        if self.left:
            raise Unreadable(f"That is not a single number. {_HINT}")
        return value

    def take(self, *wanted: str) -> str:
        return self.left.pop() if self.left and self.left[-1] in wanted else ""

    def sum(self) -> Fraction:
        value = self.product()
        while sign := self.take("+", "-"):
            value = bounded(value + self.product() if sign == "+" else value - self.product())
        return value

    def product(self) -> Fraction:
        value, divided = self.signed(), False
        while True:
            if sign := self.take("*", "/"):
                divided = sign == "/"
                value = bounded(divide(value, self.signed()) if divided else value * self.signed())
            elif self.left and self.left[-1] in ("(", *FUNCTIONS):
                if divided:
                    raise Unreadable("a/b(c) can be read in two ways. Add brackets or a * sign.")
                value = bounded(value * self.signed())
            else:
                return value

    def signed(self) -> Fraction:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise Unreadable(f"That is nested more than {MAX_NESTING} deep.")
        if sign := self.take("+", "-"):
            value = self.signed() if sign == "+" else -self.signed()
        else:
            value = self.atom()
            if self.take("%") and not self.percent:
                value /= 100
            if self.take("^", "**"):
                value = power(value, self.signed())
        self.depth -= 1
        return value

    def atom(self) -> Fraction:
        if not self.left:
            raise Unreadable(f"That ends too early. {_HINT}")
        token = self.left.pop()
        if token == "(":
            value = self.sum()
            if not self.take(")"):
                raise Unreadable("A bracket is not closed.")
            return value
        if token in FUNCTIONS:
            return FUNCTIONS[token](self.atom())
        if token == "e":
            return E
        if token == "log":
            raise Unreadable("Books differ on the base of log. Type ln, log2 or log10.")
        if not _NUMERAL.match(token):
            raise Unreadable(f"That is not a number. {_HINT}")
        digits, _, exponent = token.partition("e")
        if abs(int(exponent or 0)) > MAX_MAGNITUDE:
            raise Unreadable("That exponent is too large to work with.")
        return bounded(self.numeral(digits) * Fraction(10) ** int(exponent or 0))

    def numeral(self, digits: str) -> Fraction:
        readings = []
        if digits.count(",") + digits.count(".") <= 1:
            readings.append(Fraction(digits.replace(",", ".")))
        if _COMMA_THOUSANDS.fullmatch(digits) and not (readings and self.decimal_comma):
            readings.append(Fraction(digits.replace(",", "")))
        if _POINT_THOUSANDS.fullmatch(digits) and (not readings or (self.decimal_comma and self.whole)):
            readings.append(Fraction(digits.replace(".", "").replace(",", ".")))
        if not readings:
            raise Unreadable(f"{digits} is not a single number. {_HINT}")
        if len(readings) > 1 and not self.whole:
            first, second = map(unrounded, readings)
            raise Unreadable(f"{digits} could mean {first} or {second}. Type the one that you mean.")
        return readings[-1]
