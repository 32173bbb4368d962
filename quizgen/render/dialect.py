"""Where our Markdown leaves CommonMark: whatever a statistician types for another reason is not markup."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_inline import StateInline, autolink, emphasis, link

from quizgen.errors import QuizgenError

MAX_TABLE_COLUMNS = 40
MAX_TABLE_CELLS = 5_000

_RUN = re.compile(r"\*+|_+")
_OPERAND_END = re.compile("[A-Za-z0-9Α-ω)\\]}^%'\ufdd1]")
_OPERAND_START = re.compile("[A-Za-z0-9Α-ω(\ufdd0]")
_WEB_LINK = re.compile(r"\[[^\[\]]*\]\(<?(?:https?://|mailto:)|<https?://")
_CELL_BORDER = re.compile(r"(?<!\\)\|")


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return url  # An image's name is a path, not a URL to be percent-encoded.

    def normalizeLinkText(self, link: str) -> str:
        return link


def build_parser(max_nesting: int) -> MarkdownIt:
    # markdown-it silently drops what lies deeper than its own limit, so ours must be met first.
    parser = _Parser("commonmark", {"html": False, "maxNesting": max_nesting + 4})
    parser.enable("table").disable(["hr", "lheading", "reference", "entity", "html_block", "html_inline"])
    parser.block.ruler.at("table", _whole_table, {"alt": ["paragraph"]})
    parser.inline.ruler.at("emphasis", _emphasis_around_words)
    parser.inline.ruler.at("link", _web_link)
    parser.inline.ruler.at("autolink", _web_link)
    parser.parse("a\n*b*")  # The first parse builds the rule lists, which is not safe under threads.
    return parser


def _emphasis_around_words(state: StateInline, silent: bool) -> bool:
    """Leaves 2*3*4, (a+b)*(c+d)*e, __init__ and the blank ____ alone."""
    run = _RUN.match(state.src, state.pos, state.posMax)
    if silent or not run:
        return False
    if run[0].startswith(("__", "****")):
        state.pending += run[0]
        state.pos = run.end()
        return True
    emphasis.tokenize(state, silent)
    for delimiter in state.delimiters[-len(run[0]) :]:
        if run.start() and _OPERAND_END.match(state.src, run.start() - 1):
            delimiter.open = False
        if _OPERAND_START.match(state.src, run.end()):
            delimiter.close = False
    return True


def _web_link(state: StateInline, silent: bool) -> bool:
    """Leaves models[0](x) and <a:b> alone."""
    if not _WEB_LINK.match(state.src, state.pos):
        return False
    return link(state, silent) or autolink(state, silent)


def _whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Refuses a row with more cells than the header, which CommonMark would cut short."""
    first_token = len(state.tokens)
    found = table(state, start, end, silent)
    if found and not silent:
        columns = sum(token.type == "th_open" for token in state.tokens[first_token:])
        if columns > MAX_TABLE_COLUMNS or columns * (state.line - start - 1) > MAX_TABLE_CELLS:
            raise QuizgenError(f"A table may have {MAX_TABLE_COLUMNS} columns and {MAX_TABLE_CELLS:,} cells.")
        for number, line in enumerate(range(start + 2, state.line), start=1):
            row = state.src[state.bMarks[line] : state.eMarks[line]].strip().removeprefix("|")
            if any(cell.strip() for cell in _CELL_BORDER.split(row)[columns:]):
                raise QuizgenError(
                    f"Row {number} of a table has more cells than its header. Write a bar in a cell as \\|."
                )
    return found
