"""A folder of files that appears whole or not at all, and never replaces anything."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exams.exam_file import FILE_NAME
from quizgen.files import draft_folder

PRINT_FILE = "print.pdf"


class Draft:
    """A hidden folder to write in. Once it is published, `folder` is where the files are."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder


def numbered(parent: Path, stem: str) -> Path:
    """`stem-01`, or one past the highest that `parent` holds."""
    suffixes = (path.name.removeprefix(f"{stem}-") for path in parent.glob(f"{stem}-*"))
    return parent / f"{stem}-{max(map(int, filter(str.isdecimal, suffixes)), default=0) + 1:02}"


@contextmanager
def drafting(out: Path, *, renumber: bool = False) -> Iterator[Draft]:
    """With `renumber`, a numbered folder that another run takes meanwhile gives way to the next."""
    try:
        if (out / FILE_NAME).exists():
            raise _taken(out, "an exam")
        if out.exists() and not out.is_dir():
            raise QuizgenError(f"{out} is a file. Name a folder for the exam.")
        existing = out.is_dir()
        with draft_folder(out if existing else out.parent) as hidden:
            yield (draft := Draft(hidden))
            draft.folder = _move_files(hidden, out) if existing else _move_folder(hidden, out, renumber)
    except OSError as error:
        raise QuizgenError(f"Cannot write {out}: {error.strerror}. Nothing was written.") from error


def _move_folder(hidden: Path, out: Path, renumber: bool) -> Path:
    while True:
        try:
            return hidden.rename(out)  # refused if `out` has come to hold anything
        except OSError:
            if not out.exists():
                raise
        if not renumber:
            raise _taken(out, "files")
        out = numbered(out.parent, out.name.rpartition("-")[0])


def _move_files(hidden: Path, out: Path) -> Path:
    """Into a folder that exists. Swapping it for another would lose its permissions and strand a shell in it.

    The record goes first, so that no paper is ever there without its key, and the file to print goes last.
    """
    paths = sorted(hidden.iterdir(), key=lambda path: (path.name != FILE_NAME, path.name == PRINT_FILE))
    moved: list[Path] = []
    try:
        for path in paths:
            try:
                _claim(out / path.name, path)
            except FileExistsError:
                raise _taken(out, path.name) from None
            moved.append(out / path.name)
            path.replace(out / path.name)
    except BaseException:
        for path in paths:
            name = out / path.name
            # Ctrl-C may have come between making a link and noting it.
            if name in moved or (name.exists() and name.samefile(path)):
                name.unlink()
        raise
    return out


def _claim(name: Path, file: Path) -> None:
    """A link takes the name and fills it in one step, so a killed run leaves no empty file."""
    try:
        name.hardlink_to(file)
    except OSError:  # a memory stick has no links
        name.touch(exist_ok=False)


def _taken(out: Path, what: str) -> QuizgenError:
    return QuizgenError(f"{out} already holds {what}, and nothing is ever replaced. Name another folder.")
