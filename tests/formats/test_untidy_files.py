"""Files as students and instructors really leave them."""

import pytest

from quizgen.errors import QuizgenError
from quizgen.formats.duplicates import MAX_BACKS
from tests.formats.reading import keys, notes, only, read
from tests.formats.test_pasted import CHOICES, deck, page, pairs

METHODS = ["Ridge", "Lasso", "Bagging", "Pruning"]
EXAM = [("single", f"Which suits case {n}?", METHODS[n * 3 % 4]) for n in range(1, 7)]


def exam(right="{}", after="", numbers=range(1, 7)):
    text = ""
    for number, (_, prompt, key) in zip(numbers, EXAM, strict=True):
        lines = [
            (right if m == key else "{}").format(f"{x}) {m}") for x, m in zip("abcd", METHODS, strict=True)
        ]
        text += "\n".join([f"{number}. {prompt}", *lines, after.format("ABCD"[METHODS.index(key)])]) + "\n\n"
    return text


def key_list(shape, numbers=range(1, 7)):
    return "".join(shape.format(n, "ABCD"[METHODS.index(q[2])]) for n, q in zip(numbers, EXAM, strict=True))


def test_a_front_with_two_backs_keeps_both_and_imports_once():
    text = "bias\tsystematic error\nleaf\tan end node\nbias\ta neuron's constant\n"
    reading = read(text)
    assert pairs(reading) == [("bias", "systematic error\n\na neuron's constant"), ("leaf", "an end node")]
    assert "both backs" in notes(reading)
    again = read(text, known=reading.questions)
    assert (again.questions, again.duplicates, again.skipped) == ([], 3, [])


def test_another_back_for_a_card_in_the_bank_gets_a_card_of_its_own():
    known = read("bias\tsystematic error\n").questions
    text = "bias\ta neuron's constant\nbias\tprejudice\n"
    reading = read(text, known=known)
    assert pairs(reading) == [("bias (2)", "a neuron's constant\n\nprejudice")]
    assert reading.questions[0].id != known[0].id
    assert read(text, known=known + reading.questions).duplicates == 2


def test_a_reserved_back_never_joins_an_open_card():
    reading = read("question,answer,reserved\nbias,error,\nbias,secret,true\n", "cards.csv")
    assert [(q.answer, q.reserved) for q in reading.questions] == [("error", False), ("secret", True)]


def test_backs_past_the_limit_are_skipped():
    reading = read("".join(f"This plot\tnumber {n}\n" for n in range(MAX_BACKS + 2)))
    assert (len(reading.questions), len(reading.skipped)) == (1, 2)


@pytest.mark.parametrize(
    ("front", "back", "answer"),
    [
        (CHOICES, "AB", ["Ridge", "Lasso"]),
        (CHOICES, "A\nB", ["Ridge", "Lasso"]),
        (CHOICES, "Both A and B", ["Ridge", "Lasso"]),
        (CHOICES, "A. Ridge and B. Lasso", ["Ridge", "Lasso"]),
        (CHOICES, "A. Ridge\nB. Lasso", ["Ridge", "Lasso"]),
        ("Which? [A] Ridge [B] Lasso", "[B] Lasso", "Lasso"),
        ("Which? a.) Ridge b.) Lasso", "b.) Lasso", "Lasso"),
        ("Which?\nA - Ridge\nB - Lasso", "b", "Lasso"),
        ("Which?\nA.Ridge\nB.Lasso", "B.Lasso", "Lasso"),
        ("Which? 1) Ridge 2) Lasso", "2) Lasso", "Lasso"),
    ],
)
def test_more_ways_to_name_a_choice(front, back, answer):
    assert only(f"Q: {front}\nA: {back}", format="pasted").answer == answer


@pytest.mark.parametrize(
    ("front", "back"),
    [
        ("The steps: A) fit B) split C) test", "B, A, C"),
        ("Rank by variance. A) stump B) tree", "A, B"),
        ("How many? 1) 2 2) 3 3) 1", "2"),
        ("Which shrink? (Select two.) A) Ridge B) Lasso C) Bagging", "A"),
        (CHOICES, "A\nand perhaps\nB"),
    ],
)
def test_letters_that_are_no_set_of_right_choices_stay_a_card(front, back):
    assert only(f"Q: {front}\nA: {back}", format="pasted").kind == "card"


def test_a_typed_sequence_is_not_a_multi_select():
    reading = read("Put these in order.\nA. fit\nB. split\nC. test\nANSWER: B, A, C\n")
    assert "in an order" in reading.skipped[0].reason


