"""Statistics decks and notes, with the symbols, long answers and page furniture that real ones have."""

import textwrap

import pytest

from tests.formats.reading import keys, notes, read

TERMS = ["Bagging", "Boosting", "Leverage", "Power", "Residual", "Stump", "Margin", "Kernel"]
CARDS = [(f"What is meant by {term}?", f"Meaning number {n}") for n, term in enumerate(TERMS)]
CHOICES = "A. Ridge\nB. Lasso\nC. Bagging"


def paragraph(n):
    return (
        f"It tells how far estimate {n} would move if we drew a new sample and did the whole analysis again."
    )


def pairs(text, name="file.txt"):
    reading = read(text, name)
    assert not reading.skipped
    return [(question.prompt, question.answer) for question in reading.questions]


def page(cards, shape):
    return "".join(shape.format(front, back, n=n) for n, (front, back) in enumerate(cards, 1))


@pytest.mark.parametrize(
    "shape",
    ["{0}\n\n{1}\n\n", "Question {n}\n\n{0}\n\nAnswer {n}\n\n{1}\n\n", "{n}\nQ\n\n{0}\n\nA\n\n{1}\n\n"],
)
def test_quartiles_and_the_correlation_are_no_labels(shape):
    cards = [("Q1", "The lower quartile"), ("IQR", "Q3 - Q1"), ("r", "The correlation"), *CARDS]
    assert pairs(page(cards, shape)) == cards


def test_three_cards_may_still_be_labelled_like_the_quartiles():
    assert pairs(page(CARDS[:3], "Q{n}\n{0}\nAnswer: {1}\n\n")) == CARDS[:3]


@pytest.mark.parametrize("shape", ["{0}\n\n{1}\n\n", "Q: {0}\nA: {1}\n\n"])
@pytest.mark.parametrize(
    "interruption",
    [
        "Advertisement",
        "Upgrade to remove ads\n\nOnly $20/year",
        "Stat 200 review sheet\nPage {n} of 3",
        "Still learning (3)\nKeep going!\nSelect these 3",
    ],
)
def test_interruptions_are_in_no_card(shape, interruption):
    parts = [page(CARDS[start : start + 3], shape) for start in (0, 3, 6)]
    text = "".join(f"{part}{interruption.format(n=n)}\n\n" for n, part in enumerate(parts, 1))
    assert pairs(text) == CARDS
    assert "left out" in notes(read(text))


def test_cards_that_look_like_advertisements_are_kept():
    assert pairs("Advertisement\n\nA paid message\n\nReach\n\nPeople who saw it\n")[0][0] == "Advertisement"
    reading = read("".join(f"Pick two for {term}. A) w B) x C) y D) z\n\nAD\n\n" for term in TERMS))
    assert [question.answer for question in reading.questions] == [["w", "z"]] * len(TERMS)


def test_a_page_break_is_in_no_choice():
    text = "".join(f"Why {n}?\nA. Ridge\nPage {n} of 3\nB. Lasso\nANSWER: A\n\n" for n in (1, 2, 3))
    assert pairs(text) == [(f"Why {n}?", "Ridge") for n in (1, 2, 3)]


def test_a_chapter_title_is_in_no_answer():
    shape = "Q: {0}\nA: {1}\n\n"
    assert pairs(f"{page(CARDS[:4], shape)}Chapter 2: Trees\n\n{page(CARDS[4:], shape)}") == CARDS


def test_a_number_and_a_caption_above_each_front_are_left_out():
    assert pairs(page(CARDS, "{n}\nNew cards\n{0}\n\n{1}\n\n")) == CARDS


@pytest.mark.parametrize("front", ["{}", "What is {}?", "Interpret the {} in this study."])
@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_answers_of_several_paragraphs_stay_whole(front, size):
    cards = [
        (front.format(term), "\n\n".join(paragraph(10 * n + k) for k in range(size)))
        for n, term in enumerate(TERMS)
    ]
    assert pairs(page(cards, "{0}\n\n{1}\n\n")) == cards


def test_wrapped_lines_are_joined():
    cards = [(front, f"{paragraph(n)} {paragraph(n + 10)}") for n, (front, _) in enumerate(CARDS)]
    assert pairs(page([(front, textwrap.fill(back)) for front, back in cards], "{0}\n{1}\n\n")) == cards


def test_definitions_may_come_first():
    cards = [(paragraph(n), term) for n, term in enumerate(TERMS)]
    assert pairs(page(cards, "{0}\n\n{1}\n\n")) == cards


def test_an_answer_may_start_with_a_question_word():
    cards = [("When is a paired test right?", "When each subject is measured twice")]
    cards += [(term, f"{term} in a few words") for term in TERMS]
    assert pairs(page(cards, "{0}\n{1}\n")) == cards


