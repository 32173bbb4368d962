import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from quizgen import QuizgenError, load_bank
from quizgen.bank.documents import parse_document
from quizgen.bank.saving import save_questions, to_yaml
from quizgen.questions.written import FaultyQuestion, build_question
from tests.questions.examples import PNG, with_choices, written


def saved(folder):
    return [entry.question for entry in load_bank(folder, builtin=False).written]


def test_the_whole_builtin_bank_survives_saving(bank, tmp_path):
    questions = [entry.question for entry in bank.written]
    save_questions(tmp_path, "all", questions)
    assert saved(tmp_path) == questions


AWKWARD = st.lists(st.sampled_from([*"\n\t '\"#:-$\\{[*!|>é\u2028\xa0\x85😀", "u", "theta", "No"])).map(
    "".join
)


@given(st.text() | AWKWARD, st.text() | AWKWARD)
@example("One\n\u2028two\u2029three", "One\u2028two")
@example("Take $x$ 😀\ne.g. $2$,\tor $3$  \nnot $4$", "One")
@example("Code:\n\xa0\xa0x = 1\nNote:\xa0y", "One")
def test_any_text_survives_saving(prompt, choice):
    try:
        question = with_choices([choice], ["other"], prompt=prompt)
    except FaultyQuestion:
        assume(False)
    assert build_question(parse_document(to_yaml([question]), "test")["questions"][0]) == question


@pytest.mark.parametrize("answers", [["US$ per unit", "dollars"], ["a)", "(b", "c"]])
def test_a_list_that_looks_like_a_slip_survives_saving(tmp_path, answers):
    question = written("short", answer=answers)
    save_questions(tmp_path, "lists", [question])
    assert saved(tmp_path) == [question]


def test_a_key_with_hundreds_of_decimals_can_be_read_back(tmp_path):
    mistakes = [{"answer": "1 - 0.99^100", "why": "That is in the bag."}]
    question = written("numeric", "Out of the bag?", answer="0.99^100", tolerance="1%", mistakes=mistakes)
    save_questions(tmp_path, "bags", [question])
    (back,) = saved(tmp_path)
    assert [back.grade(typed).outcome for typed in ("0.3696", "0.3698")] == ["right", "wrong"]
    assert back.grade("0.634").feedback == "That is in the bag."


def test_images_are_saved_beside_the_file(tmp_path):
    question = build_question(
        {"kind": "card", "prompt": "![A plot](x.png)", "answer": "x"}, image=lambda _: PNG
    )
    save_questions(tmp_path, "plots", [question])
    assert saved(tmp_path) == [question]


def test_appending_keeps_comments_and_layout(tmp_path):
    mine = "# Week 1\nquestions:\n- kind: card  # check this\n  prompt: One\n  answer: 1"
    (tmp_path / "week.yaml").write_text(mine)
    path = save_questions(tmp_path, "week", [written("card", "Two", answer="2")])
    assert path.read_text().startswith(mine)
    assert [question.prompt for question in saved(tmp_path)] == ["One", "Two"]


def test_a_file_that_cannot_be_appended_to_is_left_alone(tmp_path):
    mine = "questions:\n  - {kind: card, prompt: One, answer: 1}\ntopic: last\n"
    (tmp_path / "week.yaml").write_text(mine)
    assert save_questions(tmp_path, "week", [written("card", "Two", answer="2")]).name == "week-2.yaml"
    assert (tmp_path / "week.yaml").read_text() == mine


def test_a_full_disk_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    path = save_questions(tmp_path, "week", [written("card", "One", answer="1")])
    before = path.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(QuizgenError, match="No space left"):
        save_questions(tmp_path, "week", [written("card", "Two", answer="2")])
    assert path.read_bytes() == before
    assert not list(tmp_path.glob("*.part"))


def test_writers_at_once_lose_nothing(tmp_path):
    questions = [written("card", f"Card {number}", answer="x") for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda question: save_questions(tmp_path, "week", [question]), questions))
    assert set(saved(tmp_path)) == set(questions)
