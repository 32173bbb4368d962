"""MathML to Typst maths. Every leaf is a single letter, a number, an escape or a string."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from xml.etree.ElementTree import Element

from quizgen.render.maths.elements import only_child
from quizgen.render.maths.reading import read_formula
from quizgen.render.quoting import quoted

_NOTHING = '""'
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
_WORDS = {"bold": "bold-words", "italic": "italic-words"}
_LIMITS = {"never": "scripts({})", "always": "limits({})", "display": "limits({},inline:#false)"}
# Where Unicode's class, which Typst spaces by, is not TeX's.
_CLASSES = {
    **dict.fromkeys("|‖/\\.%#&@⊤⊥′□△$_\"'", "normal"),
    **dict.fromkeys("!?", "closing"),
    **dict.fromkeys(":∣∥⟂", "relation"),
    **dict.fromkeys("∖∙∘", "binary"),
    **dict.fromkeys("…⋯", "large"),
    "¬": "normal",
}
_SCRIPTS = {
    "msub": ("b",),
    "msup": ("t",),
    "msubsup": ("b", "t"),
    "munder": ("b",),
    "mover": ("t",),
    "munderover": ("b", "t"),
}


@lru_cache(maxsize=8192)
def formula_to_typst(latex: str) -> str:
    """What goes between Typst's dollar signs."""
    formula = only_child(read_formula(latex))
    return _write(formula) or _NOTHING


def _join(pieces: Iterable[str]) -> str:
    """Typst shows a space that stands next to a string, so pieces are parted only where they would fuse."""
    joined: list[str] = []
    for piece in filter(None, pieces):
        if joined and joined[-1][-1].isalnum() and piece[0].isalnum():
            joined.append(" ")
        joined.append(piece)
    return "".join(joined)


def _argument(element: Element) -> str:
    return _write(element) or _NOTHING


def _row(elements: Iterable[Element]) -> str:
    pieces = []
    for font, run in groupby(elements, _letter_font):
        letters = list(run)
        if font in ("normal", "italic", "bold") and len(letters) > 1:  # A word, which wants kerning.
            pieces.append(_words("".join(letter.text or "" for letter in letters), font))
        else:
            pieces += map(_write, letters)
    return _join(pieces)


def _letter_font(element: Element) -> str | None:
    return element.get("mathvariant") if element.tag == "mi" and (element.text or "").isascii() else None


def _write(element: Element) -> str:
    match element.tag:
        case "mi" | "mn":
            return _letter_or_number(element)
        case "mo":
            return _operator(element)
        case "mtext":
            return _words(element.text or "", element.get("mathvariant", "normal"))
        case "mspace":
            return f"#h({float(element.attrib['ems'])}em);" if "ems" in element.attrib else ""
        case "mfrac":
            top, bottom = map(_argument, element)
            return f"{'stacked' if element.get('linethickness') == '0' else 'frac'}({top},{bottom})"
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
            return _table(element)
        case "mover" if element.get("accent"):
            size = "" if element.get("wide") else ",size:#0%"
            return f"accent({_argument(element[0])},\\u{{{ord(element[1].text or ''):x}}}{size})"
        case tag if tag in _SCRIPTS:
            return _scripted(element)
    if role := element.get("role") or (element.get("braced") and "normal"):
        return _with_limits(f'class("{role}",{_row(element) or _NOTHING})', element)
    if len(element) == 3 and element[0].get("minsize") and element[1].tag == "mfrac":
        return f"binom({_argument(element[1][0])},{_argument(element[1][1])})"
    return _row(element)


def _escaped(character: str) -> str:
    if character.isascii() and character.isalpha():
        return character
    # The braces end the escape, so that nothing which follows can join it.
    return (
        f"\\u{{{ord(character):x}}}"
        if character.isascii() or not character.isprintable()
        else f"\\{character}"
    )


def _letter_or_number(element: Element) -> str:
    text = element.text or ""
    if not text:
        return ""
    written = text if element.tag == "mn" else _escaped(text)
    if element.tag == "mi" and text.isalpha() and not re.match("[A-Za-zΑ-ϵℓℏℵıȷ℘ℜℑ]", text):
        return _words(text, "italic" if text < "\u0530" else "normal")
    return _FONTS.get(element.get("mathvariant", ""), "{}").format(written)


