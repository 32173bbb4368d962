"""The packages are written by Anki's own library."""

import pytest
import zstandard
from anki.collection import Collection, ExportAnkiPackageOptions

from quizgen.archives import MAX_UNPACKED_BYTES
from quizgen.errors import QuizgenError
from quizgen.files import MIB
from tests.formats.reading import keys, picture, read, zipped

EXPECTED = [
    ("card", "What is $a < b$?", "An **inequality**"),
    ("card", "leaf", "end node"),
    ("card", "end node", "leaf"),
    ("card", "Type it", "typed"),
    ("short", "____ (method) cuts variance", "Bagging"),
    ("short", "Bagging cuts ____", "variance"),
]


@pytest.fixture(scope="module")
def collection(tmp_path_factory):
    collection = Collection(str(tmp_path_factory.mktemp("anki") / "collection.anki2"))
    collection.media.write_data("my plot.png", picture())
    for note_type, *fields in [
        ("Basic", r"What is \(a &lt; b\)?", "An <b>inequality</b>"),
        ("Basic (and reversed card)", "leaf", "end node"),
        ("Basic (type in the answer)", "Type it", "typed"),
        ("Cloze", "{{c1::Bagging::method}} cuts {{c2::variance}}", "By averaging."),
        ("Basic", '<img src="my plot.png">', "A plot [sound:a.mp3]"),
    ]:
        note = collection.new_note(collection.models.by_name(note_type))
        note.fields, note.tags = fields, ["week1"]
        collection.add_note(note, collection.decks.id("Stats::Trees"))
    yield collection
    collection.close()


@pytest.mark.parametrize("legacy", [False, True])
def test_packages(collection, tmp_path, legacy):
    options = ExportAnkiPackageOptions(with_media=True, legacy=legacy)
    collection.export_anki_package(out_path=str(path := tmp_path / "deck.apkg"), options=options, limit=None)
    reading = read(path.read_bytes(), "deck.apkg")
    assert keys(reading)[:-1] == EXPECTED
    assert reading.questions[4].explanation == "By averaging."
    last = reading.questions[-1]
    assert (last.images[0].data, last.answer) == (picture(), "A plot [not kept: a.mp3]")
    assert (last.topic, last.tags) == ("trees", ("week1",))


def test_the_text_export(collection, tmp_path):
    columns = dict.fromkeys(["with_html", "with_tags", "with_deck", "with_notetype", "with_guid"], True)
    collection.export_note_csv(out_path=str(path := tmp_path / "deck.txt"), limit=None, **columns)
    reading = read(path.read_bytes())
    assert keys(reading) == EXPECTED[:2] + EXPECTED[3:]
    assert "my plot.png" in reading.skipped[0].reason


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("{{c1::a {{c2::b}}}} c", [("____ c", "a b"), ("a ____ c", "b")]),
        ("{{c1::a}} and {{c1::b}}", [("____ and ____", "a; b")]),
        (r"So \(y = {{c1::x^{2}}}\)", [(r"So $y = \boxed{\;?\;}$", "$x^{2}$")]),
        (r"So {{c1::\(x^{2}\)}}", [("So ____", "$x^{2}$")]),
    ],
)
def test_cloze_deletions(note, expected):
    assert [(prompt, key) for _, prompt, key in keys(read(f"#html:true\n{note}\t"))] == expected


def test_a_collection_that_unpacks_past_the_limit_is_refused():
    packer = zstandard.ZstdCompressor().compressobj()
    packed = (
        b"".join(packer.compress(bytes(MIB)) for _ in range(MAX_UNPACKED_BYTES // MIB + 1)) + packer.flush()
    )
    with pytest.raises(QuizgenError, match="unpacks to more than"):
        read(zipped({"collection.anki21b": packed}))
