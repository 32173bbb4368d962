"""Add a question of your own, by prompts or by flags."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from quizgen import settings
from quizgen.bank.duplicates import duplicate_of, similar_to
from quizgen.bank.saving import save_questions
from quizgen.cli.interview import Form, fill_in
from quizgen.cli.options import JsonOption, NoBuiltinOption, open_bank, print_json
from quizgen.cli.preview import preview
from quizgen.errors import QuizgenError
from quizgen.files import locked, read_bytes
from quizgen.questions.drafts import key_fields
from quizgen.questions.images import MAX_IMAGE_BYTES
from quizgen.questions.model import Difficulty, Kind, Question
from quizgen.questions.written import build_question, same_key
from quizgen.render.validation import check_typesets


def command(
    kind: Annotated[Kind | None, typer.Option(case_sensitive=False)] = None,
    prompt: Annotated[
        str, typer.Option(metavar="TEXT", help="Markdown, with $LaTeX$ and ![alt text](image.png).")
    ] = "",
    choice: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help="One for each choice: A, then B, and so on.")
    ] = None,
    answer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TEXT",
            help="The key: the right letters, true or false, a number, or a text. "
            "Repeat it for each accepted text, or for each item in its right order.",
        ),
    ] = None,
    why: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help="One for each wrong choice, in turn.")
    ] = None,
    tolerance: Annotated[str, typer.Option(metavar="NUMBER", help="For a number, such as 0.01 or 1%.")] = "",
    explanation: Annotated[str, typer.Option(metavar="TEXT", help="Shown after the answer.")] = "",
    topic: Annotated[str, typer.Option(metavar="NAME", help="One of `quizgen topics`, or your own.")] = "",
    concept: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Repeatable.")] = None,
    difficulty: Annotated[Difficulty, typer.Option(case_sensitive=False)] = Difficulty.MEDIUM,
    id: Annotated[
        str, typer.Option("--id", metavar="ID", help="Left out, one is made from the prompt.")
    ] = "",
    reserved: Annotated[bool, typer.Option("--reserved", help="Only for your own exams.")] = False,
    bank: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Add to this folder, not to your own questions.")
    ] = None,
    no_builtin: NoBuiltinOption = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check and preview, but do not save.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Add a question of your own. Without --prompt, it asks for each part in turn."""
    form = Form(kind, prompt, choice or [], answer or [], why or [], tolerance, explanation, topic)
    labels = {"id": id, "concepts": concept or [], "difficulty": difficulty.value, "reserved": str(reserved)}
    folder = bank or settings.own_questions()

    def checked() -> Question:
        question = _build(form, labels)
        _refuse_duplicate(question, folder, no_builtin)
        typer.echo(f"\n{preview(question)}\n", err=as_json)
        return question

    question = checked() if prompt else _interview(form, checked)
    path = None
    if not dry_run:
        with locked(folder):  # another command may have written since the preview
            _refuse_duplicate(question, folder, no_builtin, mention_similar=False)
            path = save_questions(folder, question.topic, [question])
    if as_json:
        print_json({"id": question.id, "file": path and str(path)})
    else:
        typer.echo(f"Added {question.id} to {path}." if path else "Nothing was saved.")


def _interview(form: Form, checked: Callable[[], Question]) -> Question:
    while True:
        fill_in(form)
        try:
            question = checked()
        except QuizgenError as error:
            typer.echo(f"\nNot saved: {error}", err=True)
        else:
            if typer.confirm("Save it?", default=True, err=True):
                return question
        typer.echo("Enter keeps what you typed, - clears it, and Ctrl-C leaves without saving.\n", err=True)


def _build(form: Form, labels: dict[str, Any]) -> Question:
    if not form.kind:
        raise QuizgenError(f"Say what kind of question it is with --kind: {', '.join(Kind)}.")
    entry = {"kind": form.kind.value, "prompt": form.prompt, "topic": form.topic}
    entry |= key_fields(form.kind, form.choices, form.answers, form.reasons)
    entry |= {"tolerance": form.tolerance} if form.tolerance else {}
    entry |= {"explanation": form.explanation, **labels}
    question = build_question(entry, image=lambda path: read_bytes(Path(path).expanduser(), MAX_IMAGE_BYTES))
    check_typesets(question)
    return question


def _refuse_duplicate(
    question: Question, folder: Path, no_builtin: bool, mention_similar: bool = True
) -> None:
    bank = open_bank([folder] if folder.exists() else [], no_builtin)
    if twin := duplicate_of(question, bank.written):
        difference = "" if same_key(twin.question, question) else ", with another key"
        raise QuizgenError(f"This is a duplicate of {twin.id} at {twin.source}{difference}.")
    if question.id in bank.entries:
        raise QuizgenError(f"The id '{question.id}' is taken. Choose another.")
    if mention_similar and (similar := similar_to(question, bank.written)):
        typer.echo(f"Note: this is much like {similar.id} at {similar.source}.", err=True)
