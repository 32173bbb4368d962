"""A user's own template: reading one, and ours as a start for one."""

import re
from os import PathLike
from pathlib import Path

from quizgen.exams.papers import TEMPLATE
from quizgen.exams.record import Template
from quizgen.exams.templating import builtin_template, check_syntax
from quizgen.files import MIB, decode, read_bytes

MAX_TEMPLATE_BYTES = 4 * MIB

_IMPORT = re.compile(r'^\{% from "(.+?)" import .*%\}$', re.MULTILINE)


def read_template(path: str | PathLike[str]) -> Template:
    template = Template(Path(path).name, decode(read_bytes(Path(path), MAX_TEMPLATE_BYTES), path).text)
    check_syntax(template)
    return template


def starting_template() -> str:
    """Ours in one file, with the macros that it imports written in."""
    return _IMPORT.sub(lambda found: builtin_template(found[1]).source, builtin_template(TEMPLATE).source)
