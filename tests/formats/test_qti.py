from fractions import Fraction
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.errors import QuizgenError
from quizgen.render.plain import to_plain
from tests.formats.reading import keys, notes, only, picture, read, zipped

TEXTS = st.text("ab <>&*_`$\\#é", max_size=10).map(lambda text: " ".join(f"x{text}x".split()))
TEXTS = TEXTS.filter(lambda text: text.count("$") < 2)


def material(html):
    return f'<material><mattext texttype="text/html">{escape(html)}</mattext></material>'


def lid(choices, name="r", cardinality="Single", lead=""):
    labels = "".join(
        f'<response_label ident="c{n}">{material(c)}</response_label>' for n, c in enumerate(choices)
    )
    inside = f"{lead and material(lead)}<render_choice>{labels}</render_choice>"
    return f'<response_lid ident="{name}" rcardinality="{cardinality}">{inside}</response_lid>'


def equal(value, name="r"):
    return f'<varequal respident="{name}">{value}</varequal>'


def rule(test, score=100, feedback=""):
    shown = f'<displayfeedback linkrefid="{feedback}"/>' * bool(feedback)
    return (
        f"<respcondition><conditionvar>{test}</conditionvar><setvar>{score}</setvar>{shown}</respcondition>"
    )


def quiz(prompt, responses, rules, kind="", more=""):
    field = f"<fieldlabel>question_type</fieldlabel><fieldentry>{kind}</fieldentry>"
    return (
        '<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2"><assessment title="Week 2">'
        f"<section><item><itemmetadata><qtimetadatafield>{field}</qtimetadatafield></itemmetadata>"
        f"<presentation>{material(prompt)}{responses}</presentation><resprocessing>{rules}</resprocessing>"
        f"{more}</item></section></assessment></questestinterop>"
    )


TYPED = '<response_str ident="r"><render_fib/></response_str>'


@given(TEXTS, st.lists(TEXTS, min_size=2, max_size=6, unique=True), st.booleans(), st.booleans(), st.data())
def test_a_choice_question_keeps_its_texts_and_key(prompt, choices, multi, scores_each, data):
    places = range(len(choices))
    right = data.draw(st.sets(st.sampled_from(places), min_size=1, max_size=None if multi else 1))
    full, wrap = (
        data.draw(st.sampled_from([1, 25, 100])),
        data.draw(st.sampled_from(["<p>{}</p>", "<a>{}</a>"])),
    )
    if scores_each:
        rules = "".join(rule(equal(f"c{n}"), full if n in right else -full * (n % 2)) for n in places)
    else:
        tests = (equal(f"c{n}") if n in right else f"<not>{equal(f'c{n}')}</not>" * multi for n in places)
        rules = rule(f"<and>{''.join(tests)}</and>", full)
    responses = lid(
        [wrap.format(escape(text)) for text in choices], cardinality="Multiple" if multi else "Single"
    )
    question = only(quiz(wrap.format(escape(prompt)), responses, rules))
    assert (question.kind, to_plain(question.prompt)) == ("multi" if multi else "single", prompt)
    assert [to_plain(choice.text) for choice in question.choices] == choices
    assert {n for n in places if question.choices[n].id in question.key} == right


@given(st.decimals(-1000, 1000, places=3), st.decimals(0, 10, places=3), st.booleans())
def test_a_number_accepts_exactly_its_range(value, margin, with_exact):
    bounds = f"<and><vargte>{value - margin}</vargte><varlte>{value + margin}</varlte></and>"
    test = f"<or>{equal(value)}{bounds}</or>" if with_exact else bounds
    number = only(quiz("How much?", TYPED, rule(test), "numerical_question")).number
    assert (number.value, number.tolerance) == (Fraction(value), Fraction(margin))


def test_a_package_brings_pictures_formulas_and_feedback():
    prompt = (
        '<p><img src="$IMS-CC-FILEBASE$/Uploaded%20Media/a.png?download=1"> Is '
        '<img class="equation_image" src="/equation_images/x%255E2" data-equation-content="x^2"> convex?</p>'
    )
    feedback = "".join(
        f'<itemfeedback ident="{name}">{material(text)}</itemfeedback>'
        for name, text in (("general_fb", "It curves up."), ("c1_fb", "Look again."))
    )
    rules = rule(equal("c1"), 0, "c1_fb") + rule(equal("c0"))
    xml = quiz(prompt, lid(["Yes", "No"]), rules, more=feedback)
    members = {"g1/g1.xml": xml, "g1/meta.xml": "<quiz/>", "web_resources/Uploaded Media/a.png": picture()}
    question = only(zipped(members), "export.zip")
    assert question.prompt == f"![]({question.images[0].name}) Is $x^2$ convex?"
    assert (question.explanation, question.choices[1].why) == ("It curves up.", "Look again.")
    assert question.topic == "week-2"


def test_gaps_matching_order_and_formula_questions():
    gaps = lid(["bias"], "a", lead="x") + lid(["variance", "spread"], "b", lead="y")
    assert keys(read(quiz("[x] and [y]", gaps, "", "fill_in_multiple_blanks_question"))) == [
        ("short", "____ and (…)", "bias"),
        ("short", "(…) and ____", "variance"),
    ]
    pairs = lid(["L1", "L2"], "a", lead="Ridge") + lid(["L1", "L2"], "b", lead="Lasso")
    rules = rule(equal("c1", "a"), 50) + rule(equal("c0", "b"), 50)
    assert [key for *_, key in keys(read(quiz("Pair", pairs, rules, "matching_question")))] == ["L2", "L1"]
    order = quiz("Sort", lid("abc", cardinality="Ordered"), rule(equal("c2") + equal("c0") + equal("c1")))
    assert only(order).answer == ["c", "a", "b"]
    worked = (
        '<answer_tolerance>10%</answer_tolerance><var_set><var name="n">4</var><answer>8</answer></var_set>'
    )
    reading = read(quiz("Twice [n]?", TYPED, "", "calculated_question", worked))
    assert keys(reading) == [("numeric", "Twice 4?", "8")]
    assert reading.questions[0].number.tolerance == Fraction(8, 10)
    assert "first set" in notes(reading)


@pytest.mark.parametrize(
    "rules", ["", rule(equal("c0"), 0), rule(equal("c9")), rule(f"<not>{equal('c0')}</not>")]
)
def test_no_key_is_invented(rules):
    reading = read(quiz("Which?", lid("ab"), rules))
    assert not reading.questions
    assert reading.skipped[0].where == "item 1"


def test_a_list_to_pick_from_accepts_only_its_key_and_shows_none():
    pick = lid(["bias", "variance"], "response_u1", lead="variance")
    pick = pick.replace("<response_label ", '<response_label answer_type="dropdown" ')
    item = quiz(
        "Bagging cuts [u1].", pick, rule(equal("c1", "response_u1")), "fill_in_multiple_blanks_question"
    )
    assert keys(read(item)) == [("single", "Bagging cuts ____.", "variance")]


def test_later_versions_are_named():
    with pytest.raises(QuizgenError, match="QTI 2 or 3"):
        read(zipped({"item.xml": "<assessmentItem/>"}))
