from itertools import combinations

import pytest

from quizgen.errors import QuizgenError
from quizgen.exams.form_codes import ALPHABET, is_well_formed, new_codes
from tests.exams.pages import exam_of


def test_codes_are_distinct_and_read_as_no_number_word_or_date():
    codes = new_codes(5000)
    assert len(set(codes)) == 5000
    assert all(map(is_well_formed, codes))
    assert set("".join(codes)).isdisjoint("0123456789AEIOUYLSBZGQ")


def test_one_wrong_letter_or_a_swap_never_gives_another_code():
    for code in new_codes(50):
        typos = {code[:at] + letter + code[at + 1 :] for at in range(len(code)) for letter in ALPHABET}
        for one, other in combinations(range(len(code)), 2):
            swapped = list(code)
            swapped[one], swapped[other] = code[other], code[one]
            typos.add("".join(swapped))
        assert set(filter(is_well_formed, typos)) == {code}


def test_the_seed_does_not_give_the_codes():
    one, other = ([variant.code for variant in exam_of(variants=3).variants] for _ in range(2))
    assert one != other


def test_a_variant_is_found_by_number_or_code_as_people_type_them():
    exam = exam_of(variants=12)
    code = exam.variants[1].code
    for typed in (2, "02", "2.0", code, f" {code.lower()} ", f"{code[:3]}-{code[3:]}"):
        assert exam.variant(typed).number == 2
    for typed in ("13", "0", "-2", "1 2", "1-2", "", code[:-1]):
        with pytest.raises(QuizgenError, match="no variant"):
            exam.variant(typed)
