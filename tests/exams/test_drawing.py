from dataclasses import replace

import pytest

from quizgen.bank.bank import Bank
from quizgen.bank.selection import Selection
from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.exams.blueprint import Blueprint, SectionPlan, practice_blueprint
from quizgen.exams.blueprint_file import course_blueprint
from quizgen.exams.drawing import make_exam, plan_exam
from quizgen.exams.record import Student
from tests.exams.pages import exam_of
from tests.samples import bank_of, sample

GENERATORS = ["split-gini", "oob-probability", "spline-df", "confusion-metrics"]


def ids_of(exam):
    return [item.question.id for item in exam.variants[0].items]


def sections(*selections, count=None):
    plans = (SectionPlan(selection=Selection(**each), count=count, place="b.yaml:3") for each in selections)
    return Blueprint(sections=tuple(plans))


@pytest.fixture(scope="module")
def class_set(bank):
    return make_exam(practice_blueprint(only=GENERATORS, questions=20), bank, variants=5, seed=3)


def test_every_variant_asks_the_same_things_in_the_same_kinds(class_set):
    asked = [
        sorted((item.slot, item.question.id, item.question.kind, item.question.ask) for item in variant.items)
        for variant in class_set.variants
    ]
    assert all(each == asked[0] for each in asked)
    assert [item.slot for item in class_set.variants[0].items] == list(range(1, 21))


def test_variants_differ_in_order_and_numbers(class_set):
    assert len({tuple(item.slot for item in variant.items) for variant in class_set.variants}) == 5
    prompts = [item.question.prompt for variant in class_set.variants for item in variant.items]
    assert len(set(prompts)) > 0.85 * len(prompts)


def test_a_repeated_generator_never_repeats_a_question(bank):
    exam = make_exam(practice_blueprint(only=["spline-df"], questions=40), bank, variants=2, seed=0)
    for variant in exam.variants:
        assert len({item.question.prompt for item in variant.items}) == 40


def test_the_seed_fixes_the_questions_however_many_variants_follow(bank, class_set):
    blueprint = practice_blueprint(only=GENERATORS, questions=20)
    again = make_exam(blueprint, bank, variants=2, seed=3)
    assert [each.sections for each in again.variants] == [each.sections for each in class_set.variants[:2]]


def test_the_default_seed_is_random_and_recorded():
    exam = exam_of(seed=None, variants=2)
    assert exam.seed != exam_of(seed=None).seed
    assert exam_of(seed=exam.seed, variants=2).variants[1].sections == exam.variants[1].sections


def test_keys_written_first_land_on_varied_letters():
    exam = exam_of(*(sample(id=f"q{n}") for n in range(20)), variants=2)
    first, second = ({item.slot: item.question.typed_key for item in each.items} for each in exam.variants)
    assert set(first.values()) == set(second.values()) == set("ABC")
    assert first != second


def test_a_reserved_question_comes_only_by_name(bank):
    secret = sample(id="secret", reserved="true", concepts=["gini-index"])
    own = bank_of(secret, sample(concepts=["gini-index"]))
    assert ids_of(make_exam(practice_blueprint(), own)) == ["single"]
    assert ids_of(make_exam(practice_blueprint(topics=["trees"]), own)) == ["single"]
    assert ids_of(make_exam(course_blueprint("srm-trees").resized(1), own)) == ["single"]
    with pytest.raises(QuizgenError, match="1 short"):
        make_exam(course_blueprint("srm-trees").resized(2), own)
    assert ids_of(make_exam(practice_blueprint(only=["secret"]), own)) == ["secret"]


@pytest.mark.parametrize("course", syllabus().courses)
def test_a_course_spreads_over_its_own_concepts(bank, course):
    [(_, entries)] = plan_exam(course_blueprint(course), bank, seed=1).sections
    main = [entry.concepts[0] for entry in entries]
    assert len(set(main)) == len(main) == 20
    assert set(main) <= syllabus().courses[course].concepts
    assert {len(entry.kinds) for entry in entries} == {1, 2}, "written questions and generators are mixed"


def test_every_shortfall_is_told_with_its_size():
    with pytest.raises(QuizgenError) as caught:
        make_exam(sections({"kinds": ["multi"]}, {"kinds": ["short", "order"]}, count=4), bank_of())
    assert str(caught.value).splitlines() == [
        "b.yaml:3: this section needs 4 questions (kind multi), but the bank has 1: 3 short.",
        "b.yaml:3: this section needs 4 questions (kind short, order), but the bank has 2: 2 short.",
    ]


@pytest.mark.parametrize("seed", range(12))
def test_overlapping_sections_are_filled_whenever_they_can_be(seed):
    pairs = [["single", "multi"], ["single", "short"], ["multi", "short"]]
    exam = make_exam(sections(*({"kinds": pair} for pair in pairs), count=1), bank_of(), seed=seed)
    assert sorted(ids_of(exam)) == ["multi", "short", "single"]


def test_named_generators_all_come_up_in_the_order_named(bank):
    blueprint = sections({"ids": ["spline-df"]}, {"ids": ["split-gini", "spline-df"]})
    assert ids_of(make_exam(blueprint, bank, seed=0)) == ["spline-df", "split-gini", "spline-df"]


def test_a_named_question_is_never_silently_left_out(bank):
    blueprint = sections({"ids": ["spline-df", "short"], "kinds": ["numeric"]})
    with pytest.raises(QuizgenError, match="rules out what is named: short"):
        make_exam(blueprint, bank.plus([sample("short")]))


def test_a_section_can_keep_its_order():
    [section] = practice_blueprint().sections
    exam = make_exam(Blueprint(sections=(replace(section, shuffle=False),)), bank_of(), variants=3)
    assert all(item.slot == item.number for variant in exam.variants for item in variant.items)


def test_resizing_keeps_the_sections_shares():
    blueprint = Blueprint(sections=(SectionPlan(count=15), SectionPlan(count=5)))
    assert [section.count for section in blueprint.resized(8).sections] == [6, 2]


def test_variants_beyond_the_roster_are_spares():
    exam = exam_of(students=[Student("A"), Student("B")], variants=3)
    assert [variant.student for variant in exam.variants] == [Student("A"), Student("B"), None]


@pytest.mark.parametrize(
    ("questions", "options", "message"),
    [
        (0, {}, "from 1 to 500"),
        (10**9, {}, "from 1 to 500"),
        (1, {"variants": 0}, "from 1 to 5,000"),
        (500, {"variants": 5000}, "200,000 questions"),
        (1, {"variants": 1, "students": [Student("A"), Student("B")]}, "too few"),
    ],
)
def test_sizes_out_of_range_are_refused(bank, questions, options, message):
    with pytest.raises(QuizgenError, match=message):
        make_exam(practice_blueprint(only=GENERATORS, questions=questions), bank, **options)


def test_an_empty_bank_makes_no_exam():
    with pytest.raises(QuizgenError, match="the bank has 0"):
        make_exam(practice_blueprint(), Bank([]))


def test_a_shortfall_names_the_topic_that_narrowed_the_blueprint():
    blueprint = replace(sections({"kinds": ["multi"]}, count=1), topics=("svm",))
    with pytest.raises(QuizgenError, match=r"\(kind multi; kept to svm\), but the bank has 0"):
        make_exam(blueprint, bank_of(sample("multi"), sample(topic="svm")))
