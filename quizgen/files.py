"""Reading users' files, and writing ours whole or not at all."""

import os
import secrets
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from quizgen.errors import QuizgenError

MIB = 1 << 20


class Decoded(NamedTuple):
    text: str
    assumed_cp1252: bool
    """Other code pages look just like this one, so the user should be told."""


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(min(limit, os.fstat(file.fileno()).st_size or limit) + 1)
    except OSError as error:
        raise QuizgenError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > limit:
        raise QuizgenError(f"{path} is larger than the limit of {limit // MIB} MiB.")
    return data


def decode(data: bytes, where: object, encoding: str | None = None) -> Decoded:
    """The text of a file, with any byte order mark removed and Unix line ends."""
    if encoding:
        try:
            text, assumed = data.decode(encoding), False
        except (LookupError, UnicodeError) as error:
            raise QuizgenError(f"Cannot read {where} as {encoding}: {error}.") from error
    else:
        matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1)
        # Valid UTF-8 is no accident, even where a short list of names scores better as mojibake.
        match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
        if match is None:
            raise QuizgenError(f"{where} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
        text, assumed = str(match), match.encoding == "cp1252" and not data.isascii()
    return Decoded(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), assumed)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` in one step, creating its folder if need be."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                if path.exists():  # a file of keys that was made private stays private
                    draft.chmod(path.stat().st_mode)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise QuizgenError(f"Cannot write {path}: {error.strerror}. It was left as it was.") from error
