"""markdownify, taught our dialect of Markdown and the ways in which an LMS embeds formulas and media."""

import re
import warnings
from typing import Any
from urllib.parse import quote, unquote

from markdownify import MarkdownConverter

from quizgen.formats.html_text import formula
from quizgen.formats.items import Unusable
from quizgen.formats.texts import Shelf, not_kept

_SPECIAL = re.compile(r"\\(?=[!-/:-@\[-`{-~]|$)|[*`$]|(?<![^\W_]|_)_(?!_)|(?<!_)_(?![^\W_]|_)|^[#>](?= )")
_STRAY_BRACKET = re.compile(r"""<(?!!--|(?:[^<>"]|"[^"]{0,2000}")*+>)""")
_RAISED = dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))


def markup_to_markdown(text: str, shelf: Shelf) -> str:
    converter = _Converter(
        bullets="-", heading_style="atx", table_infer_header=True, wrap=True, wrap_width=None
    )
    converter.shelf = shelf
    try:
        with warnings.catch_warnings(action="ignore"):  # That a text looks like a file name, or like XML.
            markdown = converter.convert(_STRAY_BRACKET.sub("&lt;", text))
    except RecursionError:
        raise Unusable("its HTML is nested too deeply") from None
    except Unusable:
        raise
    except Exception as error:  # The parser and markdownify raise what they please on broken tags.
        raise Unusable(f"its HTML cannot be read ({error})") from None
    return "\n".join(line.rstrip() for line in markdown.replace("\xa0", " ").split("\n"))


class _Converter(MarkdownConverter):
    shelf: Shelf

    def escape(self, text: str, parent_tags: set[str]) -> str:
        text = _SPECIAL.sub(r"\\\g<0>", text)
        return text.replace("|", r"\|") if "table" in parent_tags else text

    def convert_b(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return _emphasized(el, text, parent_tags, "**")

    def convert_i(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return _emphasized(el, text, parent_tags, "*")

    convert_strong = convert_b
    convert_em = convert_u = convert_i

    def convert_sup(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return self._script(el.get_text().strip(), _RAISED, "^")

    def convert_sub(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return self._script(el.get_text().strip(), _LOWERED, "_")

    def _script(self, text: str, letters: dict[str, str], mark: str) -> str:
        if all(character in letters for character in text):
            return "".join(letters[character] for character in text)
        if re.fullmatch(r"[\w +−=()/.,*-]+", text) and "_" not in text:
            latex = rf"\text{{{text}}}" if re.search(r"[^\W\d]{2}", text) else text
            return self.shelf.put(formula(f"{{}}{mark}{{{latex}}}", touching=True))
        return f"{mark}({text})"

    def convert_hr(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return "\n\n"

    def convert_a(self, el: Any, text: str, parent_tags: set[str]) -> str:
        link = el.get("href") or ""
        if re.match("https?://", link):
            return f"[{text.strip()}]({quote(link, safe='/:?&=#%+@~')})" if text.strip() else ""
        is_file = re.search(r"\.\w{2,5}(?:\?|$)", link) and ":" not in link
        return f"{text} {not_kept(unquote(link.partition('?')[0]))}" if is_file else text

    def convert_img(self, el: Any, text: str, parent_tags: set[str]) -> str:
        link = el.get("src") or ""
        drawn = re.search(r"/equation_images/([^?]+)", link)  # Canvas keeps a formula as a picture of it.
        if latex := el.get("data-equation-content") or (drawn and unquote(unquote(drawn[1]))):
            return self.shelf.put(formula(latex, touching=_touches_a_word(el)))
        alt = " ".join(re.sub(r"[\[\]\\|`$*]", " ", el.get("alt") or "").split())
        path = re.sub(r"[\s()<>]", lambda character: quote(character[0]), link.strip())
        return self.shelf.put(f"![{alt[:300]}]({path})") if link else ""

    def convert_math(self, el: Any, text: str, parent_tags: set[str]) -> str:
        latex = el.find("annotation", encoding=re.compile("tex", re.IGNORECASE))
        if latex:
            return self.shelf.put(formula(latex.get_text(), touching=_touches_a_word(el)))
        if el.find(re.compile("m(?:frac|su[bp]|sqrt|root|table|over|under)")):
            raise Unusable("it has a formula in MathML, and only LaTeX can be read")
        return text

    def convert_script(self, el: Any, text: str, parent_tags: set[str]) -> str:
        is_maths = (el.get("type") or "").startswith("math/tex")
        return self.shelf.put(formula(el.string or "", touching=_touches_a_word(el))) if is_maths else ""

    def convert_audio(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return not_kept(unquote((el.find("source") or el).get("src") or el.name))

    convert_video = convert_iframe = convert_object = convert_svg = convert_audio


def _emphasized(el: Any, text: str, parent_tags: set[str], mark: str) -> str:
    """Stars that Markdown would not pair up are left out, since they would show."""
    words = text.strip()
    nested = words.startswith("*") or words.endswith("*")
    if not words or "\n" in words or nested or "_noformat" in parent_tags or _touches_a_word(el, text):
        return text
    return text.replace(words, f"{mark}{words}{mark}", 1)


def _touches_a_word(el: Any, text: str = "x") -> bool:
    before, after = el.previous_sibling, el.next_sibling
    inline = ("b", "strong", "i", "em", "u", "sub", "sup")
    if getattr(before, "name", None) in inline and text[0].strip() and before.get_text()[-1:].strip():
        return True
    left = before.get_text()[-1:] if before and not text[0].isspace() else ""
    right = after.get_text()[:1] if after and not text[-1].isspace() else ""
    return bool(re.match(r"[\w)\]}^%'\U0010fff1]", left) or re.match(r"[\w(\U0010fff0]", right))
