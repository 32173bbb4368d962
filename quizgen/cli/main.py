"""The `quizgen` command. It imports only the subcommand that is run, so it starts quickly."""

import gc
import io
import os
import pkgutil
import signal
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from quizgen.cli import commands
from quizgen.errors import QuizgenError

_FOLDER = Path(commands.__file__).parent


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return [module.name for module in pkgutil.iter_modules([str(_FOLDER)])]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        """Only a name and a summary, which is all that the list of commands needs."""
        if cmd_name not in self.list_commands(ctx):
            return None
        first_line = (_FOLDER / f"{cmd_name}.py").read_text(encoding="utf-8").partition("\n")[0]
        return TyperCommand(cmd_name, short_help=first_line.strip('"'))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in (names := self.list_commands(ctx)):
            from quizgen.questions.fields import suggestion

            ctx.fail(f"There is no command '{args[0]}'; {suggestion(args[0], names)}")
        name, _, rest = super().resolve_command(ctx, args)
        module = import_module(f"{commands.__name__}.{name}")
        single = typer.Typer(add_completion=False, rich_markup_mode=None)
        single.command(name, help=module.command.__doc__ or module.__doc__)(module.command)
        return name, typer.main.get_command(single), rest

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except QuizgenError as error:
            typer.echo(f"Error: {error}", err=True)
            raise typer.Exit(1) from error
        except BrokenPipeError:  # as under `| head`, which typer ends quietly
            raise
        except OSError as error:
            place = f": {error.filename}" if error.filename else ""
            typer.echo(f"Error: {error.strerror or error}{place}.", err=True)
            raise typer.Exit(1) from error


app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"quizgen {version('quizgen')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Exam practice for statistical learning. Start with `quizgen exam` or `quizgen practice`."""


def _spare_the_imports(*_: object) -> None:
    """What there is at the first collection is modules, and looking through them frees nothing."""
    gc.callbacks.remove(_spare_the_imports)
    gc.freeze()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe would otherwise refuse Greek
            stream.reconfigure(encoding="utf-8", errors="replace")
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # if it is closed, nothing is typed
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that drafts are cleared away
    # Our fits are tiny, and starting a pool of BLAS threads costs more than all of them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(200_000)  # imports make many objects and little garbage
    gc.callbacks.append(_spare_the_imports)
    sys.setswitchinterval(0.0005)  # a typesetting thread would otherwise idle 5 ms for each turn in Python
    try:
        app(prog_name="quizgen")
    finally:
        gc.freeze()  # spares the last collection, a tenth of a second with scikit-learn loaded
