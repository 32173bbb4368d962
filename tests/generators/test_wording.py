from quizgen.generators.wording import summed


def test_a_negative_term_is_subtracted():
    assert summed([1, -2, 3]) == "1 - 2 + 3"


def test_the_plus_of_a_positive_part_is_no_sign():
    assert summed(["1", summed(["(x - 3)_+", "-2(x - 5)_+"])]) == "1 + (x - 3)_+ - 2(x - 5)_+"
