"""List the questions and generators in the bank."""

import shutil
import sys
from typing import Annotated, Any

import typer

from quizgen.bank.entries import Entry, Written
from quizgen.bank.selection import Selection
from quizgen.cli.options import BankOption, JsonOption, KindsOption, NoBuiltinOption, open_bank, print_json


def command(
    topic: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A topic or a concept. Repeatable.")
    ] = None,
    course: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A course. Repeatable.")] = None,
    kind: KindsOption = None,
    search: Annotated[str, typer.Option(metavar="TEXT", help="Only those whose id or prompt has this.")] = "",
    as_json: JsonOption = False,
    bank: BankOption = None,
    no_builtin: NoBuiltinOption = False,
) -> None:
    wanted = Selection(topics=topic or (), courses=course or (), kinds=kind or (), reserved=True)
    entries = open_bank(bank, no_builtin).select(wanted)
    entries = [entry for entry in entries if search.casefold() in f"{entry.id} {_about(entry)}".casefold()]
    if as_json:
        print_json([_record(entry) for entry in entries])
    else:
        typer.echo(_table(entries))


def _about(entry: Entry) -> str:
    return entry.question.prompt if isinstance(entry, Written) else entry.title


def _record(entry: Entry) -> dict[str, Any]:
    question = entry.question if isinstance(entry, Written) else None
    return {
        "id": entry.id,
        "topic": entry.topic,
        "concepts": entry.concepts,
        "kind": entry.kinds[0],
        "difficulty": entry.difficulty,
        "reserved": entry.reserved,
        "generator": question is None,
        "prompt": question and question.prompt,
        "choices": question and [choice.text for choice in question.choices],
        "answer": question and question.answer,
    }


def _table(entries: list[Entry]) -> str:
    id_width = max((len(entry.id) for entry in entries), default=0)
    topic_width = max((len(entry.topic) for entry in entries), default=0)
    width = (
        max(shutil.get_terminal_size().columns, id_width + topic_width + 30) if sys.stdout.isatty() else 200
    )
    lines = []
    for entry in sorted(entries, key=lambda entry: entry.topic):
        kind = entry.kinds[0] if isinstance(entry, Written) else "generator"
        about = "(reserved) " * entry.reserved + " ".join(_about(entry).split())
        line = f"{entry.id:{id_width}}  {entry.topic:{topic_width}}  {kind:9}  {about}"
        lines.append(line if len(line) <= width else line[: width - 1] + "…")
    return "\n".join(lines) or "No question matches."
