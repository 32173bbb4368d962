"""Draw a question and show it with its key and solution."""

import secrets
from typing import Annotated, Any

import typer

from quizgen.bank.entries import Entry, Written, typed_if_possible
from quizgen.cli.options import BankOption, JsonOption, NoBuiltinOption, open_bank, print_json
from quizgen.cli.preview import preview
from quizgen.errors import QuizgenError
from quizgen.questions.model import Kind, Question

MAX_COUNT = 10_000


def command(
    id: Annotated[
        str, typer.Argument(metavar="ID", help="A question or generator, as `quizgen list` names it.")
    ],
    seed: Annotated[int | None, typer.Option(help="The first seed. Left out, it is random.")] = None,
    count: Annotated[int, typer.Option(min=1, max=MAX_COUNT, help="How many seeds to draw.")] = 1,
    kind: Annotated[
        Kind | None,
        typer.Option(case_sensitive=False, help="For a generator: numeric (where it can) or single."),
    ] = None,
    code: Annotated[
        bool, typer.Option("--code", help="Print only the Python that reproduces the key.")
    ] = False,
    key: Annotated[bool, typer.Option(help="Whether to print the key and the solution.")] = True,
    as_json: JsonOption = False,
    bank: BankOption = None,
    no_builtin: NoBuiltinOption = False,
) -> None:
    entry = open_bank(bank, no_builtin, only=[id]).entry(id)
    if code and isinstance(entry, Written):
        raise QuizgenError(f"{id} is a written question. Only generators have code.")
    first = secrets.randbelow(1_000_000) if seed is None else seed
    drawn = (_draw(entry, first + offset, kind) for offset in range(count))
    if as_json:
        print_json([_record(question) | checked for question, checked in drawn])
        return
    for place, (question, _) in enumerate(drawn):
        text = f"# {id}, seed {question.seed}\n{question.code}" if code else preview(question, key=key)
        typer.echo("\n" * (place > 0) + text)


def _draw(entry: Entry, seed: int, kind: Kind | None) -> tuple[Question, dict[str, Any]]:
    if isinstance(entry, Written):
        return entry.draw(seed, kind), {}
    draw = entry.work_out(seed, kind)
    question = entry.serve(draw, kind or typed_if_possible(draw))
    checked = {"params": draw.params._asdict(), "value": draw.value, "oracle": draw.oracle}
    return question, checked | {"code": question.code}


def _record(question: Question) -> dict[str, Any]:
    return {
        "id": question.id,
        "seed": question.seed,
        "kind": question.kind,
        "prompt": question.prompt,
        "choices": [choice.text for choice in question.choices],
        "answer": question.answer,
        "explanation": question.explanation,
    }
