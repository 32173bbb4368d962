"""Have latex2mathml attach scripts and build fractions, roots and styles.

It prints or drops commands that it does not know, and misreads text and several environments. So every
other piece is checked and built beforehand, and reaches it only as a one-character stand-in.
"""

import html
from functools import lru_cache
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from latex2mathml.exceptions import DoubleSubscriptsError, DoubleSuperscriptsError

from quizgen.render.maths.elements import branch, without_idle_signs
from quizgen.render.maths.tokens import MAX_FORMULA_DEPTH, FaultyFormula, TooDeep
from quizgen.render.maths.vocabulary import STRUCTURES

_FIRST_STAND_IN = 0xF0000


def lay_out(pieces: list[str | Element]) -> Element:
    """A row made of finished elements and the commands that arrange them."""
    atoms = [piece for piece in pieces if not isinstance(piece, str)]
    if len(atoms) == len(pieces):
        return branch("mrow", *without_idle_signs(atoms))
    # Each style holds all that follows it.
    if sum(isinstance(piece, str) and STRUCTURES.get(piece) == 0 for piece in pieces) > MAX_FORMULA_DEPTH:
        raise TooDeep
    stand_ins = map(chr, range(_FIRST_STAND_IN, _FIRST_STAND_IN + len(atoms)))
    skeleton = " ".join(piece if isinstance(piece, str) else next(stand_ins) for piece in pieces)
    return _filled(_arranged(skeleton), atoms)


@lru_cache(maxsize=4096)
def _arranged(skeleton: str) -> Element:
    """Shared between callers: formulas that differ only in their numbers have one skeleton."""
    try:
        return convert_to_element(skeleton)[0]
    except (DoubleSubscriptsError, DoubleSuperscriptsError):
        raise FaultyFormula("a symbol has two _ or two ^, so add braces") from None
    except Exception:  # Its errors share no base class.
        raise FaultyFormula("a _ or ^ is out of place") from None


def _filled(element: Element, atoms: list[Element]) -> Element:
    """A copy, with each stand-in replaced."""
    if element.text and ord(element.text[0]) >= _FIRST_STAND_IN:
        return atoms[ord(element.text[0]) - _FIRST_STAND_IN]
    copy = Element(element.tag, element.attrib)
    copy.text = element.text and html.unescape(element.text)
    copy.extend([_filled(child, atoms) for child in element])
    return copy
