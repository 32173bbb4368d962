"""Text that runs from right to left, such as Arabic and Hebrew."""

from unicodedata import bidirectional

_RIGHT_TO_LEFT = ("R", "AL")


def runs_right_to_left(text: str) -> bool:
    """Whether most of its letters do. The first is no guide: a question may start with a Latin term."""
    kinds = [] if text.isascii() else list(map(bidirectional, text))
    return sum(map(kinds.count, _RIGHT_TO_LEFT)) > kinds.count("L")


def isolated(text: str) -> str:
    """Such that a right-to-left name does not pull the numbers after it to its other side."""
    if text.isascii() or not any(bidirectional(character) in _RIGHT_TO_LEFT for character in text):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
