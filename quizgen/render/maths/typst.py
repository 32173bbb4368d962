"""MathML to Typst maths. Every leaf is a single letter, a number, an escape or a string."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from xml.etree.ElementTree import Element

from quizgen.render.maths.elements import leaf, only_child
from quizgen.render.maths.reading import read_formula
from quizgen.render.maths.spacing import THIN, missing_space
from quizgen.render.maths.typst_tables import cells_of, matrix_of
from quizgen.render.quoting import quoted

LINE_BREAK = " \\ "

_NOTHING = '""'
_MATHS_LETTER = re.compile("[A-Za-zΑ-ϵℂ-ℸıȷ\U0001d400-\U0001d7ff]")
_FONTS = {
    "normal": "upright({})",
    "bold": "bold(upright({}))",
    "bold-italic": "bold({})",
    "italic": "italic({})",
    "double-struck": "bb({})",
    "script": "cal({})",
    "fraktur": "frak({})",
    "sans-serif": "sans(upright({}))",
    "monospace": "mono({})",
}
_LIMITS = {"never": "scripts({})", "always": "limits({})", "display": "limits({},inline:#false)"}
# Where Unicode's class, by which Typst spaces, is not TeX's.
_CLASSES = {
    **dict.fromkeys("|‖/\\.%#&@⊤⊥′□△$_\"'¬⋮⋱", "normal"),
    **dict.fromkeys("!?", "closing"),
    **dict.fromkeys(":∣∥⟂", "relation"),
    **dict.fromkeys("∖∙∘∗", "binary"),
}
_SCRIPTS = {"msub": "b", "msup": "t", "msubsup": "bt", "munder": "b", "mover": "t", "munderover": "bt"}


@lru_cache(maxsize=8192)
def formula_to_typst(latex: str, display: bool) -> str:
    """What goes between Typst's dollar signs."""
    formula = only_child(read_formula(latex))
    layout = formula.get("layout")
    if layout == "lines" or (display and layout in ("aligned", "gathered") and not formula.get("rules")):
        # As lines of the equation itself, a long derivation can break across pages.
        written = LINE_BREAK.join("&".join(cells_of(row, layout, _write)) for row in formula)
    else:
        written = _row([formula])
    return written if written.strip(" \\&") else _NOTHING


@lru_cache(maxsize=8192)
def may_overflow(latex: str, display: bool) -> bool:
    """Whether a part that cannot be broken could be wider than a narrow page."""
    formula = read_formula(latex)
    if display:
        return _size(formula) > 22
    lines = [row[0] for row in formula] if formula.get("layout") == "lines" else [formula]
    return any(_size(part) > 30 for line in lines for part in _top_level(line))


def _top_level(element: Element) -> list[Element]:
    plain_row = element.tag == "mrow" and not element.attrib
    return [part for child in element for part in _top_level(child)] if plain_row else [element]


def _size(element: Element) -> float:
    """About how many characters wide it is."""
    if element.tag in ("mfrac", "mtable"):
        return max(map(_size, element)) + 1
    gaps = 2 * float(element.get("ems", 0)) + (element.tag == "mtr") * 2 * len(element)
    return len(element.text or "") + gaps + sum(map(_size, element))


def _join(pieces: Iterable[str]) -> str:
    """Typst shows a space that stands next to a string, so an empty comment parts pieces that would fuse."""
    joined: list[str] = []
    for piece in filter(None, pieces):
        if joined and joined[-1][-1].isalnum() and piece[0].isalnum():
            joined.append("/**/")
        joined.append(piece)
    return "".join(joined)


def _argument(element: Element) -> str:
    return _write(element) or _NOTHING


def _row(elements: Iterable[Element]) -> str:
    pieces: list[str] = []
    before: Element | None = None
    gap = 0.0  # Summed, since after a relation Typst keeps only one of several spaces.
    for font, run in groupby(elements, _letter_font):
        atoms = list(run)
        if font in ("normal", "bold") and len(atoms) > 1:  # A word, which wants kerning.
            atoms = [leaf("mtext", "".join(letter.text or "" for letter in atoms), mathvariant=font)]
        for atom in atoms:
            if atom.tag == "mspace":
                gap += float(atom.get("ems", 0))
                continue
            if before is not None:
                gap += missing_space(before, atom, across_a_space=bool(gap))
            pieces += (_space(gap), _write(atom))
            before, gap = atom, 0
    return _join([*pieces, _space(gap)])


def _space(ems: float) -> str:
    return f"#h({ems:.3f}em);" if ems else ""


