"""Pages of a hundred cards, in the shapes that copying gives."""

import random

import pytest

from tests.formats.reading import keys, notes, only, read

WORDS = [
    *("margin", "kernel", "residual", "split", "leaf", "penalty", "fold", "prior", "slope", "cluster"),
    *("boundary", "loading", "weight", "sample", "spline", "knot", "bias", "variance", "error", "vote"),
]
RATING = "How sure were you?\n1\nNo idea\n2\n3\n4\n5\nCertain"
FOOTER = "More from this class (14):\nTrees\nMargins\nCardly makes revising easy for you.\n© 2026 Cardly"


def deck(style="questions", seed=0, size=100):
    rng = random.Random(seed)

    def phrase(length):
        return " ".join(rng.sample(WORDS, length))

    cards = {}
    while len(cards) < size:
        term, sentence = phrase(rng.randint(2, 3)).capitalize(), f"The {phrase(rng.randint(5, 12))}."
        if style == "terms" or (style == "mixed" and rng.random() < 0.4):
            cards[term] = sentence
        elif style == "definitions first":
            cards[sentence.rstrip(".")] = term.lower()
        else:
            front = f"{rng.choice(['What is', 'Why use', 'Is there'])} the {phrase(3)}?"
            cards[front] = rng.choice([sentence, sentence, term, "Yes", str(rng.randint(0, 99)), "It grows"])
    return list(cards.items())


def pairs(reading):
    return [(question.prompt, question.answer) for question in reading.questions]


SHAPES = {
    "paragraphs": "{front}\n\n{back}\n\n",
    "lines": "{front}\n{back}\n",
    "blocks": "{front}\n{back}\n\n",
    "wider gaps between cards": "{front}\n\n{back}\n\n\n",
    "numbered": "{n}. {front}\n{back}\n\n",
    "Q: and A:": "Q: {front}\nA: {back}\n",
    "Q1. and A1.": "Q{n}. {front}\nA{n}. {back}\n\n",
    "bold labels": "**Question {n}:** {front}\n\n**Answer:** {back}\n\n---\n\n",
    "labels above": "Question {n}\n\n{front}\n\nAnswer {n}\n\n{back}\n\n",
    "only answers labelled": "{n}. {front}\nAnswer: {back}\n\n",
    "front and back": "Card {n} of 100\nFront\n{front}\nBack\n{back}\nShow hint\n",
    "German": "Frage: {front}\nAntwort: {back}\n\n",
    "rated": "{n}\nQ\n\n{front}\n\nA\n\n{back}\n\n" + RATING + "\n",
    "buttons, no labels": "{front}\n\n{back}\n\nEdit\n\nStar\n\n",
    "counters, no labels": "{n} / 100\n\n{front}\n\nTap to flip\n\n{back}\n\n",
    "bare counters, no labels": "{n}\n\n{front}\n\n{back}\n\n",
    "both labels on a line": "Q: {front} A: {back}\n",
    "tabs": "{front}\t{back}\n",
    "dashes": "{front} - {back}\n",
    "own separators": "{front}<>{back}|||",
    "commas and semicolons": "{front},{back};",
    "blank lines between tabbed cards": "{front}\t{back}\n\n",
}


def page(cards, shape):
    return "".join(SHAPES[shape].format(n=n, front=f, back=b) for n, (f, b) in enumerate(cards, 1))


@pytest.mark.parametrize("style", ["questions", "terms", "mixed"])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_cards(shape, style):
    cards = deck(style)
    reading = read(page(cards, shape))
    assert pairs(reading) == cards
    assert not reading.skipped


@pytest.mark.parametrize("style", ["questions", "terms"])
@pytest.mark.parametrize("shape", ["paragraphs", "lines", "blocks", "labels above", "rated", "Q: and A:"])
def test_header_and_footer_are_in_no_card(shape, style):
    cards = deck(style, seed=1)
    reading = read(f"Log in\n\nStatistics > Week 4\n\nWeek 4 flashcards\n\n{page(cards, shape)}{FOOTER}\n")
    assert pairs(reading) == cards
    assert not reading.skipped


