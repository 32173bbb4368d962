import os

import pytest

from quizgen import QuizgenError
from quizgen.files import MIB, decode, draft_folder, read_bytes, write_atomically

NAMES = "Name,ID\nZoë Müller,001\nO'Neil #x,002\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(NAMES, encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")]
    + [("Name,ID\nZoë Müller,001\nЖанна O'Neil #x,002\n", "utf-8"), ("", "utf-8")],
)
def test_text_reads_the_same_however_it_was_saved(text, encoding):
    saved = text.replace("\n", "\r\n").encode(encoding)
    assert decode(saved, "names.csv") == (text, encoding == "cp1252")


def test_a_named_encoding_is_used_or_refused():
    assert decode("Жанна".encode("cp1251"), "names.csv", "cp1251").text == "Жанна"
    with pytest.raises(QuizgenError, match=r"names\.csv as klingon"):
        decode(b"x", "names.csv", "klingon")


def test_a_file_past_the_limit_is_refused(tmp_path):
    (path := tmp_path / "big").write_bytes(bytes(MIB + 1))
    with pytest.raises(QuizgenError, match="limit of 1 MiB"):
        read_bytes(path, MIB)


def test_a_private_file_stays_private_when_replaced(tmp_path):
    (path := tmp_path / "keys.yaml").touch(mode=0o600)
    write_atomically(path, b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o600)


def test_writing_goes_through_a_link(tmp_path):
    (tmp_path / "kept.yaml").write_text("old")
    (tmp_path / "link.yaml").symlink_to("kept.yaml")
    write_atomically(tmp_path / "link.yaml", b"new")
    assert (tmp_path / "kept.yaml").read_text() == "new"


def test_a_pipe_or_a_device_is_never_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(QuizgenError, match="not an ordinary file"):
        write_atomically(tmp_path / "pipe", b"new")


def test_a_read_only_file_is_never_replaced(tmp_path, monkeypatch):
    (tmp_path / "final.csv").write_text("old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # no mode stops root
    with pytest.raises(QuizgenError, match="read-only"):
        write_atomically(tmp_path / "final.csv", b"new")
    assert (tmp_path / "final.csv").read_text() == "old"


def test_the_draft_of_a_killed_command_is_removed_but_not_one_in_use(tmp_path):
    abandoned = tmp_path / ".quizgen-0123abcd.part"
    abandoned.mkdir()
    (abandoned / "key.csv").write_text("B")
    os.utime(abandoned, (0, 0))
    with draft_folder(tmp_path) as first, draft_folder(tmp_path) as second:
        assert set(tmp_path.iterdir()) == {first, second}
