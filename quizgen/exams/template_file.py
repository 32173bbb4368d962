"""A user's own template: reading one, and ours as a start for one."""

import re
from os import PathLike
from pathlib import Path

from quizgen.bank.loading import image_beside
from quizgen.exams.papers import TEMPLATE
from quizgen.exams.record import Template
from quizgen.exams.templating import builtin_template, check_syntax
from quizgen.files import MIB, decode, read_bytes
from quizgen.questions.model import Image

MAX_TEMPLATE_BYTES = 4 * MIB

_IMAGE = re.compile(r'"(\w[\w .-]{0,200}\.(?:png|jpe?g|gif|webp|svg))"', re.IGNORECASE)
_IMPORT = re.compile(r'^\{% from "(.+?)" import .*%\}$', re.MULTILINE)


def read_template(path: str | PathLike[str]) -> Template:
    """With the images beside it that it names, as in `image("logo.png")`."""
    path = Path(path)
    source = decode(read_bytes(path, MAX_TEMPLATE_BYTES), path).text
    names = [name for name in sorted(set(_IMAGE.findall(source))) if path.with_name(name).is_file()]
    images = tuple(Image(name, image_beside(path, path.parent, name)) for name in names)
    template = Template(path.name, source, images)
    check_syntax(template)
    return template


def starting_template() -> str:
    """Ours in one file, with the macros that it imports written in."""
    return _IMPORT.sub(lambda found: builtin_template(found[1]).source, builtin_template(TEMPLATE).source)
