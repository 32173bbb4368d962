"""Images in a question's Markdown."""

import re
from collections.abc import Callable
from hashlib import sha256

from quizgen.errors import QuizgenError
from quizgen.questions.fields import Fields
from quizgen.questions.model import Image

MAX_IMAGE_BYTES = 10 << 20

_SIGNATURES = {
    "png": re.compile(rb"\x89PNG\r\n"),
    "jpg": re.compile(rb"\xff\xd8\xff"),
    "gif": re.compile(rb"GIF8[79]a"),
    "webp": re.compile(rb"RIFF.{4}WEBP", re.DOTALL),
    "svg": re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<[?!].{0,2000}?)?<svg\b", re.DOTALL),
}
# Escapes and code come first so that what only looks like an image is passed over.
_REFERENCE = re.compile(
    r"\\.|```.*?```|`[^`\n]*`"
    r"|!\[(?P<alt>(?:\\.|[^\\\]]){0,2000})\]\((?P<path>(?:[^()\n]|\([^()\n]{0,100}\)){1,1000})\)",
    re.DOTALL,
)
_TITLE = re.compile(r'\s"[^"]*"$')


def image_of(data: bytes) -> Image:
    """Name an image by its content, so that its name says nothing and equal images are equal."""
    if len(data) > MAX_IMAGE_BYTES:
        raise QuizgenError(f"the image is larger than the limit of {MAX_IMAGE_BYTES >> 20} MiB")
    for suffix, signature in _SIGNATURES.items():
        if signature.match(data):
            return Image(f"{sha256(data).hexdigest()[:16]}.{suffix}", data)
    raise QuizgenError("the file is not a PNG, JPEG, GIF, WebP or SVG image")


def relinked(text: str, new_path: Callable[[str], str]) -> str:
    """`text` with the path of each `![alt](path)` replaced."""

    def relink(found: re.Match[str]) -> str:
        if not found["path"]:
            return found[0]
        path = _TITLE.sub("", found["path"].strip()).strip("<> ")
        return f"![{found['alt']}]({new_path(path)})"

    return _REFERENCE.sub(relink, text) if "![" in text else text


class ImageCollector:
    """Reads Markdown fields, loading their images and renaming them by content."""

    def __init__(self, lookup: Callable[[str], bytes]) -> None:
        self.lookup = lookup
        self.images: dict[str, Image] = {}

    def text(self, fields: Fields, name: str, *, required: bool = False) -> str:
        text = fields.text(name, required=required)
        return self.linked(fields, name, text) if "![" in text else text

    def linked(self, fields: Fields, name: str, text: str) -> str:
        def load(path: str) -> str:
            try:
                image = image_of(self.lookup(path))
            except QuizgenError as error:
                fields.fault(name, f"image '{path}': {error}")
                return path
            return self.images.setdefault(image.name, image).name

        return relinked(text, load)
