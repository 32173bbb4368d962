from dataclasses import replace
from urllib.parse import unquote

from quizgen.formats.exporting import export_questions
from quizgen.formats.variants import draw_variants
from tests.formats.writers.exported import TRICKY, TRICKY_HTML, members, notes_of, parsed, select_all
from tests.samples import ENTRIES, png, sample


def package(*questions):
    return members(export_questions(questions, "qti").data)


def quiz_of(*questions):
    """The questions and the settings of the one quiz."""
    files = package(*questions)
    (assessment,) = [parsed(data) for data in files.values() if b"<questestinterop" in data]
    # Canvas looks for the settings under the quiz's id.
    return assessment, parsed(files[f"{assessment[0].get('ident')}/assessment_meta.xml"])


def item_of(question):
    return quiz_of(question)[0].find(".//item")


def scoring(item):
    return [rule for rule in item.iter("respcondition") if rule.find("setvar") is not None]


def texts(item):
    return {label.get("ident"): label.findtext(".//mattext") for label in item.iter("response_label")}


def test_the_manifest_lists_every_file_and_pictures_are_where_their_links_point():
    files = package(*map(sample, ENTRIES), sample(id="shown", topic="other", prompt="![tree](red)"))
    listed = [file.get("href") for file in parsed(files.pop("imsmanifest.xml")).iter("file")]
    assert sorted(listed) == sorted(files)
    (picture,) = [name for name in files if not name.endswith(".xml")]
    assert files[picture] == png("red")
    assert any(f'src="$IMS-CC-FILEBASE$/{picture}"' in unquote(data) for data in files.values())


def test_a_group_draws_one_of_a_generators_variants(bank):
    variants, _ = draw_variants([bank.entry("split-gini")], 3, seed=1)
    assessment, settings = quiz_of(replace(sample(), topic=variants[0].topic), *variants)
    (group,) = assessment.findall("assessment/section/section")
    assert group.findtext("selection_ordering/selection/selection_number") == "1"
    assert len({item.get("ident") for item in group.findall("item")}) == 3
    assert len(assessment.findall("assessment/section/item")) == 1
    assert (settings.findtext("points_possible"), settings.findtext("available")) == ("2", "false")


def test_select_all_scores_only_the_whole_key():
    item = item_of(sample("multi"))
    (rule,) = scoring(item)
    assert {texts(item)[test.text] for test in rule.findall("*/and/varequal")} == {"Gini", "Entropy"}
    assert [texts(item)[test.text] for test in rule.findall("*/and/not/varequal")] == ["Depth"]


def test_no_rule_names_a_mistakes_number_since_canvas_would_mark_it_right():
    mistakes = [{"answer": "0.625", "why": "That is the purity."}]
    item = item_of(sample("numeric", tolerance="0.001", mistakes=mistakes))
    named = [(test.tag, test.text) for test in item.iter() if test.get("respident")]
    assert named == [("varequal", "0.375"), ("vargte", "0.374"), ("varlte", "0.376")]
    feedback = item.findtext("itemfeedback[@ident='general_incorrect_fb']//mattext")
    assert feedback == "If you got 0.625: That is the purity."


def test_each_step_of_an_order_scores_at_its_position():
    item = item_of(sample("order"))
    steps = {lid.get("ident"): lid.findtext("material/mattext") for lid in item.iter("response_lid")}
    tests = [rule.find("*/varequal") for rule in scoring(item)]
    placed = {steps[test.get("respident")]: texts(item)[test.text] for test in tests}
    assert placed == {"Grow": "Position 1", "Prune": "Position 2", "Predict": "Position 3"}
    assert list(steps.values()) != ["Grow", "Prune", "Predict"]


def test_a_quiz_is_shuffled_only_if_every_question_allows_it():
    fixed = sample(id="fixed", choices=[{"right": "Ridge"}, {"wrong": "None of the above"}])
    assert quiz_of(sample())[1].findtext("shuffle_answers") == "true"
    assert quiz_of(sample(), fixed)[1].findtext("shuffle_answers") == "false"


def test_feedback_with_an_entity_is_wrapped_so_that_canvas_keeps_it_as_html():
    item = item_of(sample(explanation=TRICKY))
    feedback = item.findtext("itemfeedback[@ident='general_fb']//mattext")
    assert feedback == f'<div class="quizgen">{TRICKY_HTML}</div>'


def test_another_choice_of_questions_is_another_quiz():
    def quiz_id(*kinds):
        return quiz_of(*map(sample, kinds))[0][0].get("ident")

    assert quiz_id("single", "short") == quiz_id("single", "short") != quiz_id("single")


def test_what_canvas_grades_differently_is_reported():
    assert notes_of("qti", sample("single"), sample("numeric"), sample("short"), select_all(1, 2)) == ""
    assert "ticking all earns part marks" in notes_of("qti", select_all(3, 1))
    assert "ticking all" not in notes_of("qti", select_all(2, 2))
    assert "part marks" in notes_of("qti", sample("order"))
    assert "by hand" in notes_of("qti", sample("card"))
