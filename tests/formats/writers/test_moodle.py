import base64
from dataclasses import replace
from fractions import Fraction

import pytest

from quizgen.formats.exporting import export_questions
from quizgen.formats.variants import draw_variants
from tests.formats.writers.exported import TRICKY, TRICKY_HTML, notes_of, parsed, select_all
from tests.samples import png, sample

# Moodle refuses a whole file for one weight that is not among these, or their negatives.
WEIGHTS = [Fraction(p, q) for q in (*range(1, 7), 10) for p in range(q + 1)]
WEIGHTS += [Fraction(1, q) for q in (7, 8, 9, 20)]


def exported(*questions):
    return parsed(export_questions(questions, "moodle").data)


def element_of(question):
    return exported(question).findall("question")[-1]


def answers(element):
    return [(answer.findtext("text"), answer.get("fraction")) for answer in element.findall("answer")]


def first_fit(element, typed):
    """The score and feedback that Moodle gives a number."""
    for answer in element.findall("answer"):
        if abs(Fraction(typed) - Fraction(answer.findtext("text"))) <= Fraction(answer.findtext("tolerance")):
            return answer.get("fraction"), answer.findtext("feedback/text")
    return "0", ""


@pytest.mark.parametrize("right", range(1, 20))
def test_select_all_weights_are_moodles_own_and_ticking_everything_earns_nothing(right):
    element = element_of(select_all(right, 1))
    weights = {text: Fraction(weight) / 100 for text, weight in answers(element)}
    assert element.findtext("single") == "false"
    assert all(min(abs(abs(weight) - allowed) for allowed in WEIGHTS) < 1e-5 for weight in weights.values())
    assert sum(weight for text, weight in weights.items() if "yes" in text) == pytest.approx(1, abs=1e-6)
    assert sum(weights.values()) < 1e-6


def test_three_right_choices_are_a_third_each():
    assert (
        sorted(weight for _, weight in answers(element_of(select_all(3, 1)))) == ["-100"] + ["33.33333"] * 3
    )


def test_a_wrong_single_choice_scores_zero_and_is_told_why():
    element = element_of(sample("single"))
    assert dict(answers(element)) == {
        "Those grown without it": "100",
        "Those grown with it": "0",
        "The deepest ones": "0",
    }
    told = {answer.findtext("text"): answer.findtext("feedback/text") for answer in element.findall("answer")}
    assert told["Those grown with it"] == "They have seen it."
    assert element.findtext("generalfeedback/text") == "Worked solution."
    assert element.findtext("shuffleanswers") == "true"


@pytest.mark.parametrize("last", ["None of the above", "Both A and B"])
def test_choices_that_must_keep_their_place_are_not_shuffled(last):
    element = element_of(sample(choices=[{"right": "Ridge"}, {"wrong": "Lasso"}, {"wrong": last}]))
    assert element.findtext("shuffleanswers") == "false"
    assert answers(element)[-1] == (last, "0")


def test_numbers_get_the_graders_verdict_and_feedback():
    mistakes = [{"answer": "1.15", "why": "Near."}, {"answer": "1.17", "why": "Far."}]
    question = sample("numeric", answer="1", tolerance="0.1", mistakes=mistakes)
    element = element_of(question)
    for hundredths in range(80, 140):
        verdict = question.grade(f"{hundredths}/100")
        assert first_fit(element, f"{hundredths}/100") == (str(100 * verdict.score), verdict.feedback)


def test_a_percentage_may_be_typed_with_its_sign():
    element = element_of(sample("numeric", answer="37.5%"))
    assert answers(element) == [("37.5", "100")]
    assert (element.findtext("units/unit/unit_name"), element.findtext("unitgradingtype")) == ("%", "0")


def test_a_star_in_a_short_answer_is_no_wildcard_and_case_is_ignored():
    element = element_of(sample("short", answer=["A*"]))
    assert element.findtext("usecase") == "0"
    assert answers(element)[0] == (r"A\*", "100")
    assert all("*" not in text.replace(r"\*", "") for text, _ in answers(element))


def test_an_order_is_written_in_its_right_order_and_graded_whole():
    element = element_of(sample("order"))
    assert [text for text, _ in answers(element)] == ["Grow", "Prune", "Predict"]
    assert (element.findtext("selecttype"), element.findtext("gradingtype")) == ("ALL", "ALL_OR_NOTHING")


def test_maths_and_prices_in_every_text():
    element = element_of(sample(prompt=TRICKY, choices=[{"right": TRICKY}, {"wrong": "]]> & <b>"}]))
    assert element.findtext("questiontext/text") == TRICKY_HTML
    assert dict(answers(element)) == {TRICKY_HTML: "100", "]]&gt; &amp; &lt;b&gt;": "0"}


def test_a_solutions_picture_is_not_among_the_prompts_files():
    element = element_of(sample(prompt="![tree](red)", explanation="![answer](blue)"))
    for field, colour in (("questiontext", "red"), ("generalfeedback", "blue")):
        (file,) = element.findall(f"{field}/file")
        assert base64.b64decode(file.text) == png(colour)
        assert f'src="@@PLUGINFILE@@/{file.get("name")}"' in element.findtext(f"{field}/text")


def test_a_generators_variants_have_a_category_to_themselves(bank):
    variants, _ = draw_variants([bank.entry("split-gini")], 3, seed=1)
    quiz = exported(variants[0], replace(sample(), topic=variants[0].topic), *variants[1:])
    listed = [element.findtext("category/text") or element.findtext("name/text") for element in quiz]
    assert listed[1] == "single"
    assert listed[2] == f"{listed[0]}/Variants of split-gini"
    assert listed[3:] == [f"split-gini-variant-{number}" for number in (1, 2, 3)]


def test_what_moodle_grades_differently_is_reported():
    assert notes_of("moodle", sample("single"), sample("numeric"), sample("short"), select_all(1, 2)) == ""
    assert "part marks" in notes_of("moodle", sample("multi"))
    assert "4.4" in notes_of("moodle", sample("order"))
    assert "by hand" in notes_of("moodle", sample("card"))
    assert "as a decimal" in notes_of("moodle", sample("numeric", answer="3/8"))
    assert "14 digits" in notes_of("moodle", sample("numeric", answer=str(2**60)))
