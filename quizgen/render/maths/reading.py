"""Read LaTeX into MathML, refusing any command that is not known."""

import re
import unicodedata
from functools import lru_cache
from xml.etree.ElementTree import Element

from quizgen.render.maths import vocabulary as known
from quizgen.render.maths.elements import branch, delimiter, fenced, in_font, leaf, only_child, symbol
from quizgen.render.maths.layout import lay_out
from quizgen.render.maths.tables import read_table
from quizgen.render.maths.tokens import MAX_FORMULA_DEPTH, FaultyFormula, Group, Item, TooDeep, read_items
from quizgen.render.maths.words import read_words, spelled

_LENGTH = re.compile(r" ?(-?(?:[0-9]{1,3}\.?[0-9]*|\.[0-9]+)) ?([a-z]{2}) ?")
_DIGITS = tuple("0123456789")


@lru_cache(maxsize=2048)
def read_formula(latex: str) -> Element:
    """The tree is shared between callers, who must not change it."""
    try:
        return _shallow(_read_lines(read_items(latex)))
    except FaultyFormula as fault:
        shown = " ".join(latex.split())
        shown = shown if len(shown) <= 60 else f"{shown[:57]}..."
        raise FaultyFormula(f"Cannot typeset ${shown}$: {fault}.") from None


def _shallow(formula: Element) -> Element:
    """Styles nest without braces, and the writers recurse."""
    level = [formula]
    for _ in range(5 * MAX_FORMULA_DEPTH):
        if not (level := [child for element in level for child in element]):
            return formula
    raise TooDeep


def _read_lines(items: list[Item]) -> Element:
    if "&" in items or r"\\" in items:
        return read_table("aligned" if "&" in items else r"\\", items, _Row(1).read)
    return _Row(0).read(items)


