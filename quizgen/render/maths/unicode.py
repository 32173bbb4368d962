"""MathML to one line of Unicode text, which may be ugly but is never ambiguous."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from xml.etree.ElementTree import Element

from quizgen.render.maths.elements import only_child
from quizgen.render.maths.reading import read_formula
from quizgen.render.maths.terms import (
    CLOSERS,
    LOWERED,
    RAISED,
    bracketed,
    in_alphabet,
    is_enclosed,
    is_one_term,
)
from quizgen.render.maths.vocabulary import BINARIES, RELATIONS

_SPACED_BINARIES = BINARIES - set("⋅∗")
_FAMILIAR = str.maketrans("∑∏⋅∗∣∼∖⟂", "ΣΠ·*|~\\⊥")


@dataclass(frozen=True, slots=True)
class UnicodeFormula:
    text: str
    reads_well: bool
    """Whether a reader loses little against the typeset formula."""


@lru_cache(maxsize=8192)
def formula_to_unicode(latex: str) -> UnicodeFormula:
    writer = _Writer()
    formula = only_child(read_formula(latex))
    if formula.get("layout") in ("aligned", "eqnarray", "gathered", "lines"):
        lines = [writer.equations(row, formula.attrib["layout"]) for row in formula]
    else:
        lines = [writer.row([formula])]
    return UnicodeFormula("\n".join(lines).translate(_FAMILIAR), writer.reads_well)


def _flattened(elements: Iterable[Element]) -> list[Element]:
    flat = []
    for element in elements:
        grouping = element.tag in ("mrow", "mstyle", "mpadded") and not element.get("role")
        flat += _flattened(element) if grouping else [element]
    return flat


class _Writer:
    def __init__(self) -> None:
        self.reads_well = True
        self.fraction_depth = 0

    def equations(self, row: Element, layout: str) -> str:
        """An aligned row holds an equation in each pair of cells."""
        size = 2 if layout == "aligned" else len(row)
        return ";  ".join(
            filter(None, (self.row(row[start : start + size]) for start in range(0, len(row), size)))
        )

    def row(self, elements: Iterable[Element], *, tight: bool = False) -> str:
        flat = _flattened(elements)
        gap = "" if tight else " "
        line = ""
        after_operand = False
        for index, element in enumerate(flat):
            text = self._write(element)
            following = next((other for other in flat[index + 1 : index + 4] if other.tag != "mspace"), None)
            sign = _operator_of(element)
            if (
                element.get("role") in ("relation", "binary")
                or sign in RELATIONS
                or (sign in _SPACED_BINARIES and after_operand)
            ):
                text = f"{gap}{text}{gap}"
            elif sign in (",", ";") and not (element.get("tight") and line[-1:].isdigit()):
                text += gap
            elif _is_named_operator(element):
                opens = following is not None and (
                    _operator_of(following) in CLOSERS or following.tag == "mfenced"
                )
                text = f"{' ' * after_operand}{text}{'' if opens and '_' not in text else ' '}"
            elif element.tag == "mfrac" and element.get("stack", "frac") == "frac":
                crowded = after_operand or line.rstrip().endswith(("/", "÷")) or _starts_operand(following)
                argument = index > 0 and _is_named_operator(flat[index - 1])
                text = f"({text})" if crowded or argument else text
            elif _starts_operand(following) and (element.tag == "msqrt" or re.search(r"[_^][^\s()]+$", text)):
                text += " "
            line += text
            if element.tag != "mspace":
                closes = sign in tuple(")]}⟩⌋⌉!%′…⋯.°") or (sign in ("|", "‖") and line.count(sign) % 2 == 0)
                joins = _is_named_operator(element) or element.get("role") in ("relation", "binary")
                after_operand = closes or not (sign or joins or text.endswith(" "))
        return re.sub(" +", " ", line).strip()

    def _write(self, element: Element) -> str:
        match element.tag:
            case "mi" | "mn":
                return in_alphabet(element.text or "", element.get("mathvariant", ""))
            case "mo" | "mtext":
                return element.text or ""
            case "mspace":
                return " " if float(element.get("ems", 0)) > 0 else ""
            case "mfrac":
                return self._fraction(element)
            case "msqrt":
                inside = self.row(element)
                return (
                    f"√{inside}"
                    if re.fullmatch(r"[0-9.]+|\w", inside) or is_enclosed(inside)
                    else f"√({inside})"
                )
            case "mroot":
                return f"({self.row([element[0]])})^(1/{bracketed(self.row([element[1]]))})"
            case "mfenced":
                return f"{element.get('open')}{self.row(element)}{element.get('close')}"
            case "mtable":
                return self._table(element)
            case "menclose":
                return self._enclosed(element)
            case "mover" if element.get("accent"):
                return self._accented(self.row([element[0]]), element[1].text or "")
            case "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover":
                return self._scripted(element)
        return self.row(element)

    def _fraction(self, element: Element) -> str:
        self.fraction_depth += 1
        top, bottom = (self.row([part]) for part in element)
        self.fraction_depth -= 1
        if self.fraction_depth or len(top + bottom) > 40:
            self.reads_well = False
        if element.get("stack", "frac") != "frac":
            return f"{'C' * (element.get('stack') == 'binom')}({top}, {bottom})"
        return f"{bracketed(top, product=True)}/{bracketed(bottom)}"

    def _accented(self, base: str, mark: str) -> str:
        if len(base) == 1:
            return unicodedata.normalize("NFC", base + mark)
        # Not over a power: the mean of the squares is not the square of the mean.
        if base and all(character in LOWERED.values() for character in base[1:]):
            return self._accented(base[0], mark) + base[1:]
        self.reads_well = False
        name = {"\u0302": "hat", "\u0303": "tilde", "\u0304": "bar", "\u20d7": "vec"}.get(mark)
        return f"{name}({base})" if name else f"({base}){mark}"

    def _enclosed(self, element: Element) -> str:
        inside, notation = self.row(element), element.attrib["notation"]
        if notation == "overline":
            return self._accented(inside, "\u0304")
        if notation.endswith("phantom"):
            return " "
        if notation == "cancel":
            self.reads_well = False
            return "".join(f"{character}\u0338" for character in inside)
        if not inside:  # \underline{\hspace{2cm}} is a blank to fill in.
            return "____"
        return f"[{inside}]" if notation == "boxed" else bracketed(inside)

    def _scripted(self, element: Element) -> str:
        base, *scripts = element
        text = self.row([base])
        if (
            any(part.tag in ("mfrac", "msqrt") for part in _flattened([base]))
            or (len(_flattened([base])) > 1 and not is_one_term(text, product=True))
            or (element.tag == "msup" and ("^" in text or text[-1:] in tuple("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ")))
        ):
            text = text if is_enclosed(text) else f"({text})"
        marks = "_^" if len(scripts) == 2 else "_" if element.tag in ("msub", "munder") else "^"
        if only_child(base).tag == "menclose" or (element.tag == "mover" and not _is_named_operator(element)):
            self.reads_well = False
        for mark, script in zip(marks, scripts, strict=True):
            inside = self.row([script], tight=True)
            small = LOWERED if mark == "_" else RAISED
            if not re.search("[a-z]{3}", inside) and all(character in small for character in inside):
                text += "".join(small[character] for character in inside)
                continue
            simple = re.fullmatch(r"\w+" if mark == "_" else r"[0-9.]+|\w", inside) or is_enclosed(inside)
            text += f"{mark}{inside}" if simple or len(inside) == 1 else f"{mark}({inside})"
            if len(inside) > 12 or "_" in inside or "^" in inside:
                self.reads_well = False
        return text

    def _table(self, table: Element) -> str:
        self.reads_well = False
        between = ", " if table.get("layout") in ("matrix", "array") else " "
        rows = "; ".join(between.join(self.row([cell]) for cell in row) for row in table)
        return f"{{{rows}}}" if table.get("layout") == "cases" else rows


def _operator_of(element: Element) -> str:
    if element.tag in ("mover", "munder", "munderover") and not element.get("accent"):
        element = next(iter(_flattened([element[0]])), element)
    return (element.text or "") if element.tag == "mo" else ""


def _is_named_operator(element: Element) -> bool:
    if element.tag.startswith(("msub", "msup", "munder")):
        return any("limits" in part.attrib for part in _flattened([element[0]])[-1:])
    return "limits" in element.attrib


def _starts_operand(element: Element | None) -> bool:
    if element is None:
        return False
    sign = _operator_of(element)
    if element.tag == "mtext":
        return not (element.text or " ").startswith(" ")
    return not sign or sign in CLOSERS or sign in "/!|‖⋅∗" or _is_named_operator(element)
