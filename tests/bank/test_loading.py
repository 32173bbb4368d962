import pytest

from quizgen import QuizgenError, load_bank
from tests.questions.examples import PNG

GOOD = """\
topic: Random Forests
questions:
  - id: mine
    kind: single
    prompt: Which café's trees are déjà vu?
    choices:
      - right: No
      - wrong: Off
      - wrong: 1.10
      - wrong: 010
"""


def load(folder, text, name="mine.yaml"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_bank(folder, builtin=False)


def test_scalars_stay_as_typed(tmp_path):
    question = load(tmp_path, GOOD).entries["mine"].question
    assert [choice.text for choice in question.choices] == ["No", "Off", "1.10", "010"]
    assert (question.answer, question.topic) == ("No", "random-forests")


@pytest.mark.parametrize(
    "saved",
    [
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.replace("\n", "\r\n").encode("cp1252"),
        GOOD.replace("kind: single", "Kind: Single"),
        f"---\n# My notes\n\n{GOOD}\n\n---\n",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    assert load(tmp_path, saved).entries["mine"].question == load(tmp_path, GOOD).entries["mine"].question


def test_every_fault_is_reported_in_one_run_with_its_file_and_line(tmp_path):
    (tmp_path / "broken.yaml").write_text("questions:\n  - kind: card\n    prompt: Note: this\n")
    faulty = """\
questions:
  - kind: essay
    prompt: One
  - kind: numeric
    promt: Two
    answer: about three
  - kind: single
    prompt: Three
    choices:
      - wrong: p
      - wrong: q
"""
    with pytest.raises(QuizgenError) as raised:
        load(tmp_path, faulty)
    lines = [line.removeprefix(f"{tmp_path}/") for line in str(raised.value).splitlines()]
    expected = [
        ("broken.yaml:3", "quote text"),
        ("mine.yaml:2", "unknown kind 'essay'"),
        ("mine.yaml:4", "'prompt' is missing"),
        ("mine.yaml:5", "did you mean prompt?"),
        ("mine.yaml:6", "cannot read the answer"),
        ("mine.yaml:9", "no choice is marked 'right'"),
    ]
    for line, (place, cause) in zip(lines, expected, strict=True):
        assert line.startswith(f"{place}: ")
        assert cause in line


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('- {kind: card, prompt: "Find $\\theta$.", answer: x}', r"backslash of \\theta"),
        ("- {kind: card, prompt: a, prompt: b, answer: x}", "given twice"),
        ("- {kind: single, prompt: a, choices: [{right: p}, {right: q}]}", "kind: multi"),
        ("- {kind: single, prompt: a, choices: [{right: p}, {wrong: p}]}", "twice"),
        ("- {kind: single, prompt: a, choices: [p, {wrong: q}]}", "right: The text"),
        ("- {kind: single, prompt: a, choices: [p, q]}", "'answer' is missing"),
        ("- {kind: single, prompt: a, choices: [p, q], answer: C}", "neither a choice's text nor a letter"),
        ("- {kind: single, prompt: a, choices: [B, A], answer: A}", "a letter or a choice's text"),
        ("- {kind: single, prompt: a, choices: [p, q], answer: [A, B]}", "kind: multi"),
        ("- {kind: single, prompt: a, choices: [{right: p}, {wrong: q}, {why: r}]}", "under its choice"),
        ("- {kind: multiple choice, prompt: a}", "one right answer is 'single'"),
        ("- {kind: card, question: a, answer: x}", "did you mean prompt"),
        ("- {kind: truefalse, prompt: a, answer: perhaps}", "true or false"),
        ("- {kind: numeric, prompt: a, answer: '1,250'}", "1.25 or 1250"),
        ("- {kind: numeric, prompt: a, answer: 1, tolerance: -1}", "negative"),
        ("- {kind: numeric, prompt: a, answer: 1, tolerance: 1, mistakes: [{answer: 2}]}", "graded right"),
        (
            "- {id: a, kind: card, prompt: a, answer: x}\n- {id: a, kind: card, prompt: b, answer: x}",
            "already used",
        ),
        ("- {kind: card, prompt: a, answer: x}\n- {kind: card, prompt: a, answer: y}", "another key"),
        ("- kind: card\n\tprompt: a", "not tabs"),
        ("format: 2\nquestions: []", "upgrade quizgen"),
        ("[" * 30 + "]" * 30, "nested deeper"),
        ("a: &a [x, x]\nb: [*a, *a]", "names no earlier text"),
        ("just some words", "expected 'questions:'"),
    ],
)
def test_a_fault_names_its_cause(tmp_path, text, cause):
    with pytest.raises(QuizgenError, match=rf"mine\.yaml:\d+: .*{cause}"):
        load(tmp_path, text)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(QuizgenError, match="typo: there is no such folder"):
        load_bank(tmp_path / "typo")


def test_a_derived_id_survives_a_corrected_key(tmp_path):
    template = "- {{kind: single, prompt: Which, choices: [{{{}: p}}, {{{}: q}}]}}"
    before = load(tmp_path, template.format("right", "wrong"))
    assert before.entries.keys() == load(tmp_path, template.format("wrong", "right")).entries.keys()


def test_a_users_question_wins_over_a_builtin_one_of_the_same_id(tmp_path):
    (tmp_path / "mine.yaml").write_text(GOOD.replace("id: mine", "id: confusion-metrics"))
    assert load_bank(tmp_path).draw("confusion-metrics").answer == "No"


def test_a_copy_of_a_reserved_question_stays_reserved(tmp_path):
    (tmp_path / "a.yaml").write_text(GOOD)
    assert load(tmp_path, GOOD + "    reserved: true\n").entries["mine"].reserved


def test_questions_that_differ_only_in_their_image_are_two(tmp_path):
    (tmp_path / "one.png").write_bytes(PNG)
    (tmp_path / "my (2).png").write_bytes(PNG + b"\0")
    text = "".join(
        f"- {{kind: card, prompt: '![Plot]({n})', answer: x}}\n" for n in ("one.png", "my (2).png")
    )
    assert [len(entry.question.images) for entry in load(tmp_path, text).written] == [1, 1]


@pytest.mark.parametrize("path", ["../secret.png", "{outside}", "link.png", "..%2Fsecret.png"])
def test_an_image_cannot_come_from_outside_the_folder(tmp_path, path):
    folder, outside = tmp_path / "bank", tmp_path / "secret.png"
    folder.mkdir()
    outside.write_bytes(PNG)
    (folder / "link.png").symlink_to(outside)
    with pytest.raises(QuizgenError, match="outside the bank's folder"):
        load(folder, f"- {{kind: card, prompt: '![x]({path.format(outside=outside)})', answer: x}}")


def test_code_in_a_bank_folder_is_never_loaded(tmp_path):
    (tmp_path / "sneaky.py").write_text('"""Title\n\ntopic: trees\n"""\nraise SystemExit\n')
    assert list(load(tmp_path, GOOD).entries) == ["mine"]


@pytest.mark.parametrize(
    "key",
    [
        "choices: [Ridge, Lasso], answer: B",
        "choices: [Ridge, Lasso], answer: lasso",
        "choices: [A) Ridge, B) Lasso], answer: b",
        "choices: {A: Ridge, B: Lasso}, answer: B",
    ],
)
def test_choices_may_be_a_plain_list_with_an_answer(tmp_path, key):
    question = load(tmp_path, f"- {{id: q, kind: single, prompt: Which, {key}}}").entries["q"].question
    assert [choice.text for choice in question.choices] == ["Ridge", "Lasso"]
    assert question.answer == "Lasso"


def test_a_folder_that_cannot_be_listed_is_a_fault(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied", str(path))

    monkeypatch.setattr("os.scandir", refuse)  # no mode stops root
    with pytest.raises(QuizgenError, match=r"Cannot read .*Permission denied"):
        load_bank(tmp_path, builtin=False)