@pytest.mark.parametrize("right", ["{} *", "{} ✓", "{} (Correct Answer)", "**{}**"])
def test_keys_marked_on_the_choices(right):
    assert keys(read("Quiz 3\n" + exam(right))) == EXAM


def test_a_star_that_is_content_is_no_key_and_a_tick_must_agree_with_the_answer():
    assert not read(exam().replace("a) Ridge", "a) SELECT *", 2)).questions
    assert "is marked" in read("Which?\nA. Ridge ✓\nB. Lasso\nANSWER: B\n").skipped[0].reason


@pytest.mark.parametrize("after", ["ANS: {}\tPTS: 1", "View Answer\nAnswer: {}", "**Answer:** {}", "{}"])
def test_keys_below_the_choices(after):
    assert keys(read(exam(after=after))) == EXAM


@pytest.mark.parametrize(
    ("title", "shape"),
    [
        ("Answers: ", "{}-{}, "),
        ("ANSWERS\n", "{}{} "),
        ("Key:\n", "Q{}: {}\n"),
        ("Key\n", "{}\t{}\n"),
        ("", "{}. {}\n"),
    ],
)
def test_closing_lists_of_keys(title, shape):
    assert keys(read(exam() + title + key_list(shape))) == EXAM


def test_numbers_that_start_again_need_a_list_that_does_too():
    parts = [1, 2, 1, 2, 3, 4]
    assert keys(read(exam(numbers=parts) + "Answers\n" + key_list("{}. {}\n", parts))) == EXAM
    reading = read(exam(numbers=parts) + "Answers\n" + key_list("{}. {}\n"))
    assert not reading.questions
    assert "do not run like" in notes(reading)


def test_wrapped_answers_stay_whole_and_a_keyless_question_stays_apart():
    text = "1. Why bag?\nAnswer: To cut\nvariance.\n2. Why boost?\n3. Which?\nA) Ridge\nB) Lasso\nAnswer: B\n"
    reading = read(text)
    assert pairs(reading) == [("Why bag?", "To cut variance."), ("Which?", "Lasso")]
    assert len(reading.skipped) == 1
    listed = read(exam() + "7. Why bag?\n\nAnswers\n" + key_list("{}. {}\n") + "7. To cut\nvariance.\n")
    assert listed.questions[-1].answer == "To cut\nvariance."


def test_a_few_labelled_answers_do_not_swallow_the_other_cards():
    cards = deck(size=12)
    text = "".join(
        f"{front}\n\n{'Answer: ' * (n % 4 == 3)}{back}\n\n" for n, (front, back) in enumerate(cards)
    )
    assert [front for front, _ in pairs(read(text))] == [front for front, _ in cards]


def test_cards_that_sound_like_a_site_take_no_others_with_them():
    cards = deck("terms")
    for n in (3, 12, 25, 80, 90):
        cards[n] = (f"Privacy budget {n}", f"Dwork ({1990 + n})")
    cards[20] = ("Cookie policy", "The rule on what a site may store.")
    assert pairs(read(page(cards, "paragraphs"))) == cards


def test_a_button_after_a_few_scattered_cards_and_a_page_copied_in_part():
    cards = deck(size=40)
    text = "".join(
        f"Q\n{f}\nA\n{b}\n" + "Study these flashcards\n" * (n % 10 == 4) for n, (f, b) in enumerate(cards)
    )
    reading = read("Week 4 (60 cards)\n" + text)
    assert pairs(reading) == cards
    assert "speaks of 60 cards, but 40" in notes(reading)


@pytest.mark.parametrize(
    "shape", ["{front}\n\n{back}\n\n---\n\n", "{n}. {front}\n{back}\n\n", "{front}\n\n{back}\n\n"]
)
def test_answers_of_several_paragraphs_without_labels(shape):
    cards = deck("mixed")
    for n in range(3, 100, 7):
        cards[n] = (cards[n][0], f"It has {n} causes.\n\nHowever, {n} is small.\n\n- one {n}\n- two {n}")
    assert (
        pairs(read("".join(shape.format(n=n, front=f, back=b) for n, (f, b) in enumerate(cards, 1)))) == cards
    )


def test_choices_with_no_letters_are_refused_not_paired():
    text = "".join(
        f"Which suits case {n}?\n" + "".join(f"{m} {n}\n" for m in METHODS) + "\n" for n in range(8)
    )
    with pytest.raises(QuizgenError, match="choices with no letters"):
        read(text)


