from sympy import Rational

from quizgen.generators.wording import equals, roughly, summed


def test_a_negative_term_is_subtracted():
    assert summed([1, -2, 3]) == "1 - 2 + 3"


def test_the_plus_of_a_positive_part_is_no_sign():
    assert summed(["1", summed(["(x - 3)_+", "-2(x - 5)_+"])]) == "1 + (x - 3)_+ - 2(x - 5)_+"


def test_working_with_a_rounded_number_is_not_exact():
    assert equals(12, using=[Rational(1, 4)]) == "= 12"
    assert equals(12, using=[Rational(2, 3)]) == r"\approx 12"


def test_a_rounded_number_in_a_sentence_says_so():
    assert roughly(Rational(3, 8)) == "$0.375$"
    assert roughly(Rational(3, 8), 2) == "about $0.38$"


def test_working_never_seems_to_round_away_from_the_key():
    assert equals(Rational(44547, 100_000)) == r"\approx 0.44547"
    assert equals(Rational(-44496, 100_000)) == r"\approx -0.44496"
    assert equals(Rational(44553, 100_000)) == r"\approx 0.4455"
