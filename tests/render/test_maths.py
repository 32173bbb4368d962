import io
import re
import tracemalloc

import PIL.Image
import pytest
from hypothesis import given, settings

from quizgen.errors import QuizgenError
from quizgen.render import compiler
from quizgen.render.maths.reading import read_formula
from quizgen.render.maths.typst import formula_to_typst
from quizgen.render.maths.unicode import formula_to_unicode
from quizgen.render.typesetter import PREAMBLE, to_png_pages
from tests.render.formulas import formulas


def picture(typst_maths):
    source = f"{PREAMBLE}#set page(width: auto, height: auto, margin: 1em)\n${typst_maths}$"
    return PIL.Image.open(io.BytesIO(to_png_pages(source)[0]))


def ours(latex):
    return picture(formula_to_typst(latex, False))


@pytest.mark.parametrize(
    ("latex", "by_hand"),
    [
        (r"\beta_0 + \beta_1 x_i^2", "beta_0 + beta_1 x_i^2"),
        (r"\mathrm{RSS} + \alpha|T|", '"RSS" + alpha abs(T)'),
        (r"-x = -1", "-x = -1"),
        (r"X \sim N", "X tilde.op N"),
        (r"x^12", "x^1 2"),
        (r"2in", "2 i n"),
        (r"\frac12 \sqrt[3]{y}", "1/2 root(3, y)"),
        (r"{n \choose k}", "binom(n, k)"),
        (r"\left(\dfrac{a}{b}\right)", "(display(a/b))"),
        (r"\sum\limits_{i=1}^n", "limits(sum)_(i=1)^n"),
        (r"\displaystyle\max_k p", "display(max_k p)"),
        (r"x\text{ if }y", 'x" if "y'),
        (r"\mathbb{R}^p \mathbf{X}^\top", "RR^p bold(upright(X))^top"),
        (r"\newcommand{\sq}[1]{#1^2}\sq{y}", "y^2"),
    ],
)
def test_a_formula_looks_like_its_translation_by_hand(latex, by_hand):
    assert ours(latex) == picture(by_hand)


@pytest.mark.parametrize(
    ("narrower", "wider"),
    [
        ("0{,}5", "0,5"),
        ("a=b", r"a=\,b"),
        ("a=b", r"a\,=\,b"),
        ("P(A|B)", r"P(A\mid B)"),
        (r"\frac{10}{20}", r"\dfrac{10}{20}"),
        ("{a}{-}b", "a-b"),
    ],
)
def test_spacing_and_size_follow_tex(narrower, wider):
    assert ours(narrower).width < ours(wider).width


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"x^2 + \beta_j", "x² + βⱼ"),
        (r"\sum_{i=1}^n (y_i - \hat y_i)^2", "Σᵢ₌₁ⁿ(yᵢ − ŷᵢ)²"),
        (r"\frac{a+b}{c}", "(a + b)/c"),
        (r"\frac{1}{2n}", "1/(2n)"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"1/\frac{a}{b}", "1/(a/b)"),
        (r"\frac{a}{b}^2", "(a/b)²"),
        (r"\frac{(a)+(b)}{(c)(d)}", "((a) + (b))/((c)(d))"),
        (r"\sqrt{2}x + \sqrt{n-1}", "√2 x + √(n − 1)"),
        (r"e^{-\lambda x}", "e^(−λx)"),
        (r"\overline{x^2} - \bar{x}^2 + \hat{\beta_1}", "bar(x²) − x̄² + β̂₁"),
        (r"\ln\frac{4}{16}", "ln (4/16)"),
        (r"{x^2}^3", "(x²)³"),
        (r"-1 - |-x|", "−1 − |−x|"),
        (r"\log_2 p, \Var(X)", "log₂ p, Var(X)"),
        (r"10{,}201 \ne 0,5", "10,201 ≠ 0,5"),
        (r"95%", "95%"),
        (r"\text{caf\'e $x_1$}", "café x₁"),
        (r"\begin{aligned}a &= b\\[2pt] &= c\end{aligned}", "a = b\n= c"),
    ],
)
def test_unicode_keeps_the_meaning(latex, text):
    assert formula_to_unicode(latex).text == text


@pytest.mark.parametrize(
    ("latex", "named"),
    [
        (r"x + \nope", r"\nope is not"),
        (r"\mathnope{x}", r"\mathnope is not"),
        (r"\text{a \nope}", r"\nope is not"),
        (r"\underbracket{x}", r"\underbracket is not"),
        (r"\begin{tikzpicture}\end{tikzpicture}", r"\begin{tikzpicture} is not"),
        (r"\frac{1}", r"\frac lacks"),
        (r"\left( x", r"\left has no \right"),
        (r"\left x \right)", r"\left must"),
        (r"{x", "{ has no }"),
        (r"x}", "} closes nothing"),
        (r"x_1_2", "two _"),
    ],
)
def test_a_fault_is_named(latex, named):
    with pytest.raises(QuizgenError, match=re.escape(named)):
        read_formula(latex)


def test_of_nested_middle_bars_only_the_outer_stretches():
    latex = r"\left(x\middle|" * 18 + "y" + r"\right)" * 18
    assert formula_to_typst(latex, False).count("mid(") == 1


BOMBS = {
    "endless macro": r"\def\a{\a\a}\a",
    "doubling macro": r"\def\a#1{#1#1#1#1#1#1#1#1}" + r"\a{" * 12 + "x" + "}" * 12,
    "braces": "{" * 4000 + "}" * 4000,
    "accents": r"\hat" * 4000 + " x",
    "roots": r"\sqrt" * 4000 + " x",
    "styles": r"\displaystyle x" * 3000,
    "styles in groups": (r"\displaystyle x" * 19 + "{") * 19 + "}" * 19,
    "fonts": r"\rm x" * 3000,
    "fractions": r"x\over " * 3000 + "x",
    "cells": "&" * 3000 + r"\\x" * 3000,
    "length": "x+" * 20_000,
}


@pytest.mark.parametrize("latex", BOMBS.values(), ids=BOMBS)
def test_a_bomb_is_refused_in_little_memory(latex):
    tracemalloc.start()
    try:
        with pytest.raises(QuizgenError, match="more than"):
            read_formula(latex)
        assert tracemalloc.get_traced_memory()[1] < 20 << 20
    finally:
        tracemalloc.stop()


@settings(max_examples=400)
@given(formulas)
def test_a_formula_that_is_read_compiles_and_has_a_plain_form(latex):
    try:
        read_formula(latex)
    except QuizgenError:
        return
    source = f"{PREAMBLE}${formula_to_typst(latex, False)}$ $ {formula_to_typst(latex, True)} $"
    assert not isinstance(compiler.run(compiler.Job(source, {"format": "pdf"})), compiler.Failure)
    assert isinstance(formula_to_unicode(latex).text, str)