def test_headings_between_labelled_cards_and_headings_that_ask():
    text = "## Trees\n\n**Q:** Why prune?\n**A:** Variance\n\n---\n\n"
    text += "## Boosting\n\n**Q:** Why boost?\n**A:** Bias\n"
    expected = [("Why prune?", "Variance"), ("Why boost?", "Bias")]
    assert pairs(read(text, "cards.md")) == expected
    assert (
        pairs(read("### Q1: Why prune? ###\nVariance\n### Q2: Why boost?\nAnswer: Bias\n", "a.md"))
        == expected
    )


def test_short_notes_outlines_and_notes_with_things_to_do():
    expected = [("Ridge", "- shrinks\n- keeps all"), ("Lasso", "- selects")]
    assert pairs(read("## Ridge\n- shrinks\n- keeps all\n\n## Lasso\n- selects\n", "notes.md")) == expected
    assert pairs(read("- Ridge\n  - shrinks\n  - keeps all\n- Lasso\n  - selects\n")) == expected
    assert read("## Ridge\n- shrinks\n## To do\n- [ ] read\n- [ ] revise\n", "notes.md").format == "notes"


def test_a_checklist_after_a_long_table_of_contents():
    contents = f"- [{'A long title ' * 20}](#link)\n" * 300
    assert read(f"# Quiz\n{contents}\n## Which?\n- [x] Ridge\n- [ ] Lasso\n", "a.md").format == "markdown"


@pytest.mark.parametrize(("name", "separator"), [("cards.csv", ","), ("cards.txt", "\t")])
@pytest.mark.parametrize("above", ["Course,Stat 432\nExported,2025-01-02\n\n", "Author:,me\n"])
def test_rows_about_the_list_are_no_cards(name, separator, above):
    cards = "class,a label\nsource,an origin\nleaf,an end node\n"
    assert len(read(cards.replace(",", separator), name).questions) == 3
    reading = read((above + "leaf,an end node\nfold,a part\nknot,a joint\n").replace(",", separator), name)
    assert [front for front, _ in pairs(reading)] == ["leaf", "fold", "knot"]


def test_other_lists_of_cards():
    expected = [("bias", "error"), ("leaf", "node"), ("fold", "part")]
    assert pairs(read("bias,error@@@leaf,node@@@fold,part@@@")) == expected
    assert pairs(read("```csv\nbias,error\nleaf,node\nfold,part\n```\n", "a.csv")) == expected
    assert pairs(read("#separator:;\nbias;;error;\nleaf;;;node\nfold;;part;\n")) == expected
    assert (
        pairs(read("| Term | Definition |\n|---|:-:|\n|bias|error|\n|leaf|node|\n|fold|part|\n")) == expected
    )


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("text,option1,option2,correct_option", "Case {}?,Ridge,Lasso,2"),
        ("Question,Ans1,Ans2,Correct ans", "Case {}?,Ridge,Lasso,2"),
        ("questionText,optionA,optionB,correctAnswer", "Case {}?,Ridge,Lasso,B"),
        ("question,answers,correct", 'Case {}?,"Ridge,Lasso",2'),
        ("Questão,Pergunta,Opção Correta,Opção Errada 1", "7,Case {}?,Lasso,Ridge"),
    ],
)
def test_home_made_headers(header, row):
    reading = read("\n".join([header, *(row.format(n) for n in range(3))]), "quiz.csv")
    assert keys(reading) == [("single", f"Case {n}?", "Lasso") for n in range(3)]


def test_a_choice_number_never_becomes_the_back_of_a_card():
    reading = read("question,A,B,correct\nOne?,x,y,2\nTwo?,,,1\nThree?,z,,1\n", "quiz.csv")
    assert keys(reading) == [("single", "One?", "y"), ("card", "Three?", "z")]
    assert not read(
        "question,w,x,y,correct\n" + "".join(f"Q{n}?,p,q,r,B\n" for n in range(3)), "a.csv"
    ).questions


def test_answers_beside_their_wrong_choices_but_not_an_unknown_way_to_name_one():
    def sheet(answers):
        return read("question,A,B,answer\n" + "".join(f"{a}?,Ridge,Trees,{a}\n" for a in answers), "a.csv")

    assert keys(sheet(METHODS[1:])) == [("single", f"{method}?", method) for method in METHODS[1:]]
    assert not sheet(["first", "second", "first"]).questions
    assert not sheet(["1st: Ridge", "2nd: Trees", "Ridge, first"]).questions


@pytest.mark.parametrize("text", ["AB", "Both A and B"])
def test_a_choice_whose_text_looks_like_letters(text):
    assert only(f"Which?\nA. One\nB. Two\nC. {text}\nANSWER: {text}\n").answer == text
    assert only(f"question,A,B,C,answer\nWhich?,One,Two,{text},{text}\n", "a.csv").answer == text
