"""The pictures that an entry shows: inside the file, written into the text, or beside the file."""

import base64
import binascii
import io
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from quizgen.bank.loading import image_beside
from quizgen.errors import QuizgenError
from quizgen.formats.items import Entry, Unusable, excerpt
from quizgen.formats.texts import not_kept
from quizgen.questions.images import image_of, relinked

MAX_PICTURES_IN_TEXT = 100

_INLINE = re.compile(r"\]\(data:[\w/+.-]*;base64,([\w+/=%]*)\)")
_MISSING = "missing:"
_LEFT_OUT = re.compile(rf"!\[(?:\\.|[^\\\]]){{0,2000}}\]\({_MISSING}([^()]*)\)")
_ASIDES = ("explanation", "why")


class Pictures:
    """Those of one file. Each is loaded once, however many questions show it."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._by_name: dict[str, bytes] = {}
        self._names: dict[tuple[object, str], str | Unusable] = {}

    def data(self, name: str) -> bytes:
        return self._by_name[name]

    def linked(self, entry: Entry, in_file: Callable[[str], bytes | None] | None) -> Entry:
        """The entry with names that `data` knows. It can do without a picture only in its feedback."""
        is_card = entry.get("kind") == "card"

        def link(value: Any, field: str) -> Any:
            if isinstance(value, dict):
                return {name: link(part, name) for name, part in value.items()}
            if isinstance(value, list):
                return [link(part, field) for part in value]
            if not isinstance(value, str) or "![" not in value:
                return value
            if value.count("![") > MAX_PICTURES_IN_TEXT:
                raise Unusable(f"a text has more than {MAX_PICTURES_IN_TEXT} pictures, which is the limit")
            has_words = bool(re.search(r"\w", re.sub(r"!\[[^\[\]]*\]\([^()]*\)", "", value)))
            dispensable = field in _ASIDES or (is_card and field == "answer" and has_words)
            text = _INLINE.sub(lambda inline: f"]({self._inline(inline[1])})", value)
            text = relinked(text, lambda path: self._name(path, in_file, dispensable))
            return _LEFT_OUT.sub(lambda picture: not_kept(picture[1]), text)

        return link(entry, "")

    def _inline(self, encoded: str) -> str:
        try:
            return self._keep(base64.b64decode(unquote(encoded)))
        except (binascii.Error, ValueError, QuizgenError) as error:
            raise Unusable(f"a picture inside it cannot be used: {error}") from None

    def _name(self, path: str, in_file: Callable[[str], bytes | None] | None, dispensable: bool) -> str:
        if path in self._by_name:
            return path
        if (in_file, path) not in self._names:
            self._names[in_file, path] = self._load(path, in_file)
        name = self._names[in_file, path]
        if isinstance(name, str):
            return name
        if dispensable:
            return _MISSING + re.sub(r"[()\s]", "-", unquote(path.partition("?")[0]))
        raise Unusable(str(name))

    def _load(self, path: str, in_file: Callable[[str], bytes | None] | None) -> str | Unusable:
        picture = f"its picture {excerpt(unquote(path), 80)}"
        if "://" in path:
            return Unusable(f"{picture} is on the web, and nothing is fetched")
        data = (in_file(unquote(path)) or in_file(path)) if in_file else None
        try:
            if data is None and self._folder:
                data = image_beside(self._folder / "imported", self._folder, path)
        except (QuizgenError, OSError, RuntimeError):
            return Unusable(f"{picture} is neither in the file nor in its folder")
        try:
            return Unusable(f"{picture} is not in the file") if data is None else self._keep(data)
        except QuizgenError as error:
            return Unusable(f"{picture} cannot be used: {error}")

    def _keep(self, data: bytes) -> str:
        image = image_of(_as_png(data) if data.startswith((b"BM", b"II*\0", b"MM\0*")) else data)
        self._by_name.setdefault(image.name, image.data)
        return image.name


def _as_png(data: bytes) -> bytes:
    """BMP and TIFF turn up in old banks, and neither Typst nor Discord shows them."""
    from PIL import Image

    out = io.BytesIO()
    try:
        with Image.open(io.BytesIO(data), formats=("BMP", "TIFF")) as image:
            if image.width * image.height > 25_000_000:
                raise QuizgenError("it has more than 25 million pixels")
            image.convert("RGB").save(out, "PNG")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise QuizgenError("it is damaged") from None
    return out.getvalue()
