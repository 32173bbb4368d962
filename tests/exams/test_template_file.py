import re
from dataclasses import replace
from pathlib import Path

import pytest

from quizgen.errors import QuizgenError
from quizgen.exams.exam_file import decode_exam, encode_exam
from quizgen.exams.papers import paper_pdf, solutions_pdf
from quizgen.exams.record import Cover, Layout
from quizgen.exams.template_file import read_template, starting_template
from tests.exams.pages import exam_of, pages_of, reader_of, text_of
from tests.samples import png


@pytest.fixture
def exam_with(tmp_path):
    def build(source, **changes):
        (tmp_path / "mine.j2").write_text(source, encoding="utf-8")
        return replace(exam_of(), layout=Layout(template=read_template(tmp_path / "mine.j2")), **changes)

    return build


def test_the_copy_of_our_template_stands_alone_and_prints_the_same(exam_with):
    assert "{% from" not in starting_template()
    exam = exam_with(starting_template())
    for pdf in (paper_pdf, solutions_pdf):
        ours = pdf(replace(exam, layout=Layout()), exam.variants[0])
        assert pages_of(pdf(exam, exam.variants[0])) == pages_of(ours)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ titel }}", "'titel' is undefined"),
        ("{{ seed }}", "'seed' is undefined"),
        ("{{ questions[0].solution.key }}", "has no attribute 'key'"),
        ("{{ title.__class__.__mro__ }}", "unsafe"),
        ("{{ 1 / 0 }}", "division by zero"),
        ('{% include "../pyproject.toml" %}', "no template"),
        ("#nosuch()", "unknown variable: nosuch"),
        ("{{ title }} #text(size: red)[x]", "expected length"),
        ('#read("notes.txt")', "Typesetting failed"),
        ('#image("absent.png")', "Typesetting failed"),
    ],
)
def test_an_error_names_the_templates_line(exam_with, line, cause):
    source = "{% for q in questions %}\n{{ q.prompt }}\n\n{% endfor %}\n" + line + "\nThe end\n"
    with pytest.raises(QuizgenError, match=f"^mine.j2:5: .*{cause}"):  # noqa: PT012
        exam = exam_with(source)
        paper_pdf(exam, exam.variants[0])


@pytest.mark.parametrize(
    "source",
    [
        "{{ title }}",
        '#"{{ title }}"',
        "{{ title | safe }}",
        "{{ questions[0].prompt ~ title }}",
        "{% macro m(x) %}{{ x }}{% endmacro %}{{ m(title) }}",
    ],
)
def test_a_value_stays_text_wherever_a_template_puts_it(exam_with, source):
    title = '"]#panic("x"){{7*7}}'
    exam = exam_with(source, cover=Cover(title=title))
    assert title in "".join(text_of(paper_pdf(exam, exam.variants[0])).split())


def test_a_logo_is_kept_with_the_exam(exam_with, tmp_path):
    (tmp_path / "our logo.png").write_bytes(png())
    stored = encode_exam(exam_with('#image("our logo.png")'))
    (tmp_path / "our logo.png").unlink()
    exam = decode_exam(stored)
    assert len(reader_of(paper_pdf(exam, exam.variants[0])).pages[0].images) == 1


def test_the_documented_template_prints(exam_with):
    page = (Path(__file__).parents[2] / "docs" / "templates.md").read_text(encoding="utf-8")
    for source in re.findall(r"```jinja\n(.*?)```", page, re.DOTALL) or pytest.fail("no example"):
        exam = exam_with(source)
        assert "pasting" not in text_of(paper_pdf(exam, exam.variants[0]))
        assert "pasting" in text_of(solutions_pdf(exam, exam.variants[0]))