@pytest.mark.parametrize("key", ["A. Ridge", "Ridge", "A\n(it shrinks them all)"])
def test_choices_may_stand_apart_from_their_stem(key):
    cards = [*CARDS, (f"Which keeps every slope?\n\n{CHOICES}", key)]
    assert pairs(page(cards, "{0}\n\n{1}\n\n\n")) == [*CARDS, ("Which keeps every slope?", "Ridge")]


@pytest.mark.parametrize("mark", [" - ANSWER ", " - Correct Answer ✔✔", " ANS: ", "\t"])
@pytest.mark.parametrize("choices", [f"\n{CHOICES}", " A) Ridge B) Lasso"])
def test_a_word_may_part_the_sides_and_a_long_answer_keeps_out_of_the_next_stem(mark, choices):
    long = ("Why prune?", f"{paragraph(1)}\n\n{paragraph(2)}")
    cards = [*CARDS, long, (f"Which selects?{choices}", "B")]
    text = "STAT 200 FINAL\n\n" + page(cards, f"{{0}}{mark}{{1}}\n\n")
    assert pairs(text) == [*CARDS, long, ("Which selects?", "Lasso")]


def test_an_export_whose_definitions_are_lists_is_not_taken_for_notes():
    cards = [(term, "- One point\n- Another point\n- A third\n- The last") for term in TERMS]
    assert pairs(page(cards, "{0}\t{1}\n")) == cards


def test_a_numbered_answer_keeps_out_of_the_next_stem():
    cards = [*CARDS, ("Steps", "1. Draw\n2. Fit\n3. Average")]
    text = page([*cards, (f"Which selects?\n{CHOICES}", "B")], "{0}\t{1}\n")
    assert pairs(text) == [*cards, ("Which selects?", "Lasso")]


def test_a_problem_that_ends_in_a_task_is_a_front():
    cards = [
        *CARDS,
        ("Why prune?", paragraph(1)),
        ("A sample of 25 has SD 10. Find the standard error.", "2"),
    ]
    assert pairs(page([*cards, ("Why bag?", "Variance")], "{0}\n\n{1}\n\n"))[:-1] == cards


def test_tags_in_a_third_field_are_not_in_the_answer():
    assert pairs(page(CARDS, "{0}; {1}; stats\n")) == CARDS


@pytest.mark.parametrize(
    "shape", ["{0} {1}\n", "{n}. {0} ({1})\n\n", "{n}) {0} {1[0]}\n", "- {0} {1}. See the book.\n"]
)
def test_statements_with_their_verdicts(shape):
    cards = [(f"{term} needs scaling, mostly.", str(n % 3 == 0)) for n, term in enumerate(TERMS)]
    reading = read("True or false\n\n" + page(cards, shape))
    assert keys(reading) == [("truefalse", *card) for card in cards]


@pytest.mark.parametrize("ending", ["", " True or false", " True / False", " T F", " True. False"])
def test_a_statement_without_one_verdict_gets_no_key(ending):
    judged = "".join(f"{n}. {term} is greedy. True\n" for n, term in enumerate(TERMS, 1))
    reading = read(f"{judged}9. Ridge selects.{ending}\n")
    assert (len(reading.questions), [skipped.where for skipped in reading.skipped]) == (8, ["line 9"])


@pytest.mark.parametrize(
    "shape",
    [
        "{0}\n    {1}\n    More\n\n",
        "{0}\n\t{1}\n\tMore\n",
        "{0}\n➢ {1}\n➢ More\n\n",
        "{0}\n-{1}\n-More\n\n",
        "{n}. {0}\n- {1}\n- More\n",
        "IV. {0}\n•\t{1}\n•\tMore\n\n",
    ],
)
def test_notes_from_a_word_processor(shape):
    cards = [(term, f"Point {n}") for n, term in enumerate(TERMS)]
    assert pairs(page(cards, shape)) == [(term, f"- {point}\n- More") for term, point in cards]


@pytest.mark.parametrize("header", ["", "Question,Answer\n"])
def test_a_row_of_totals_is_no_card(header):
    text = header + page(CARDS, "{0},{1}\n")
    assert pairs(text + "Total,8\n", "cards.csv") == CARDS
    assert pairs(text + "Total,The sum of all\n", "cards.csv")[-1] == ("Total", "The sum of all")


def test_a_type_column_may_hold_levels():
    rows = "".join(f"Why {n}?,hard,x,y,z,B,,It fits\n" for n in range(3))
    header = "question,type,A,B,C,answer,Explanation A,Explanation B\n"
    reading = read(f'{header}{rows}Line up,hard,x,y,z,"C,A",,\n', "bank.csv")
    assert keys(reading) == [("single", f"Why {n}?", "y") for n in range(3)]
    assert [skipped.where for skipped in reading.skipped] == ["row 5"]
    assert "were not read" not in notes(reading)
