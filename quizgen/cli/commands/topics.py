"""List the courses and topics, with their counts."""

from typing import Any

import typer

from quizgen.bank.entries import Entry, Written
from quizgen.bank.selection import Selection
from quizgen.bank.syllabus import syllabus
from quizgen.cli.options import BankOption, JsonOption, NoBuiltinOption, open_bank, print_json


def command(
    as_json: JsonOption = False, bank: BankOption = None, no_builtin: NoBuiltinOption = False
) -> None:
    whole, plan = open_bank(bank, no_builtin), syllabus()
    topics: dict[str, list[Entry]] = {topic: [] for topic in plan.topics}
    for entry in whole.select(Selection(reserved=True)):
        topics.setdefault(entry.topic, []).append(entry)
    courses = {course: whole.select(Selection(courses=[course])) for course in plan.courses}
    groups = {
        heading: [_counts(name, title(name), entries) for name, entries in group.items() if entries]
        for heading, group, title in (
            ("courses", courses, plan.title),
            ("topics", topics, lambda name: plan.topics.get(name) or plan.title(name)),
        )
    }
    if as_json:
        print_json(groups)
        return
    rows = [row for group in groups.values() for row in group]
    id_width, title_width = (max([8, *(len(row[name]) for row in rows)]) for name in ("id", "title"))
    line = (
        f"{{id:{id_width}}}  {{title:{title_width}}}  {{concepts:>8}}  {{questions:>9}}  {{generators:>10}}"
    )
    columns = {"title": "", "concepts": "Concepts", "questions": "Questions", "generators": "Generators"}
    tables = [
        "\n".join(line.format(**row) for row in [{"id": heading.capitalize(), **columns}, *group])
        for heading, group in groups.items()
        if group
    ]
    typer.echo("\n\n".join(tables) or "The bank is empty.")


def _counts(name: str, title: str, entries: list[Entry]) -> dict[str, Any]:
    written = sum(isinstance(entry, Written) for entry in entries)
    return {
        "id": name,
        "title": title,
        "concepts": len({concept for entry in entries for concept in entry.concepts[:1]}),
        "questions": written,
        "generators": len(entries) - written,
    }