@pytest.mark.parametrize("footer", [FOOTER, "Learn more in less time.\n\n© 2026 Cardly", "Trees\n\nMargins"])
def test_a_rating_block_after_only_the_first_cards(footer):
    cards = deck(seed=2)
    cards[-1] = ("What is last?", "First paragraph of the answer.\n\nSecond paragraph of the answer.")
    text = "".join(
        f"{n}\nQ\n\n{front}\n\n"
        + "Revise these now\n" * (n > 4)
        + f"A\n\n{back}\n\n"
        + f"{RATING}\n" * (n <= 4)
        for n, (front, back) in enumerate(cards, 1)
    )
    assert pairs(read(text + footer)) == cards


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("style", ["questions", "terms", "mixed", "definitions first"])
@pytest.mark.parametrize("shape", ["paragraphs", "labels above", "wider gaps between cards"])
def test_odd_cards_shift_no_other_pair(shape, style, seed):
    cards = deck(style, seed)
    cards[20] = (cards[20][0], "")
    cards[50] = (cards[50][0], "One paragraph says this much.\n\nAnother paragraph adds to it.")
    found = pairs(read("Revision\n\n" + page(cards, shape).replace("\n\n\n\n", "\n\n")))
    assert set(cards) - set(found) <= {*cards[19:22], *cards[50:52]}
    assert cards[50] in found or style == "definitions first"


def test_a_question_without_an_answer_is_skipped_with_its_place():
    reading = read("Why prune?\n\nTo cut variance.\n\nWhy bag?\n\nWhy boost?\n\nTo cut bias.\n")
    assert pairs(reading) == [("Why prune?", "To cut variance."), ("Why boost?", "To cut bias.")]
    assert [(s.where, s.reason) for s in reading.skipped] == [("line 5", '"Why bag?" has no answer')]


def test_no_answer_is_made_of_a_card_number_or_of_the_next_question():
    reading = read("1\nQ\nOne?\nA\n2\n2\nQ\nTwo?\nA\n3\nQ\nThree?\nA\nx\n4\nQ\nFour?\nA\ny\n")
    assert pairs(reading) == [("One?", "2"), ("Three?", "x"), ("Four?", "y")]
    assert not read("1. Which?\na) x\nb) y\n\n2. What?\na) p\nb) q\n\n3. Who?\n").questions


def test_answers_that_repeat_are_not_buttons():
    rng = random.Random(0)
    cards = [(f"As knob {n} grows, the variance", rng.choice(["Rises", "Falls"])) for n in range(100)]
    assert pairs(read(page(cards, "paragraphs"))) == cards


def test_a_short_set_between_a_long_header_and_footer():
    cards = deck("terms", size=4)
    header, footer = (
        "Cardly\nSubjects\nLog in\n\nWeek 8\n\nTerms in this set (4)\n\n",
        "About us\n© 2026 Cardly",
    )
    assert pairs(read(header + page(cards, "paragraphs") + footer)) == cards


def test_answers_may_follow_all_the_questions():
    text = "Q1. Why prune?\nQ2. Why boost?\n\nAnswers\n\nA2. Bias\nA1. Variance\n"
    assert pairs(read(text)) == [("Why prune?", "Variance"), ("Why boost?", "Bias")]


def test_a_list_of_bare_words_says_that_the_pairs_are_a_guess():
    assert "little but their order" in notes(read("cat\nchat\ndog\nchien\ncow\nvache\n"))


@pytest.mark.parametrize(
    ("inner", "gap"), [(" ", "\n"), (" ", "\n\n"), ("\n", "\n"), ("\n", "\n\n"), ("\n\n", "\n\n")]
)
def test_choices_on_a_card_however_they_are_laid_out(gap, inner):
    cards = [
        (f"Pick number {n}." + "".join(f"{inner}{x}) {x * 2} {n}" for x in "ABCD"), "ABCD"[n % 4])
        for n in range(20)
    ]
    reading = read("\n\n".join(front + gap + back for front, back in cards))
    assert keys(reading) == [("single", f"Pick number {n}.", f"{'ABCD'[n % 4] * 2} {n}") for n in range(20)]


CHOICES = "Which shrinks slopes? A) Ridge B) Lasso C) Bagging"