class _Row:
    """Reads items that stand side by side."""

    def __init__(self, depth: int) -> None:
        if depth > 2 * MAX_FORMULA_DEPTH:
            raise TooDeep
        self.depth = depth
        self.waiting: list[Item] = []

    def read(self, items: list[Item]) -> Element:
        self.waiting = items[::-1]
        pieces: list[str | Element] = []
        while self.waiting:
            item = self.waiting.pop()
            if isinstance(item, str) and item in known.STRUCTURES:
                pieces += self._structure(item)
            elif isinstance(item, str) and item in known.INFIX_FRACTIONS:
                return branch("mfrac", lay_out(pieces), self._rest(), stack=known.INFIX_FRACTIONS[item])
            elif item == "'":
                pieces += self._primes()
            elif item in (r"\limits", r"\nolimits"):
                if not pieces or isinstance(pieces[-1], str) or "limits" not in pieces[-1].attrib:
                    raise FaultyFormula(f"{item} must follow an operator such as \\sum")
                pieces[-1].set("limits", "always" if item == r"\limits" else "never")
            elif item in _DIGITS:
                pieces.append(self._number(str(item)))
            elif item != " " and (atom := self._atom(item)) is not None:
                pieces.append(atom)
        return lay_out(pieces)

    def _inner(self, items: list[Item]) -> Element:
        return _Row(self.depth + 1).read(items)

    def _peek(self) -> Item:
        while self.waiting[-1:] == [" "]:
            self.waiting.pop()
        return self.waiting[-1] if self.waiting else ""

    def _take(self, command: str) -> Item:
        if self._peek() in ("", "^", "_", "&", r"\\"):
            raise FaultyFormula(f"{command} lacks an argument")
        return self.waiting.pop()

    def _argument(self, command: str) -> Element:
        """A group or one token. A command brings its own arguments, as in x_\\text{max}."""
        item = self._take(command)
        if isinstance(item, Group) and item.opener == "{":
            return self._inner(item.items)
        inner = _Row(self.depth + 1)
        inner.waiting = self.waiting
        if isinstance(item, str) and item in known.STRUCTURES:
            return lay_out(inner._structure(item))
        atom = leaf("mn", str(item)) if item in _DIGITS else inner._atom(item)
        return branch("mrow") if atom is None else atom

    def _rest(self) -> Element:
        items = self.waiting[::-1]
        self.waiting.clear()
        return self._inner(items)

    def _number(self, digits: str) -> Element:
        while self.waiting and (
            self.waiting[-1] in _DIGITS
            or (
                self.waiting[-1] == "."
                and "." not in digits
                and self.waiting[-2:-1]
                and self.waiting[-2] in _DIGITS
            )
        ):
            digits += str(self.waiting.pop())
        return leaf("mn", digits)

    def _primes(self) -> list[str | Element]:
        script = branch("mrow", leaf("mo", "′"))
        while self._peek() == "'":
            self.waiting.pop()
            script.append(leaf("mo", "′"))
        if self._peek() == "^":
            script.append(self._argument(str(self.waiting.pop())))
        return ["^", script]

    def _structure(self, command: str) -> list[str | Element]:
        pieces: list[str | Element] = [command]
        if command in (r"\sqrt", r"\xrightarrow", r"\xleftarrow") and self._peek() == "[":
            if "]" not in self.waiting:
                raise FaultyFormula(f"the [ after {command} has no ]")
            option = list(iter(self.waiting.pop, "]"))
            pieces += ["[", self._inner(option[1:]), "]"]
        if not known.STRUCTURES[command] and self._peek() in ("^", "_", "'"):
            pieces.append(branch("mrow"))  # A style cannot carry a script.
        return pieces + [self._argument(command) for _ in range(known.STRUCTURES[command])]

    def _atom(self, item: Item) -> Element | None:
        if isinstance(item, Group):
            return self._group(item)
        if item in known.SPACES:
            return branch("mspace", ems=str(known.SPACES[item]))
        if item in ("&", r"\\", r"\hline", "$"):
            raise FaultyFormula(f"{item} cannot stand here")
        if item == "," and self.waiting and self.waiting[-1] in _DIGITS:
            return leaf("mo", ",", tight="true")
        if item == ":" and self._peek() == "=":
            self.waiting.pop()
            return leaf("mo", "≔")
        if len(item) == 1:
            return symbol(item)
        return self._styled(item) if _is_style(item) else self._command(item)

    def _group(self, group: Group) -> Element:
        if group.opener == "{":
            inside = self._inner(group.items)
            # Braces make an operator ordinary, which is how 0{,}5 loses its space.
            lone_operator = len(inside) == 1 and inside[0].tag == "mo" and "limits" not in inside[0].attrib
            return branch("mrow", inside[0], role="normal") if lone_operator else inside
        if group.opener != r"\left":
            return read_table(group.opener[len(r"\begin{") : -1], group.items, self._inner)
        items = group.items[1:] if group.items[:1] == [" "] else group.items
        opening = delimiter(items[0] if items else "", r"\left")
        closing = delimiter(self._take(r"\right"), r"\right")
        return fenced(opening, self._inner(items[1:]), closing)

    def _styled(self, command: str) -> Element:
        if command in known.FONTS:
            switch = command in known.FONT_SWITCHES
            return in_font(self._rest() if switch else self._argument(command), known.FONTS[command])
        if command in known.TEXT_FONTS:
            return read_words([self._take(command)], known.TEXT_FONTS[command], self._inner)
        if command in known.ENCLOSURES:
            return branch("menclose", self._argument(command), notation=command[1:])
        if command in known.CLASSES:
            limits = {"limits": "display"} if command == r"\mathop" else {}
            return branch("mrow", self._argument(command), role=known.CLASSES[command], **limits)
        wide = "true" if command in known.WIDE_ACCENTS else ""
        mark = leaf("mo", known.WIDE_ACCENTS.get(command) or known.ACCENTS[command])
        return branch("mover", self._argument(command), mark, accent="true", wide=wide)

    def _command(self, command: str) -> Element | None:
        if command in known.FUNCTIONS | known.FUNCTIONS_WITH_LIMITS:
            name = re.sub("^lim(?=.)", "lim ", command[1:])
            return leaf("mo", name, limits="never" if command in known.FUNCTIONS else "display")
        if size := known.BIG_SIZES.get(command.rstrip("lrm")):
            return leaf("mo", delimiter(self._take(command), command), size=size)
        if command in known.BINOMIALS:
            parts = self._argument(command), self._argument(command)
            return branch("mstyle", branch("mfrac", *parts, stack="binom"), **known.BINOMIALS[command])
        match command:
            case r"\operatorname":
                limits = "display" if self._starred() else "never"
                name = "".join(read_words([self._take(command)], "normal", self._inner).itertext())
                return leaf("mo", name.strip(), limits=limits)
            case r"\middle":
                return leaf("mo", delimiter(self._take(command), command), size="middle")
            case r"\substack":
                item = self._take(command)
                return read_table(command, item.items if isinstance(item, Group) else [item], self._inner)
            case r"\not":
                struck = only_child(self._argument(command))
                if len(struck.text or "") != 1:
                    raise FaultyFormula(r"\not must be followed by one symbol")
                negated = unicodedata.normalize("NFC", f"{struck.text}\u0338")
                return (
                    leaf("mo", negated)
                    if len(negated) == 1
                    else branch("menclose", struck, notation="cancel")
                )
            case r"\hspace":
                self._starred()
                length = _LENGTH.fullmatch(spelled([self._take(command)]))
                if not length or length[2] not in known.EMS_PER_UNIT:
                    raise FaultyFormula(r"\hspace needs a length such as 1cm")
                return branch("mspace", ems=f"{float(length[1]) * known.EMS_PER_UNIT[length[2]]:.3f}")
            case r"\color" | r"\textcolor":
                colour = spelled([self._take(command)]).strip()
                if colour not in known.COLOURS:
                    raise FaultyFormula(f"{command} takes one of {', '.join(sorted(known.COLOURS))}")
                body = self._rest() if command == r"\color" else self._argument(command)
                return branch("mstyle", body, mathcolor=colour)
            case r"\pmod":
                return self._in_brackets(
                    self._inner([r"\mathrm", Group("{", list("mod")), r"\ ", self._take(command)])
                )
            case r"\tag":
                return self._in_brackets(read_words([self._take(command)], "normal", self._inner))
            case r"\label":
                self._take(command)
                return None
        return None if command in known.WITHOUT_EFFECT else symbol(command)

    def _starred(self) -> bool:
        return self._peek() == "*" and bool(self.waiting.pop())

    @staticmethod
    def _in_brackets(note: Element) -> Element:
        return branch("mrow", branch("mspace", ems="1"), leaf("mo", "("), note, leaf("mo", ")"))


def _is_style(command: str) -> bool:
    kinds = (
        known.FONTS,
        known.TEXT_FONTS,
        known.ENCLOSURES,
        known.CLASSES,
        known.ACCENTS,
        known.WIDE_ACCENTS,
    )
    return any(command in kind for kind in kinds)
