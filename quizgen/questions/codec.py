"""JSON for questions, and for any dataclass that holds them."""

from fractions import Fraction
from typing import TypeVar

import msgspec

from quizgen.errors import QuizgenError

T = TypeVar("T")


def encode(value: object) -> bytes:
    return msgspec.json.encode(value, enc_hook=_fraction_to_text)


def decode(data: bytes | str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=shape, dec_hook=_text_to_fraction)
    except (msgspec.DecodeError, ZeroDivisionError) as error:
        raise QuizgenError(f"The stored data is damaged: {error}.") from error


def _fraction_to_text(value: object) -> str:
    if not isinstance(value, Fraction):
        raise NotImplementedError(type(value))
    return str(value)


def _text_to_fraction(_shape: type, text: str) -> Fraction:
    top, _, bottom = str(text).partition("/")
    return Fraction(int(top), int(bottom or 1))
