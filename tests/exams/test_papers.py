import re
from dataclasses import replace

import pytest
from pypdfium2 import PdfDocument

from quizgen.errors import QuizgenError
from quizgen.exams.keys import key_pdf
from quizgen.exams.papers import paper_pdf, solutions_pdf
from quizgen.exams.record import Cover, Layout, PaperSize, Student
from tests.exams.pages import exam_of, pages_of, reader_of, text_of
from tests.samples import sample

LAYOUTS = [Layout(), Layout(paper=PaperSize.LETTER), Layout(large_print=True)]
AWKWARD = r'#panic("x") {{ 7*7 }} @everyone <@123> a_b_c // =1+1 ] \u{41} $x'


def paper_of(exam, **changes):
    return paper_pdf(replace(exam, **changes), exam.variants[0])


def test_a_paper_is_the_same_file_whatever_its_keys_ids_and_seed():
    exam = exam_of()
    [variant], [section] = exam.variants, exam.variants[0].sections

    def rekeyed(item):
        old = item.question
        choices = tuple(replace(choice, id=f"x{choice.id}", why="Other.") for choice in old.choices)
        key = tuple(choice.id for choice in choices if choice.id[1:] not in old.key) or ("other",)
        number = old.number and replace(old.number, value=old.number.value + 1, shown="1.375")
        new = replace(old, id="x", seed=5, choices=choices, key=key, number=number, explanation="Other.")
        return replace(item, question=new, slot=99)

    other = replace(variant, sections=(replace(section, items=tuple(map(rekeyed, section.items))),))
    assert paper_pdf(replace(exam, seed=2), other) == paper_pdf(exam, variant)


def test_a_solutions_image_is_not_in_the_paper():
    exam = exam_of(sample(prompt="Which? ![shown](blue)", explanation="See ![hidden](green)"))
    pdfs = paper_of(exam), solutions_pdf(exam, exam.variants[0])
    assert [pdf.count(b"/Subtype/Image") + pdf.count(b"/Subtype /Image") for pdf in pdfs] == [1, 2]


def test_solutions_give_every_key_and_the_reasons():
    exam = exam_of()
    text = text_of(solutions_pdf(exam, exam.variants[0]))
    assert text.count("Worked solution.") == 7
    assert "They have seen it." in text
    for item in exam.variants[0].items:
        assert f"Answer: {item.question.typed_key}" in text


@pytest.mark.parametrize(("variants", "in_full"), [(9, True), (10, False)])
def test_a_class_sets_solutions_leave_a_generated_questions_data_to_the_paper(variants, in_full):
    generated = replace(sample(prompt="There are 9 trees.\n\nWhich vote?"), generated=True)
    exam = exam_of(generated, sample("multi", prompt="Recall trees.\n\nWhich are pure?"), variants=variants)
    text, paper = text_of(solutions_pdf(exam, exam.variants[0])), text_of(paper_of(exam))
    for always in ("Which vote?", "Those grown without it", "Worked solution.", "Recall trees.", "Depth"):
        assert always in text
    for part in ("There are 9 trees.", "The deepest ones"):
        assert part in paper
        assert (part in text) is in_full
    assert ("They have seen it." in text) is in_full


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_question_shares_a_page_with_its_choices_and_each_page_has_the_code(layout):
    choices = [{"right": "One way"}, {"wrong": "Another way that takes a good many more words to say"}]
    questions = [
        sample(
            id=f"q{n}",
            prompt=f"Start{n}x " + "and so on " * 13 * (n % 7) + "\n\n![a patch](blue)" * (n % 3 == 0),
            choices=[*choices, {"wrong": f"End{n}x"}],
            shuffle="false",
        )
        for n in range(24)
    ]
    exam = exam_of(*questions)
    pages = pages_of(paper_of(exam, layout=layout))
    assert len(pages) > 2
    for number, page in enumerate(pages, 1):
        assert re.findall(r"Start(\d+)x", page) == re.findall(r"End(\d+)x", page)
        assert f"Form {exam.variants[0].code} Page {number} of {len(pages)}" in page


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "prompt",
    [
        "\n\n".join(f"Row{n}x" for n in range(70)),
        "| a | b |\n|--|--|\n" + "\n".join(f"| Row{n}x | 1 |" for n in range(70)),
        "```\n" + "\n\n".join(f"Row{n}x" for n in range(70)) + "\n```",
        " ".join(f"Row{n}x " + "word " * 20 for n in range(70)),
    ],
    ids=["paragraphs", "table", "code", "prose"],
)
def test_a_question_longer_than_a_page_runs_on(layout, prompt):
    pages = pages_of(paper_of(exam_of(sample(prompt=prompt)), layout=layout))
    assert re.findall(r"Row(\d+)x", " ".join(pages)) == [str(n) for n in range(70)]
    assert sum("Row" in page for page in pages) > 1


