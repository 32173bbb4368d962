"""The spaces that TeX puts between a formula's parts and Typst leaves out."""

from xml.etree.ElementTree import Element

from quizgen.render.maths.vocabulary import BINARIES, RELATIONS

THIN, MEDIUM, THICK = 0.167, 0.222, 0.278


def missing_space(left: Element, right: Element, *, across_a_space: bool) -> float:
    """In ems. Typst adds none around \\left...\\right, and none at all where the author wrote a space."""
    left, right = _nucleus(left), _nucleus(right)
    if across_a_space:
        if _is_in(left, RELATIONS) != _is_in(right, RELATIONS):
            return THICK
        if _is_in(left, BINARIES) or (_is_in(right, BINARIES) and not _is_in(left, frozenset("([{,"))):
            return MEDIUM
        if _is_in(left, frozenset(",;")) or "limits" in right.attrib:
            return THIN
        if "limits" in left.attrib and right.tag != "mo":
            return THIN
    if left.tag == "mfenced" and right.tag != "mo":
        return THIN
    return THIN if right.tag == "mfenced" and (left.tag != "mo" or "limits" in left.attrib) else 0


def _nucleus(element: Element) -> Element:
    return element[0] if element.tag in ("msub", "msup", "msubsup") else element


def _is_in(element: Element, signs: frozenset[str]) -> bool:
    return element.tag == "mo" and element.text in signs
