import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.render.plain import to_plain
from tests.render.texts import AS_TYPED, markdownish


@pytest.mark.parametrize("text", [*AS_TYPED, r"$\nope$", "|a|\n|-|\n|1|2|"])
def test_ordinary_and_faulty_text_comes_out_as_typed(text):
    assert to_plain(text) == text


def test_two_prices_and_one_formula():
    assert to_plain(r"A ticket costs $5 or $10. Find $\bar{x}$.") == "A ticket costs $5 or $10. Find x̄."


def test_tables_line_up_with_accents_and_wide_characters():
    assert to_plain("|$\\hat\\beta$|n|\n|-|-:|\n|中文|5|\n|a|100|").split("\n") == [
        "β̂       n",
        "----  ---",
        "中文    5",
        "a     100",
    ]


def test_lists_images_and_displayed_formulas_get_their_own_lines():
    text = "So $$x^2$$ and ![A tree](a.png)\n\n1. **one**\n   - [docs](https://a.example)"
    assert to_plain(text) == "So\nx²\nand\n[Image: A tree]\n\n1. one\n   - docs (https://a.example)"


@given(st.lists(markdownish | st.text() | st.sampled_from("\x1b\x07\x9b\r\t\u202e")).map("".join))
def test_no_control_character_gets_through(text):
    plain = to_plain(text).replace("\n", "")
    assert not any(unicodedata.category(character) == "Cc" or character == "\u202e" for character in plain)


def test_text_writers_import_nothing_heavy():
    script = (
        "import sys, quizgen.render.discord, quizgen.render.figures, quizgen.render.html\n"
        "print(sorted({'typst', 'discord', 'matplotlib'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
