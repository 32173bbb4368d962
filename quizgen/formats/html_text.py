"""HTML from an LMS or Anki as our Markdown, with the maths kept out of the conversion."""

import html
import re
from functools import lru_cache

from quizgen.formats.items import Unusable
from quizgen.formats.texts import Shelf, check_length, escape_around_lists, from_plain

MAX_TAGS = 5_000
HTML_SIGN = re.compile(
    r"</(?:p|div|span|b|i|u|em|strong|ul|ol|li|pre|code|sub|sup|table|a|font|h\d)>|<br ?/?>|<img [^<>]*src="
    r"|&(?:nbsp|lt|gt|amp|quot|#\d+);",
    re.IGNORECASE,
)

_INLINE_DATA = re.compile(r"data:[\w/+.-]*;base64,[\w+/=%\s]*")
_CODE_OR_MATHS = re.compile(
    r"""<(?P<code>pre|code|style)\b(?:(?!<(?P=code)\b).)*?</(?P=code)>
      | <(?!anki-mathjax)[a-z][^<>]*>
      | \\\((?P<inline>(?:(?!\\\().)+?)\\\)
      | \[\$\](?P<anki_inline>(?:(?!\[\$\]).)+?)\[/\$\]
      | <anki-mathjax[^<>]*>(?P<editor_inline>[^<]+)</anki-mathjax>
      | (?<!\\)\\\[(?P<display>(?:(?!(?<!\\)\\\[).)+?)\\\]
      | \[\$\$\](?P<anki_display>(?:(?!\[\$\$\]).)+?)\[/\$\$\]
      | \$\$(?P<double>[^$]+)\$\$
      | (?P<environment>\\begin\{(?P<name>(?:equation|align|gather|eqnarray|multline)\*?)\}
          (?:(?!\\begin\{(?P=name)).)+?\\end\{(?P=name)\})
      | \$(?=[^$<\s][^$<]{0,300}?(?:\\[a-zA-Z]|[\^_])|\\)(?P<single>[^$<]{1,600})(?<!\s)\$(?!\d)""",
    re.VERBOSE | re.DOTALL,
)
_LAYOUT_TAG = re.compile(r"</?(p|div|br|span|font)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][a-zA-Z0-9:-]*(?:\s+[\w:-]+\s*=[^<>]*|\s*/?)>")
_PLAIN_SIGN = re.compile(r"[<&\\$\n\t\xa0]|  |\[latex")


def from_plain_or_html(text: str) -> str:
    """Moodle's own kind of text, in which tags work and so do line breaks."""
    if not HTML_SIGN.search(text):
        return from_plain(text)
    return from_html(text if re.search("<(?:p|div|br|li|tr|pre)\\b", text) else text.replace("\n", "<br>"))


@lru_cache(maxsize=1024)
def from_html(text: str) -> str:
    if not _PLAIN_SIGN.search(bare := text.removeprefix("<p>").removesuffix("</p>")):
        return from_plain(bare)
    shelf = Shelf()
    text = _INLINE_DATA.sub(lambda data: shelf.put("".join(data[0].split())), text)
    if text.count("<") > MAX_TAGS:
        raise Unusable(f"a text has more than {MAX_TAGS:,} HTML tags, which is the limit")
    check_length(_TAG.sub("", text))
    if "[latex]" in text:
        text = re.sub(r"\[latex\]((?:(?!\[latex\]).)*?)\[/latex\]", _latex_block, text, flags=re.DOTALL)
    if re.search(r"[\\$]|<anki-", text):
        text = _CODE_OR_MATHS.sub(lambda found: _shelved_maths(found, shelf), text)
    if re.search("<[a-zA-Z/!?]", _LAYOUT_TAG.sub("", text)):
        from quizgen.formats.html_markup import markup_to_markdown  # Slow to import and to run.

        markdown = markup_to_markdown(text, shelf)
    else:
        markdown = escape_around_lists(_laid_out(text), shelf)
    return shelf.restore(re.sub(r"\n{3,}", "\n\n", markdown)).strip()


def formula(latex: str, display: bool = False, touching: bool = False) -> str:
    """Dollars are easier to edit, but next to a letter, digit or price they would not read as maths."""
    latex = re.sub(
        r"([_^])\\limits\b", r"\\limits\1", " ".join(latex.split())
    )  # MathJax allows either order.
    if not latex:
        return ""
    if display:
        return rf"\[{latex}\]" if "$" in latex else f"$${latex}$$"
    return rf"\({latex}\)" if touching or re.search(r"[$`]|\\$", latex) else f"${latex}$"


def _latex_block(block: re.Match[str]) -> str:
    """Anki's [latex] holds running text with $formulas$ in it."""
    return re.sub(r"(?<!\$)\$([^$]+)\$(?!\$)", r"\\(\1\\)", block[1])


def _shelved_maths(found: re.Match[str], shelf: Shelf) -> str:
    group = next((name for name, text in found.groupdict().items() if text and name != "code"), None)
    if not group:
        return found[0]
    latex = re.sub(r"</?(?:br|p|div|span|b|i|u|em|strong|font)(?: [^<>]*|/)?>", " ", found[group])
    latex = html.unescape(latex).replace("\xa0", " ")
    before, after = found.string[: found.start()][-200:], found.string[found.end() : found.end() + 200]
    before, after = (re.sub(r"</?(?:span|font)\b[^<>]*>", "", side) for side in (before, after))
    # Moodle's TeX filter sets $$...$$ within the line.
    alone = re.search(r"(?:^|>)\s*$", before) and re.match(r"\s*(?:<|$)", after)
    display = group.endswith(("display", "environment")) or (group == "double" and bool(alone))
    touching = bool(re.match(r"[\w\\$]", after) or re.search(r"[\w$]\Z", before))
    has_price = "$" in found.string and group == "inline"
    return shelf.put(formula(latex, display, touching or has_price))


def _laid_out(text: str) -> str:
    """The plain text of HTML that has only paragraphs and line breaks, as most fields do."""
    breaks = {"p": "\n\n", "div": "\r", "br": "\n"}
    text = _LAYOUT_TAG.sub(lambda tag: breaks.get(tag[1].lower(), ""), re.sub(r"[ \t\r\n]+", " ", text))
    text = re.sub(r"\n?\r[ \r]*", "\n", text)
    return re.sub(r" ?\n ?", "\n", re.sub("[ \xa0]+", " ", html.unescape(text))).strip()
