"""Finding generators. Each is described by its docstring, so listing them runs none of their code.

The id is the file's name, with hyphens for underscores. The docstring gives a title and then:

    topic: trees
    concepts: gini-index, entropy
    difficulty: easy
"""

import re
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.files import MIB, decode, read_bytes
from quizgen.generators.generator import Generator
from quizgen.questions.fields import Fault, Fields, slug
from quizgen.questions.model import Difficulty

_DOCSTRING = re.compile(r'^r?"""(.*?)"""', re.DOTALL | re.MULTILINE)
_FIELD = re.compile(r"^(topic|concepts|difficulty):(.*)$", re.MULTILINE)


def builtin_generators() -> list[Generator]:
    topics = sorted((Path(__file__).parent / "topics").iterdir())
    return [generator for folder in topics for generator in generators_in(folder)]


def generators_in(folder: Path) -> list[Generator]:
    """A file whose name starts with an underscore holds shared code, and is no generator."""
    return [read_generator(path.absolute()) for path in sorted(folder.glob("[!_.]*.py"))]


def read_generator(path: Path) -> Generator:
    found = _DOCSTRING.search(decode(read_bytes(path, MIB), path).text)
    docstring = found[1].strip() if found else ""
    faults: list[Fault] = []
    fields = Fields(dict(_FIELD.findall(docstring)), ("topic", "concepts", "difficulty"), faults)
    generator = Generator(
        id=slug(path.stem),
        title=docstring.partition("\n")[0].removesuffix("."),
        topic=slug(fields.text("topic", required=True)),
        concepts=fields.names("concepts"),
        difficulty=fields.option("difficulty", Difficulty) or Difficulty.MEDIUM,
        path=path,
    )
    if faults:
        raise QuizgenError(f"{path}:1: in the docstring, {'; '.join(fault.cause for fault in faults)}")
    return generator