@pytest.mark.parametrize(
    ("front", "back", "kind", "answer"),
    [
        (CHOICES, "b", "single", "Lasso"),
        (CHOICES, "lasso.", "single", "Lasso"),
        (CHOICES, "B. Lasso - it has a corner", "single", "Lasso"),
        (CHOICES, "The answer is B", "single", "Lasso"),
        (CHOICES, "A and B", "multi", ["Ridge", "Lasso"]),
        (CHOICES, "A) Ridge, B) Lasso", "multi", ["Ridge", "Lasso"]),
        (CHOICES, "A) Lasso", "card", "A) Lasso"),
        (CHOICES, "D", "card", "D"),
        (CHOICES, "A penalty does", "card", "A penalty does"),
        (CHOICES, "Ridge\nLasso", "card", "Ridge\nLasso"),
        ("Define a) bias b) variance", "a) error b) spread", "card", "a) error b) spread"),
        ("Which is first? A) B B) A", "A", "card", "A"),
        ("T/F: Trees are greedy.", "T", "truefalse", "True"),
        ("Trees are never greedy. True or false?", "False, they are", "truefalse", "False"),
        ("Sensitivity is also called this", "True positive rate", "card", "True positive rate"),
        ("What does 1 > 2 give in Python?", "False", "card", "False"),
        ("A one-split tree is a ____.", "stump", "short", "stump"),
        ("The Gini impurity of a pure node is ___", "0", "numeric", "0"),
        ("Bagging cuts ___ and not ___.", "variance, bias", "card", "variance, bias"),
        ("Use ___ here.", "ridge or lasso", "card", "ridge or lasso"),
    ],
)
def test_a_card_is_graded_only_where_it_leaves_no_doubt(front, back, kind, answer):
    question = only(f"Question 1\n{front}\nAnswer 1\n{back}", format="pasted")
    assert (question.kind, question.answer) == (kind, answer)


def test_a_doubted_key_is_reported():
    reading = read("True or False: Trees need scaling.\n\nFalse(?)")
    assert keys(reading) == [("truefalse", "Trees need scaling.", "False")]
    assert "doubted" in notes(reading)


@pytest.mark.parametrize(
    "shape",
    [
        "## {0}\n\n- {1}\n- {2}\n\n",
        "{0}\n- {1}\n- {2}\n",
        "{0}:\n  • {1}\n  • {2}\n\n",
        "{0}\n\n* {1}\n\n* {2}\n\n",
        "7. {0}\n   - {1}\n   - {2}\n\n",
        "{0}\n-----\n- {1}\n- {2}\n\n",
    ],
)
def test_notes_become_a_card_for_each_heading(shape):
    cards = deck("terms")
    title = "# Week 4\n\n" if "#" in shape else "Week 4\n\n"
    reading = read(title + "".join(shape.format(term, fact, "Cost: low, mostly") for term, fact in cards))
    assert reading.format == "notes"
    assert [front for front, _ in pairs(reading)] == [term for term, _ in cards]
    assert all(
        fact in back and "Cost: low" in back
        for (_, fact), (_, back) in zip(cards, pairs(reading), strict=True)
    )
    assert not reading.skipped


def test_a_repeated_heading_takes_the_name_of_the_one_above():
    reading = read(
        "# Ridge\n## Uses\n- many slopes\n  - all small\n# Lasso\n## Uses\n- few slopes\n## Faults\n"
    )
    assert pairs(reading) == [
        ("Ridge: Uses", "- many slopes\n  - all small"),
        ("Lasso: Uses", "- few slopes"),
    ]
    assert [skipped.where for skipped in reading.skipped] == ["line 8"]


def test_quizlet_keeps_line_breaks_inside_a_card_and_takes_named_separators():
    assert pairs(read("bias\terror\nof the average fit\n\n#tag\nleaf\tan end node\nfold\ta part\n"))[0] == (
        "bias",
        "error\nof the average fit\n\n#tag",
    )
    reading = read("a is b END c is d", separator=" is ", card_separator="END", swap=True)
    assert pairs(reading) == [("b", "a"), ("d", "c")]
