"""Jinja templates that write Typst. Whatever they print with {{ }} comes out as text, never as code."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from importlib.resources import files
from traceback import walk_tb
from typing import Any

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.sandbox import SandboxedEnvironment

from quizgen.errors import QuizgenError
from quizgen.exams.record import Template
from quizgen.questions.model import Image
from quizgen.questions.rounding import rounded
from quizgen.render.direction import isolated
from quizgen.render.markdown import printable
from quizgen.render.typesetter import PREAMBLE, TypesettingError, to_pdf
from quizgen.render.typst import to_typst

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_LINE_MARK = re.compile("\0([^\0]*)\0")
_FAULTY_LINE = re.compile(r"┌─ .*:(\d+):\d+")


class Markup(str):
    """Typst source, which a template prints as it is."""


def markdown(text: str) -> Markup:
    return Markup(to_typst(text) if text else "")


def figure_of(points: Fraction) -> str:
    """2, 0.5 or 0.33."""
    return rounded(points, 2).rstrip("0").removesuffix(".")


@cache
def builtin_template(name: str) -> Template:
    return Template(name, files("quizgen.templates").joinpath(name).read_text(encoding="utf-8"))


def typeset(
    template: Template | str, values: Mapping[str, Any], images: Iterable[Image] = (), *, tagged: bool = True
) -> bytes:
    """A PDF from a user's template, or from ours of that name. Only images that it shows are put in."""
    return prepare(template, values, images, tagged=tagged)()


def prepare(
    template: Template | str, values: Mapping[str, Any], images: Iterable[Image] = (), *, tagged: bool = True
) -> Callable[[], bytes]:
    """`typeset` in two steps: the template is filled in now, and what is returned runs Typst."""
    chosen = builtin_template(template) if isinstance(template, str) else template
    source = PREAMBLE + _render(chosen, values)

    def make() -> bytes:
        try:
            return to_pdf(source, [*images, *chosen.images], tagged=tagged)
        except TypesettingError as error:
            raise TypesettingError(
                f"{_place_of(error, chosen, values)}: {error}", error.diagnostic
            ) from error

    return make


def check_syntax(template: Template) -> None:
    _compiled(template, False)


def _printed(value: object) -> str:
    if isinstance(value, Markup) or (type(value) is str and value.isascii() and value.isalnum()):
        return value
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return str(value)
    if isinstance(value, Fraction):
        return figure_of(value)
    # This escape means the same in Typst's markup and in its strings.
    line = isolated(" ".join(printable(str(value)).split("\n")))
    return _PUNCTUATION.sub(lambda mark: f"\\u{{{ord(mark[0]):x}}}", line)


class _Environment(SandboxedEnvironment):
    @staticmethod
    def concat(parts: Iterable[str]) -> Markup:
        """What a macro returns has been escaped already."""
        return Markup("".join(parts))

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A dataclass's public fields are always safe, and the sandbox's check costs more than the rest."""
        if attribute in getattr(type(obj), "__dataclass_fields__", ()) and not attribute.startswith("_"):
            return getattr(obj, attribute)
        return super().getattr(obj, attribute)


class _LineMarks(Extension):
    """Marks each piece of output with the template line that it came from."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                lines = enumerate(token.value.split("\n"), token.lineno)
                marked = "\n".join(
                    f"\0{stream.name}:{number}\0" * bool(text) + text for number, text in lines
                )
                yield Token(token.lineno, token.type, marked)
            else:
                yield token


@cache
def _environment(marked: bool) -> _Environment:
    environment = _Environment(
        loader=jinja2.PackageLoader("quizgen.templates", ""),
        extensions=[_LineMarks] if marked else [],
        undefined=jinja2.StrictUndefined,
        finalize=_printed,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["markdown"] = markdown
    return environment


@lru_cache(maxsize=16)
def _compiled(template: Template, marked: bool) -> jinja2.Template:
    environment = _environment(marked)
    try:
        code = environment.compile(template.source, template.name, template.name)
    except jinja2.TemplateSyntaxError as error:
        raise QuizgenError(f"{template.name}:{error.lineno}: {error.message}") from error
    return environment.template_class.from_code(environment, code, environment.make_globals(None))


def _render(template: Template, values: Mapping[str, Any], *, marked: bool = False) -> str:
    compiled = _compiled(template, marked)
    try:
        return compiled.render(values)
    except QuizgenError:
        raise
    except Exception as error:  # a template can raise whatever its expressions do
        frames = walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == template.name]
        cause = f"there is no template {error}" if isinstance(error, jinja2.TemplateNotFound) else error
        raise QuizgenError(f"{template.name}:{lines[-1] if lines else 1}: {cause}") from error


def _place_of(error: TypesettingError, template: Template, values: Mapping[str, Any]) -> str:
    """The template line behind the line of source that Typst points at."""
    lines = (PREAMBLE + _render(template, values, marked=True)).split("\n")
    for number in _FAULTY_LINE.findall(error.diagnostic):
        before = _LINE_MARK.findall("".join(lines[: int(number) - 1]))[-1:]
        if marks := _LINE_MARK.findall("".join(lines[int(number) - 1 : int(number)])) or before:
            return marks[0]
    return template.name
