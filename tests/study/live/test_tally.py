from quizgen.render.bars import Bar, bars_png
from quizgen.study.live.tally import tally
from tests.samples import sample


def test_every_choice_has_a_bar():
    assert tally(sample(), {"A": 5, "C": 2}) == [Bar("A", 5, right=True), Bar("B", 0), Bar("C", 2)]


def test_numbers_are_grouped_by_the_mistake_that_leads_to_them():
    question = sample("numeric", mistakes=[{"answer": "0.625", "why": "Purity.", "mistake": "No complement"}])
    assert tally(question, {"3/8": 2, "0.375": 1, "5/8": 3, "0.625": 1, "7": 1, "8": 1}) == [
        Bar("0.375", 3, right=True),
        Bar("No complement", 4),
        Bar("Other answers", 2),
    ]


def test_the_order_of_letters_matters_only_where_it_is_asked_for():
    assert tally(sample("multi"), {"A, C": 1, "c a": 1})[1:] == [Bar("A, C", 2)]
    assert tally(sample("order"), {"B, A, C": 1, "C, B, A": 2})[1:] == [Bar("C, B, A", 2), Bar("B, A, C", 1)]


def test_a_label_stays_text_in_the_chart():
    assert bars_png([Bar('") #panic() $ \\', 0, right=True)]).startswith(b"\x89PNG")
