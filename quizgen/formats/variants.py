"""Drawing what is to be exported: each written question once, and different variants of each generator."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from quizgen.bank.entries import Entry, Written
from quizgen.errors import QuizgenError
from quizgen.formats.items import Note
from quizgen.generators.generator import Generator
from quizgen.questions.model import Kind, Question

DEFAULT_VARIANTS = 10
MAX_VARIANTS = 200
# So many draws in a row with nothing new mean that a generator has run out.
_PATIENCE = 100


def draw_variants(
    entries: Iterable[Entry], count: int, seed: int, kind: Kind | None = None
) -> tuple[list[Question], list[Note]]:
    """Generators ask for a typed number wherever the key is one, unless `kind` settles it.

    A question's draws depend on neither the other entries nor `count`, so a larger export only adds.
    """
    if not 1 <= count <= MAX_VARIANTS:
        raise QuizgenError(f"The number of variants must be from 1 to {MAX_VARIANTS}.")
    questions, notes = [], []
    for entry in entries:
        if isinstance(entry, Written):
            questions.append(entry.draw(seed))
            continue
        variants = list(islice(_different(entry, seed, kind), count))
        questions += variants
        if len(variants) < count:
            found = f"only {len(variants)} different variants were found"
            notes.append(
                Note(entry.id, found if variants else "its key is never a number, so it is left out")
            )
    return questions, notes


def _different(generator: Generator, seed: int, kind: Kind | None) -> Iterator[Question]:
    rng = Random(f"export:{generator.id}:{seed}")
    drawn: set[str] = set()
    prompts: set[str] = set()
    fruitless = 0
    while fruitless < _PATIENCE:
        fruitless += 1
        draw = generator.unchecked(rng.getrandbits(48))
        if repr(draw.params) in drawn or (kind is Kind.NUMERIC and not draw.number):
            continue
        drawn.add(repr(draw.params))
        served_as = kind or (Kind.NUMERIC if draw.number else Kind.SINGLE)
        question = generator.serve(generator.checked(draw), served_as)
        # Other parameters can still print alike. A figure's name is a hash of it, so it counts here.
        if question.prompt not in prompts:
            prompts.add(question.prompt)
            fruitless = 0
            yield question
