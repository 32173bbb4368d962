"""Read the words in a formula: the argument of \\text and its kin."""

import unicodedata
from collections.abc import Callable
from xml.etree.ElementTree import Element

from quizgen.render.maths.elements import branch, character_of, leaf
from quizgen.render.maths.tokens import FaultyFormula, Group, Item
from quizgen.render.maths.vocabulary import FONT_SWITCHES, FONTS, TEXT_ACCENTS, TEXT_FONTS, TEXT_SYMBOLS


def spelled(items: list[Item]) -> str:
    """The items as typed, without braces: for a name, a length or a colour."""
    return "".join(item if isinstance(item, str) else spelled(item.items) for item in items)


def read_words(items: list[Item], font: str, read_maths: Callable[[list[Item]], Element]) -> Element:
    row = branch("mrow")
    waiting = items[::-1]
    while waiting:
        item = waiting.pop()
        if isinstance(item, Group):
            if item.opener != "{":
                raise FaultyFormula(f"{item.opener} cannot stand in text")
            row.extend(read_words(item.items, font, read_maths))
        elif item in ("$", r"\("):
            row.append(read_maths(_up_to("$" if item == "$" else r"\)", waiting)))
        elif item in TEXT_FONTS and waiting:
            row.extend(read_words([waiting.pop()], TEXT_FONTS[item], read_maths))
        elif item in FONT_SWITCHES:
            font = FONTS[item]
            if waiting[-1:] == [" "]:
                waiting.pop()
        elif item in TEXT_ACCENTS and waiting and (letter := spelled([waiting.pop()])).isalpha():
            _add(row, unicodedata.normalize("NFC", letter + TEXT_ACCENTS[item]), font)
        else:
            _add(row, TEXT_SYMBOLS.get(item, item if len(item) == 1 else None), font, command=item)
    return row


def _add(row: Element, text: str | None, font: str, command: str = "") -> None:
    text = character_of(command) if text is None else text
    if len(row) and row[-1].tag == "mtext" and row[-1].get("mathvariant") == font:
        row[-1].text = f"{row[-1].text}{text}"
    else:
        row.append(leaf("mtext", text, mathvariant=font))


def _up_to(closer: str, waiting: list[Item]) -> list[Item]:
    taken: list[Item] = []
    while waiting:
        if (item := waiting.pop()) == closer:
            return taken
        taken.append(item)
    raise FaultyFormula(f"maths inside text lacks its closing {closer}")
