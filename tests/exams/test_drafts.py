import os
from pathlib import Path

import pytest

from quizgen.errors import QuizgenError
from quizgen.exams.drafts import drafting


def write(out, meanwhile=lambda: None, **options):
    with drafting(out, **options) as draft:
        for name in ("exam.json", "key.csv"):
            (draft.folder / name).write_text("new")
        meanwhile()
    return draft.folder


def listing(folder):
    return {str(path.relative_to(folder)): path.is_dir() or path.read_text() for path in folder.rglob("*")}


def rival(out):
    out.mkdir(exist_ok=True)
    (out / "exam.json").write_text("old")


@pytest.mark.parametrize("exists", [False, True])
def test_an_exam_that_appears_meanwhile_is_kept(tmp_path, exists):
    if exists:
        (tmp_path / "out").mkdir()
    with pytest.raises(QuizgenError, match="nothing is ever replaced"):
        write(tmp_path / "out", lambda: rival(tmp_path / "out"))
    assert listing(tmp_path) == {"out": True, "out/exam.json": "old"}


def test_two_runs_at_once_get_different_numbers(tmp_path):
    out = tmp_path / "exam-01"
    assert write(out, lambda: rival(out), renumber=True) == tmp_path / "exam-02"


def test_a_folder_in_use_keeps_its_files(tmp_path):
    (tmp_path / "notes.txt").write_text("old")
    write(tmp_path)
    assert listing(tmp_path) == {"notes.txt": "old", "exam.json": "new", "key.csv": "new"}


def test_a_clash_of_names_writes_nothing(tmp_path):
    (tmp_path / "key.csv").write_text("old")
    with pytest.raises(QuizgenError, match=r"already holds key\.csv"):
        write(tmp_path)
    assert listing(tmp_path) == {"key.csv": "old"}


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(28, "No space left"), QuizgenError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_run_leaves_nothing(tmp_path, failure, raised):
    def fail():
        assert not (tmp_path / "out").exists()
        raise failure

    with pytest.raises(raised):
        write(tmp_path / "out", fail)
    assert listing(tmp_path) == {}


def test_ctrl_c_just_after_a_name_is_claimed_leaves_nothing(tmp_path, monkeypatch):
    def interrupted(name, file):
        os.link(file, name)
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "hardlink_to", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write(tmp_path)
    assert listing(tmp_path) == {}