@pytest.mark.parametrize(("paper", "size"), [(PaperSize.A4, [595, 842]), (PaperSize.LETTER, [612, 792])])
def test_paper_sizes(paper, size):
    box = reader_of(paper_of(exam_of(), layout=Layout(paper=paper))).pages[0].mediabox
    assert [round(box.width), round(box.height)] == size


@pytest.mark.parametrize("formula_sheet", ["", "Gini is $G$."])
def test_the_answer_sheet_starts_a_sheet_of_its_own(formula_sheet):
    cover = Cover(minutes=5, formula_sheet=formula_sheet)
    pages = pages_of(paper_of(exam_of(sample()), cover=cover, layout=Layout(answer_sheet=True)))
    assert len(pages) == 3
    assert "answer sheet" in pages[2]


def test_titles_names_and_keys_come_out_as_typed():
    exam = exam_of(sample("short", answer=[AWKWARD]), students=[Student(AWKWARD, "*1*")])
    exam = replace(exam, cover=Cover(title="_T_ #1", subtitle="", date=AWKWARD, minutes=5))
    typed = "".join(AWKWARD.split())
    for pdf, times in ((paper_of(exam), 2), (solutions_pdf(exam, exam.variants[0]), 3), (key_pdf(exam), 2)):
        assert "".join(text_of(pdf).split()).count(typed) >= times
        assert reader_of(pdf).metadata.title.startswith("_T_ #1")


@pytest.mark.parametrize(
    ("question", "student", "holder"),
    [(sample(prompt="Is \U00011f00 it?"), "A", "Question single"), (sample(), "B\U00011f00", "Student B")],
)
def test_a_character_without_a_font_is_traced_to_its_holder(question, student, holder):
    with pytest.raises(QuizgenError, match=f"^{holder}.*U\\+11F00"):
        paper_of(exam_of(question, students=[Student(student)]))


def test_a_long_key_holds_every_variant(monkeypatch):
    monkeypatch.setattr("quizgen.exams.keys._ANSWERS_AT_ONCE", 14)
    exam = exam_of(variants=5)
    assert re.findall(r"Form (\w{6})", text_of(key_pdf(exam))) == [each.code for each in exam.variants]


def place_of(words, pdf):
    """Left, bottom, right and top of their last character, on the first page."""
    with PdfDocument(pdf) as document:
        page = document[0].get_textpage()
        start, count = page.search(words).get_next()
        return page.get_charbox(start + count - 1)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("address", ["jsmith42@state.edu", "maria.fernandez.villaverde@students.example.edu"])
def test_an_email_address_as_id_stays_inside_the_margin(layout, address):
    exam = exam_of(sample(), students=[Student("Maria", address)])
    pdf = paper_of(exam, layout=layout)
    assert place_of(".edu", pdf)[2] < reader_of(pdf).pages[0].mediabox.width - 47


def test_a_right_to_left_name_leaves_the_words_beside_it_in_place():
    exam = exam_of(sample(), students=[Student("שרה כהן", "45")])
    assert "1 question" in pages_of(solutions_pdf(exam, exam.variants[0]))[0]


def test_solutions_leave_no_gap_before_a_question_longer_than_a_page():
    exam = exam_of(sample("card"), sample(prompt="\n\n".join(f"Row{n}x" for n in range(70))))
    assert "Row0x" in pages_of(solutions_pdf(exam, exam.variants[0]))[0]


def test_pictures_as_choices_stand_side_by_side():
    choices = [{"right": "First ![a patch](blue)"}, {"wrong": "Second ![a patch](blue)"}]
    pdf = paper_of(exam_of(sample(choices=choices, shuffle="false")))
    assert place_of("Second", pdf)[1] == pytest.approx(place_of("First", pdf)[1], abs=1)


def test_the_key_keeps_a_long_answer_on_its_line():
    exam = exam_of(sample("short", answer=["principal components"]))
    assert "principal components" in reader_of(key_pdf(exam)).pages[0].extract_text()


def test_brief_solutions_do_not_cut_through_a_block_of_code():
    generated = replace(
        sample(prompt="What does this print?\n\n```\nfirst = 1\n\nlast = 2\n```"), generated=True
    )
    exam = exam_of(generated, variants=10)
    assert "What does this print? first = 1" in text_of(solutions_pdf(exam, exam.variants[0]))
