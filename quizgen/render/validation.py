"""Find out when a question is added, not on exam day, that it cannot be printed."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from quizgen.errors import QuizgenError
from quizgen.questions.model import Image, Question
from quizgen.render import compiler
from quizgen.render.document import Formula, Picture, walk
from quizgen.render.fonts import missing_glyphs
from quizgen.render.markdown import parse
from quizgen.render.maths.typst import formula_to_typst
from quizgen.render.typesetter import PREAMBLE
from quizgen.render.typst import to_typst

MAX_IMAGE_PIXELS = 50_000_000

_BATCH = 200
# Other maths is built from symbols, scripts and fractions alone, which Typst takes in any arrangement.
_INTRICATE = re.compile(r"(?:mat|boxed|vphantom|stretch|mid)\(")


@dataclass(frozen=True, slots=True)
class _Trial:
    """Something that only Typst can judge."""

    name: str
    markup: str
    image: Image | None = None


def check_typesets(question: Question) -> None:
    """A character that no font has passes: the machine that prints may have the font."""
    for fault in typesetting_faults([question]).values():
        raise QuizgenError(fault)


def typesetting_faults(questions: Iterable[Question]) -> dict[str, str]:
    """A message for each question that has a fault, by id."""
    faults: dict[str, str] = {}
    owners: dict[_Trial, list[str]] = {}
    for question in questions:
        try:
            for trial in _trials(question):
                owners.setdefault(trial, []).append(question.id)
        except QuizgenError as fault:
            faults.setdefault(question.id, str(fault))
    trials = list(owners)
    for start in range(0, len(trials), _BATCH):
        for trial, reason in _failures(trials[start : start + _BATCH]):
            for owner in owners[trial]:
                faults.setdefault(owner, f"Cannot typeset {trial.name}: {reason}.")
    return {owner: f"Question {owner}: {fault}" for owner, fault in faults.items()}


def font_warnings(questions: Iterable[Question]) -> Iterator[tuple[str, str]]:
    """For each character that this machine cannot print, the first question that has it, and a message."""
    texts = {
        question.id: "".join(to_typst(text) for text in _texts(question) if not text.isascii())
        for question in questions
    }
    for missing in missing_glyphs("".join(texts.values())):
        yield next(owner for owner, text in texts.items() if missing.character in text), str(missing)


def _texts(question: Question) -> Iterator[str]:
    yield from (question.prompt, question.explanation)
    for choice in question.choices:
        yield from (choice.text, choice.why)
    if question.number:
        yield from (wrong.why for wrong in question.number.wrong)
    elif not question.choices:
        yield from question.key


def _trials(question: Question) -> Iterator[_Trial]:
    images = {image.name: image for image in question.images}
    for text in _texts(question):
        for node in walk(parse(text)):
            if isinstance(node, Formula):
                if _INTRICATE.search(formula := formula_to_typst(node.latex, node.display)):
                    yield _Trial(f"${node.latex}$", f"$ {formula} $")
            elif isinstance(node, Picture):
                name = f'the image "{node.alt or node.name}"'
                if node.name not in images:
                    raise QuizgenError(f"Cannot typeset {name}: {node.name} did not come with the question.")
                _check_pixels(images[node.name], name)
                yield _Trial(name, to_typst(f"![]({node.name})"), images[node.name])


def _check_pixels(image: Image, name: str) -> None:
    """A small file can unpack to gigabytes."""
    if image.name.endswith(".svg"):
        return
    import PIL.Image

    try:
        with warnings.catch_warnings(action="ignore"), PIL.Image.open(io.BytesIO(image.data)) as opened:
            too_large = opened.width * opened.height > MAX_IMAGE_PIXELS
    except PIL.Image.DecompressionBombError:
        too_large = True
    except (OSError, ValueError):
        raise QuizgenError(f"Cannot typeset {name}: its file is damaged.") from None
    if too_large:
        raise QuizgenError(f"Cannot typeset {name}: it has more than {MAX_IMAGE_PIXELS:,} pixels.")


def _failures(trials: list[_Trial]) -> Iterator[tuple[_Trial, str]]:
    source = PREAMBLE + "\n\n".join(trial.markup for trial in trials)
    files = {trial.image.name: trial.image.data for trial in trials if trial.image}
    outcome = compiler.run(compiler.Job(source, {"format": "pdf", "pdf_tags": False}, files))
    if not isinstance(outcome, compiler.Failure):
        return
    if len(trials) == 1:
        yield trials[0], outcome.message
    else:
        yield from _failures(trials[: len(trials) // 2])
        yield from _failures(trials[len(trials) // 2 :])
