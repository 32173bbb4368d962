"""What a card's template shows of a note."""

import re
from functools import lru_cache

from quizgen.formats.items import Unusable

MAX_FIELDS_SHOWN = 200

_FIELD = re.compile(r"\{\{([^{}]{1,200})\}\}")
_UNSEEN = re.compile(
    r"<(script|style)\b(?:(?!<\1).)*?</\1>|<!--(?:(?!<!--).)*?-->", re.DOTALL | re.IGNORECASE
)
_ANSWER_RULE = re.compile(r"<hr id=\"?answer\"?\s*/?>")


@lru_cache(maxsize=256)
def fields_in(template: str, through: str = "") -> list[str]:
    """The fields that it shows; with `through`, only those that pass through that filter."""
    tags = [tag.strip().split(":") for tag in _pieces(template)[1::2] if tag[0] not in "#^/"]
    shown = (tag[-1] for tag in tags if _is_shown(tag[:-1]) and (not through or through in tag[:-1]))
    return list(dict.fromkeys(shown))


def filled(template: str, fields: dict[str, str], front: str | None = None) -> str:
    """The HTML of one side. Given the `front` template, it is the back, less what the front has shown."""
    if front is not None:
        template = _ANSWER_RULE.split(template)[-1]
    repeated = fields_in(front) if front else []
    sections: list[bool] = []
    html, has_field = [], False
    for index, piece in enumerate(_pieces(template)):
        *filters, name = piece.strip().split(":") if index % 2 else [""]
        if index % 2 and piece[0] in "#^":
            sections.append(bool(fields.get(piece[1:].strip(), "").strip()) == (piece[0] == "#"))
        elif index % 2 and piece[0] == "/":
            sections = sections[:-1]
        elif all(sections) and not index % 2:
            html.append(piece)
        elif (
            all(sections) and name not in repeated and (_is_shown(filters) or (front and filters == ["type"]))
        ):
            html.append(fields.get(name, ""))
            has_field = has_field or bool(html[-1].strip())
    return "".join(html) if has_field else ""


def _is_shown(filters: list[str]) -> bool:
    return not any(name.startswith(("type", "tts", "hint")) for name in filters)


@lru_cache(maxsize=256)
def _pieces(template: str) -> list[str]:
    """Text and tags by turns."""
    pieces = _FIELD.split(_UNSEEN.sub("", template))
    if len(pieces) > 2 * MAX_FIELDS_SHOWN:
        raise Unusable(f"its card template shows more than {MAX_FIELDS_SHOWN} fields, which is the limit")
    return pieces
