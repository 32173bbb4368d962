import base64
from fractions import Fraction

import pytest

from quizgen.errors import QuizgenError
from tests.formats.reading import keys, notes, only, picture, read


def text(html, file=b""):
    attached = f'<file name="a b.png" path="/" encoding="base64">{base64.b64encode(file).decode()}</file>'
    return f"<text><![CDATA[{html}]]></text>{attached * bool(file)}"


def answer(html, fraction, more="", file=b""):
    return f'<answer fraction="{fraction}" format="html">{text(html, file)}{more}</answer>'


def quiz(kind, prompt, *rest):
    body = f'<questiontext format="html">{text(prompt)}</questiontext>{"".join(rest)}'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<quiz><question type="{kind}">{body}</question></quiz>'


def test_each_choice_has_its_own_picture_of_the_same_name():
    shown = '<img src="@@PLUGINFILE@@/a%20b.png" alt="plot">'
    answers = answer(shown, 0, file=picture("red")), answer(shown, 100, file=picture("blue", "BMP"))
    question = only(quiz("multichoice", "Which?", *answers))
    assert question.images[0].data == picture("red")
    assert question.answer == f"![plot]({question.images[1].name})"


def test_select_all_with_one_right_choice_stays_select_all():
    settings = "<single>false</single><shuffleanswers>0</shuffleanswers>"
    question = only(quiz("multichoice", "Which?", settings, answer("a", 100), answer("b", -100)))
    assert (question.kind, question.answer, question.shuffle) == ("multi", ["a"], False)


def test_choices_keep_their_order_where_the_feedback_goes_through_them():
    feedback = f"<generalfeedback>{text('<ul><li>True. So.</li><li>False. No.</li></ul>')}</generalfeedback>"
    assert not only(quiz("multichoice", "Which?", feedback, answer("a", 100), answer("b", 0))).shuffle


def test_a_number_keeps_its_tolerance_and_its_known_mistakes():
    why = f"<feedback>{text('That is the other class.')}</feedback>"
    answers = answer("0.625", 0, why), answer("0.375", 100, "<tolerance>0.01</tolerance>"), answer("*", 0)
    question = only(quiz("numerical", "Gini?", *answers))
    assert (question.number.value, question.number.tolerance) == (Fraction(3, 8), Fraction(1, 100))
    assert "other class" in question.grade("0.625").feedback


def test_cloze_and_gaps_become_a_question_each():
    cloze = r"<p>{1:SA:=a\}b~%0%*} has {2:NM:=3:0.5} and {:MC:no~=\(x^{2\}\)#Good}.</p>"
    assert keys(read(quiz("cloze", cloze))) == [
        ("short", "____ has (…) and (…).", "a}b"),
        ("numeric", "(…) has ____ and (…).", "3"),
        ("single", "(…) has (…) and ____.", "$x^{2}$"),
    ]
    options = (f"<selectoption>{text(word)}<group>1</group></selectoption>" for word in ("up", "down"))
    assert [key for *_, key in keys(read(quiz("gapselect", "[[2]] then [[1]]", *options)))] == ["down", "up"]


def test_an_essay_is_a_card_only_with_a_model_answer():
    assert only(quiz("essay", "Why?", f"<graderinfo>{text('Because.')}</graderinfo>")).answer == "Because."
    assert "no model answer" in read(quiz("essay", "Why?")).skipped[0].reason
    assert "no counterpart" in read(quiz("stack", "Why?")).skipped[0].reason


def test_a_wildcard_and_an_attachment_are_reported():
    reading = read(
        quiz("shortanswer", '<a href="@@PLUGINFILE@@/d.csv">Data</a>: name it', answer("*stump*", 100))
    )
    assert keys(reading) == [("short", "Data [not kept: d.csv]: name it", "stump")]
    assert "fewer wordings" in notes(reading)
    assert "could not be kept" in notes(reading)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252", "utf-8-sig"])
def test_the_declared_encoding_may_be_stale(encoding):
    assert only(quiz("truefalse", "Café", answer("true", 100)).encode(encoding)).prompt == "Café"


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        ('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "entities"),
        ("<quiz>" + "<a>" * 200, "nests more than 100"),
        ("<quiz>\n<question></quiz>", "line 2"),
    ],
)
def test_unsafe_or_broken_xml_is_refused(xml, message):
    with pytest.raises(QuizgenError, match=message):
        read(xml)
