"""Choose the fonts for a document, and refuse one that would print empty boxes."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.render import compiler
from quizgen.render.quoting import quoted
from quizgen.settings import home

_ASCII = frozenset(map(chr, range(128)))
_covered: dict[Path | None, set[str]] = {}


class MissingGlyph(QuizgenError):
    def __init__(self, message: str, character: str = "") -> None:
        super().__init__(message)
        self.character = character


def font_folder_for(text: str) -> Path | None:
    """None if Typst's own fonts have every character, which saves scanning the system's."""
    characters = set() if text.isascii() else set(text) - _ASCII
    if _covers(characters, None):
        return None
    folder = home() / "fonts"
    if _covers(characters, folder):
        return folder
    compiler.forget_fonts()  # A font may have been added since the last scan.
    for missing in missing_glyphs(text):
        raise missing
    return folder


def missing_glyphs(text: str) -> Iterator[MissingGlyph]:
    """Each character that no font has, in order of appearance."""
    characters, folder = set(text) - _ASCII, home() / "fonts"
    if _covers(characters, None) or _covers(characters, folder):
        return
    for character in sorted(characters, key=text.index):
        if not _covers({character}, folder):
            name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
            yield MissingGlyph(
                f"No font has the character {character} ({name}). Install a font that has it, "
                "or put the font's file in a folder named fonts under QUIZGEN_HOME.",
                character,
            )


def _covers(characters: set[str], folder: Path | None) -> bool:
    covered = _covered.setdefault(folder, set())
    if untried := characters - covered:
        # Typst prints an empty box without a word, except in PDF/A, which forbids it.
        source = f'#set text(font: "New Computer Modern")\n#{quoted(" ".join(sorted(untried)))}'
        options = {"format": "pdf", "pdf_standards": "a-2b", "timestamp": 0}
        outcome = compiler.run(compiler.Job(source, options, font_folder=folder))
        if isinstance(outcome, compiler.Failure) and "could not be displayed" in outcome.message:
            return False
        covered |= untried
    return True
