"""What holds for every format, and the command."""

import base64
import json
import random
from contextlib import suppress

import pytest

import quizgen
from quizgen.bank.saving import to_yaml
from quizgen.errors import QuizgenError
from quizgen.formats import importing
from quizgen.formats.readers import readers
from quizgen.formats.readers.spreadsheet.template import template_bytes
from quizgen.formats.source import MAX_TEXT_BYTES
from tests.formats.reading import keys, notes, only, picture, read, zipped

AIKEN = "Which shrinks?\nA. Ridge\nB. Bagging\nANSWER: {}\n\n"
SAMPLES = {
    "aiken": "Café?\nA. x\nB. y\nANSWER: B\n",
    "gift": "::T:: Café? {\n~x\n=y\n}\n",
    "text2qti": "1. Café?\na) x\n*b) y\n",
    "markdown": "## Café?\n- [ ] x\n- [x] y\n",
    "spreadsheet": "question,A,B,answer\nCafé?,x,y,B\n",
    "yaml": "questions:\n- kind: single\n  prompt: Café?\n  choices:\n  - wrong: x\n  - right: y\n",
    "quizlet": "Café? a) x b) y\tb\n",
    "anki-text": "#separator:tab\nCafé? a) x b) y\tb\n",
    "pasted": "Q: Café?\na) x\nb) y\nA: y\n",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("format", SAMPLES)
def test_a_file_saved_by_windows_is_recognized_and_reads_the_same(format, encoding):
    reading = read(SAMPLES[format].replace("\n", "\r\n").encode(encoding))
    assert (reading.format, keys(reading)) == (format, [("single", "Café?", "y")])
    assert ("Windows-1252" in notes(reading)) == (encoding == "cp1252")


@pytest.mark.parametrize("format", readers())
def test_damaged_input_gets_a_message_from_every_reader(format):
    rng = random.Random(format)
    for sample in [
        *(text.encode() for text in SAMPLES.values()),
        template_bytes(".xlsx"),
        b"<quiz><question/>",
    ] * 5:
        start, end = sorted(rng.randrange(len(sample)) for _ in "ab")
        with suppress(QuizgenError):
            read(sample[:start] + rng.choice([b"", b"{", b"\n\n", b'"', b"\0"]) + sample[end:], format=format)


def test_a_repeat_is_a_duplicate_but_another_key_is_reported():
    reading = read(AIKEN.format("A") * 2 + AIKEN.format("B"))
    assert (len(reading.questions), reading.duplicates) == (1, 1)
    assert reading.skipped[0].where == "line 11"
    assert 'same question as line 1, but with the key "Bagging"' in reading.skipped[0].reason
    assert "in the bank" in read(AIKEN.format("B"), known=reading.questions).skipped[0].reason
    assert "open to practice" in notes(read(AIKEN.format("A"), known=reading.questions, reserved=True))


def test_questions_that_differ_only_in_their_picture_are_no_duplicates():
    links = [
        f"data:image/png;base64,{base64.b64encode(picture(colour)).decode()}" for colour in ("red", "blue")
    ]
    assert len(read("".join(f'Name <img src="{link}">\tplot\n' for link in links)).questions) == 2


def test_what_cannot_be_printed_is_skipped():
    reading = read("Is $\\mymacro{x}$ fine?\tno\nIs $x$ fine?\tyes\n")
    assert [skipped.where for skipped in reading.skipped] == ["line 1"]
    assert len(reading.questions) == 1


def test_pictures_come_only_from_the_files_own_folder(tmp_path):
    (folder := tmp_path / "quiz").mkdir()
    for path in (folder / "in.png", tmp_path / "out.png"):
        path.write_bytes(picture())
    checklist = "## Which? ![]({})\n- [x] a\n- [ ] b\n"
    assert only(checklist.format("in.png"), folder=folder).images
    for link in ("../out.png", tmp_path / "out.png", "https://example.invalid/a.png"):
        assert read(checklist.format(link), folder=folder).skipped
    assert read(checklist.format(folder / "in.png")).skipped


def test_our_own_yaml_comes_back_whole_and_a_taken_id_is_changed():
    questions = read(template_bytes(".csv"), "a.csv").questions
    assert read(to_yaml(questions), "b.yaml").questions == questions
    other = f"- {{id: {questions[0].id}, kind: card, prompt: New, answer: x}}\n- {{kind: card, prompt: Bad}}"
    reading = read(other, "c.yaml", known=questions)
    assert reading.questions[0].id != questions[0].id
    assert reading.skipped[0].where == "line 2"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"%PDF-1.7", "is a PDF"),
        (zipped({"word/document.xml": "", "[Content_Types].xml": ""}), "Word document"),
        (zipped({"a.xml": "<questestinterop/>"})[:-9], "damaged zip"),
        (b"<quiz></quiz>", "Found no questions"),
    ],
)
def test_other_files_are_named_for_what_they_are(content, message):
    with pytest.raises(QuizgenError, match=message):
        read(content)


def test_too_much_text_is_refused_before_it_is_decoded():
    with pytest.raises(QuizgenError, match="32 MiB, the limit for text"):
        read(b"\x81" * (MAX_TEXT_BYTES + 1))


def test_too_many_questions_are_refused(monkeypatch):
    monkeypatch.setattr(importing, "MAX_QUESTIONS", 2)
    with pytest.raises(QuizgenError, match="more than 2 questions"):
        read(AIKEN.format("A") * 3)


def test_the_command_saves_once_and_a_dry_run_never(cli, home, tmp_path):
    (file := tmp_path / "Week 1.txt").write_text(AIKEN.format("A") + "Broken\nA. x\nB. y\n")
    preview = cli("import", file, "--dry-run").stdout
    assert "Which shrinks?" in preview
    assert "Skipped line 6" in preview
    assert not any(home.iterdir())
    first, second = (json.loads(cli("import", file, "--json").stdout) for _ in "12")
    assert (first["imported"], first["duplicates"], second["imported"], second["duplicates"]) == (1, 0, 0, 1)
    assert first["skipped"] == [{"where": "line 6", "reason": '"Broken" has no ANSWER'}]
    (entry,) = quizgen.load_bank(home / "questions", builtin=False).written
    assert (entry.topic, entry.question.answer) == ("week-1", "Ridge")


def test_the_template_imports_into_a_new_bank_as_reserved(cli, tmp_path):
    file, bank = tmp_path / "mine.xlsx", tmp_path / "new" / "bank"
    assert cli("import", "--template", file).exit_code == 0
    assert "exists already" in cli("import", "--template", file).stderr
    assert cli("import", file, "--bank", bank, "--reserved").exit_code == 0
    assert [entry.reserved for entry in quizgen.load_bank(bank, builtin=False).written] == [True] * 7


def test_the_command_fails_when_nothing_can_be_imported(cli, tmp_path):
    (file := tmp_path / "a.txt").write_text(AIKEN.format("E"))
    result = cli("import", file)
    assert result.exit_code == 1
    assert "not among its 2 choices" in result.stderr
