"""Put text into Typst source as a value."""

from quizgen.render.markdown import printable

_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": " "})


def quoted(text: str) -> str:
    """A Typst string literal. In markup, write `#` before it."""
    return f'"{printable(text).translate(_ESCAPES)}"'
