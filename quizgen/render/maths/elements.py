"""Small builders of the MathML that both writers read."""

import unicodedata
from itertools import pairwise
from xml.etree.ElementTree import Element

from latex2mathml.symbols_parser import convert_symbol

from quizgen.render.maths.tokens import FaultyFormula, Group, Item
from quizgen.render.maths.vocabulary import BIG_OPERATORS, BINARIES, DELIMITERS, INTEGRALS, RELATIONS, SYMBOLS

_NEED_ARGUMENTS = (r"\over", r"\under", r"\wide", r"\sqrt")


def leaf(tag: str, text: str, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.text = text
    return element


def branch(tag: str, *children: Element, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.extend(children)
    return element


def character_of(token: str) -> str:
    if token in SYMBOLS or len(token) == 1:
        return SYMBOLS.get(token, token)
    code = convert_symbol(token)
    # The table also lists accents, roots and braces, which mean nothing without their argument.
    if (
        not code
        or unicodedata.category(chr(int(code, 16))).startswith("M")
        or token.startswith(_NEED_ARGUMENTS)
    ):
        raise FaultyFormula(f"{token} is not a command that quizgen knows")
    return chr(int(code, 16))


def symbol(token: str) -> Element:
    character = character_of(token)
    if character in BIG_OPERATORS + INTEGRALS:
        return leaf("mo", character, largeop="true", limits="never" if character in INTEGRALS else "display")
    return leaf("mi" if character.isalpha() or character in "∞∂∇∅" else "mo", character)


def delimiter(item: Item, command: str) -> str:
    """The bracket that follows \\left, \\right, \\middle or \\big: empty for a full stop."""
    if isinstance(item, Group) and len(item.items) == 1:
        item = item.items[0]
    if item == ".":
        return ""
    character = character_of(item) if isinstance(item, str) else ""
    character = {"<": "⟨", ">": "⟩", "∣": "|"}.get(character, character)
    if character not in DELIMITERS:
        raise FaultyFormula(f"{command} must be followed by a bracket")
    return character


def fenced(opening: str, inside: Element, closing: str) -> Element:
    # Typst's work doubles with each \middle around another, so the inner one gets a fixed size.
    bars = ".//mo[@size='middle']"
    inner_bars = set(inside.iterfind(f".//mfenced{bars[1:]}"))
    if set(inside.iterfind(bars)) - inner_bars:
        for bar in inner_bars:
            bar.set("size", "1.2em")
    return branch("mfenced", inside, open=opening, close=closing)


def only_child(element: Element) -> Element:
    """Sees through braces around one thing."""
    while element.tag == "mrow" and len(element) == 1 and not element.attrib:
        element = element[0]
    return element


def without_idle_signs(atoms: list[Element]) -> list[Element]:
    """As in TeX, a + or × with nothing on its right, as in P(T+), is spaced like a letter."""
    return [
        branch("mrow", atom, role="normal")
        if atom.tag == "mo"
        and atom.text in BINARIES
        and after.tag == "mo"
        and (after.text in RELATIONS or after.text in tuple(")]},"))
        else atom
        for atom, after in pairwise(atoms)
    ] + atoms[-1:]


def in_font(element: Element, font: str) -> Element:
    """As in LaTeX, the innermost font wins, only \\boldsymbol adds to another, and text keeps its own."""
    for node in element.iter():
        if node.tag == "mn" or (
            node.tag == "mi" and (font == "bold-italic" or _takes_fonts(node.text or ""))
        ):
            if font == "bold-italic" and node.get("mathvariant") == "normal":
                node.set("mathvariant", "bold")
            node.attrib.setdefault("mathvariant", font)
    return element


def _takes_fonts(letter: str) -> bool:
    return letter.isalpha() and not "α" <= letter <= "ϵ"