def _letter_font(element: Element) -> str | None:
    return element.get("mathvariant") if element.tag == "mi" and (element.text or "").isascii() else None


def _write(element: Element) -> str:
    text = element.text or ""
    match element.tag:
        case "mi" if text and not text.isascii() and text.isalpha() and not _MATHS_LETTER.match(text):
            return f"upright({quoted(text)})"
        case "mo" if text in ("…", "⋯"):
            return f'class("normal",\\{text}{_space(THIN)})'
        case "mi" | "mn":
            written = text if element.tag == "mn" else _join(map(_escaped, text))
            return _FONTS.get(element.get("mathvariant", ""), "{}").format(written or _NOTHING)
        case "mo":
            return _operator(element)
        case "mtext":
            return _FONTS[element.get("mathvariant", "normal")].format(quoted(text))
        case "mspace":
            return _space(float(element.attrib["ems"])) if "ems" in element.attrib else ""
        case "mfrac":
            top, bottom = map(_argument, element)
            return f"{element.get('stack', 'frac')}({top},{bottom})"
        case "msqrt":
            return f"sqrt({_row(element) or _NOTHING})"
        case "mroot":
            return f"root({_argument(element[1])},{_argument(element[0])})"
        case "mfenced":
            return _fenced(element.attrib["open"], _write(element[0]), element.attrib["close"])
        case "menclose":
            return f"{element.attrib['notation']}({_argument(element[0])})"
        case "mstyle":
            return _styled(element)
        case "mtable":
            written = matrix_of(element, _write)
            return _fenced("{", written, "") if element.get("layout") == "cases" else written
        case "mover" if element.get("accent"):
            size = "" if element.get("wide") else ",size:#0%"
            return f"accent({_argument(element[0])},\\u{{{ord(element[1].text or ''):x}}}{size})"
        case tag if tag in _SCRIPTS:
            return _scripted(element)
    if role := element.get("role"):
        return _with_limits(f'class("{role}",{_row(element) or _NOTHING})', element)
    return _row(element)


def _escaped(character: str) -> str:
    if character.isascii():
        return character if character.isalpha() else f"\\u{{{ord(character):x}}}"
    return f"\\{character}" if character.isprintable() else quoted(character)


def _operator(element: Element) -> str:
    text = element.text or ""
    if "limits" in element.attrib and not element.get("largeop"):
        return _with_limits(f"op({quoted(text.replace(' ', chr(0x2009)))})", element)
    written = _join(map(_escaped, text))
    if size := element.get("size"):
        if not text:
            return ""
        written = f"mid({written})" if size == "middle" else f"stretch({written},size:#{size})"
    if text in _CLASSES:
        return f'class("{_CLASSES[text]}",{written})'
    return _with_limits(written, element)


def _with_limits(written: str, element: Element) -> str:
    return _LIMITS.get(element.get("limits", ""), "{}").format(written)


def _fenced(opening: str, inside: str, closing: str) -> str:
    left = f'class("opening",{_escaped(opening)})' if opening else _space(0.12)
    right = f'class("closing",{_escaped(closing)})' if closing else _space(0.12)
    return f"lr({_join((left, inside, right))})"


def _styled(element: Element) -> str:
    inside = _row(element) or _NOTHING
    if colour := element.get("mathcolor"):
        return f"text(fill:#{colour},{inside})"
    if size := element.get("mathsize"):
        return f"text(size:#{size},{inside})"
    if element.get("displaystyle") == "true":
        return f"display({inside})"
    style = {"1": "script", "2": "sscript"}.get(element.get("scriptlevel", ""), "inline")
    return f"{style}({inside})" if "displaystyle" in element.attrib else inside


def _scripted(element: Element) -> str:
    base, *scripts = element
    places = dict(zip(_SCRIPTS[element.tag], map(_argument, scripts), strict=True))
    core = only_child(base)
    brace = core.get("notation", "")
    if label := places.pop({"underbrace": "b", "overbrace": "t"}.get(brace, ""), None):
        written = f"{brace}({_argument(core[0])},{label})"
    elif base.tag == "mstyle" and base.attrib == {"scriptlevel": "0"}:  # \xrightarrow
        written = f"limits(stretch({_argument(base)},size:#(100%+0.8em)))"
    elif element.tag in ("munder", "mover", "munderover"):
        written = f"limits({_argument(base)})"
    elif core.tag == "mo" and "limits" not in core.attrib:  # Typst would stack the scripts of a relation.
        written = f"scripts({_argument(base)})"
    else:
        written = _argument(base)
    attached = ",".join(f"{place}:{script}" for place, script in places.items())
    return f"attach({written},{attached})" if places else written
