"""Reading users' files, and writing ours whole or not at all."""

import errno
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from quizgen.errors import QuizgenError

MIB = 1 << 20
LOCK_SECONDS = 60

_ABANDONED_SECONDS = 3600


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
    """Replace `path`, or the file that it links to, in one step, creating its folder if need be."""
    try:
        target = Path(os.path.realpath(path))
        if path.exists() and not path.is_file():
            raise QuizgenError(f"Cannot write {path}: it is not an ordinary file.")
        if target.exists() and not os.access(target, os.W_OK):  # a rename would not ask
            raise PermissionError(errno.EACCES, "it is read-only")
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = _draft_in(target.parent)
        try:
            with draft.open("xb") as file:
                if target.exists():  # a file of keys that was made private stays private
                    draft.chmod(target.stat().st_mode)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise QuizgenError(f"Cannot write {path}: {error.strerror}. It was left as it was.") from error


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """A hidden folder to make files in before they are moved into place. What is left in it is removed."""
    _remove_abandoned_drafts(parent)
    draft = _draft_in(parent)
    try:
        draft.mkdir(parents=True)
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other quizgen commands from writing to `folder`, which is created. It may be nested."""
    from filelock import FileLock, Timeout  # slow to import, and most commands only read

    try:
        if folder.is_file():
            raise QuizgenError(f"{folder} is a file. Name a folder to write to.")
        folder.mkdir(parents=True, exist_ok=True)
        held = FileLock(folder.resolve() / ".quizgen.lock", LOCK_SECONDS, is_singleton=True).acquire()
    except Timeout as error:
        raise QuizgenError(f"Another quizgen command is still writing to {folder}. Try again.") from error
    except OSError as error:
        raise QuizgenError(f"Cannot write to {folder}: {error.strerror}.") from error
    with held:
        _remove_abandoned_drafts(folder)
        yield


def _draft_in(folder: Path) -> Path:
    return folder / f".quizgen-{secrets.token_hex(4)}.part"


def _remove_abandoned_drafts(folder: Path) -> None:
    """A command that was killed leaves its draft behind, hidden, and perhaps with an exam's keys in it."""
    for draft in folder.glob(".quizgen-????????.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                (shutil.rmtree if draft.is_dir() else os.unlink)(draft)