def _words(text: str, font: str) -> str:
    if font in ("sans-serif", "monospace"):
        return _FONTS[font].format(quoted(text))
    return f"{_WORDS.get(font, 'words').replace('-', '')}({quoted(text)})"


def _operator(element: Element) -> str:
    text = element.text or ""
    if not text:
        return ""
    if "limits" in element.attrib and not element.get("largeop"):
        return _with_limits(f"op({quoted(text.replace(' ', chr(0x2009)))})", element)
    written = _join(map(_escaped, text))
    if element.get("minsize"):  # The brackets of a binomial coefficient.
        return written
    if size := element.get("size"):
        written = f"mid({written})" if size == "middle" else f"stretch({written},size:#{size})"
    if text in _CLASSES:
        return f'class("{_CLASSES[text]}",{written})'
    return _with_limits(written, element)


def _with_limits(written: str, element: Element) -> str:
    return _LIMITS.get(element.get("limits", ""), "{}").format(written)


def _fenced(opening: str, inside: str, closing: str) -> str:
    left = f'class("opening",{_escaped(opening)})' if opening else "#h(0.12em);"
    right = f'class("closing",{_escaped(closing)})' if closing else "#h(0.12em);"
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
    places = dict(zip(_SCRIPTS[element.tag], map(_script, scripts), strict=True))
    brace = only_child(base).get("notation")
    if label := places.pop({"underbrace": "b", "overbrace": "t"}.get(brace or "", ""), None):
        written = f"{brace}({_argument(only_child(base)[0])},{label})"
    elif base.tag == "mstyle" and base.attrib == {"scriptlevel": "0"}:  # \xrightarrow
        written = f"limits(stretch({_argument(base)},size:#(100%+0.8em)))"
    elif element.tag in ("munder", "mover", "munderover"):
        written = f"limits({_argument(base)})"
    elif base.tag == "mo" and "limits" not in base.attrib:  # Typst would stack the scripts of a relation.
        written = f"scripts({_argument(base)})"
    else:
        written = _argument(base)
    return (
        f"attach({written},{','.join(f'{place}:{script}' for place, script in places.items())})"
        if places
        else written
    )


def _script(element: Element) -> str:
    return _argument(element)


def _table(table: Element) -> str:
    layout, columns = table.attrib["layout"], table.attrib["columns"]
    width = len(table[0])
    if len(table) == width == 1 and layout in ("gathered", "aligned"):
        return f"display({_argument(table[0][0])})"
    alignments = {"aligned": "rl" * width, "eqnarray": "rc", "cases": "ll"}.get(
        layout, columns.replace("|", "")
    )
    equations = layout in ("aligned", "eqnarray", "gathered")
    style = "display" if equations else "script" if table.get("small") else "inline"
    rows = []
    for row in table:
        cells = []
        for index, cell in enumerate(row):
            inside = _write(cell)
            if layout == "aligned" and index % 2:
                inside = _join(
                    ("zws", inside)
                )  # So that a leading = or + is spaced as if it had a left side.
            elif layout == "aligned" and index:
                inside = f"#h(2em);{inside}"
            inside = f"{style}({inside or _NOTHING})"
            cells.append(
                {"l": f"&{inside}", "r": f"{inside}&", "c": inside}[
                    alignments[index : index + 1] or ("l" if layout in ("cases", "eqnarray") else "c")
                ]
            )
        rows.append(",".join(cells))
    column_gap = {"aligned": 0, "eqnarray": 0.5}.get(layout, 0.4 if table.get("small") else 1)
    row_gap = 0.55 if equations else 0.1 if table.get("small") else 0.25
    options = f"delim:#none,column-gap:#{column_gap}em,row-gap:#{row_gap}em{_rules(table)}"
    written = f"mat({options},{';'.join(rows)})"
    return _fenced("{", written, "") if layout == "cases" else written


def _rules(table: Element) -> str:
    columns = table.attrib["columns"]
    upright = {len(columns[: bar.start()].replace("|", "")) for bar in re.finditer(r"\|", columns)}
    vertical = "".join(f"{place}," for place in sorted(upright) if place <= len(table[0]))
    horizontal = "".join(f"{place}," for place in table.attrib["rules"].split())
    return (
        f",augment:#(vline:({vertical}),hline:({horizontal}),stroke:0.4pt)" if vertical or horizontal else ""
    )
