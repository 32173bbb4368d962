"""Quizzes and cards copied from a chat, a README or a results page."""

import pytest

from tests.formats.reading import keys, notes, only, read
from tests.formats.test_pasted import pairs
from tests.formats.test_typed_quizzes import BOTH

LAYOUTS = {
    "rules": "Question: {q}\na) Ridge\nb) Bagging\nCorrect Answer: {key}\n----------\n",
    "named options": "Question: {q}\nOption a: Ridge\nOption b: Bagging\nCorrect option: {key}\n=====\n",
    "headings": "### **Question {n}**\n{q}\n\nA) Ridge  \nB) Bagging  \n\n✅ **Answer:** **{key}**\n\n---\n",
    "bold labels": "## Question {n}\n**Question:**\n{q}\n\n**Options:**\n**A.** Ridge\n**B.** Bagging\n\n"
    "**Correct Answer:**\n{key}) {text}\n\n",
    "folded": "{n}. {q}\n    - A. Ridge\n    - B. Bagging\n\n    <details><summary>Answer</summary>\n"
    "      Correct answer: {key}\n    </details>\n\n",
    "reason after bold": "#### {n}. {q}\n\n- A: Ridge\n- B: Bagging\n\n> **Answer: {key}.** It is so.\n\n",
    "a sentence": "{n}. {q}\nA. Ridge\nB. Bagging\nThe answer is {key}.\n\n",
    "results page": "Question {n}\nIncorrect\nMark 0.00 out of 1.00\nFlag question\nQuestion text\n{q}\n"
    "Select one:\na. Ridge\nb. Bagging\nFeedback\nThe correct answer is: {text}\n\n",
    "one line each": "{n}. {q} A. Ridge B. Bagging Correct Answer: {key}\n",
    "Quizlet": "{q}\nA. Ridge\nB. Bagging\t{key}\n",
    "Quizlet, no letters": "{q}\nRidge\nBagging\t{text}\n",
    "no letters": "{q}\nRidge\nBagging\n\n{text}\n\n",
    "no letters, one paragraph": "{q}\nRidge\nBagging\n{text}\n\n",
}


def quiz(layout):
    return "".join(
        LAYOUTS[layout].format(n=n, q=prompt, key="AB"[n - 1], text=text)
        for n, (_, prompt, text) in enumerate(BOTH, 1)
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_questions(layout):
    reading = read(quiz(layout))
    assert (keys(reading), reading.skipped) == (BOTH, [])
    assert all([choice.text for choice in q.choices] == ["Ridge", "Bagging"] for q in reading.questions)


def test_code_and_an_explanation_of_several_paragraphs_stay_with_their_question():
    code = "```yaml\n# 1. set up\nkind: tree\n\nAnswer: A\n```"
    explanation = "It **averages**.\n\n1. Draw rows.\n2. Fit a tree.\n\n```\nfit()\n```"
    first = f"## 1. What is set?\n\n{code}\n\nA) `a`\nB) The **tree**\n\n**Answer:** B) The tree\n\n"
    reading = read(f"{first}{explanation}\n\n## 2. Which?\nA) x\nB) y\n\nAnswer: A\n")
    assert pairs(reading) == [(f"What is set?\n\n{code}", "The **tree**"), ("Which?", "x")]
    assert reading.questions[0].explanation == explanation


def test_a_question_with_no_key_is_not_part_of_the_explanation_before_it():
    reading = read("1. One?\nA) x\nB) y\nAnswer: A\nExplanation: So.\n\n2. Two\nA) x\nB) y\n\n---\n")
    assert (pairs(reading), len(reading.skipped)) == ([("One?", "x")], 1)


@pytest.mark.parametrize("end", ["```\nGood luck!\n", ""])
def test_a_fence_around_the_quiz_hides_no_question(end):
    assert keys(read("Here it is:\n\n```text\n" + quiz("a sentence") + end)) == BOTH


def test_a_rule_in_a_table_stays():
    assert "-----" in only("1. Which is larger?\nx  y\n-----\n1  2\nA. x\nB. y\nAnswer: B\n").prompt


def test_numbered_instructions_are_not_part_of_the_first_question():
    reading = read("# Quiz\n\n1. Work alone.\n2. Take an hour.\n\n" + quiz("headings"))
    assert keys(reading) == BOTH


def test_bulleted_choices_with_a_list_of_keys():
    text = "".join(f"**{n}. {q[1]}**\n  - a) Ridge\n  - b) Bagging\n\n" for n, q in enumerate(BOTH, 1))
    assert keys(read(text + "### Answer Key\n1. **a**\n2. **b**\n")) == BOTH


def test_a_paper_without_its_key_makes_no_cards():
    reading = read("".join(f"{n}.Name case {n}\n    A.{n}1\n    B.{n}2\n    C.{n}3\n\n" for n in range(1, 5)))
    assert (reading.questions, len(reading.skipped)) == ([], 4)


@pytest.mark.parametrize(
    "shape",
    ["- **{0}**: {1}\n", "**{0}:** {1}\n", "**Q{2}.** {0}\n**A:** {1}\n\n", "Front: {0}\n**Back:** {1}\n"],
)
def test_markdown_cards_saved_as_plain_text(shape):
    cards = [("Bias", "Error of the *average* fit"), ("Leaf", "An end node"), ("Fold", "A part, as in `cv`")]
    assert pairs(read("".join(shape.format(*card, n) for n, card in enumerate(cards, 1)))) == cards


def test_stars_in_plain_text_stay_stars():
    question = only("Is **kwargs** one name?\nA. 1\nB. 2\nANSWER: A\n")
    assert question.prompt == r"Is \*\*kwargs\*\* one name?"


def test_column_headings_are_not_the_labels_of_one_card():
    assert pairs(read("Front\nBack\nBias\nAn error.\nLeaf\nAn end node.\n"))[1] == ("Leaf", "An end node.")


def test_a_card_given_twice_loses_no_lines():
    card = "Question: Sum {0}\nChoice 1: 6\nChoice 2: 3\nChoice 3: {0}\nAnswer: 3\n\n"
    reading = read(card.format(8) + card.format(9) * 2)
    assert (reading.duplicates, notes(reading)) == (1, "")


def test_a_back_that_repeats_a_line_shows_choices_that_have_no_letters():
    front = "The bootstrap draws rows\nwith replacement\nwithout replacement\nin order"
    question = only(f"Q: {front}\nA: In order.")
    assert (question.kind, question.prompt, question.answer) == ("single", front[:24], "in order")


@pytest.mark.parametrize(
    ("front", "back"),
    [
        ("What is printed last?\nx = 1\nprint(x)\n1", "1"),
        ("A tree is grown.\nIt has no limit on its depth.\nbias\nvariance", "variance"),
        ("Which?\nRidge\nLasso\nRidge", "Ridge"),
        ("Which?\nRidge\nLasso", "Trees"),
    ],
)
def test_lines_that_may_not_be_choices_stay_a_card(front, back):
    assert only(f"Q: {front}\nA: {back}", format="pasted").kind == "card"


def test_an_answer_that_comes_twice_makes_no_choice_question():
    cards = [("More trees", "Falls"), ("More depth", "Rises"), ("More rows", "Falls")]
    assert pairs(read("".join(f"{front}\n{back}\n" for front, back in cards))) == cards
